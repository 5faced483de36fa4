"""One world, served."""

from __future__ import annotations

import asyncio
import secrets
import time
from contextlib import AsyncExitStack
from importlib import import_module

from maid_server import classic, llm, realm
from maid_server.authoring import load_content
from maid_server.autonomy import AutonomySystem
from maid_server.engine import Role, TickLoop
from maid_server.engine.text import Tone, paint
from maid_server.net import Connection, Listener, Login, listen, reserve_port
from maid_server.server.host import ServerHost
from maid_server.server.metrics import DecisionDelays, Metrics
from maid_server.server.roster import AccountRoster, AdminClaim
from maid_server.server.sessions import Sessions, ban_notice
from maid_server.settings import Settings
from maid_server.storage import Storage

STALL_SECONDS = 5
"""How late a tick may be before the server counts as unhealthy."""


class Server:
    """`async with Server(settings)` loads the world and lets players in; leaving saves it. Time stands still until
    `start_ticking`, and /healthz and /metrics wait for `start_http`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.metrics = Metrics()
        self.started_at = time.time()
        self.stop_wanted = asyncio.Event()
        self._farewell = "The server is shutting down."
        self._ticking: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Server:
        async with AsyncExitStack() as held:
            self.storage = Storage(self.settings)
            held.callback(self.storage.release)
            self.listener = Listener(self.settings.telnet, self._welcome, self._status)
            held.push_async_callback(self.listener.close_ports)
            http = self.settings.http
            self._http_socket = held.enter_context(reserve_port(http.host, http.port, "MAID_HTTP_PORT"))
            self.http_port: int = self._http_socket.getsockname()[1]
            self._load()
            self._wire()
            await self.storage.start()
            held.push_async_callback(self.storage.close)
            await held.enter_async_context(llm.connected(self.world))
            listen(self._http_socket)
            await self.listener.start(self.storage.saver.when_durable)
            self._held = held.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        async with self._held:
            self.ticks.stop()
            if self._ticking:
                await self._ticking
            await self.listener.close_ports()
            self.sessions.end_all(self._farewell)
            await self.listener.stop(self._farewell)

    def start_ticking(self) -> None:
        self.world.resource(AutonomySystem).stopwatch = time.thread_time
        self._ticking = asyncio.create_task(self.ticks.run())

    async def start_http(self) -> None:
        await asyncio.to_thread(import_module, "maid_server.net.http")  # slow to load, and players are already in
        from maid_server.net.http import serve_http

        runner = await serve_http(self._http_socket, self.problems, self.metrics.registry)
        self._held.push_async_callback(runner.cleanup)

    def ask_to_stop(self, reason: str = "") -> None:
        if reason:
            self._farewell = f"The server is shutting down: {reason}"
        self.stop_wanted.set()

    def problems(self) -> list[str]:
        """Why the server is unhealthy, if it is."""
        found = []
        quiet = time.monotonic() - self.ticks.last_tick_at
        if quiet > 1 / self.ticks.rate + STALL_SECONDS:
            found.append(f"no tick for {quiet:.0f} seconds")
        if failure := self.storage.saver.failure:
            found.append(f"cannot save: {failure}")
        return found

    def _load(self) -> None:
        seed = self.settings.seed
        self.world = classic.new_world(self.settings, secrets.randbits(64) if seed is None else seed)
        self.storage.restore(self.world)
        load_content(
            self.world, self.settings.content_dir or classic.DEFAULT_WORLD, self.storage.back_up_before_removal
        )
        self.world.start()

    def _wire(self) -> None:
        world, metrics, accounts, saver = self.world, self.metrics, self.storage.accounts, self.storage.saver
        self.ticks = TickLoop(world, self.settings.tick_rate, metrics.record_tick)
        self.sessions = Sessions(world, ServerHost(self), metrics.commands.observe)
        self.login = Login(self.settings.telnet, AccountRoster(world, accounts))
        self.claim = AdminClaim(accounts)
        accounts.on_change = self.sessions.follow_account
        saver.on_failure = self._tell_of_saving
        saver.on_commit = metrics.commits.observe
        metrics.registry.register(DecisionDelays(world.resource(AutonomySystem)))
        metrics.gauge("maid_players", "Players logged in.", self.sessions.playing.__len__)
        metrics.gauge("maid_connections", "Telnet connections, logged in or not.", self.listener.connections.__len__)
        metrics.gauge("maid_npcs", "NPCs in the world.", world.having(realm.NPCComponent).__len__)
        metrics.gauge("maid_entities", "Entities in the world.", world.entities.__len__)
        metrics.gauge("maid_backup_age_seconds", "Time since the last automatic backup.", self.storage.backup_age)
        metrics.gauge("maid_save_backlog", "Entities with changes still to be saved.", lambda: saver.backlog)

    async def _welcome(self, connection: Connection) -> None:
        spec = realm.world_spec(self.world)
        connection.send(f"{spec.greeting.rstrip() or f'Welcome to {spec.name}.'}\n")
        name = await self.login.identify(connection)
        if name is None:
            return
        await self.storage.accounts.note_login(name, connection.address)
        account = self.storage.accounts.named(name)
        if account.banned is not None:
            connection.close(ban_notice(account.banned))
        elif not connection.closed:
            is_new = self.sessions.enter(connection, account)
            if failure := self.storage.saver.failure:
                connection.send(_saving_notice(failure, account.role))
            elif is_new:
                connection.hold()

    def _status(self) -> dict[str, str]:
        return {
            "NAME": realm.world_spec(self.world).name,
            "PLAYERS": str(len(self.sessions.playing)),
            "UPTIME": str(int(self.started_at)),
            "CODEBASE": "MAID",
            "ROOMS": str(len(self.world.having(realm.RoomComponent))),
            "MOBILES": str(len(self.world.having(realm.NPCComponent))),
            **dict.fromkeys(("ANSI", "GMCP", "UTF-8"), "1"),
        }

    def _tell_of_saving(self, failure: str | None) -> None:
        self.listener.courier.commits_fail = failure is not None
        for session in self.sessions.playing.values():
            session.connection.send(_saving_notice(failure, session.context.role))


def _saving_notice(failure: str | None, role: Role) -> str:
    if failure is None:
        return paint("The game is being saved again.", Tone.GOOD)
    cause = f" ({failure})" if role is Role.ADMIN else ""
    return paint(f"The game cannot be saved just now{cause}. Until it can, lasting changes must wait.", Tone.DANGER)
