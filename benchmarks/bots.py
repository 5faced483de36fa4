"""Players on real sockets. A bot knows its reply by a mark in it, and measures from when the command was due."""

import asyncio
import resource
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import cycle
from time import perf_counter
from typing import NamedTuple

DO_MARK, WILL_MARK = b"\xff\xfd\x06", b"\xff\xfb\x06"
"""Telnet's timing mark, which a MAID server answers once it has sent the reply to all that came before."""
LOGINS_AT_ONCE = 20
PATIENCE = 60


class Step(NamedTuple):
    kind: str
    line: bytes
    mark: bytes


def marked(kind: str, line: str) -> Step:
    """A command whose reply may be anything."""
    return Step(kind, line.encode() + b"\r\n" + DO_MARK, WILL_MARK)


class Bot(asyncio.Protocol):
    def __init__(self, script: Sequence[Step]) -> None:
        self.script = cycle(script)
        self.latencies: dict[str, list[float]] = defaultdict(list)
        self.eager = False
        """Whether it sends its next command as soon as it has a reply."""
        self.waiting: deque[tuple[Step, float]] = deque()
        self._unread = b""
        self._idle: asyncio.Future[None] | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport

    def send(self, step: Step, due: float) -> None:
        self.waiting.append((step, due))
        self.transport.write(step.line)

    def data_received(self, data: bytes) -> None:
        if not self.waiting:
            return
        data = self._unread + data
        while self.waiting and (at := data.find(self.waiting[0][0].mark)) >= 0:
            step, due = self.waiting.popleft()
            self.latencies[step.kind].append(perf_counter() - due)
            data = data[at + len(step.mark) :]
        self._unread = data[-40:] if self.waiting else b""
        if self.waiting:
            return
        if self.eager:
            self.send(next(self.script), perf_counter())
        elif self._idle and not self._idle.done():
            self._idle.set_result(None)

    async def answered(self) -> None:
        if self.waiting:
            self._idle = asyncio.get_running_loop().create_future()
            await self._idle


async def log_in(port: int, players: Iterable[tuple[Sequence[Step], Sequence[Step]]]) -> list[Bot]:
    """Connect a bot to a loopback port for each pair of its login steps and its script."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    turns = asyncio.Semaphore(LOGINS_AT_ONCE)

    async def one(login: Sequence[Step], script: Sequence[Step]) -> Bot:
        async with turns, asyncio.timeout(PATIENCE):
            _, bot = await asyncio.get_running_loop().create_connection(lambda: Bot(script), "127.0.0.1", port)
            for step in login:
                bot.send(step, perf_counter())
                await bot.answered()
            return bot

    return await asyncio.gather(*(one(*player) for player in players))


async def play(bots: Sequence[Bot], seconds: float) -> dict[str, list[float]]:
    """Each bot sends a command a second, answered or not. One still unanswered at the end counts as late as it is."""
    _forget(bots)
    began = perf_counter()
    for number in range(round(seconds * len(bots))):
        due, bot = began + number / len(bots), bots[number % len(bots)]
        if (early := due - perf_counter()) > 0:
            await asyncio.sleep(max(early, 0.001))
        bot.send(next(bot.script), min(due, perf_counter()))
    await _settle(bots)
    latencies: dict[str, list[float]] = defaultdict(list)
    for bot in bots:
        for step, due in bot.waiting:
            latencies[step.kind].append(perf_counter() - due)
        for kind, each in bot.latencies.items():
            latencies[kind] += each
    return latencies


async def saturate(bots: Sequence[Bot], seconds: float) -> float:
    """Each bot sends as soon as it is answered. Gives the replies a second."""
    _forget(bots)
    began = perf_counter()
    for bot in bots:
        bot.eager = True
        bot.send(next(bot.script), began)
    await asyncio.sleep(seconds)
    rate = sum(len(each) for bot in bots for each in bot.latencies.values()) / (perf_counter() - began)
    for bot in bots:
        bot.eager = False
    await _settle(bots)
    return rate


def close(bots: Iterable[Bot]) -> None:
    for bot in bots:
        bot.transport.abort()


def _forget(bots: Iterable[Bot]) -> None:
    for bot in bots:
        bot.latencies.clear()


async def _settle(bots: Iterable[Bot]) -> None:
    deadline = perf_counter() + PATIENCE / 4
    while any(bot.waiting for bot in bots) and perf_counter() < deadline:
        await asyncio.sleep(0.05)
