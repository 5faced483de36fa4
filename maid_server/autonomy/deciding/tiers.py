"""How near an NPC is to a player."""

from collections.abc import Iterator
from enum import StrEnum

from maid_server import realm
from maid_server.autonomy.brain import Brain, Brains
from maid_server.engine import Phase, System, World


class DecisionTier(StrEnum):
    ACTIVE = "active"
    NEARBY = "nearby"
    BACKGROUND = "background"


ACTIVE, NEARBY, BACKGROUND = DecisionTier
PERIODS = {ACTIVE: 1, NEARBY: 10, BACKGROUND: 60}
"""The ticks within which an NPC decides, once it has a reason to."""

Ring = tuple[str, ...]
"""A room, and those that its exits lead to."""


class Tiers(System):
    """Sorts those newly woken by whether a player is with them or within two exits. The invisible do not count."""

    name = "tiers"
    phase = Phase.DECIDE

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.ready: dict[DecisionTier, list[Brain]] = {tier: [] for tier in DecisionTier}
        self._brains = world.resource(Brains)
        self._places = world.resource(realm.Places)
        self._occupied = self._places.players.keys()
        self._invisible = world.having(realm.INVISIBLE)
        self._layout_version = -1
        self._rings: dict[str, Ring] = {}
        self._surroundings: dict[str, tuple[Ring, ...]] = {}

    def update(self) -> Iterator[None] | None:
        if not self._brains.woken:
            return None
        return self._sort()

    def _sort(self) -> Iterator[None]:
        woken = self._brains.woken
        self._brains.woken = []
        for count, brain in enumerate(woken, 1):
            if position := brain.entity.components.get(realm.PositionComponent):
                self.ready[self.of(position.room_id)].append(brain)
            else:
                brain.woken = None
            if count % 128 == 0:
                yield

    def of(self, room_id: str) -> DecisionTier:
        occupied = self._occupied
        places = self._places
        if not occupied:
            return BACKGROUND
        if room_id in occupied and (not self._invisible or places.watched(room_id)):
            return ACTIVE
        if self._layout_version != places.layout_version:
            self._layout_version = places.layout_version
            self._rings = {}
            self._surroundings = {}
        rings = self._surroundings.get(room_id)
        if rings is None:
            rings = self._surroundings[room_id] = tuple(map(self._ring, self._ring(room_id)))
        for ring in rings:
            if not occupied.isdisjoint(ring) and (not self._invisible or any(map(places.watched, ring))):
                return NEARBY
        return BACKGROUND

    def _ring(self, room_id: str) -> Ring:
        if room_id not in self._rings:
            self._rings[room_id] = (room_id, *[way.to for way in realm.exits_of(self.world, room_id).values()])
        return self._rings[room_id]
