"""What happens to gems, and by them."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class GemGainedEvent(Event):
    """A gem has been cut for a player. In a world with no mentor, `mentor_id` is None and it simply turns up."""

    player_id: str
    mentor_id: str | None
    item_ids: tuple[str, ...]


@dataclass(slots=True)
class GemWorkedEvent(Event):
    """A player has used a gem. `verb` is set, link, host, scry, merge, plant, alter, erase, sustain or compel."""

    player_id: str
    verb: str
    host_id: str = ""


@dataclass(slots=True)
class GemLostEvent(Event):
    """A gem has left its host or its owner. `how` is dropped, discarded, taken, seized or claimed."""

    player_id: str
    how: str
    holder_id: str
    """Who had it."""
    other_id: str = ""
    """Who or what has it now; the guard, if it was seized."""


@dataclass(slots=True)
class GemStirredEvent(Event):
    """A host has come to accept something important."""

    player_id: str
    host_id: str


@dataclass(slots=True)
class SubdueFailedEvent(Event):
    captor_id: str
    target_id: str
    room_id: str


@dataclass(slots=True)
class SustainLapsedEvent(Event):
    player_id: str
    host_id: str


@dataclass(slots=True)
class CompulsionEndedEvent(Event):
    player_id: str
    host_id: str
    hearers: int


@dataclass(slots=True)
class LessonEvent(Event):
    """A new player has reached the next step of the introduction."""

    player_id: str
    lesson_id: str
