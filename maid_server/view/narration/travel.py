"""Comings, goings, doors and the sky, as players see them."""

from maid_server import realm
from maid_server.engine import Entity, World, to_ticks
from maid_server.engine.text import Tone, capital, paint
from maid_server.realm import (
    DoorEvent,
    HourChangedEvent,
    RoomEnterEvent,
    RoomLeaveEvent,
    SleepEvent,
    WeatherChangedEvent,
)
from maid_server.view.audience import Audience, preferences
from maid_server.view.gmcp import GmcpSystem
from maid_server.view.looks import room_text
from maid_server.view.narrator import Narrator

CROWD = 10
"""In a room with more bodies than this, villagers come and go as part of its idle life."""
PASSER_GAP = to_ticks(60)
"""The least time between two villagers who are seen to pass through a room without stopping."""

_FROM = {direction: f"arrives from the {back}" for direction, back in realm.OPPOSITE.items()}
_FROM |= {"up": "arrives from below", "down": "arrives from above"}
_FROM |= {"in": "arrives from outside", "out": "arrives from inside"}
_TO = {direction: f"leaves {direction}" for direction in realm.STEPS}
_TO |= {"up": "goes up", "down": "goes down", "in": "goes inside", "out": "goes outside"}
_HOURS = {
    5: "The sky pales in the east.",
    7: "The sun is up.",
    12: "The sun stands at its height.",
    19: "The light turns long and gold.",
    21: "Night falls.",
}
_WEATHER = {
    "clear": "The sky clears.",
    "cloudy": "Clouds drift over.",
    "fog": "A fog creeps in.",
    "rain": "It begins to rain.",
    "storm": "Thunder rolls, and the rain comes down in sheets.",
}
_EASING = {("rain", "cloudy"): "The rain stops.", ("storm", "cloudy"): "The storm blows itself out."}
_EASING |= {("storm", "rain"): "The thunder moves off, and leaves the rain.", ("fog", "cloudy"): "The fog lifts."}


class TravelNarrator(Narrator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._next_passer: dict[str, int] = {}
        """By room id, the tick from which another may be seen."""

    def left(self, event: RoomLeaveEvent) -> None:
        if event.room_id not in self.places.players or not (body := self.entities.get(event.entity_id)):
            return
        if not event.direction:
            self._passing(event.room_id, body, "vanishes" if event.to_room_id else "slips away")
        elif not event.passing:
            self._passing(event.room_id, body, _TO.get(event.direction, "leaves"))
        elif self._catches_the_eye(event.room_id, body):
            self._passing(event.room_id, body, f"passes by, heading {event.direction}", in_passing=True)

    def entered(self, event: RoomEnterEvent) -> None:
        if event.room_id not in self.places.players or not (body := self.entities.get(event.entity_id)):
            return
        self._passing(event.room_id, body, _FROM.get(event.direction or "", "arrives"))
        if event.from_room_id and body.id in self.audience.screens and realm.room_id_of(body) == event.room_id:
            show_room(self.world, body)

    def _catches_the_eye(self, room_id: str, passer: Entity) -> bool:
        """A monster or a masked figure always does. Villagers take turns, and none interrupts a scene."""
        if realm.kind_of(passer) is not realm.Kind.VILLAGER or realm.disguise_of(passer):
            return True
        now = self.world.clock.tick
        if self.ambience.is_hushed(room_id) or now < self._next_passer.get(room_id, 0):
            return False
        self._next_passer[room_id] = now + PASSER_GAP
        return True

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

    def door(self, event: DoorEvent) -> None:
        way = realm.exits_of(self.world, event.room_id)[event.direction]
        if cast := self.cast(event.room_id, event.entity_id):
            template = f"{{actor}} {{actor:{event.verb}}} the {{door}}."
            by_npc = not realm.is_player(cast[0])
            if not by_npc or event.verb == "open":
                self.audience.narrate(event.room_id, template, ambient=by_npc, actor=cast[0], door=way.door)
        if (
            event.verb in ("open", "close")
            and way.to in self.places.players
            and event.entity_id in self.audience.screens
        ):
            self.audience.tell_room(way.to, f"The {way.door} {event.verb}s from the other side.")

    def slept(self, event: SleepEvent) -> None:
        if cast := self.cast(event.room_id, event.entity_id):
            if event.asleep:
                template = "{actor} {actor:settle} down to sleep."
            else:
                template = "{actor} {actor:wake} and {actor:get} up."
            self.audience.narrate(event.room_id, template, ambient=True, actor=cast[0])

    def recall_ended(self, event: realm.RecallEndedEvent) -> None:
        if event.failure:
            self.audience.tell(event.entity_id, f"Your recall comes to nothing. {event.failure}")
        else:
            self.audience.tell(event.entity_id, "You open your eyes somewhere else.")

    def hour(self, event: HourChangedEvent) -> None:
        hidden = realm.weather_of(self.world) is not realm.Weather.CLEAR and 7 <= event.hour <= 19
        if event.hour in _HOURS and not hidden:
            self._outdoors(_HOURS[event.hour])

    def weather(self, event: WeatherChangedEvent) -> None:
        self._outdoors(_EASING.get((event.previous, event.weather), _WEATHER[event.weather]))

    def _outdoors(self, text: str) -> None:
        for room_id in self.places.players:
            if realm.OUTDOORS in self.entities[room_id].tags:
                self.audience.tell_room(room_id, paint(text, Tone.FAINT), ambient=True)


def show_room(world: World, player: Entity) -> None:
    """Show a connected player the room that they have come to."""
    world.resource(GmcpSystem).send_room(player, player.peek(realm.PositionComponent).room_id)
    audience = world.resource(Audience)
    is_passing_through = audience.doer is player and audience.doer_is_passing_through
    audience.tell(player.id, room_text(world, player, brief=is_passing_through or preferences(player).brief))
