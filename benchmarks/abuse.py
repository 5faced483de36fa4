"""Well-behaved players' latency, and the server's memory, beside clients that misbehave.

The server runs in its own processes, with its usual command rate. Players send by telnet on a fixed schedule, and
measure from when each command was due. Beside them, by each kind of connection in turn, one client floods, one never
reads, one sends 100 MB with no newline, and 500 connect and say nothing. All of it goes to loopback ports of that
server, for a fixed time. Memory is that of both processes.
"""

import asyncio
import gc
import subprocess
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.abusers import misbehave
from benchmarks.figures import show
from maid_server.settings import TelnetSettings
from tests.support.server import ServerProcess, serving_apart
from tests.support.telnet import Client

PLAYERS = 5
COMMANDS_PER_SECOND = 15
KINDS = ("telnet", "tls", "web", "ssh")


def run(tiny: bool) -> dict[str, float]:
    gc.disable()  # a collection in this process would be counted against the server
    try:
        with TemporaryDirectory() as folder:
            return asyncio.run(_measure(Path(folder), *((0.4, 20, 1) if tiny else (10, 500, 100))))
    finally:
        gc.enable()


async def _measure(folder: Path, seconds: float, idlers: int, megabytes: int) -> dict[str, float]:
    telnet = {"command_rate": TelnetSettings().command_rate, "tls_port": 0, **_certificate(folder)}
    loop = asyncio.get_running_loop()
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        async with serving_apart(folder, telnet=telnet, ssh={"port": 0}) as game:
            players = [await game.join(f"Player{number}") for number in range(PLAYERS)]
            figures = {"memory before (MB)": await _memory(game)}
            await loop.run_in_executor(apart, misbehave, "telnet", game.port, 0, 0, 0)  # so that it has started
            for kind in KINDS:
                end = monotonic() + seconds
                sent, memory, *latencies = await asyncio.gather(
                    loop.run_in_executor(apart, misbehave, kind, game.ports[kind], seconds, idlers, megabytes),
                    _peak_memory(game, end),
                    *(_play(player, end) for player in players),
                )
                waits = [wait * 1000 for each in latencies for wait in each]
                percentiles = quantiles(waits, n=100, method="inclusive")
                figures[f"{kind}: latency p50 (ms)"] = percentiles[49]
                figures[f"{kind}: latency p99 (ms)"] = percentiles[98]
                figures[f"{kind}: latency max (ms)"] = max(waits)
                figures[f"{kind}: sent with no newline (MB)"] = sent / 10**6
                figures[f"{kind}: memory at its peak (MB)"] = memory
    return figures


def _certificate(folder: Path) -> dict[str, Path]:
    certificate = folder / "certificate.pem"
    key = folder / "key.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=benchmark"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    return {"tls_certificate": certificate, "tls_key": key}


async def _play(player: Client, end: float) -> list[float]:
    latencies = []
    due = monotonic()
    while due < end:
        await asyncio.sleep(due - monotonic())
        assert await player.do("look")
        latencies.append(monotonic() - due)
        due += 1 / COMMANDS_PER_SECOND
    return latencies


async def _peak_memory(game: ServerProcess, end: float) -> float:
    peak = 0.0
    while monotonic() < end:
        await asyncio.sleep(0.25)
        peak = max(peak, await _memory(game))
    return peak


async def _memory(game: ServerProcess) -> float:
    async with aiohttp.request("GET", f"http://127.0.0.1:{game.http_port}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    resident = (family.samples[0].value for family in families if family.name == "process_resident_memory_bytes")
    return next(resident, 0) / 2**20


if __name__ == "__main__":
    show(run)
