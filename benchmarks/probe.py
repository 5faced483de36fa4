"""`maid serve` in a process of its own, with instruments that its benchmark reads over standard input.

The instruments only watch: every tick's times, how late a task that sleeps for a millisecond wakes, and memory.
"""

import asyncio
import gc
import json
import resource
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from time import perf_counter, process_time

from benchmarks.figures import percentile_ms
from maid_server.settings import Settings

PASSWORD = "open-sesame"
NAP = 0.001


def settings_for(folder: Path) -> Settings:
    """The defaults, but for free ports, cheap password hashes, and room for many bots from one address."""
    telnet = {"port": 0, "command_rate": 0, "max_per_address": 0, "new_accounts_per_hour": 0, "max_connections": 15_000}
    return Settings(
        data_dir=folder / "data",
        content_dir=folder / "content",
        seed=1,
        telnet=telnet,
        http={"port": 0},
        password={"memory_kib": 8, "passes": 1},
        log={"level": "warning"},
    )


class Probe:
    def __init__(self, process: asyncio.subprocess.Process, port: int, seconds_to_listen: float) -> None:
        self.process, self.port, self.seconds_to_listen = process, port, seconds_to_listen

    async def figures(self) -> dict[str, float]:
        """What the instruments have seen since the last reading."""
        self.process.stdin.write(b"\n")
        return json.loads(await self.process.stdout.readline())


@asynccontextmanager
async def probed(folder: Path) -> AsyncIterator[Probe]:
    """Serve `folder/content` from `folder/data`."""
    began, pipe = perf_counter(), asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(sys.executable, "-m", __spec__.name, folder, stdin=pipe, stdout=pipe)
    try:
        yield Probe(process, int(await process.stdout.readline()), perf_counter() - began)
    finally:
        process.stdin.close()
        await process.wait()


class _Instruments:
    def __init__(self, server) -> None:
        from maid_server.autonomy import AutonomySystem

        self._server, self._autonomy = server, server.world.resource(AutonomySystem)
        self._reset()
        record_tick, record_commit = server.ticks.on_tick, server.storage.saver.on_commit
        server.ticks.on_tick = lambda spent: (self._ticks.append(spent), record_tick(spent))
        server.storage.saver.on_commit = lambda seconds: (self._commits.append(seconds), record_commit(seconds))

    def _reset(self) -> None:
        self._ticks, self._pauses, self._commits = [], [], []
        self._began, self._cpu, self._decisions = perf_counter(), process_time(), self._autonomy.decisions
        for tally in self._autonomy.delays.values():
            tally.clear()

    async def watch_the_loop(self) -> None:
        while True:
            slept = perf_counter()
            await asyncio.sleep(NAP)
            self._pauses.append(perf_counter() - slept - NAP)

    def read(self) -> dict[str, float]:
        from maid_server.autonomy import PERIODS
        from maid_server.minds import KnowledgeManager

        seconds, ticks, delays = perf_counter() - self._began, self._ticks, self._autonomy.delays
        prompt = sum(n for tier, tally in delays.items() for waited, n in tally.items() if waited <= PERIODS[tier])
        systems = {name: percentile_ms((tick.get(name, 0) for tick in ticks), 99) for name in (ticks or [{}])[-1]}
        minds = self._server.world.resource(KnowledgeManager).minds.values()
        figures = {
            "ticks a second": len(ticks) / seconds,
            "tick p50, ms": percentile_ms((sum(tick.values()) for tick in ticks), 50),
            "tick p99, ms": percentile_ms((sum(tick.values()) for tick in ticks), 99),
            **{f"{name} p99, ms": ms for name, ms in systems.items() if ms >= 1 or name == "autonomy"},
            "loop pause p99.9, ms": percentile_ms(self._pauses, 99.9),
            "loop pause max, ms": percentile_ms(self._pauses, 100),
            "commit p99, ms": percentile_ms(self._commits, 99),
            "decisions": self._autonomy.decisions - self._decisions,
            "decisions within their period, %": 100 * prompt / max(1, sum(tally.total() for tally in delays.values())),
            "CPU, % of a core": 100 * (process_time() - self._cpu) / seconds,
            "peak memory, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
            "beliefs": sum(mind.belief_count for mind in minds),
        }
        self._reset()
        return figures


async def _serve(settings: Settings) -> None:
    from maid_server.server import Server, collector

    async with Server(settings) as server:
        collector.settle()
        instruments = _Instruments(server)
        server.start_ticking()
        chores = [collector.keep_pauses_short(lambda: False), instruments.watch_the_loop()]
        tasks = list(map(asyncio.create_task, chores))
        print(server.listener.port, flush=True)
        while await asyncio.to_thread(sys.stdin.readline):
            print(json.dumps(instruments.read()), flush=True)
        for task in tasks:
            task.cancel()


if __name__ == "__main__":
    gc.disable()
    import uvloop

    from maid_server.process.logs import configure_logging

    chosen = settings_for(Path(sys.argv[1]))
    configure_logging(chosen.log)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    uvloop.run(_serve(chosen))
