"""The format of a save. Its version is the number of migrations that it has been through."""

import sqlite3
from zlib import crc32

from msgspec import Raw, msgpack

from maid_server.storage.rows.codec import split

APPLICATION_ID = int.from_bytes(b"MAID")

FORMAT_1 = f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE clock (only INTEGER PRIMARY KEY CHECK (only = 1), tick INTEGER, epoch INTEGER, serial INTEGER);
    CREATE TABLE kinds (name TEXT PRIMARY KEY, saving TEXT NOT NULL);
    CREATE TABLE ledger (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, data BLOB NOT NULL);
    CREATE TABLE slices (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, data BLOB NOT NULL);
    CREATE TABLE accounts (
        name TEXT PRIMARY KEY COLLATE NOCASE,
        password_hash TEXT NOT NULL,
        role INTEGER NOT NULL,
        banned TEXT,
        created REAL NOT NULL,
        last_login REAL,
        last_address TEXT,
        revision INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX accounts_by_revision ON accounts (revision);
    CREATE INDEX accounts_by_role ON accounts (role);
    CREATE TABLE audit (number INTEGER PRIMARY KEY, at REAL NOT NULL, who TEXT NOT NULL, what TEXT NOT NULL);
"""

_ONE_ROW_FOR_THE_WORLD = """
    REPLACE INTO {table} (id, data) SELECT '@world', merged(group_concat(hex(data)))
        FROM {table} WHERE id = '@world' OR id GLOB '@world/*' GROUP BY NULL;
    DELETE FROM {table} WHERE id GLOB '@world/*';
"""
"""Format 1 had a row for each of the world's own components."""

FORMAT_2 = f"""
    {_ONE_ROW_FOR_THE_WORLD.format(table="ledger")}
    {_ONE_ROW_FOR_THE_WORLD.format(table="slices")}
    ALTER TABLE kinds ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE ledger ADD COLUMN checksum INTEGER;
    ALTER TABLE slices ADD COLUMN checksum INTEGER;
    CREATE TABLE bulk (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, data BLOB NOT NULL, checksum INTEGER);
    UPDATE ledger SET checksum = checksum_of(id, data);
    UPDATE slices SET checksum = checksum_of(id, data);
    ALTER TABLE accounts ADD COLUMN banned_address TEXT;
    ALTER TABLE accounts ADD COLUMN pending INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD COLUMN muted INTEGER;
    CREATE INDEX accounts_by_banned_address ON accounts (banned_address);
"""

MIGRATIONS = [FORMAT_1, FORMAT_2]
"""To change the format, append a script. Never edit one that has been released."""


def checksum_of(entity_id: str, data: bytes) -> int:
    """SQLite notices damage to its own structure, but not to what a row holds."""
    return crc32(data, crc32(entity_id.encode()))


def _merged(rows_in_hex: str) -> bytes:
    components: dict[str, Raw] = {}
    for row in rows_in_hex.split(","):
        components |= split(bytes.fromhex(row))
    return msgpack.encode(components)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a database up to date, wholly or not at all."""
    connection.create_function("checksum_of", 2, checksum_of)
    connection.create_function("merged", 1, _merged)
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    scripts = ";".join(MIGRATIONS[version:])
    connection.executescript(f"BEGIN IMMEDIATE; {scripts}; PRAGMA user_version = {len(MIGRATIONS)}; COMMIT")
