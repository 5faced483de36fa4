"""Backing up, restoring and starting afresh. Whatever is replaced is kept in the backups folder."""

import asyncio
import shutil
import time
from contextlib import closing
from pathlib import Path

import structlog

from maid_server.engine import MaidError
from maid_server.settings import BackupSettings
from maid_server.storage import files, schema
from maid_server.storage.files import DataFolder

log = structlog.get_logger()

SOONEST_SECONDS = 600
"""The wait for a backup that is overdue at the start, or has just failed."""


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


def restore_backup(data_dir: Path, backup: Path) -> Path | None:
    """Put a backup in place of the saved game, and return where that is kept, if there was one."""
    if not backup.is_file():
        raise MaidError(f"There is no file {backup}.")
    files.check(backup)
    folder = DataFolder(data_dir)
    with closing(folder.lock()), files.explained(f"Cannot restore {backup}"), files.drafted(folder.database) as draft:
        files.copy(backup, draft)
        kept = _keep(folder, "before-restore") if folder.database.exists() else None
        folder.drop_journal()
    return kept


def reset_world(data_dir: Path) -> Path:
    """Forget the world and keep the accounts. Returns the backup that was made first."""
    folder = DataFolder(data_dir)
    path = folder.existing()
    with closing(folder.lock()), files.explained(f"Cannot reset {path}"):
        folder.prepare()
        kept = _keep(folder, "before-reset")
        with files.connected(path) as connection:
            emptying = "".join(f"DELETE FROM {table};" for table in schema.WORLD_TABLES)
            connection.executescript(f"BEGIN IMMEDIATE; {emptying} COMMIT")
    return kept


async def back_up_on_schedule(folder: DataFolder, settings: BackupSettings) -> None:
    """Make automatic backups until cancelled. The schedule carries across restarts."""
    period = settings.every_hours * 3600
    while period:
        made = _automatic(folder)
        due = made[-1].stat().st_mtime + period - time.time() if made else 0
        await asyncio.sleep(min(max(due, SOONEST_SECONDS), period))
        try:
            path = await asyncio.to_thread(_back_up_and_rotate, folder, settings.keep)
            log.info("backed up", file=str(path))
        except MaidError as error:
            log.error("backup failed", cause=str(error))


def _back_up_and_rotate(folder: DataFolder, keep: int) -> Path:
    with files.explained(f"Cannot write to {folder.backups}"):
        path = folder.backup_path("auto")
        for abandoned in folder.backups.glob(".auto-*.draft*"):
            abandoned.unlink()
        back_up(folder.path, path)
        for old in _automatic(folder)[:-keep]:
            old.unlink()
    return path


def _automatic(folder: DataFolder) -> list[Path]:
    return sorted(folder.backups.glob("auto-????????-??????-??????.db"))


def _keep(folder: DataFolder, reason: str) -> Path:
    """Copy the database aside: byte for byte, with its journal, if it is one that cannot be read."""
    kept = folder.backup_path(reason)
    try:
        files.check(folder.database)
    except MaidError:
        for path in filter(Path.exists, (folder.database, *folder.journal())):
            shutil.copy(path, kept.with_name(kept.name + path.name.removeprefix(folder.database.name)))
    else:
        files.copy(folder.database, kept)
    return kept
