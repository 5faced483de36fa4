"""Comings, goings, doors, lights and the sky, as players see them."""

from maid_server import realm
from maid_server.engine import Cooldowns, Entity, World, to_ticks
from maid_server.engine.text import Tone, capital, paint
from maid_server.realm.props.light import is_dark
from maid_server.view.audience import Audience, preferences
from maid_server.view.gmcp import GmcpSystem
from maid_server.view.looks import room_name, room_text
from maid_server.view.narrator import Narrator
from maid_server.view.sentences import LINES

CROWD = 10
"""In a room with more bodies than this, villagers come and go as part of its idle life."""
PASSER_GAP = to_ticks(60)
"""The least time between two villagers who are seen to pass through a room without stopping."""


def show_room(world: World, player: Entity) -> None:
    """Show a connected player the room that they have come to."""
    room_id = player.peek(realm.PositionComponent).room_id
    world.resource(GmcpSystem).send_room(player, room_id)
    audience = world.resource(Audience)
    goals = audience.doer_is_bound_for
    if audience.doer is player and goals and not any(realm.body_seen_as(world, player, each) for each in goals):
        audience.tell(player.id, paint(f"... {room_name(player, world.entities[room_id])}", Tone.FAINT))
    else:
        audience.tell(player.id, room_text(world, player, brief=preferences(player).brief))


class TravelNarrator(Narrator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._passers = Cooldowns(world.clock)

    def left(self, event: realm.RoomLeaveEvent) -> None:
        if event.room_id not in self.places.players or not (body := self.entities.get(event.entity_id)):
            return
        if not event.to_room_id:
            self._passing(event.room_id, body, "slips away")
        elif not event.direction:
            if not body.has(realm.ConfinedComponent):  # whoever moves a prisoner says how
                self._passing(event.room_id, body, "vanishes")
        elif not event.passing:
            self._passing(event.room_id, body, LINES["leaving"].get(event.direction, "leaves"))
        elif self._catches_the_eye(event.room_id, body):
            self._passing(event.room_id, body, f"passes by, heading {event.direction}", in_passing=True)
        if self._lights_it_alone(body, event.room_id):
            self._show_light_change(event.room_id)

    def entered(self, event: realm.RoomEnterEvent) -> None:
        if event.room_id not in self.places.players or not (body := self.entities.get(event.entity_id)):
            return
        if event.direction or not event.from_room_id or not body.has(realm.ConfinedComponent):
            self._passing(event.room_id, body, LINES["arriving"].get(event.direction, "arrives"))
        if event.from_room_id and body.id in self.audience.screens and realm.room_id_of(body) == event.room_id:
            show_room(self.world, body)
        if self._lights_it_alone(body, event.room_id):
            self._show_light_change(event.room_id, skip=body)

    def _catches_the_eye(self, room_id: str, passer: Entity) -> bool:
        """A monster or a masked figure always does. Villagers take turns, and none interrupts a scene."""
        if realm.kind_of(passer) is not realm.Kind.VILLAGER or realm.disguise_of(passer):
            return True
        return not self.ambience.is_hushed(room_id) and self._passers.take(room_id, PASSER_GAP)

    def _passing(self, room_id: str, body: Entity, does: str, in_passing: bool = False) -> None:
        is_alone = body.id in self.places.players[room_id] and len(self.places.players[room_id]) == 1
        if is_alone or realm.INVISIBLE in body.tags:
            return
        crowded = len(self.places.bodies_in(room_id)) > CROWD
        routine = crowded and realm.kind_of(body) is realm.Kind.VILLAGER
        if not routine or self.ambience.take_turn(room_id):
            text = capital(f"{realm.appearance(None, body, room_id).name} {does}.")
            if in_passing:
                text = paint(text, Tone.FAINT)
            self.audience.tell_room(room_id, text, (body.id,), ambient=routine or in_passing)

    def door(self, event: realm.DoorEvent) -> None:
        way = realm.exits_of(self.world, event.room_id)[event.direction]
        by_player = event.entity_id in self.audience.screens
        if by_player or event.verb == "open":
            template = f"{{entity}} {{entity:{event.verb}}} the {{door}}."
            self.narrate(event, template, ambient=not by_player, door=way.door)
        if by_player and event.verb in ("open", "close"):
            self.audience.tell_room(way.to, f"The {way.door} {event.verb}s from the other side.")

    def slept(self, event: realm.SleepEvent) -> None:
        if event.asleep:
            self.narrate(event, "{entity} {entity:settle} down to sleep.", ambient=True)
        else:
            self.narrate(event, "{entity} {entity:wake} and {entity:get} up.", ambient=True)

    def hour(self, event: realm.HourChangedEvent) -> None:
        hidden = realm.weather_of(self.world) is not realm.Weather.CLEAR and 7 <= event.hour <= 19
        if event.hour in LINES["hours"] and not hidden:
            self._outdoors(LINES["hours"][event.hour])

    def weather(self, event: realm.WeatherChangedEvent) -> None:
        changes = LINES["weather"]
        self._outdoors(changes.get(f"{event.previous} to {event.weather}") or changes[event.weather])

    def _outdoors(self, text: str) -> None:
        for room_id in self.places.players:
            if realm.OUTDOORS in self.entities[room_id].tags:
                self.audience.tell_room(room_id, paint(text, Tone.FAINT), ambient=True)

    def light(self, event: realm.LightEvent) -> None:
        if event.burning:
            self.narrate(event, "{entity} {entity:light} {item}.")
        else:
            self.narrate(event, "{entity} {entity:put} out {item}.")
        if event.changed_room:
            self._show_light_change(event.room_id)

    def _lights_it_alone(self, body: Entity, room_id: str) -> bool:
        """Whether the room would be dark without the light that this body carries."""
        is_dark_without = is_dark(self.world, room_id, without=body)
        return is_dark_without and realm.INVISIBLE not in body.tags and realm.holds_light(self.world, body.id)

    def _show_light_change(self, room_id: str, skip: Entity | None = None) -> None:
        if is_dark(self.world, room_id):
            self.audience.tell_room(room_id, "The dark closes in.")
            return
        for player in self.places.players_in(room_id):
            if player is not skip and player.id in self.audience.screens and realm.is_awake(player):
                show_room(self.world, player)
