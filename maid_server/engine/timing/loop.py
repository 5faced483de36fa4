"""The asyncio loop that makes a world's ticks come on time."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from time import monotonic, perf_counter

from maid_server.engine.timing.pacing import Pace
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
            self.on_tick(await self._tick())
            now = self.last_tick_at = monotonic()
            if self.world.clock.tick < self.hurry_until:
                due = now
            else:
                due = max(due + 1 / self.rate, now)
            await asyncio.sleep(due - now)

    def stop(self) -> None:
        """End `run` once the current tick is whole."""
        self._stopping = True

    async def _tick(self) -> dict[str, float]:
        spent: dict[str, float] = defaultdict(float)
        pace = Pace()
        step_began = perf_counter()
        for system in self.world.steps():
            now = perf_counter()
            spent[system] += now - step_began
            if now > pace.pause_at:
                await pace.pause()
                now = perf_counter()
            step_began = now
        return spent
