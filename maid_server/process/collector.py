"""Garbage collection without long pauses.

A full collection visits every object that is not frozen, which in a city takes most of a second. So the loaded
world is frozen, and every so often what is new is collected and the survivors are frozen too. Frozen objects are
still freed when their last reference goes; only cycles among them stay, and those are swept while nobody is on.
"""

import asyncio
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

_SETTLE_SECONDS = 0.25
_SWEEP_SECONDS = 3600
_YOUNG = 1
"""Not a full collection: that lets go of large dicts of plain values, which then come back as new at every turn."""
_BURST = 20_000
"""New objects that bring on a collection between ours. Python's 700 would put pauses into NPCs' timed decisions."""


@contextmanager
def paused() -> Iterator[None]:
    """Loading makes millions of objects and no garbage; the collector would search them again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def settle() -> None:
    """Call once loading is over."""
    gc.freeze()
    gc.set_threshold(_BURST)
    gc.enable()


def sweep() -> None:
    """Collect everything, frozen or not."""
    gc.unfreeze()
    gc.collect()


async def keep_pauses_short(nobody_on: Callable[[], bool]) -> None:
    swept_at = monotonic()
    while True:
        await asyncio.sleep(_SETTLE_SECONDS)
        if monotonic() - swept_at > _SWEEP_SECONDS and nobody_on():
            swept_at = monotonic()
            sweep()
        gc.collect(_YOUNG)
        gc.freeze()
