"""Copying a saved game, once it has been found sound."""

import sys
from pathlib import Path

from maid_server.engine import MaidError
from maid_server.process import call_apart
from maid_server.storage import files
from maid_server.storage.files import DataFolder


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
