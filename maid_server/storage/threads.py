"""Threads that make progress beside an event loop that never rests.

A busy loop lets go of the interpreter lock only for an instant, to poll, and has it back before a waiting thread has
woken. Each such instant also restarts the timeout after which the thread could demand it, so a commit can starve for
seconds. While there is work out, the loop therefore stands aside for a moment in every millisecond.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

EVERY_SECONDS = 0.001
ASIDE_SECONDS = 0.00005


class Threads:
    """Runs work off the loop, in the order given."""

    def __init__(self, count: int, name: str) -> None:
        self.waiting = 0
        """Pieces of work given and not yet finished."""
        self._executor = ThreadPoolExecutor(count, name)
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        done = loop.run_in_executor(self._executor, work)
        self.waiting += 1
        if self._timer is None:
            self._stand_aside(loop)
        try:
            return await done
        finally:
            self.waiting -= 1
            if self._timer and not self.waiting:
                self._timer.cancel()
                self._timer = None

    def close(self) -> None:
        """Finish the work that has begun, and drop the rest."""
        self._executor.shutdown(cancel_futures=True)

    def _stand_aside(self, loop: asyncio.AbstractEventLoop) -> None:
        time.sleep(ASIDE_SECONDS)
        self._timer = loop.call_later(EVERY_SECONDS, self._stand_aside, loop)
