"""The game's process, which the gateway starts. `link/messages.py` has the conversation between them."""

from __future__ import annotations

import asyncio
import gc
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

import structlog

from maid_server.engine import MaidError, Refusal
from maid_server.link import Link, messages, open_link
from maid_server.link.messages import LINK_VERSION, Begin, Failed, Go, Prepare, Stop, ToGame
from maid_server.process import collector, explain, run_loop
from maid_server.process.logs import configure_logging
from maid_server.settings import Settings

if TYPE_CHECKING:
    from maid_server.engine import World
    from maid_server.server.server import Server

log = structlog.get_logger()

_TIDY_SECONDS = 0.5
"""How long after a stop its memory is given back. A process that ends sooner does not stop to tidy."""


class Game:
    """Does as the gateway asks until the link closes, and then saves."""

    def __init__(self, gateway_link_version: int = LINK_VERSION) -> None:
        self.server: Server | None = None
        self._gateway_link_version = gateway_link_version
        self._link = Link(ToGame, self._hear)
        self._requests: asyncio.Queue[Prepare | Begin | Stop | None] = asyncio.Queue()
        self._empty_world: World | None = None
        self._link.closed.add_done_callback(lambda _: self.ask_to_end())

    async def run(self, sock: socket.socket) -> None:
        await open_link(sock, self._link)
        try:
            if self._gateway_link_version != LINK_VERSION:
                self._link.send(Failed(messages.version_clash(gateway=self._gateway_link_version, game=LINK_VERSION)))
                return
            while request := await self._requests.get():
                self._link.send(await self._answer(request))
            if self.server and (failure := await self._stop_server()):
                raise MaidError(failure)
        finally:
            self._link.close()
            await self._link.closed

    def ask_to_end(self) -> None:
        self._link.stop_reading()  # lines that are left unread go to the next game
        self._requests.put_nowait(None)

    def on_settings(self, settings: Settings) -> None:
        """The settings have come."""

    def on_go(self, server: Server) -> None:
        """The world is loaded, and the players are back."""
        server.start_ticking()

    def on_stopped(self) -> None:
        """The world is saved, and has been let go."""

    def _hear(self, message: ToGame) -> None:
        if isinstance(message, (Prepare, Begin, Stop)):
            self._requests.put_nowait(message)
        elif isinstance(message, messages.ReportWanted):
            self._link.send(self._report(message))
        elif self.server is None:
            return
        elif isinstance(message, Go):
            self.on_go(self.server)
        else:
            self.server.connections.hear(message)

    def _report(self, wanted: messages.ReportWanted) -> messages.Report:
        if self.server is None:
            return messages.Report(["the game is stopping"], b"")
        metrics = self.server.metrics.as_text() if wanted.with_metrics else b""
        return messages.Report(self.server.problems(), metrics)

    async def _answer(self, request: Prepare | Begin | Stop) -> messages.Answer:
        try:
            if isinstance(request, Prepare):
                return self._prepare(request)
            if isinstance(request, Begin):
                return await self._begin(request)
            return await self._stop(request)
        except (MaidError, Refusal, OSError) as mistake:
            return Failed(explain(mistake))
        except Exception as error:
            log.exception("the game failed")
            return Failed(_with_its_place(error))

    def _prepare(self, request: Prepare) -> messages.Hello:
        self._settings = Settings.model_validate_json(request.settings)
        self.on_settings(self._settings)
        from maid_server.server.server import empty_world  # here, so that the gateway hears of code that is broken

        self._empty_world = empty_world(self._settings)
        return messages.Hello(LINK_VERSION)

    async def _begin(self, request: Begin) -> messages.Started:
        from maid_server.server.server import Server

        server = Server(self._settings, self._empty_world, claim_code=request.claim_code, forgiving=request.forgiving)
        self._empty_world = None
        self.server = await server.__aenter__()
        server.connect(self._link)
        return messages.Started(server.census(), server.admin_claim.code or "")

    async def _stop(self, request: Stop) -> messages.Stopped:
        assert self.server is not None
        if not request.for_reboot:
            return messages.Stopped(await self._stop_server())
        sessions = self.server.sessions
        await self.server.storage.saver.save_all()  # a game that cannot save refuses here, and goes on
        return messages.Stopped(await self._stop_server(), sessions.keepsakes())

    async def _stop_server(self) -> str:
        """Gives the reason why not all was saved, if there is one."""
        assert self.server is not None
        try:
            await self.server.__aexit__()
        except MaidError as failure:
            return str(failure)
        except Exception as error:  # not `Failed`, which would mean that this game goes on
            log.exception("the game failed as it stopped")
            return _with_its_place(error)
        finally:
            self.server = None
            self.on_stopped()
        return ""


class GameProcess(Game):
    """A game that has a process to itself, and so sets up the log, the signals and the collector."""

    _collecting: asyncio.Task[None] | None = None

    async def run(self, sock: socket.socket) -> None:
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.ask_to_end)
        await super().run(sock)

    def on_settings(self, settings: Settings) -> None:
        configure_logging(settings.log)

    def on_go(self, server: Server) -> None:
        collector.settle()
        self._collecting = asyncio.create_task(collector.keep_pauses_short(lambda: not server.sessions.playing))
        super().on_go(server)

    def on_stopped(self) -> None:
        """Give back the world's memory, since the next game is about to load its own copy."""
        if self._collecting:
            self._collecting.cancel()
        asyncio.get_running_loop().call_later(_TIDY_SECONDS, collector.sweep)


def main(make_game: Callable[[int], Game] = GameProcess) -> None:
    """The arguments are the gateway's link version, and the link's file descriptor."""
    gc.disable()  # nearly all that loading makes lives for good
    link_version = int(sys.argv[1])
    if sys.platform == "win32":
        sock = socket.fromshare(sys.stdin.buffer.read())
    else:
        sock = socket.socket(fileno=int(sys.argv[2]))
    sock.set_inheritable(False)

    async def serve() -> None:
        await make_game(link_version).run(sock)

    try:
        run_loop(serve())
    except MaidError as failure:
        log.error("the game stopped badly", cause=str(failure))
        sys.exit(1)


def _with_its_place(error: Exception) -> str:
    summary = "".join(traceback.format_exception_only(error)).strip()
    if isinstance(error, SyntaxError):  # which names its own place
        return summary
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{summary} ({frame.filename}, line {frame.lineno})"


if __name__ == "__main__":
    main()
