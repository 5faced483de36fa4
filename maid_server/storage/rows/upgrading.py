"""Bringing saved components up to the versions that the installed packs have.

The `kinds` table holds one version for each component's name. Before a world is loaded, every row that holds an older
one is rewritten, all in one transaction. A component whose pack is not installed keeps its version until that returns.
"""

import sqlite3
from pathlib import Path

from msgspec import Raw, msgpack

from maid_server.engine import MaidError, World
from maid_server.engine.changes import Upgrade
from maid_server.storage import schema
from maid_server.storage.rows.codec import split

ROWS_AT_ONCE = 1000

Due = dict[str, tuple[Upgrade, ...]]
"""For a component's name, the upgrades that the save has not been through."""


def upgrades_due(connection: sqlite3.Connection, path: Path, world: World) -> Due:
    due: Due = {}
    for name, version in connection.execute("SELECT name, version FROM kinds").fetchall():
        kind = world.component_kinds.get(name)
        if kind is None or kind.version == version:
            continue
        if kind.version < version:
            raise MaidError(
                f"{path} holds version {version} of the component '{name}', and what is installed reads up to"
                f" {kind.version}. It has not been changed. Upgrade MAID or that pack, or restore an older backup."
            )
        due[name] = kind.upgrades[version - 1 :]
    return due


def upgrade(connection: sqlite3.Connection, path: Path, due: Due) -> None:
    """Rewrite the save, wholly or not at all."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for table in schema.ROW_TABLES:
            _upgrade_table(connection, path, table, due)
        for name, upgrades in due.items():
            connection.execute("UPDATE kinds SET version = version + ? WHERE name = ?", (len(upgrades), name))


def _upgrade_table(connection: sqlite3.Connection, path: Path, table: str, due: Due) -> None:
    select = f"SELECT number, id, data FROM {table} WHERE number > ? ORDER BY number LIMIT {ROWS_AT_ONCE}"
    update = f"UPDATE {table} SET data = ?, checksum = ? WHERE number = ?"
    number = 0
    while rows := connection.execute(select, (number,)).fetchall():
        for number, entity_id, data in rows:
            components = split(data)
            outdated = [name for name in components if name in due]
            for name in outdated:
                try:
                    components[name] = _upgraded(components[name], due[name])
                except Exception as error:
                    raise MaidError(
                        f"Cannot upgrade the '{name}' of {entity_id} in {path}: {error!r}. Nothing has changed."
                    ) from error
            if outdated:
                data = msgpack.encode(components)
                connection.execute(update, (data, schema.checksum_of(entity_id, data), number))


def _upgraded(component: Raw, upgrades: tuple[Upgrade, ...]) -> Raw:
    data = msgpack.decode(component)
    for step in upgrades:
        data = step(data)
    return Raw(msgpack.encode(data))
