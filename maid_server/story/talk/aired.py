"""Which stories about a player have been put to their face lately, so that the whole village does not open with one."""

from typing import Final, NamedTuple

from maid_server.engine import TICKS_PER_DAY, Recent, World
from maid_server.minds import Claim

MOST_TELLERS: Final = 2
QUIET_TICKS: Final = 2 * TICKS_PER_DAY


class _Airing(NamedTuple):
    npc_id: str
    tick: int


class Aired:
    """Versions that differ only in place, time or source count as one story."""

    def __init__(self, world: World) -> None:
        self._clock = world.clock
        self._airings: Recent[tuple[str, ...], list[_Airing]] = Recent()

    def is_stale(self, npc_id: str, player_id: str, claim: Claim) -> bool:
        """Whether this NPC, or enough others, have brought the story up already."""
        tellers = [airing.npc_id for airing in self._lately(player_id, claim)]
        return npc_id in tellers or len(tellers) >= MOST_TELLERS

    def note(self, npc_id: str, player_id: str, claim: Claim) -> None:
        airings = [*self._lately(player_id, claim), _Airing(npc_id, self._clock.tick)]
        self._airings.put(_key(player_id, claim), airings)

    def _lately(self, player_id: str, claim: Claim) -> list[_Airing]:
        airings = self._airings.get(_key(player_id, claim)) or []
        return [airing for airing in airings if self._clock.tick - airing.tick < QUIET_TICKS]


def _key(player_id: str, claim: Claim) -> tuple[str, ...]:
    return player_id, claim.subject, claim.predicate, claim.object_name
