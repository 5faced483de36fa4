"""What each owner's rules have lately done, for `@rules`. It is not saved."""

from dataclasses import dataclass
from typing import Final

from maid_server.engine import Clock, Recent

NOTES_KEPT: Final = 10


@dataclass(slots=True)
class Note:
    tick: int
    source: str
    """Which rule."""
    text: str
    times: int = 1


class History:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._notes: Recent[str, list[Note]] = Recent()
        self.runaways: dict[str, str] = {}
        """Why each rule that was stopped was stopped, until the content next changes."""

    def note(self, owner_id: str, source: str, text: str) -> None:
        """Record what a rule did. A repeat is counted, and moves to the end."""
        new = Note(self._clock.tick, source, text)
        notes = self.of(owner_id)
        for earlier in notes:
            if earlier.source == source and earlier.text == text:
                new.times += earlier.times
                notes.remove(earlier)
                break
        self._notes.put(owner_id, [*notes, new][-NOTES_KEPT:])

    def of(self, owner_id: str) -> list[Note]:
        """Oldest first."""
        return list(self._notes.get(owner_id) or ())
