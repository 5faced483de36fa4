"""What is saved of schemes."""

from maid_server.engine import Component
from maid_server.rules import SavedScope
from maid_server.story.plots.events import Stage


class SchemeComponent(Component):
    """The one scheme that somebody has afoot."""

    scheme: str
    scope: SavedScope
    aim: str
    """With its people named: `Court Hugh`."""
    cause: str
    deadline: int
    grounds: dict[int, float] = {}
    """The schemer's confidence, at the start, in each claim that it rests on."""
    step: int = 0
    ready_at: int = 0
    """The tick before which the step is not tried."""
    room_id: str = ""
    """Where the step is to be done, unless it is a meeting."""
    tries: int = 0
    ending: tuple[Stage, str] | None = None
    """How and why it has ended, while the steps that are `always` done remain."""

    @property
    def goal(self) -> str:
        return f"{self.aim}, because {self.cause}."


class SchemerComponent(Component):
    resting: dict[str, int] = {}
    """For each `scheme/target` tried lately, the tick until which it is not tried again."""


class PacingComponent(Component):
    next_at: int = 0
    """The tick from which another scheme is wanted."""
    next_turn_at: int = 0
    """The tick from which another change to a life is wanted."""
    last_begun: dict[str, int] = {}
    """By scheme."""
