"""Well-behaved players' latency, and the server's memory, beside clients that misbehave.

The server runs in its own process, with its usual command rate. Players send on a fixed schedule and measure from
when each command was due. Beside them one client floods, one never reads, one sends 100 MB with no newline, and 500
connect and say nothing. All of it goes to a loopback port of that server, for a fixed time.
"""

import asyncio
import gc
import socket
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from itertools import repeat
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.figures import show
from maid_server.settings import TelnetSettings
from tests.support.server import PASSWORD, ServerProcess, serving_apart
from tests.support.telnet import Client

PLAYERS = 5
COMMANDS_PER_SECOND = 15
CHUNK = 100_000


def run(tiny: bool) -> dict[str, float]:
    gc.disable()  # a collection in this process would be counted against the server
    try:
        with TemporaryDirectory() as folder:
            return asyncio.run(_measure(Path(folder), *((1, 20, 1) if tiny else (10, 500, 100))))
    finally:
        gc.enable()


async def _measure(folder: Path, seconds: float, idlers: int, megabytes: int) -> dict[str, float]:
    async with serving_apart(folder, telnet={"command_rate": TelnetSettings().command_rate}) as game:
        players = [await game.join(f"Player{number}") for number in range(PLAYERS)]
        memory_before = await _memory(game)
        end = monotonic() + seconds
        latencies, sent, memory, *_ = await asyncio.gather(
            asyncio.gather(*(_play(player, end) for player in players)),
            asyncio.to_thread(_pour, game.port, "Endless", repeat(b"x" * CHUNK, megabytes * 10**6 // CHUNK), end),
            _peak_memory(game, end),
            asyncio.to_thread(_pour, game.port, "Flooder", repeat(b"say spam\n" * 1000), end),
            asyncio.to_thread(_pour, game.port, "Deaf", repeat(b"help\n" * 1000), end, False),
            asyncio.to_thread(_loiter, game.port, idlers, end),
        )
    waits = [wait * 1000 for each in latencies for wait in each]
    percentiles = quantiles(waits, n=100, method="inclusive")
    return {
        "latency p50 (ms)": percentiles[49],
        "latency p99 (ms)": percentiles[98],
        "latency max (ms)": max(waits),
        "sent with no newline (MB)": sent / 10**6,
        "memory before (MB)": memory_before,
        "memory at its peak (MB)": memory,
    }


async def _play(player: Client, end: float) -> list[float]:
    latencies = []
    due = monotonic()
    while due < end:
        await asyncio.sleep(due - monotonic())
        assert await player.do("look")
        latencies.append(monotonic() - due)
        due += 1 / COMMANDS_PER_SECOND
    return latencies


def _pour(port: int, name: str, chunks: Iterable[bytes], end: float, roomy: bool = True) -> int:
    """Log in and send, reading nothing, until `end` or until the server hangs up. Returns the bytes sent."""
    sent = 0
    with socket.socket() as sock, suppress(OSError):
        if not roomy:  # so that unread replies soon back up in the server
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        sock.connect(("127.0.0.1", port))
        sock.sendall(f"create {name} {PASSWORD}\n".encode())
        for chunk in chunks:
            if monotonic() >= end:
                break
            sock.settimeout(max(end - monotonic(), 0.001))
            sock.sendall(chunk)
            sent += len(chunk)
        sleep(max(end - monotonic(), 0))  # closing now would discard what the server has yet to read
    return sent


def _loiter(port: int, count: int, end: float) -> None:
    with ExitStack() as sockets:
        for _ in range(count):
            sockets.enter_context(socket.create_connection(("127.0.0.1", port)))
        sleep(max(end - monotonic(), 0))


async def _peak_memory(game: ServerProcess, end: float) -> float:
    peak = 0.0
    while monotonic() < end:
        await asyncio.sleep(0.5)
        peak = max(peak, await _memory(game))
    return peak


async def _memory(game: ServerProcess) -> float:
    async with aiohttp.request("GET", f"http://127.0.0.1:{game.http_port}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    resident = (family.samples[0].value for family in families if family.name == "process_resident_memory_bytes")
    return next(resident, 0) / 2**20


if __name__ == "__main__":
    show(run)
