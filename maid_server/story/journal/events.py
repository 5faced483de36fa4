"""What journals and rumour-mongering tell the rest of the game."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class EntryEvent(Event):
    """A journal has a new entry. It is `quiet` if the player is being told of it in some other way."""

    player_id: str
    number: int
    quiet: bool = False


@dataclass(slots=True)
class ReadEvent(Event):
    """A player has looked in their journal."""

    player_id: str


@dataclass(slots=True)
class ToldEvent(Event):
    """A player has affirmed or denied their entry `number` to someone, whether or not that was news."""

    teller_id: str
    hearer_id: str
    claim_id: int
    number: int
    true: bool | None
    """None if they only asked whether it is so."""
    confronting: bool = False
