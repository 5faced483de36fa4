"""`maid serve` in processes of its own, with instruments that its benchmark reads over standard input.

The instruments only watch: every tick's times, how late a task that sleeps for a millisecond wakes, and memory.
"""

import asyncio
import gc
import json
import os
import resource
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from time import perf_counter, process_time

from benchmarks.figures import percentile_ms
from benchmarks.launch import usage_of
from benchmarks.trees import HERE, Tree
from maid_server.server.game import GameProcess, main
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
        web={"port": 0},
        http={"port": 0},
        password={"memory_kib": 8, "passes": 1},
        log={"level": "warning", "format": "json"},
    )


class Probe:
    def __init__(self, process: asyncio.subprocess.Process, banner: dict | int, seconds_to_listen: float) -> None:
        """Version 1 is one process, with no web port. Its banner is only the telnet port."""
        self.process = process
        self.seconds_to_listen = seconds_to_listen
        self._has_gateway = isinstance(banner, dict)
        self.port = banner["telnet_port"] if self._has_gateway else banner
        self.web_port = banner["web_port"] if self._has_gateway else None
        self._read_at = perf_counter()
        self._gateway_cpu = usage_of(process.pid).cpu_seconds

    async def figures(self) -> dict[str, float]:
        """What the instruments have seen since the last reading. Plain CPU and memory are the game's."""
        self.process.stdin.write(b"\n")
        figures = json.loads(await self.process.stdout.readline())
        gateway_share, gateway_megabytes = self._read_gateway()
        figures["both processes' CPU, % of a core"] = figures["CPU, % of a core"] + 100 * gateway_share
        figures["both processes' memory, MB"] = figures["peak memory, MB"] + gateway_megabytes
        return figures

    def _read_gateway(self) -> tuple[float, float]:
        if not self._has_gateway:
            return 0, 0
        gateway = usage_of(self.process.pid)
        share = (gateway.cpu_seconds - self._gateway_cpu) / (perf_counter() - self._read_at)
        self._read_at = perf_counter()
        self._gateway_cpu = gateway.cpu_seconds
        return share, gateway.megabytes


@asynccontextmanager
async def probed(folder: Path, tree: Tree = HERE) -> AsyncIterator[Probe]:
    """Serve `folder/content` from `folder/data`, with the tree's own server and instruments."""
    began = perf_counter()
    pipe = asyncio.subprocess.PIPE
    command = [sys.executable, "-m", __spec__.name, folder]
    process = await asyncio.create_subprocess_exec(
        *command, stdin=pipe, stdout=pipe, cwd=tree.root, env=tree.variables()
    )
    try:
        banner = await process.stdout.readline()
        if not banner:
            raise RuntimeError("The server did not start.")
        yield Probe(process, json.loads(banner), perf_counter() - began)
    finally:
        process.stdin.close()
        if process.returncode is None:
            process.terminate()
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


class _ProbedGame(GameProcess):
    """It shares the gateway's standard input and output, which the gateway leaves alone once it has printed."""

    def on_go(self, server) -> None:
        instruments = _Instruments(server)
        super().on_go(server)
        self._watching = asyncio.create_task(instruments.watch_the_loop())
        asyncio.get_running_loop().add_reader(sys.stdin, self._answer_reading, instruments)

    def _answer_reading(self, instruments: _Instruments) -> None:
        if os.read(sys.stdin.fileno(), 1):
            print(json.dumps(instruments.read()), flush=True)
        else:
            asyncio.get_running_loop().remove_reader(sys.stdin)


def _run_gateway(folder: Path) -> None:
    from maid_server.gateway.game import launch
    from maid_server.gateway.process import run

    gc.disable()
    run(settings_for(folder), partial(launch, module=__spec__.name))


if __name__ == "__main__":
    if sys.argv[1].isdecimal():  # the gateway starts the game with the number of their link
        main(_ProbedGame)
    else:
        _run_gateway(Path(sys.argv[1]))
