"""Putting a saved world back."""

import sqlite3
from collections.abc import Collection, Iterator
from pathlib import Path
from sys import intern
from typing import Any

import msgspec
import structlog

from maid_server.engine import ASIDE, ROOT_ID, Entity, MaidError, World
from maid_server.process import collector
from maid_server.storage import files, schema
from maid_server.storage.files import DataFolder
from maid_server.storage.rows.decoding import Decoder

log = structlog.get_logger()

_ROWS = """
    SELECT id, ledger.data, slices.data, bulk.data FROM ledger LEFT JOIN slices USING (id) LEFT JOIN bulk USING (id)
"""
_ALL_ROWS = f"{_ROWS} ORDER BY ledger.number"
_MATCHING_ROWS = f"{_ROWS} WHERE id GLOB ? ORDER BY ledger.number"


def read_save(data_dir: Path, world: World, only: Collection[str] | None = None) -> None:
    """Load the saved game, or `only` the entities with these ids, into a world that will not be saved.

    A server may be running.
    """
    path = DataFolder(data_dir).existing()
    if files.check(path) < len(schema.MIGRATIONS):
        raise MaidError(f"{path} is in an older format. Start the server once to upgrade it.")
    with files.explained(f"Cannot read {path}"), files.connected(path, "ro") as connection:
        connection.execute("BEGIN")
        if not load(connection, path, world, only):
            raise MaidError(f"{path} holds no world yet. `maid serve` creates one.")


def _decoder_for(connection: sqlite3.Connection, path: Path, world: World) -> Decoder:
    """Refuses a save with a component that is newer than what is installed."""
    versions = dict(connection.execute("SELECT name, version FROM kinds"))
    for name, kind in world.component_kinds.items():
        if versions.get(name, 1) > kind.version:
            raise MaidError(
                f"{path} holds version {versions[name]} of the component '{name}', and what is installed reads up to"
                f" {kind.version}. It has not been changed. Upgrade MAID or that pack, or restore an older backup."
            )
    return Decoder(world, versions)


def is_outdated(connection: sqlite3.Connection, world: World) -> bool:
    """Whether any component was saved in another table, or at another version, than it now would be."""
    saved = {name: (saving, version) for name, saving, version in connection.execute("SELECT * FROM kinds")}
    return any(saved[kind.name] != (kind.saving, kind.version) for kind in world.saved_kinds() if kind.name in saved)


def load(connection: sqlite3.Connection, path: Path, world: World, only: Collection[str] | None = None) -> bool:
    """Restore the clock, the world's own entity and those that are `loaded_first`, then the others in their order.

    False if no world is saved, though a reset may have left some entities.
    """
    decoder = _decoder_for(connection, path, world)
    clock = connection.execute("SELECT tick, epoch, serial FROM clock").fetchone()
    if clock is not None:
        world.clock.tick, world.clock.epoch, world.serial = clock
    with collector.paused():
        for entity_id, *rows in _rows(connection, (ROOT_ID, *world.loaded_first), only):
            try:
                entity = decoder.decode(intern(entity_id), rows)
            except (ValueError, msgspec.DecodeError) as error:
                raise MaidError(f"Cannot load {entity_id} from {path}: {error}. Nothing has changed.") from None
            _place(world, entity)
    if unclaimed := sorted(decoder.unclaimed_names):
        log.warning("the save has components of a pack that is not installed; they are kept", components=unclaimed)
    return clock is not None


def _rows(
    connection: sqlite3.Connection, first: tuple[str, ...], only: Collection[str] | None
) -> Iterator[tuple[Any, ...]]:
    for pattern in only or [f"{prefix}*" for prefix in first]:
        yield from connection.execute(_MATCHING_ROWS, [pattern])
    if not only:
        yield from (row for row in connection.execute(_ALL_ROWS) if not row[0].startswith(first))


def _place(world: World, saved: Entity) -> None:
    """Add an entity, or lay it over the one that a pack made while loading."""
    if ASIDE in saved.tags:
        world.aside[saved.id] = saved
    elif present := world.entities.get(saved.id):
        present.set_tags(present.tags | saved.tags)
        for kind in saved.components:
            present.add(saved.get(kind))
    else:
        world.add_entity(saved)
