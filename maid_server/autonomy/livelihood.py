"""How an NPC comes by its living, where that is out of the ordinary."""

from maid_server.autonomy.parts import BrainPart
from maid_server.engine import Component

USUAL_WAGE = 1


class WageComponent(Component, gc=False):
    """Coins for an hour's work, for an NPC that does not earn the usual."""

    coins: int = USUAL_WAGE


class RaiderComponent(BrainPart):
    """Goes to one of `places` now and then, to kill `prey` or, with none named, to rob someone."""

    places: tuple[str, ...]
    prey: tuple[str, ...] = ()
    """NPC ids, archetypes or tags."""
    kills: int = 1
    every_hours: float = 36
    start_hour: float = 0
    end_hour: float = 24
    next_at: int = 0
    """The tick before which it does not raid again."""
