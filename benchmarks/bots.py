"""Players on real sockets. A bot knows its reply by a mark in it, and measures from when the command was due."""

import asyncio
import re
import resource
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import cycle
from time import perf_counter
from typing import NamedTuple

import aiohttp

DO_MARK, WILL_MARK = b"\xff\xfd\x06", b"\xff\xfb\x06"
"""Telnet's timing mark, which a MAID server answers once it has sent the reply to all that came before."""
DO_GMCP = b"\xff\xfd\xc9"
LOGINS_AT_ONCE = 20
LONGEST_REPLY = 8192
PATIENCE = 60


class Step(NamedTuple):
    kind: str
    line: bytes
    mark: bytes
    success: re.Pattern[bytes] | None = None
    """A reply without these words is counted as a refusal."""


def marked(kind: str, line: str, success: str | None = None) -> Step:
    """A command whose reply may be anything."""
    typed = line.encode() + b"\r\n" + DO_MARK
    if success is None:
        return Step(kind, typed, WILL_MARK)
    return Step(kind, typed, WILL_MARK, re.compile(success.encode()))


class Bot(asyncio.Protocol):
    def __init__(self, script: Sequence[Step]) -> None:
        self.script = cycle(script)
        self.latencies: dict[str, list[float]] = defaultdict(list)
        self.refusals: Counter[str] = Counter()
        self.eager = False
        """Whether it sends its next command as soon as it has a reply."""
        self.waiting: deque[tuple[Step, float]] = deque()
        self._unread = b""
        self._idle: asyncio.Future[None] | None = None

    async def connect(self, port: int) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)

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
            if step.success and not step.success.search(data, 0, at):
                self.refusals[step.kind] += 1
            data = data[at + len(step.mark) :]
        self._unread = data[-LONGEST_REPLY:] if self.waiting else b""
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

    def close(self) -> None:
        self.transport.abort()


class PageBot(Bot):
    """Plays `marked` steps over a WebSocket as the browser client does, asking for the scene after each reply."""

    async def connect(self, port: int) -> None:
        self._outgoing: asyncio.Queue[str | bytes] = asyncio.Queue()
        self._outgoing.put_nowait('Core.Hello {"client": "maid-web"}')
        self._task = asyncio.create_task(self._converse(port))

    def send(self, step: Step, due: float) -> None:
        self.waiting.append((step, due))
        self._outgoing.put_nowait(step.line.removesuffix(DO_MARK))
        self._outgoing.put_nowait("Core.Ping")

    def close(self) -> None:
        self._task.cancel()

    async def _converse(self, port: int) -> None:
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"http://127.0.0.1:{port}/ws", protocols=["gmcp.mudstandards.org"]) as socket,
            asyncio.TaskGroup() as tasks,
        ):
            tasks.create_task(self._write_frames(socket))
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.BINARY:
                    self.data_received(frame.data)
                elif frame.data == "Core.Ping":
                    self.data_received(WILL_MARK)
                    self._outgoing.put_nowait("Maid.Scene.Get {}")

    async def _write_frames(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        while True:
            frame = await self._outgoing.get()
            if isinstance(frame, bytes):
                await socket.send_bytes(frame)
            else:
                await socket.send_str(frame)


async def log_in(
    port: int, players: Iterable[tuple[Sequence[Step], Sequence[Step]]], kind: type[Bot] = Bot
) -> list[Bot]:
    """Connect a bot to a loopback port for each pair of its login steps and its script."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    turns = asyncio.Semaphore(LOGINS_AT_ONCE)

    async def one(login: Sequence[Step], script: Sequence[Step]) -> Bot:
        async with turns, asyncio.timeout(PATIENCE):
            bot = kind(script)
            await bot.connect(port)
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
        bot.close()


def _forget(bots: Iterable[Bot]) -> None:
    for bot in bots:
        bot.latencies.clear()
        bot.refusals.clear()


async def _settle(bots: Iterable[Bot]) -> None:
    deadline = perf_counter() + PATIENCE / 4
    while any(bot.waiting for bot in bots) and perf_counter() < deadline:
        await asyncio.sleep(0.05)
