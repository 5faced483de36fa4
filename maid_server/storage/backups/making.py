"""Copying a saved game once it has been found sound: when asked, and on a schedule.

The period of automatic backups runs from the last one made, however often the server restarts.
"""

import asyncio
import math
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import structlog

from maid_server.engine import MaidError
from maid_server.process import call_apart
from maid_server.settings import BackupSettings
from maid_server.storage import files
from maid_server.storage.files import DataFolder

log = structlog.get_logger()

RETRY_SECONDS = 600
"""The wait after a backup fails, and for a new world's first."""
CLOCK_SLACK_SECONDS = 5


def back_up(data_dir: Path, target: Path, *, replace: bool = False) -> None:
    """Copy the saved game, as of its last commit, to one file. A server may be running."""
    folder = DataFolder(data_dir)
    source = folder.existing()
    if target.is_dir():
        raise MaidError(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
    if target.resolve() in [path.resolve() for path in (source, *folder.journal())]:
        raise MaidError(f"{target} is the saved game itself. Name another file.")
    if target.exists() and not replace:
        raise MaidError(f"{target} already exists. Name another file, or give --force to replace it.")
    files.check(source)
    files.copy(source, target)


def back_up_apart(folder: DataFolder, reason: str) -> Path:
    """Back up in a process of its own: checking every row in a thread would keep the interpreter from the players."""
    with files.explained(f"Cannot write to {folder.backups}"):
        target = folder.backup_path(reason)
        done = call_apart(answer, folder.path, target)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip()
        raise MaidError(cause or f"The backup ended with status {done.returncode}.")
    return target


def answer() -> None:
    """The other process's whole work."""
    data_dir, target = map(Path, sys.argv[1:])
    try:
        back_up(data_dir, target)
    except MaidError as error:
        sys.exit(str(error))


async def back_up_on_schedule(folder: DataFolder, settings: BackupSettings, new_world: bool) -> None:
    """Make backups until cancelled."""
    period = settings.every_hours * 3600
    if not period:
        return
    if new_world:
        wait = min(RETRY_SECONDS, period)
    else:
        wait = period - backup_age(folder)
    while True:
        await asyncio.sleep(max(wait, 0))
        try:
            path = await asyncio.to_thread(_back_up_and_rotate, folder, settings.keep)
        except MaidError as error:
            log.error("backup failed", cause=str(error))
            wait = min(RETRY_SECONDS, period)
        else:
            log.info("backed up", file=str(path))
            wait = period


def backup_age(folder: DataFolder) -> float:
    """The seconds since the last automatic backup; infinite if there is none."""
    latest = max(map(_made_at, folder.automatic_backups()), default=-math.inf)
    return max(0, time.time() - latest)


def _back_up_and_rotate(folder: DataFolder, keep: int) -> Path:
    with files.explained(f"Cannot write to {folder.backups}"):
        for abandoned in folder.backups.glob(".auto-*.draft*"):
            abandoned.unlink()
        earlier = sorted(folder.automatic_backups(), key=_made_at)
        path = back_up_apart(folder, "auto")
        surplus = max(0, len(earlier) + 1 - keep)
        for old in earlier[:surplus]:
            old.unlink()
    return path


def _made_at(path: Path) -> float:
    """One that is dated in the future was made by a wrong clock, and counts as older than any other."""
    try:
        named = datetime.strptime(path.stem, "auto-%Y%m%d-%H%M%S-%f").replace(tzinfo=UTC).timestamp()
        written = path.stat().st_mtime
    except (ValueError, OSError):
        return -math.inf
    if named > time.time() + CLOCK_SLACK_SECONDS:
        return -math.inf
    return min(named, written)  # copying a folder makes its files look new
