"""What the law tells the rest of the game."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class CaseEvent(Event):
    case_id: int
    stage: str
    """`opened`, `arrested`, `convicted`, `acquitted` or `dropped`."""
    crime: str
    """A predicate."""
    accused_id: str
    culprit_id: str
    """Who really did it. This is for reports: no NPC may act on it."""
    matter: str = ""
    """What it is about, as a clause: `someone stole a comb from Odile`."""


@dataclass(slots=True)
class OfficeChangedEvent(Event):
    office: str
    holder_id: str
    former_id: str
    cause: str
