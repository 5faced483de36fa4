"""What each player has lately been shown, for `history` and `report`. It is kept in memory only."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from maid_server.engine import Timer, World, to_ticks

LINES_KEPT = 50
KEPT_AFTER_LEAVING = to_ticks(600)
"""So that somebody who logs out to get away can come back and report."""


class Heard(NamedTuple):
    tick: int
    speaker_id: str
    seen_as: str
    """What the hearer knew the speaker as."""
    text: str


@dataclass(slots=True)
class Transcript:
    seen: deque[str] = field(default_factory=lambda: deque(maxlen=LINES_KEPT))
    """All that was shown. Each may be several lines, with colour."""
    heard: deque[Heard] = field(default_factory=lambda: deque(maxlen=LINES_KEPT))
    """Speech alone, so that walking about does not push it out."""
    expiry: Timer | None = None


class Transcripts:
    def __init__(self, world: World) -> None:
        self.by_player: dict[str, Transcript] = {}
        self._clock = world.clock
        self._timers = world.timers

    def open(self, player_id: str) -> None:
        transcript = self.by_player.setdefault(player_id, Transcript())
        if transcript.expiry:
            transcript.expiry.cancel()
            transcript.expiry = None

    def note_read(self, reader_id: str, author_id: str, seen_as: str, text: str) -> None:
        """Count written words among what a player has heard, once however often they are read."""
        transcript = self.by_player.get(reader_id)
        if transcript and all(each.text != text for each in transcript.heard):
            transcript.heard.append(Heard(self._clock.tick, author_id, seen_as, text))

    def close(self, player_id: str) -> None:
        transcript = self.by_player.get(player_id)
        if transcript and transcript.expiry is None:
            transcript.expiry = self._timers.after(KEPT_AFTER_LEAVING, self.by_player.pop, player_id)
