"""What plots announce."""

from dataclasses import dataclass
from typing import Literal

from maid_server.engine import Event

Stage = Literal["begun", "succeeded", "failed", "dropped"]
ChangeKind = Literal["home", "work", "office", "partner", "died", "left", "arrived"]


@dataclass(slots=True)
class SchemeEvent(Event):
    npc_id: str
    scheme: str
    target_id: str
    stage: Stage
    cause: str
    text: str = ""
    """As a sentence with no full stop: `Odile sets out to court Hugh`."""


@dataclass(slots=True)
class LifeEvent(Event):
    npc_id: str
    change: ChangeKind
    cause: str
    text: str = ""
    """What has changed, as a sentence with no full stop: `Odile now lives at the barn`."""
