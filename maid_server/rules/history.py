"""What each owner's rules have lately done, for `@rules`. It is not saved."""

from collections import OrderedDict, deque
from dataclasses import dataclass
from typing import Final

from maid_server.engine import Clock

NOTES_KEPT: Final = 10
OWNERS_KEPT: Final = 2000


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
        self._notes: OrderedDict[str, deque[Note]] = OrderedDict()
        self.runaways: dict[str, str] = {}
        """Why each rule that was stopped was stopped, until the content next changes."""

    def note(self, owner_id: str, source: str, text: str) -> None:
        """Record what a rule did. A repeat is counted, and moves to the end."""
        notes = self._notes.get(owner_id)
        if notes is None:
            notes = self._notes[owner_id] = deque(maxlen=NOTES_KEPT)
            if len(self._notes) > OWNERS_KEPT:
                self._notes.popitem(last=False)
        self._notes.move_to_end(owner_id)
        times = 1
        for earlier in notes:
            if earlier.source == source and earlier.text == text:
                times += earlier.times
                notes.remove(earlier)
                break
        notes.append(Note(self._clock.tick, source, text, times))

    def of(self, owner_id: str) -> list[Note]:
        """Oldest first."""
        return list(self._notes.get(owner_id, ()))
