"""The ports, the clients and the game, tied together."""

from __future__ import annotations

import asyncio
import os
import secrets
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from time import monotonic

import msgspec
import structlog

from maid_server.gateway import control
from maid_server.gateway.clients.registry import Clients
from maid_server.gateway.game import Game, GameFailed, Launcher, launch
from maid_server.gateway.ports import Ports, open_port, reachable
from maid_server.gateway.supervisor import Supervisor
from maid_server.link.messages import Census, LoggedIn, Output, Ready, RebootWanted, ShutdownWanted, ToGateway
from maid_server.settings import Settings

log = structlog.get_logger()

_PACKAGE = Path(__file__).parents[1]


class Gateway:
    """`async with Gateway(settings)` starts a game and lets players in. Leaving stops the game, which saves."""

    def __init__(self, settings: Settings, launcher: Launcher = launch) -> None:
        self.settings = settings
        self.clients = Clients(settings.telnet)
        self.ports = Ports(settings, self.clients)
        self.supervisor = Supervisor(settings, self.clients, launcher, self._hear)
        self.supervisor.on_start = self._write_control_file
        self.stop_wanted = asyncio.Event()
        self.secret = secrets.token_urlsafe(32)
        self._farewell = "The server is shutting down."
        self._code_at_start = _own_code()

    async def __aenter__(self) -> Gateway:
        async with AsyncExitStack() as held:
            held.push_async_callback(self.ports.close)
            self.ports.open()
            http = self.settings.http
            health_socket = held.enter_context(open_port(http.host, http.port, "MAID_HTTP_PORT"))
            self.http_port: int = health_socket.getsockname()[1]
            held.push_async_callback(self._stop_game)
            game = await self.supervisor.launch()

            from maid_server.gateway.health import serve_health  # slow to import, so the game loads meanwhile

            await self.ports.prepare()
            await self.supervisor.start(game)
            health = await serve_health(health_socket, self)
            held.push_async_callback(health.cleanup)
            await self.ports.accept()
            self._held = held.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        (self.settings.data_dir / control.FILE_NAME).unlink(missing_ok=True)
        await self._held.aclose()

    def ask_to_stop(self, reason: str = "") -> None:
        if reason:
            self._farewell = f"The server is shutting down: {reason}"
        self.stop_wanted.set()

    async def reboot(self) -> str:
        """Start the game afresh, and say how it went. Raises GameFailed if the installed code is not now running."""
        began = monotonic()
        try:
            await self.supervisor.reboot()
        except GameFailed as failure:
            log.error("reboot failed", cause=str(failure))
            raise
        report = f"Rebooted in {monotonic() - began:.1f} seconds."
        if _own_code() != self._code_at_start:
            report += " The gateway's own code has changed too. Only a full restart takes that up."
        log.info("rebooted", report=report)
        return report

    async def _stop_game(self) -> None:
        await self.ports.stop_accepting()
        try:
            await self.supervisor.stop()
        finally:
            await self.clients.close_all(self._farewell)

    def _hear(self, message: ToGateway) -> None:
        if isinstance(message, (Output, Ready, LoggedIn)):
            self.clients.deliver(message)
        elif isinstance(message, Census):
            self.clients.census = message
        elif isinstance(message, ShutdownWanted):
            self.ask_to_stop(message.reason)
        elif isinstance(message, RebootWanted):
            self.supervisor.in_background(self._reboot_for(message.client))

    async def _reboot_for(self, number: int) -> None:
        try:
            report = await self.reboot()
        except GameFailed as failure:
            report = str(failure)
        if admin := self.clients.by_number.get(number):
            admin.notify_in_turn(report)

    def _write_control_file(self, game: Game) -> None:
        host = reachable(self.settings.http.host)
        facts = control.Control(host, self.http_port, self.secret, os.getpid(), game.process.pid)
        with suppress(OSError):  # a full disk must not keep the game down, and the last file still serves
            control.write_privately(self.settings.data_dir / control.FILE_NAME, msgspec.json.encode(facts))


def _own_code() -> list[bytes]:
    """The source that only a full restart loads again."""
    paths = [*_PACKAGE.glob("gateway/**/*.py"), *_PACKAGE.glob("link/*.py")]
    return [path.read_bytes() for path in sorted(paths)]
