"""How near each room is to a player, kept up to date as players move."""

from enum import StrEnum

from maid_server import realm
from maid_server.engine import Entity, World

NEARBY_EXITS = 2


class DecisionTier(StrEnum):
    ACTIVE = "active"
    NEARBY = "nearby"
    BACKGROUND = "background"


PERIODS = {DecisionTier.ACTIVE: 1, DecisionTier.NEARBY: 10, DecisionTier.BACKGROUND: 60}
"""The ticks within which an NPC decides, once it has a reason to."""


class Tiers:
    """Counts, for each room, the players within two exits of it. An invisible builder is not counted."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._places = world.resource(realm.Places)
        self._invisible = world.having(realm.INVISIBLE)
        self._unseen: list[str] = []
        self._moved: dict[str, None] = {}
        self._reach: dict[str, tuple[str, ...]] = {}
        self._near: dict[str, int] = {}
        world.events.subscribe(realm.RoomLeaveEvent, self._left)

    def _left(self, event: realm.RoomLeaveEvent) -> None:
        if event.to_room_id is None:
            self._moved[event.entity_id] = None

    def player_moved(self, player: Entity) -> None:
        self._moved[player.id] = None

    def refresh(self) -> None:
        """Catch up with the players who have moved, come, gone or changed visibility."""
        if self._unseen or self._invisible:
            self._moved.update(dict.fromkeys([*self._unseen, *self._invisible]))
            self._unseen = list(self._invisible)
        near = self._near
        for player_id in self._moved:
            for room_id in self._reach.pop(player_id, ()):
                near[room_id] -= 1
            player = self._world.entities.get(player_id)
            if player and player_id not in self._invisible and (here := realm.room_id_of(player)):
                rooms = self._reach[player_id] = tuple(dict(realm.around(self._world, here, NEARBY_EXITS)))
                for room_id in rooms:
                    near[room_id] = near.get(room_id, 0) + 1
        self._moved.clear()

    def of(self, room_id: str) -> DecisionTier:
        if not self._near.get(room_id):
            return DecisionTier.BACKGROUND
        return DecisionTier.ACTIVE if self._places.watched(room_id) else DecisionTier.NEARBY
