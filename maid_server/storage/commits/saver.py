"""Saving a running world: one commit at a time, each with the whole ledger and a slice of the rest.

`run` wakes on each beat, or at once when somebody waits. It moves what is marked into a `Draft`, which holds encoded
rows: every ledger change, and those slices whose turn has come in the `SaveQueue`. One transaction writes the draft.

A caller of `when_durable` joins the commit in flight if that covers all changes so far (`_committing`), and otherwise
the next (`_waiting`). If a commit fails, the draft and its waiters are kept, and it is tried again each second.
"""

import asyncio
import time
from collections.abc import Callable
from itertools import chain

import structlog

from maid_server.engine import Refusal, Saving, World
from maid_server.storage.audit import audit_statement
from maid_server.storage.commits.draft import Draft
from maid_server.storage.commits.save_queue import SaveQueue
from maid_server.storage.database import Database, Statement, many

log = structlog.get_logger()

BEAT_SECONDS = 0.1
"""How often to look for changes that nobody is waiting for."""
SLICE_SECONDS = 25.0
"""How long a sliced change may wait. The rest of the promised 30 seconds is for a slow disk."""
SLICES_APART = 0.005
"""Frequent commits each take a few slices, so that no confirmation waits behind a whole beat's."""
RETRY_SECONDS = 1.0
PART = 500
"""Entities in each commit of a full save."""

Callback = Callable[[], object]


class Saver:
    """Writes what `world.changes` has marked, and tells those who wait when it is durable."""

    def __init__(self, world: World, database: Database) -> None:
        self.failure: str | None = None
        """Why commits are failing, while they are."""
        self.on_failure: Callable[[str | None], object] = lambda failure: None
        """Called when `failure` begins and ends."""
        self.on_commit: Callable[[float], object] = lambda seconds: None
        self.commits = 0
        self.last_commit_seconds = 0.0
        world.changes.record(world.saved_kinds())
        self._database = database
        self._draft = Draft(world, database)
        self._queues = {saving: SaveQueue(SLICE_SECONDS) for saving in (Saving.SLICES, Saving.BULK)}
        kinds = [(kind.name, kind.saving.value, kind.version) for kind in world.saved_kinds()]
        self._extra = list(many("REPLACE INTO kinds VALUES {rows}", kinds))
        """Statements to run in the next commit, beside the draft's."""
        self._waiting: list[Callback] = []
        self._committing: list[Callback] | None = None
        self._turn = asyncio.Lock()
        self._wake = asyncio.Event()
        self._stopping = False
        self._last_beat = self._last_slices = time.monotonic()
        self._clock_due = 0.0

    @property
    def backlog(self) -> int:
        """The rows that are waiting for their turn, or for the disk."""
        return sum(map(len, self._queues.values())) + len(self._draft)

    def when_durable(self, callback: Callback) -> None:
        """Call back, in the order asked, once every ledger change so far is on the disk: at once if all are."""
        is_being_drafted = self._turn.locked() and self._committing is None  # and so has taken the marks
        if self._is_commit_wanted() or is_being_drafted:
            self._waiting.append(callback)
            self._wake.set()
        elif self._committing is not None:
            self._committing.append(callback)
        else:
            callback()

    async def durable(self) -> None:
        done = asyncio.Event()
        self.when_durable(done.set)
        await done.wait()

    def audit(self, who: str, what: str) -> None:
        """Add to the audit log, in the same commit as whatever the command changes."""
        self.commit_too(audit_statement(who, what))

    def commit_too(self, statement: Statement) -> None:
        """Run a statement in the same commit as what the command changes in the world."""
        self._extra.append(statement)

    async def save_all(self) -> None:
        """Commit all that has changed so far, slices too: in parts, so that others' confirmations go between."""
        self._queue_changes(time.monotonic())
        for _ in range(max(map(len, self._queues.values())) // PART + 1):
            await asyncio.shield(self._save_part())  # a commit must be seen through, even if its asker has gone
            if self.failure:
                raise Refusal(f"The game cannot be saved: {self.failure}.")

    async def run(self) -> None:
        """Keep saving until `stop`."""
        loop = asyncio.get_running_loop()
        while not self._stopping:
            self._wake.clear()
            async with self._turn:
                try:
                    await self._save_what_is_due()
                except Exception as error:
                    log.exception("saving failed unexpectedly")
                    self._set_failure(repr(error))
            if self.failure:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                beat = loop.call_later(self._last_beat + BEAT_SECONDS - time.monotonic(), self._wake.set)
                await self._wake.wait()
                beat.cancel()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()

    def _is_commit_wanted(self) -> bool:
        return bool(self._waiting or self._extra or self._draft.behind or self.failure)

    def _queue_changes(self, now: float) -> None:
        for saving, queue in self._queues.items():
            queue.add(self._draft.take_changed(saving), now)

    async def _save_what_is_due(self) -> None:
        now = time.monotonic()
        if now - self._last_beat >= BEAT_SECONDS * 0.9:  # a loop's timers can fire a little early
            self._last_beat = now
            self._queue_changes(now)
        if (elapsed := now - self._last_slices) >= SLICES_APART:
            self._last_slices = now
            for saving, queue in self._queues.items():
                await self._draft.add(saving, queue.take(now, elapsed))
        if self._is_commit_wanted() or self._draft or now > self._clock_due:
            await self._commit()

    async def _save_part(self) -> None:
        async with self._turn:
            for saving, queue in self._queues.items():
                await self._draft.add(saving, queue.take_oldest(PART))
            await self._commit()

    async def _commit(self) -> None:
        await self._draft.catch_up()
        extra = self._extra
        self._extra = []
        covered = self._waiting
        self._waiting = []
        self._committing = covered
        began = time.monotonic()
        try:
            await self._database.write(chain(self._draft.statements(), extra))
        except Exception as error:
            self._extra[:0] = extra
            self._waiting[:0] = covered
            self._set_failure(str(error) or repr(error))
            return
        finally:
            self._committing = None
        self._draft.clear()
        self._clock_due = began + SLICE_SECONDS
        self.commits += 1
        self.last_commit_seconds = time.monotonic() - began
        self._set_failure(None)
        for callback in covered:
            _call(callback)
        _call(self.on_commit, self.last_commit_seconds)

    def _set_failure(self, failure: str | None) -> None:
        was_failing = self.failure is not None
        self.failure = failure
        if was_failing == (failure is not None):
            return
        if failure:
            log.error(
                "cannot save; changes are held, and it is tried every second",
                cause=failure,
                file=str(self._database.path),
            )
        else:
            log.info("saving again")
        _call(self.on_failure, failure)


def _call(callback: Callable[..., object], *args: object) -> None:
    try:
        callback(*args)
    except Exception:
        log.exception("a callback of the saver failed")
