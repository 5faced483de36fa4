"""Where each character has lately been, and so whom they saw.

Each body keeps its own last few stays. Nothing records a sighting: one is worked out when asked for, from two stays
in one room that overlap. A small world also keeps the moments spent passing through a room. A city does not, since
its streets are mostly that.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Final

import msgspec

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, System, World
from maid_server.realm import PASSING_TICKS, NPCComponent, Places, PositionComponent

MOST_NPCS_WITH_LONG_TRAILS: Final = 500
STAYS_IN_A_SMALL_WORLD: Final = 160
STAYS_IN_A_CITY: Final = 12
VISITORS_KEPT: Final = 96
"""For each room, how many of those who have been there are looked through for a sighting."""
MOST_KEPT_SPANS: Final = 32
STEP_TICKS: Final = 4
"""How long somebody who is in a hurry is taken to have spent in each room."""
PREHISTORY: Final = TICKS_PER_HOUR


class Stay(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """A time in one room, with no change of sleep or disguise."""

    room_id: str
    since: int
    until: int
    awake: bool = True
    figure: str = ""
    """What the body was seen as, if not as itself."""

    def overlaps(self, first: int, last: int) -> bool:
        return self.since <= last and self.until >= first


class Sighting(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """That somebody was seen in a room. `who` is the id of a person or of a figure."""

    who: str
    room_id: str
    since: int
    until: int

    @property
    def in_passing(self) -> bool:
        return self.until - self.since < PASSING_TICKS


class TrailComponent(Component, gc=False):
    stays: list[Stay] = []
    """Those that have ended, oldest first."""
    since: int = 0
    """When the last stay ended, whether or not it was long enough to keep."""

    def attached(self, world: World, entity: Entity) -> None:
        trails = world.resource(Trails)
        for stay in self.stays:
            trails.note_visitor(stay.room_id, entity.id)


class KeptSpansComponent(Component):
    """Times that people go on remembering, because something happened then."""

    spans: list[tuple[int, int, int]] = []
    """The first tick, the last, and until when it is remembered."""


class Trails(System):
    """Records stays as they end, and answers who was where."""

    name = "trails"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._clock = world.clock
        self._entities = world.entities
        self._places = world.resource(Places)
        self._npcs = world.having(NPCComponent)
        self._visitors: dict[str, dict[str, None]] = {}
        self._small_world = True
        self.events.subscribe(realm.RoomLeaveEvent, self._on_leave)
        self.events.subscribe(realm.SleepEvent, self._on_sleep)
        self.events.subscribe(realm.DisguiseEvent, self._on_disguise)
        self.events.subscribe(realm.LightEvent, self._on_light)
        self.events.subscribe(realm.EntityDeathEvent, self._on_leave)

    def start(self) -> None:
        self.update()

    def update(self) -> None:
        small_world = len(self._npcs) <= MOST_NPCS_WITH_LONG_TRAILS
        if small_world != self._small_world:
            self._small_world = small_world
            self.events.unsubscribe(realm.RoomLeaveEvent, self._on_leave)
            self.events.subscribe(realm.RoomLeaveEvent, self._on_leave, noticed_only=not small_world)

    # Reading

    def stays(self, body: Entity) -> list[Stay]:
        """Its stays, oldest first, ending with the present one."""
        trail = body.peek_or_blank(TrailComponent)
        position = body.try_peek(PositionComponent)
        if position is None:
            return list(trail.stays)
        since = max(position.since, trail.since)
        present = Stay(position.room_id, since, self._clock.tick, not position.asleep, _figure(body, position.room_id))
        return [*trail.stays, present]

    def stays_between(self, body: Entity, first: int, last: int) -> list[Stay]:
        """Its stays in a span of time, cut to fit it."""
        return [
            Stay(stay.room_id, max(first, stay.since), min(last, stay.until), stay.awake, stay.figure)
            for stay in self.stays(body)
            if stay.overlaps(first, last)
        ]

    def seen_during(self, viewer: Entity, stay: Stay) -> list[Sighting]:
        """Whom a viewer saw during one of its stays. Sleepers see nothing, and nobody sees what was out of sight."""
        if not stay.awake:
            return []
        return [
            Sighting(theirs.figure or other.id, stay.room_id, theirs.since, theirs.until)
            for other in self._visitors_of(stay.room_id)
            if other is not viewer
            for theirs in self.stays_between(other, stay.since, stay.until)
            if theirs.room_id == stay.room_id and theirs.figure != realm.SOMEONE
        ]

    def last_sighting(self, viewer: Entity, other: Entity) -> Sighting | None:
        """When a viewer last saw somebody's face."""
        waking: dict[str, list[Stay]] = {}
        for stay in self.stays(viewer):
            if stay.awake:
                waking.setdefault(stay.room_id, []).append(stay)
        for theirs in reversed(self.stays(other)):
            for own in reversed(waking.get(theirs.room_id, ())):
                if not theirs.figure and own.overlaps(theirs.since, theirs.until):
                    return Sighting(other.id, own.room_id, max(own.since, theirs.since), min(own.until, theirs.until))
        return None

    def seen_going_to(self, other: Entity, sighting: Sighting) -> str | None:
        """The next room, if one of `last_sighting`'s ended with their walking off into it."""
        ways = realm.exits_of(self.world, sighting.room_id).values()
        for stay, after in pairwise(self.stays(other)):
            left_then = stay.room_id == sighting.room_id and stay.until == sighting.until == after.since
            if left_then and any(way.to == after.room_id for way in ways):
                return after.room_id
        return None

    def _visitors_of(self, room_id: str) -> Iterator[Entity]:
        present = [body.id for body in islice(self._places.bodies_in(room_id), VISITORS_KEPT)]
        return self.world.existing(dict.fromkeys([*self._visitors.get(room_id, ()), *present]))

    # Recording

    def keep(self, first: int, last: int, until: int) -> None:
        """Have people remember where they were from `first` to `last` until a tick, however far they walk meanwhile."""
        kept = self.world.state(KeptSpansComponent)
        others = [span for span in kept.spans if span[2] > self._clock.tick and span[:2] != (first, last)]
        kept.spans = [*others, (first, last, until)][-MOST_KEPT_SPANS:]

    def backdate(self, body: Entity, ticks: int, from_room_id: str) -> None:
        """Have a body that was just put in a room have walked there, and been there unseen for some time."""
        now = self._clock.tick
        room_id = body.peek(PositionComponent).room_id
        stays = [Stay(room_id, now - ticks, now, figure=realm.SOMEONE)]
        for passed_id in reversed(rooms_on_the_way(self.world, from_room_id, room_id)[1:]):
            stays.insert(0, Stay(passed_id, stays[0].since - STEP_TICKS, stays[0].since))
            self.note_visitor(passed_id, body.id)
        earlier = [stay for stay in self.stays_between(body, -PREHISTORY, stays[0].since) if stay.since < stay.until]
        trail = body.get_or_add(TrailComponent)
        trail.stays = [*earlier, *stays]
        trail.since = now
        self._trim(trail)

    def give_a_past(self, body: Entity) -> None:
        """In a world that has only just begun, have a body have spent the hour before where it started."""
        earliest = next(iter(self.stays(body)), None)
        if earliest is None or earliest.since < 0 or self._clock.tick >= PREHISTORY:
            return
        past = Stay(earliest.room_id, -PREHISTORY, earliest.since, earliest.awake)
        body.get_or_add(TrailComponent).stays.insert(0, past)
        self.note_visitor(past.room_id, body.id)

    def note_visitor(self, room_id: str, visitor_id: str) -> None:
        visitors = self._visitors.setdefault(room_id, {})
        visitors.pop(visitor_id, None)
        visitors[visitor_id] = None
        if len(visitors) > VISITORS_KEPT:
            del visitors[next(iter(visitors))]

    def _on_leave(self, event: realm.RoomLeaveEvent | realm.EntityDeathEvent) -> None:
        if body := self._entities.get(event.entity_id):
            self._end(body, event.room_id, event.since, _figure(body, event.room_id))

    def _on_sleep(self, event: realm.SleepEvent) -> None:
        body = self._entities[event.entity_id]
        if position := body.try_peek(PositionComponent):
            self._end(body, event.room_id, position.since, _figure(body, event.room_id), awake=event.asleep)

    def _on_disguise(self, event: realm.DisguiseEvent) -> None:
        body = self._entities[event.entity_id]
        if position := body.try_peek(PositionComponent):
            figure_until_now = ""
            if not event.worn:
                figure_until_now = event.item_id
            self._end(body, event.room_id, position.since, figure_until_now, awake=not position.asleep)

    def _on_light(self, event: realm.LightEvent) -> None:
        """Those who were seen before the light went out stay seen, and those who were not stay unseen."""
        if not event.changed_room:
            return
        for body in self._places.bodies_in(event.room_id):
            seen = realm.appearance_by_light(body)
            figure_until_now = ""
            if event.burning:
                figure_until_now = realm.SOMEONE
            elif not seen.recognised:
                figure_until_now = seen.id
            position = body.peek(PositionComponent)
            self._end(body, event.room_id, position.since, figure_until_now, awake=not position.asleep)

    def _end(self, body: Entity, room_id: str, arrived: int, figure: str, awake: bool = True) -> None:
        trail = body.try_peek(TrailComponent) or body.add(TrailComponent())
        stay = Stay(room_id, max(arrived, trail.since), self._clock.tick, awake, figure)
        trail.since = stay.until
        body.mark(TrailComponent)
        only_passing = stay.until - stay.since < PASSING_TICKS and realm.kind_of(body) in realm.NEIGHBOURS
        if only_passing and (stay.until == stay.since or not self._small_world):
            return
        trail.stays.append(stay)
        self.note_visitor(room_id, body.id)
        self._trim(trail)

    def _trim(self, trail: TrailComponent) -> None:
        """Drop the oldest stay that is not being kept in mind. Those that are may fill half of the trail."""
        if self._small_world:
            most = STAYS_IN_A_SMALL_WORLD
        else:
            most = STAYS_IN_A_CITY
        if len(trail.stays) <= most:
            return
        kept = self.world.root.peek_or_blank(KeptSpansComponent)
        spans = [(first, last) for first, last, until in kept.spans if until > self._clock.tick]
        for index, stay in enumerate(trail.stays[: most // 2]):
            if not any(stay.overlaps(first, last) for first, last in spans):
                del trail.stays[index]
                return
        del trail.stays[0]


def rooms_on_the_way(world: World, start_id: str, end_id: str) -> list[str]:
    """The rooms that a walker leaves, from the first on."""
    room_ids = [start_id]
    for direction in (world.resource(realm.Paths).route(start_id, end_id) or ())[:-1]:
        room_ids.append(realm.exits_of(world, room_ids[-1])[direction].to)
    return room_ids


def _figure(body: Entity, room_id: str) -> str:
    seen = realm.appearance(None, body, room_id)
    if seen.recognised:
        return ""
    return seen.id
