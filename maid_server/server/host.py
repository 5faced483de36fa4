"""What commands may ask of the server."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import structlog

from maid_server.commands import Context
from maid_server.commands.host import ConnectionFacts
from maid_server.engine import Entity, Refusal
from maid_server.link.messages import RebootWanted, ShutdownWanted
from maid_server.server.sessions import Session
from maid_server.server.stats import vital_signs
from maid_server.storage.accounts import mute_statement

if TYPE_CHECKING:
    from maid_server.server.server import Server

log = structlog.get_logger()


class ServerHost:
    """See `commands.Host` for what each method promises."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._saver = server.storage.saver
        self.accounts = server.storage.accounts

    def online(self) -> list[Context]:
        return [session.context for session in self._server.sessions.playing.values()]

    def audit(self, ctx: Context, line: str) -> None:
        self._record(self._session_of(ctx).name, line)

    def type_ahead(self, ctx: Context, commands: list[str]) -> None:
        if session := self._server.sessions.playing.get(ctx.actor.id):
            session.connection.type_ahead(commands)

    def count_noise(self, ctx: Context, lines: int) -> None:
        self._session_of(ctx).connection.count_noise(lines)

    def record_mute(self, name: str, muted: bool) -> None:
        self._saver.commit_too(mute_statement(name, muted))

    def check_saving(self) -> None:
        if self._saver.failure:
            raise Refusal("The game cannot be saved just now, so that must wait. Nothing has changed.")

    def dismiss(self, player: Entity, farewell: str) -> None:
        session = self._server.sessions.playing.get(player.id)
        self._server.sessions.leave(player, farewell)
        if session and not self._saver.failure:
            session.connection.hold()

    async def change_password(self, ctx: Context) -> None:
        login = self._server.entrance.login
        session = self._session_of(ctx)
        name = session.name
        connection = session.connection
        if not await login.verify(connection, name, await connection.ask("Old password: ", secret=True)):
            raise Refusal("Wrong password. Nothing has changed.")
        password = await login.choose_password(connection)
        if not password:
            raise Refusal("Nothing has changed.")
        await self.accounts.set_password(name, password)
        log.info("password changed", account=name, address=connection.address)

    async def claim(self, ctx: Context, code: str) -> None:
        name = self._session_of(ctx).name
        await self._server.claim.redeem(name, code)
        self._record(name, "@claim")

    def hurry_until(self, tick: int) -> None:
        self._server.ticks.hurry_until = tick

    async def save(self) -> None:
        await self._saver.save_all()

    def stats(self) -> dict[str, str]:
        return vital_signs(self._server)

    def shut_down(self, reason: str) -> None:
        self._server.connections.link.send(ShutdownWanted(reason))

    def reboot(self, ctx: Context) -> None:
        self._server.connections.link.send(RebootWanted(self._session_of(ctx).connection.number))

    def changed_code(self) -> list[str]:
        return self._server.code.changed()

    def connection_of(self, player: Entity) -> ConnectionFacts | None:
        session = self._server.sessions.playing.get(player.id)
        if session is None:
            return None
        return ConnectionFacts(session.connection.kind, session.connection.address)

    async def back_up(self, reason: str) -> Path:
        return await self._server.storage.back_up(reason)

    def _session_of(self, ctx: Context) -> Session:
        session = self._server.sessions.playing.get(ctx.actor.id)
        if session is None or session.context is not ctx:
            raise Refusal("You are no longer connected.")
        return session

    def _record(self, name: str, line: str) -> None:
        log.info("privileged command", account=name, line=line)
        self._saver.audit(name, line)
