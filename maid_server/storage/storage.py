"""A server's hold on its data folder, from the lock to the last commit."""

import asyncio
from contextlib import ExitStack, closing
from pathlib import Path

import structlog

from maid_server.engine import MaidError, Refusal, World
from maid_server.settings import Settings
from maid_server.storage import files, loading
from maid_server.storage.accounts import Accounts
from maid_server.storage.backups.making import back_up_apart, back_up_on_schedule, backup_age
from maid_server.storage.commits.saver import Saver
from maid_server.storage.database import Database
from maid_server.storage.files import DataFolder

log = structlog.get_logger()

WATCH_SECONDS = 0.5


class Storage:
    """Call `restore`, load the content, then `start`; end with `close`, or with `release` to save nothing."""

    saver: Saver
    """There once the world is restored."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = DataFolder(settings.data_dir)
        self._new_world = True
        self._needs_backup = False
        self._saving: asyncio.Task[None] | None = None
        self._chores: list[asyncio.Task[None]] = []
        with ExitStack() as held:
            held.enter_context(closing(self._folder.lock()))
            self._upgraded = self._folder.prepare()
            self._database = held.enter_context(closing(Database(self._folder)))
            self.accounts = held.enter_context(closing(Accounts(self._database, settings.password)))
            self._held = held.pop_all()

    def restore(self, world: World) -> bool:
        """Load the save into a world that has its packs, and record changes from now on. False for a new world."""
        to_write = list(world.entities.values())  # those that packs have made
        reader = self._database.reader
        path = self._database.path
        with files.explained(f"Cannot read {path}"):
            resumed = loading.load(reader, path, world)
            if loading.is_outdated(reader, world):
                to_write = [*world.entities.values(), *world.aside.values()]
                self._needs_backup = not self._upgraded
        self._world = world
        self._new_world = not resumed
        self.saver = Saver(world, self._database)
        for entity in to_write:
            world.changes.rewrite(entity)
        return resumed

    async def start(self) -> None:
        """Begin saving, making backups, and noticing what `maid account` does."""
        if self._needs_backup:  # no sooner, or each start that fails would leave another copy
            self._folder.keep_copy("before-upgrade")
        self._saving = asyncio.create_task(self.saver.run())
        self._chores = [
            asyncio.create_task(back_up_on_schedule(self._folder, self._settings.backup, self._new_world)),
            asyncio.create_task(self._watch_accounts()),
        ]

    async def back_up(self, reason: str) -> Path:
        """Save everything, and copy it into the backups folder. Raises Refusal if that cannot be done."""
        await self.saver.save_all()
        try:
            return await asyncio.to_thread(back_up_apart, self._folder, reason)
        except MaidError as error:
            raise Refusal(f"Nothing was changed, since no backup could be made. {error}") from None

    def back_up_before_removal(self) -> None:
        """For a start that finds entries gone from the content, before anything is saved."""
        log.info("backed up", file=str(self._folder.keep_copy("before-removal")))

    def backup_age(self) -> float:
        """The seconds since the last automatic backup; infinite if there is none."""
        return backup_age(self._folder)

    async def close(self) -> None:
        """Save everything, exactly as it stands, and let go."""
        try:
            self.saver.stop()
            if self._saving:
                await self._saving
            self._world.suspend()
            await self.saver.save_all()
        except Refusal:
            raise MaidError(
                f"The last changes could not be saved to {self._database.path}: {self.saver.failure}."
                " All that was confirmed to players is safe."
            ) from None
        finally:
            self.release()

    def release(self) -> None:
        """Let go of the folder, saving nothing more."""
        for task in (*self._chores, self._saving):
            if task:
                task.cancel()
        self._held.close()

    async def _watch_accounts(self) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            try:
                self.accounts.notice_changes()
            except Exception:
                log.exception("a change to an account was not applied")
