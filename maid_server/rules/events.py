"""What rules tell the rest of the game."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class ShownEvent(Event):
    """A line for one player alone."""

    player_id: str
    text: str
    lasting: bool = False
    """It confirms a change, so it waits until that is saved."""


@dataclass(slots=True)
class ChoiceOfferedEvent(Event):
    player_id: str
    texts: tuple[str, ...]


@dataclass(slots=True)
class RuleRanEvent(Event):
    """A rule has done all that it can for now. `player_id` is empty if it has no player."""

    source: str
    owner_id: str
    player_id: str
