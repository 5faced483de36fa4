"""An open database: quick reads where they are asked for, and one thread for all writing."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from maid_server.storage import files, schema
from maid_server.storage.files import DataFolder
from maid_server.storage.threads import Threads

Statement = tuple[str, Sequence[object]]

ROWS_PER_STATEMENT = 500


def many(sql: str, rows: Iterable[Sequence[object]]) -> Iterator[Statement]:
    """Statements in which `{rows}` stands for hundreds of rows at once.

    The writing thread must win back the interpreter lock after each statement. Beside a busy game,
    `executemany` would wait for it once a row.
    """
    remaining = iter(rows)
    while some := list(islice(remaining, ROWS_PER_STATEMENT)):
        marks = f"({','.join('?' * len(some[0]))})"
        yield sql.format(rows=",".join([marks] * len(some))), list(chain.from_iterable(some))


class Database:
    """A prepared folder's database."""

    def __init__(self, folder: DataFolder) -> None:
        self.path = folder.database
        with files.explained(f"Cannot open {self.path}"):
            self._writer = files.connect(self.path)
            self._writer.executescript(
                """
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = FULL;
                PRAGMA cache_size = -16000;
                PRAGMA journal_size_limit = 33554432;
                BEGIN IMMEDIATE; COMMIT;
                """
            )
            self.reader = files.connect(self.path, "ro")
        self._thread = Threads(1, "storage")

    @classmethod
    @contextmanager
    def shared(cls, data_dir: Path, *, create: bool = False) -> Iterator["Database"]:
        """Use a database that a server may be using too, upgrading it first if need be."""
        folder = DataFolder(data_dir)
        missing = create and not folder.database.exists()
        if missing or files.check(folder.existing(), thorough=False) < len(schema.MIGRATIONS):
            with closing(folder.lock()):
                folder.prepare()
        with files.explained(f"Cannot use {folder.database}"), closing(cls(folder)) as database:
            yield database

    def read(self, sql: str, *values: object) -> list[Any]:
        """Rows as last committed. A reader never waits for a writer."""
        return self.reader.execute(sql, values).fetchall()

    async def write(self, statements: Iterable[Statement]) -> None:
        """Make all of these durable, or raise `sqlite3.Error`. They are iterated in the writing thread."""
        await self._thread.run(lambda: self._commit(statements))

    def close(self) -> None:
        self._thread.close()
        self.reader.close()
        self._writer.close()

    def _commit(self, statements: Iterable[Statement]) -> None:
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._writer.execute(sql, values)
