"""The data folder: its lock, and making, checking and copying database files without ever leaving half of one."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec
import structlog

from maid_server.engine import MaidError
from maid_server.storage import schema
from maid_server.storage.rows.codec import ROWS, split

log = structlog.get_logger()

BUSY_SECONDS = 15
"""How long one writer waits for another: the server and `maid account` share the file."""


class Damaged(MaidError):
    """A file is not a sound save."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"{path} is damaged or is not a MAID save ({cause}). It has not been changed."
            " `maid restore FILE` puts a sound backup in place."
        )


class DataFolder:
    """Where one game's files are."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "maid.db"
        self.backups = path / "backups"

    def lock(self, name: str = "maid.lock", patience: float = 0.0) -> sqlite3.Connection:
        """Have the folder to ourselves until the result is closed or the process dies, however it dies.

        `patience` is how many seconds to wait for whoever has it.
        """
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.path).close()
        except OSError as error:
            cause = error.strerror
            if self.path.is_file():
                cause = "it is a file"
            raise MaidError(f"Cannot write to the data folder {self.path}: {cause}.") from None
        with explained(f"Cannot lock the data folder {self.path}"):
            lock = sqlite3.connect(self.path / name, timeout=patience, isolation_level=None)
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                lock.close()
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise MaidError(f"Another MAID server is running on {self.path}. Stop it first.") from None
                raise
        return lock

    def existing(self) -> Path:
        if not self.database.exists():
            raise MaidError(f"There is no saved game in {self.path}. Is MAID_DATA_DIR or --data-dir right?")
        return self.database

    def prepare(self) -> bool:
        """Make the database, or check it and bring it up to date. The caller holds the lock.

        Says whether it was upgraded, and so backed up.
        """
        if not self.database.exists():
            self._spare_last_backup()
            self.drop_journal()
            with explained(f"Cannot make {self.database}"), drafted(self.database) as draft, connected(draft) as new:
                schema.migrate(new)
            return False
        for path in (self.database, *self.journal()):
            if path.exists() and _is_read_only(path):
                raise MaidError(
                    f"{path} is read-only, so the game could not be saved. Give this user write permission."
                )
        if check(self.database) == len(schema.MIGRATIONS):
            return False
        self.keep_copy("before-upgrade")
        with explained(f"Cannot upgrade {self.database}"), connected(self.database) as old:
            schema.migrate(old)
        return True

    def keep_copy(self, reason: str) -> Path:
        """Copy the database into the backups folder."""
        with explained(f"Cannot write to {self.backups}"):
            path = self.backup_path(reason)
        copy(self.database, path)
        return path

    def automatic_backups(self) -> list[Path]:
        """In the order of the dates in their names."""
        return sorted(self.backups.glob("auto-????????-??????-??????.db"))

    def _spare_last_backup(self) -> None:
        """The database is missing. Rename its newest automatic backup, so that the new game's cannot push it out."""
        if earlier := self.automatic_backups():
            with explained(f"Cannot write to {self.backups}"):
                spared = earlier[-1].rename(self.backup_path("before-new-game"))
            log.warning("there is no saved game, so a new one begins; `maid restore` can go back", backup=str(spared))

    def journal(self) -> list[Path]:
        """The files beside the database that SQLite reads as part of it."""
        return [self.path / f"{self.database.name}-{end}" for end in ("wal", "shm")]

    def drop_journal(self) -> None:
        for path in self.journal():
            path.unlink(missing_ok=True)

    def backup_path(self, reason: str) -> Path:
        """An unused name in the backups folder. Those with one reason sort by age."""
        self.backups.mkdir(mode=0o700, exist_ok=True)
        return self.backups / f"{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"


def _is_read_only(path: Path) -> bool:
    return not os.access(path, os.W_OK) or not path.stat().st_mode & 0o222


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """A connection to a file that exists. A cached statement keeps its last values, so few are cached."""
    connection = sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={mode}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        cached_statements=8,
    )
    connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync leaves the data in the drive's cache
    return connection


def connected(path: Path, mode: str = "rw") -> closing[sqlite3.Connection]:
    return closing(connect(path, mode))


def check(path: Path, *, thorough: bool = True) -> int:
    """The format version of a save that this program can read. Anything else is refused, and not written to."""
    try:
        with connected(path, "ro") as connection:
            if connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise Damaged(path, "it lacks MAID's mark")
            version: int = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > len(schema.MIGRATIONS):
                raise MaidError(
                    f"{path} was saved by a newer MAID (format {version}; this one reads up to"
                    f" {len(schema.MIGRATIONS)}). It has not been changed. Upgrade MAID, or restore an older backup."
                )
            if version == 2 and connection.execute("SELECT 1 FROM ledger WHERE id GLOB '@world/*'").fetchone():
                raise MaidError(
                    f"{path} was saved by an unreleased build of MAID, in a draft of format 2 that this one cannot"
                    " read. It has not been changed. Use another data folder, or restore a backup from a release."
                )
            if thorough:
                _check_contents(connection, path, version)
    except sqlite3.OperationalError as error:
        raise MaidError(f"Cannot read {path}: {error}.") from None
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise Damaged(path, error) from None
    return version


def _check_contents(connection: sqlite3.Connection, path: Path, version: int) -> None:
    verdict = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    if verdict != "ok":
        raise Damaged(path, verdict.splitlines()[-1])
    checksum = "checksum"
    tables: tuple[str, ...] = ROWS
    if version == 1:
        checksum = "NULL"
        tables = ("ledger", "slices")
    for table in tables:
        try:
            rows = connection.execute(f"SELECT CAST(id AS BLOB), CAST(data AS BLOB), {checksum} FROM {table}")
        except sqlite3.OperationalError as error:
            raise Damaged(path, error) from None
        for raw_id, data, expected in rows:
            entity_id = raw_id.decode(errors="replace")
            if version == 1:
                sound = _is_readable(data)
            else:
                sound = schema.checksum_of(entity_id, data) == expected
            if not sound:
                raise Damaged(path, f"the row of {entity_id} is not as it was written")


def _is_readable(data: bytes) -> bool:
    """Format 1 has no checksums."""
    try:
        split(data)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return False
    return True


def copy(source: Path, target: Path) -> None:
    """Write the database as it stands at one moment, whoever is writing to it, as a single file."""
    with explained(f"Cannot write {target}"), drafted(target) as draft, connected(source, "ro") as connection:
        connection.execute("VACUUM INTO ?", [str(draft.absolute())])


@contextmanager
def drafted(target: Path) -> Iterator[Path]:
    """An empty, private file that becomes `target` once it is whole and on the disk."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}-", suffix=".draft")
    os.close(handle)  # Windows cannot replace a file that is open
    draft = Path(name)
    try:
        yield draft
        with draft.open("rb+") as file:
            _sync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def explained(what: str) -> Iterator[None]:
    """Turn trouble with the disk into a line for the operator."""
    try:
        yield
    except sqlite3.Error as error:
        raise MaidError(f"{what}: {error}.") from None
    except OSError as error:
        raise MaidError(f"{what}: {error.strerror}.") from None
