"""What becomes of errands, besides what becomes of any quest."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class ErrandTakenEvent(Event):
    player_id: str
    giver_id: str
    quest_id: str


@dataclass(slots=True)
class WordTestedEvent(Event):
    """A giver who paid on a player's bare word has since had it borne out, or has found it false."""

    player_id: str
    giver_id: str
    borne_out: bool


@dataclass(slots=True)
class NameUnprovenEvent(Event):
    """Somebody whom a player blamed, with nothing to show for it, has learnt of it."""

    player_id: str
    giver_id: str
    named_id: str
