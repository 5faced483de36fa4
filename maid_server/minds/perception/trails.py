"""Where each character has lately been. Trails are not saved: nobody vouches for a time before the server started."""

from typing import Final

from maid_server.engine import Clock, Entity
from maid_server.realm import PASSING_TICKS, PositionComponent

STAYS: Final = 12

Stay = tuple[str, int, int, bool]
"""A room, from when until when, and whether awake."""


class Trails:
    """The last few stays of each character, and when the present one began."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.began = 0
        self._since: dict[str, int] = {}
        self._stays: dict[str, tuple[Stay, ...]] = {}

    def end(
        self, character_id: str, room_id: str, arrived: int, shortest: int = PASSING_TICKS, awake: bool = True
    ) -> None:
        """The character, in the room since `arrived`, leaves it, falls asleep or wakes. Passing leaves no note."""
        now, since = self._clock.tick, max(arrived, self._since.get(character_id, self.began))
        self._since[character_id] = now
        if now - since >= shortest:
            self._stays[character_id] = (*self._stays.get(character_id, ())[1 - STAYS :], (room_id, since, now, awake))

    def forget(self, character_id: str) -> None:
        self._since.pop(character_id, None)
        self._stays.pop(character_id, None)

    def stays(self, body: Entity) -> list[Stay]:
        """Its stays, oldest first, ending with the present one."""
        stays = list(self._stays.get(body.id, ()))
        if (position := body.try_peek(PositionComponent)) is not None:
            since = max(position.since, self._since.get(body.id, self.began))
            stays.append((position.room_id, since, self._clock.tick, not position.asleep))
        return stays
