"""The hearing that is under way, as it is saved."""

from typing import Final

import msgspec

from maid_server import autonomy
from maid_server.engine import Component, World
from maid_server.story.law.cases import Case, Docket, Trial

ATTEND: Final = "attend_court"


class Turn(msgspec.Struct, frozen=True):
    """One step of a hearing. `hearing.TURNS` has what each kind does."""

    kind: str
    who: str = ""


class Sitting(Component):
    """On the world's root, from when a hearing is called until it ends."""

    accused_id: str
    magistrate_id: str
    case_numbers: list[int]
    """The gravest is heard aloud. The rest are further counts, on the same witnesses' oaths."""
    called_at: int
    next_at: int
    turns: list[Turn] = []
    """Empty while people are gathering."""
    summoned: list[str] = []
    sworn: list[str] = []
    trial: Trial | None = None
    leans_to_guilt: bool = False
    has_confessed: bool = False
    is_bribed: bool = False
    pauses: int = 0
    """How many times the court has waited for a player or their witness."""


class AttendCourt(autonomy.Prompted):
    name = ATTEND
    minutes = 120
    pose = "attending the court"


def sitting_of(world: World) -> Sitting | None:
    """To read only. `world.state(Sitting)` is to change it."""
    return world.root.try_peek(Sitting)


def cases_in(world: World, sitting: Sitting) -> list[Case]:
    return list(filter(None, map(world.resource(Docket).get, sitting.case_numbers)))
