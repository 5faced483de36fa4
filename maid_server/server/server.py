"""One world, served: loaded, wired to storage and the link, and saved. It is also the `Host` of its commands."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from threading import Thread

import structlog

from maid_server import classic, llm, realm
from maid_server.authoring import ContentChangedEvent, ContentError, load_content
from maid_server.authoring.loading import keep_saved_content
from maid_server.autonomy import AutonomySystem
from maid_server.commands import Context
from maid_server.engine import Entity, Refusal, TickLoop, World
from maid_server.engine.text import nearest, plural
from maid_server.link import Link
from maid_server.link.messages import Census, Open, RebootWanted, ShutdownWanted
from maid_server.server.code import LoadedCode
from maid_server.server.connection import Connection
from maid_server.server.connections import Connections
from maid_server.server.entrance import Entrance, saving_notice
from maid_server.server.metrics import DecisionDelays, Metrics, vital_signs
from maid_server.server.sessions import Session, Sessions, apply_mutes
from maid_server.server.staff import AdminClaim
from maid_server.settings import Settings
from maid_server.storage import Storage
from maid_server.storage.accounts import mute_statement
from maid_server.story.reading import Reader

log = structlog.get_logger()

STALL_SECONDS = 5
"""How late a tick may be before the server counts as unhealthy."""


def empty_world(settings: Settings) -> World:
    """With its packs loaded."""
    seed = secrets.randbits(64) if settings.seed is None else settings.seed
    return classic.new_world(settings, seed)


class Server:
    """`async with Server(settings)` loads the world, and leaving saves it.

    Nobody can play until `connect`, and time stands still until `start_ticking`. A `forgiving` server goes on with
    its saved definitions if the content files have errors, since players are waiting for it.
    """

    connections: Connections

    def __init__(
        self, settings: Settings, world: World | None = None, *, claim_code: str = "", forgiving: bool = False
    ) -> None:
        self.settings = settings
        self.world = empty_world(settings) if world is None else world
        self.code = LoadedCode()
        self.metrics = Metrics()
        self.started_at = time.time()
        self._claim_code = claim_code
        self._forgiving = forgiving
        self._warmed = False

    async def __aenter__(self) -> Server:
        async with AsyncExitStack() as held:
            self.storage = Storage(self.settings)
            held.callback(self.storage.release)
            self._load()
            self._wire()
            await self.storage.start()
            held.push_async_callback(self.storage.close)
            await held.enter_async_context(llm.connected(self.world))
            self._held = held.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        """Bodies stay where they are, so that the next game finds everyone in place."""
        await self._held.aclose()

    def connect(self, link: Link) -> None:
        self.connections = Connections(link, self.storage.saver.when_durable, self._open)
        self._held.push_async_callback(self._finish_commands)
        self.storage.saver.on_failure = self._tell_of_saving
        self.world.events.subscribe(ContentChangedEvent, lambda event: link.send(self.census()))

    def start_ticking(self) -> None:
        self.world.resource(AutonomySystem).stopwatch = time.thread_time
        ticking = asyncio.create_task(self.ticks.run())
        self._held.push_async_callback(lambda: ticking)  # a stop runs these two in reverse, and so waits for the tick
        self._held.callback(self.ticks.stop)

    def problems(self) -> list[str]:
        """Why the server is unhealthy, if it is."""
        found = []
        quiet = time.monotonic() - self.ticks.last_tick_at
        if quiet > 1 / self.ticks.rate + STALL_SECONDS:
            found.append(f"no tick for {quiet:.0f} seconds")
        if failure := self.storage.saver.failure:
            found.append(f"cannot save: {failure}")
        return found

    def census(self) -> Census:
        world = self.world
        rooms = len(world.having(realm.RoomComponent))
        return Census(realm.world_spec(world).name, rooms, len(world.having(realm.NPCComponent)))

    # What commands may ask: `commands.Host` says what each promises

    def online(self) -> list[Context]:
        return [session.context for session in self.sessions.playing.values()]

    def audit(self, ctx: Context, line: str) -> None:
        self._record(self._session_of(ctx).name, line)

    def type_ahead(self, ctx: Context, commands: list[str]) -> None:
        if session := self.sessions.playing.get(ctx.actor.id):
            session.connection.type_ahead(commands)

    def count_noise(self, ctx: Context, lines: int) -> None:
        self._session_of(ctx).connection.count_noise(lines)

    def record_mute(self, name: str, muted: bool) -> None:
        self.storage.saver.commit_too(mute_statement(name, muted))

    def check_saving(self) -> None:
        if self.storage.saver.failure:
            raise Refusal("The game cannot be saved just now, so that must wait. Nothing has changed.")

    def dismiss(self, player: Entity, farewell: str) -> None:
        session = self.sessions.playing.get(player.id)
        self.sessions.leave(player, farewell)
        if session and not self.storage.saver.failure:
            session.connection.hold()

    async def change_password(self, ctx: Context) -> None:
        login = self.entrance.login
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
        await self.admin_claim.redeem(name, code)
        self._record(name, "@claim")

    def hurry_until(self, tick: int) -> None:
        self.ticks.hurry_until = tick

    async def save(self) -> None:
        await self.storage.saver.save_all()

    def stats(self) -> dict[str, str]:
        return vital_signs(self)

    def shut_down(self, reason: str) -> None:
        self.connections.link.send(ShutdownWanted(reason))

    def reboot(self, ctx: Context) -> None:
        self.connections.link.send(RebootWanted(self._session_of(ctx).connection.number))

    def changed_code(self) -> list[str]:
        return self.code.changed()

    async def back_up(self, reason: str) -> Path:
        return await self.storage.back_up(reason)

    # Its own workings

    def _session_of(self, ctx: Context) -> Session:
        session = self.sessions.playing.get(ctx.actor.id)
        if session is None or session.context is not ctx:
            raise Refusal("You are no longer connected.")
        return session

    def _record(self, name: str, line: str) -> None:
        log.info("privileged command", account=name, line=line)
        self.storage.saver.audit(name, line)

    def _open(self, connection: Connection, opened: Open) -> None:
        if not self._warmed:
            self._warmed = True
            Thread(target=_warm_up, args=(self.world.resource(Reader).preparation(),), name="warming").start()
        self.entrance.open(connection, opened)

    def _load(self) -> None:
        resumed = self.storage.restore(self.world)
        path = self.settings.content_dir or classic.DEFAULT_WORLD
        try:
            load_content(self.world, path, self.storage.back_up_before_removal)
        except ContentError as error:
            if not (self._forgiving and resumed):
                raise
            log.error("the content files have errors, so the world goes on as it was saved", errors=str(error))
            keep_saved_content(self.world, path)
        self.world.start()
        apply_mutes(self.world, self.storage.accounts.with_mute_on_record())

    def _wire(self) -> None:
        world = self.world
        metrics = self.metrics
        storage = self.storage
        self.accounts = storage.accounts
        self.ticks = TickLoop(world, self.settings.tick_rate, metrics.record_tick)
        self.sessions = Sessions(world, self, metrics.commands.observe)
        self.entrance = Entrance(world, storage, self.sessions)
        self.admin_claim = AdminClaim(storage.accounts, self._claim_code)
        storage.accounts.on_change = self.sessions.follow_account
        storage.saver.on_commit = metrics.commits.observe
        metrics.registry.register(DecisionDelays(world.resource(AutonomySystem)))
        metrics.gauge("maid_players", "Players logged in.", self.sessions.playing.__len__)
        metrics.gauge("maid_npcs", "NPCs in the world.", world.having(realm.NPCComponent).__len__)
        metrics.gauge("maid_entities", "Entities in the world.", world.entities.__len__)
        metrics.gauge("maid_save_backlog", "Entities with changes still to be saved.", lambda: storage.saver.backlog)
        metrics.gauge("maid_backup_age_seconds", "Time since the last automatic backup.", storage.backup_age)

    async def _finish_commands(self) -> None:
        await self.connections.finish([each.connection for each in self.sessions.playing.values()])

    def _tell_of_saving(self, failure: str | None) -> None:
        self.connections.scheduler.commits_fail = failure is not None
        for session in self.sessions.playing.values():
            session.connection.send(saving_notice(failure, session.context.role))


def _warm_up(prepare_reader: Callable[[], object]) -> None:
    """Load the word lists that commands need, once somebody has connected and before they type.

    They take a quarter of a second and some megabytes, which a server with no players need not pay. Left to the first
    command that wants them, they would keep everybody else waiting.
    """
    plural("word")
    nearest("word", ["words"])
    prepare_reader()
