"""The audit log: who used which privilege, and when."""

import time
from typing import NamedTuple

from maid_server.storage.database import Database, Statement


class AuditEntry(NamedTuple):
    at: float
    who: str
    what: str


def audit_statement(who: str, what: str) -> Statement:
    storable = what.encode(errors="replace").decode()
    return "INSERT INTO audit (at, who, what) VALUES (?, ?, ?)", (time.time(), who, storable)


def latest_audit(database: Database, count: int) -> list[AuditEntry]:
    """The last `count` entries, oldest first."""
    rows = database.read("SELECT at, who, what FROM audit ORDER BY number DESC LIMIT ?", count)
    return [AuditEntry(*row) for row in reversed(rows)]
