"""One game process, as the gateway sees it."""

import asyncio
import os
import socket
import subprocess
import sys
from asyncio.subprocess import Process
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from maid_server.engine import MaidError
from maid_server.link import Link, messages, open_link
from maid_server.link.messages import LINK_VERSION, Answer, Failed, Hello, Report, ToGateway

A = TypeVar("A", bound=Answer)

GAME_MODULE = "maid_server.server.game"
IMPORT_SECONDS = 120
_MOST_REPORTS = 8
_EXIT_SECONDS = 2
"""For a process that has closed its link to finish dying."""


Launcher = Callable[[socket.socket], Awaitable[Process]]
"""Starts a game on its end of the link, which it takes over."""


class GameFailed(MaidError):
    """The game did not do as it was asked. The message is for an operator."""


class GameDied(GameFailed):
    pass


async def launch(sock: socket.socket, module: str = GAME_MODULE, arguments: Sequence[str] = ()) -> Process:
    """Run the game on whatever code is installed now. It shares our log, but not our Ctrl-C."""
    command = [sys.executable, "-m", module, str(LINK_VERSION), str(sock.fileno()), *arguments]
    if sys.path[0] not in ("", os.getcwd()):  # noqa: PTH109
        command.insert(1, "-P")  # we import nothing from the working folder, so neither should it
    with sock:
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
            process = await asyncio.create_subprocess_exec(*command, stdin=subprocess.PIPE, creationflags=flags)
            process.stdin.write(sock.share(process.pid))
            process.stdin.close()
            return process
        return await asyncio.create_subprocess_exec(*command, pass_fds=[sock.fileno()], start_new_session=True)


class Game:
    """Answers to requests come back to whoever asked. All other messages go to `on_message`."""

    process: Process

    def __init__(self, on_message: Callable[[ToGateway], None]) -> None:
        self.link = Link(ToGateway, self._hear)
        self._on_message = on_message
        self._answers: asyncio.Queue[Answer | None] = asyncio.Queue()
        self._reports: deque[asyncio.Future[Report]] = deque()
        self.link.closed.add_done_callback(lambda _: self._answers.put_nowait(None))

    async def launch(self, launcher: Launcher, settings: bytes) -> None:
        ours, theirs = socket.socketpair()
        await open_link(ours, self.link)
        their_end = theirs.dup()
        try:
            self.process = await launcher(theirs)
        except OSError as error:
            their_end.close()
            self.link.abort()
            raise GameFailed(f"The game's process could not be started: {error.strerror}.") from None
        self._watching = asyncio.create_task(self._watch(their_end))
        self.link.send(messages.Prepare(settings))
        self.link.flush()  # so that it loads its code while we load ours

    async def greet(self) -> None:
        """Wait until its code has loaded."""
        try:
            hello = await asyncio.wait_for(self._answer(Hello), IMPORT_SECONDS)
        except TimeoutError:
            raise GameFailed(f"Its code took more than {IMPORT_SECONDS} seconds to import.") from None
        if hello.link_version != LINK_VERSION:
            raise GameFailed(messages.version_clash(gateway=LINK_VERSION, game=hello.link_version))

    async def ask(self, request: object, expected: type[A]) -> A:
        self.link.send(request)
        return await self._answer(expected)

    async def _answer(self, expected: type[A]) -> A:
        answer = await self._answers.get()
        if answer is None:
            self._answers.put_nowait(None)
            raise GameDied(f"The game's process ended ({cause_of(await self.end(_EXIT_SECONDS))}). See the log.")
        if isinstance(answer, Failed):
            raise GameFailed(answer.reason)
        assert isinstance(answer, expected)
        return answer

    async def report(self, *, with_metrics: bool) -> Report:
        """Requests do not pile up on a stalled game: past a few, the askers share the last."""
        if len(self._reports) < _MOST_REPORTS:
            self._reports.append(asyncio.get_running_loop().create_future())
            self.link.send(messages.ReportWanted(with_metrics))
        return await asyncio.shield(self._reports[-1])

    async def end(self, patience: float) -> int:
        """Close the link, on which a game saves and exits. Gives its exit status."""
        self.link.close()
        try:
            return await asyncio.wait_for(self.process.wait(), patience)
        except TimeoutError:
            self.kill()
            return await self.process.wait()

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()

    async def _watch(self, their_end: socket.socket) -> None:
        """Hold the game's end of the link until it has died, to see what it never read.

        Dying takes a while, and the lines that are sent meanwhile would otherwise be lost.
        """
        with their_end:
            await self.process.wait()
            their_end.setblocking(False)
            unread = 0
            with suppress(OSError):
                while data := their_end.recv(2**20):
                    unread += len(data)
            self.link.note_unread(unread)

    def _hear(self, message: ToGateway) -> None:
        if isinstance(message, Answer):
            self._answers.put_nowait(message)
        elif isinstance(message, Report):
            self._reports.popleft().set_result(message)
        else:
            self._on_message(message)


def cause_of(status: int) -> str:
    if status < 0:
        return f"killed by signal {-status}"
    return f"exit status {status}"
