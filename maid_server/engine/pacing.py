"""Long work on the event loop, in spells, with players served in between."""

import asyncio
from collections.abc import Iterable
from time import perf_counter

SHORTEST_SPELL = 0.001
LONGEST_SPELL = 0.01
SHARE = 1 / 3
"""Of the time that others took during a pause, how much the next spell gets. Busy players must not starve it."""


async def paced(steps: Iterable[object], stretch: float = 1) -> bool:
    """Run through `steps`, pausing between them as needed. True if it ever did."""
    shortest = SHORTEST_SPELL * stretch
    pause_at = perf_counter() + shortest
    paused = False
    for _ in steps:
        began = perf_counter()
        if began > pause_at:
            await asyncio.sleep(0)
            now = perf_counter()
            pause_at = now + max(shortest, min((now - began) * SHARE, LONGEST_SPELL))
            paused = True
    return paused


def run_through(steps: Iterable[object] | None) -> None:
    """Do all of some work that can pause, without pausing. None is no work, as from a system's `update`."""
    for _ in steps or ():
        pass
