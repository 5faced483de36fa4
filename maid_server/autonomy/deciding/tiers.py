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
        self._ring = self._places.cached(self._find_ring)
        self._rings_around = self._places.cached(lambda room_id: tuple(map(self._ring, self._ring(room_id))))

    def update(self) -> Iterator[None]:
        woken = self._brains.woken
        if not woken:
            return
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
        for ring in self._rings_around(room_id):
            if not occupied.isdisjoint(ring) and (not self._invisible or any(map(places.watched, ring))):
                return NEARBY
        return BACKGROUND

    def _find_ring(self, room_id: str) -> tuple[str, ...]:
        """A room, and those that its exits lead to."""
        return (room_id, *[way.to for way in realm.exits_of(self.world, room_id).values()])
