"""Automatic backups. Their period runs from the last one made, however often the server restarts."""

import asyncio
import math
import time
from datetime import UTC, datetime
from pathlib import Path

import structlog

from maid_server.engine import MaidError
from maid_server.settings import BackupSettings
from maid_server.storage import files
from maid_server.storage.backups.making import back_up_apart
from maid_server.storage.files import DataFolder

log = structlog.get_logger()

RETRY_SECONDS = 600
"""The wait after a backup fails, and for a new world's first."""
CLOCK_SLACK_SECONDS = 5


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
