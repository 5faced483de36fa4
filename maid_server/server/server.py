"""One world, served."""

from __future__ import annotations

import asyncio
import secrets
import time
from contextlib import AsyncExitStack

import structlog

from maid_server import classic, llm, realm
from maid_server.authoring import ContentError, load_content
from maid_server.authoring.loading import keep_saved_content
from maid_server.autonomy import AutonomySystem
from maid_server.engine import TickLoop, World
from maid_server.link import Link
from maid_server.link.messages import Census, Open
from maid_server.server.code import LoadedCode
from maid_server.server.connection import Connection
from maid_server.server.connections import Connections
from maid_server.server.entrance import Entrance, saving_notice
from maid_server.server.host import ServerHost
from maid_server.server.metrics import DecisionDelays, Metrics
from maid_server.server.roster import AdminClaim
from maid_server.server.sessions import Sessions, apply_mutes
from maid_server.server.warming import warm_up
from maid_server.settings import Settings
from maid_server.storage import Storage

log = structlog.get_logger()

STALL_SECONDS = 5
"""How late a tick may be before the server counts as unhealthy."""
_CENSUS_SECONDS = 60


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
        self.rebooting = False
        self._claim_code = claim_code
        self._forgiving = forgiving
        self._connected = False
        self._warmed = False
        self._ticking: asyncio.Task[None] | None = None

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
        async with self._held:
            self.ticks.stop()
            if self._ticking:
                await self._ticking
            if self._connected:
                await self.connections.finish([each.connection for each in self.sessions.playing.values()])
            if self.rebooting:
                self.sessions.leave_keepsakes()

    def connect(self, link: Link) -> None:
        self.connections = Connections(link, self.storage.saver.when_durable, self._open)
        self._connected = True
        self.storage.saver.on_failure = self._tell_of_saving
        counting = asyncio.create_task(self._send_censuses(link))
        self._held.callback(counting.cancel)

    def start_ticking(self) -> None:
        self.world.resource(AutonomySystem).stopwatch = time.thread_time
        self._ticking = asyncio.create_task(self.ticks.run())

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

    def _open(self, connection: Connection, opened: Open) -> None:
        if not self._warmed:
            self._warmed = True
            warm_up(self.world)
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
        self.ticks = TickLoop(world, self.settings.tick_rate, metrics.record_tick)
        self.sessions = Sessions(world, ServerHost(self), metrics.commands.observe)
        self.entrance = Entrance(self.settings, world, storage, self.sessions)
        self.claim = AdminClaim(storage.accounts, self._claim_code)
        storage.accounts.on_change = self.sessions.follow_account
        storage.saver.on_commit = metrics.commits.observe
        metrics.registry.register(DecisionDelays(world.resource(AutonomySystem)))
        metrics.gauge("maid_players", "Players logged in.", self.sessions.playing.__len__)
        metrics.gauge("maid_npcs", "NPCs in the world.", world.having(realm.NPCComponent).__len__)
        metrics.gauge("maid_entities", "Entities in the world.", world.entities.__len__)
        metrics.gauge("maid_save_backlog", "Entities with changes still to be saved.", lambda: storage.saver.backlog)
        metrics.gauge("maid_backup_age_seconds", "Time since the last automatic backup.", storage.backup_age)

    async def _send_censuses(self, link: Link) -> None:
        while True:
            await asyncio.sleep(_CENSUS_SECONDS)
            link.send(self.census())

    def _tell_of_saving(self, failure: str | None) -> None:
        self.connections.scheduler.commits_fail = failure is not None
        for session in self.sessions.playing.values():
            session.connection.send(saving_notice(failure, session.context.role))
