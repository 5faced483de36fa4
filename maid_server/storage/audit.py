"""The audit log: who used which privilege, and when."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from maid_server.storage.database import Database, Statement, many


class AuditEntry(NamedTuple):
    at: float
    who: str
    what: str


def audit_statements(entries: Iterable[AuditEntry]) -> Iterator[Statement]:
    rows = ((at, who, what.encode(errors="replace").decode()) for at, who, what in entries)
    return many("INSERT INTO audit (at, who, what) VALUES {rows}", rows)


def latest_audit(database: Database, count: int) -> list[AuditEntry]:
    """The last `count` entries, oldest first."""
    rows = database.read("SELECT at, who, what FROM audit ORDER BY number DESC LIMIT ?", count)
    return [AuditEntry(*row) for row in reversed(rows)]
