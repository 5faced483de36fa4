"""How near an NPC is to a player."""

from enum import StrEnum

from maid_server import realm
from maid_server.engine import World


class DecisionTier(StrEnum):
    ACTIVE = "active"
    NEARBY = "nearby"
    BACKGROUND = "background"


ACTIVE, NEARBY, BACKGROUND = DecisionTier
PERIODS = {ACTIVE: 1, NEARBY: 10, BACKGROUND: 60}
"""The ticks within which an NPC decides, once it has a reason to."""

Ring = tuple[str, ...]
"""A room, and those that its exits lead to."""


class Tiers:
    """Looks for a player in a room and within two exits of it. An invisible builder is not counted."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._places = world.resource(realm.Places)
        self._occupied = self._places.players.keys()
        self._invisible = world.having(realm.INVISIBLE)
        self._plan = -1
        self._rings: dict[str, Ring] = {}
        self._surroundings: dict[str, tuple[Ring, ...]] = {}

    def of(self, room_id: str) -> DecisionTier:
        occupied, places = self._occupied, self._places
        if not occupied:
            return BACKGROUND
        if room_id in occupied and (not self._invisible or places.watched(room_id)):
            return ACTIVE
        if self._plan != places.plan:
            self._plan, self._rings, self._surroundings = places.plan, {}, {}
        rings = self._surroundings.get(room_id)
        if rings is None:
            rings = self._surroundings[room_id] = tuple(map(self._ring, self._ring(room_id)))
        for ring in rings:
            if not occupied.isdisjoint(ring) and (not self._invisible or any(map(places.watched, ring))):
                return NEARBY
        return BACKGROUND

    def _ring(self, room_id: str) -> Ring:
        if room_id not in self._rings:
            self._rings[room_id] = (room_id, *[way.to for way in realm.exits_of(self._world, room_id).values()])
        return self._rings[room_id]
