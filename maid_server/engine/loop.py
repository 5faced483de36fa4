"""The asyncio loop that makes a world's ticks come on time."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from time import monotonic, perf_counter

from maid_server.engine.pacing import paced
from maid_server.engine.world import World


class TickLoop:
    """Ticks a world `rate` times a second. After each tick, `on_tick` gets the seconds spent in each system."""

    def __init__(self, world: World, rate: float, on_tick: Callable[[dict[str, float]], None]) -> None:
        self.world = world
        self.rate = rate
        self.on_tick = on_tick
        self.last_tick_at = monotonic()
        self.hurry_until = 0
        """Ticks come as fast as they can, with players still served, until the clock reaches this one."""
        self._stopping = False

    async def run(self) -> None:
        """Tick until `stop`. Time lost in a stall stays lost: the loop does not race to catch up."""
        due = monotonic()
        while not self._stopping:
            spent: dict[str, float] = defaultdict(float)
            await paced(self._timed_steps(spent))
            self.on_tick(spent)
            now = self.last_tick_at = monotonic()
            if self.world.clock.tick < self.hurry_until:
                due = now
            else:
                due = max(due + 1 / self.rate, now)
            await asyncio.sleep(due - now)

    def stop(self) -> None:
        """End `run` once the current tick is whole."""
        self._stopping = True

    def _timed_steps(self, spent: dict[str, float]) -> Iterator[None]:
        began = perf_counter()
        for system in self.world.steps():
            spent[system] += perf_counter() - began
            yield
            began = perf_counter()
