"""Long work on the event loop, in spells, with players served in between."""

import asyncio
from collections.abc import Iterable
from time import perf_counter

SHORTEST_SPELL = 0.001
LONGEST_SPELL = 0.01
SHARE = 1 / 3
"""Of the time that others took during a pause, how much the next spell gets. Busy players must not starve it."""


class Pace:
    """Work until `pause_at`, by `perf_counter`; then `pause`."""

    def __init__(self, stretch: float = 1) -> None:
        self._least = SHORTEST_SPELL * stretch
        self.pause_at = perf_counter() + self._least

    async def pause(self) -> None:
        began = perf_counter()
        await asyncio.sleep(0)
        now = perf_counter()
        self.pause_at = now + max(self._least, min((now - began) * SHARE, LONGEST_SPELL))


async def paced(steps: Iterable[object], stretch: float = 1) -> bool:
    """Run through `steps`, pausing between them as needed. True if it ever did."""
    pace = Pace(stretch)
    paused = False
    for _ in steps:
        if perf_counter() > pace.pause_at:
            await pace.pause()
            paused = True
    return paused


def run_through(steps: Iterable[object] | None) -> None:
    """Do all of some work that can pause, without pausing. None is no work, as from a system's `update`."""
    for _ in steps or ():
        pass
