"""Entities as bytes.

An entity is a row for each way of `Saving`, and its tags are in the ledger's. A row is a MessagePack map from
registered names to fields. What no installed pack claims stays as the bytes that it was, and is written again with the
rest of its row.
"""

from collections.abc import Callable
from typing import Any

import structlog
from msgspec import Raw, msgpack

from maid_server.engine import Component, Entity, Saving, World

log = structlog.get_logger()

TAGS = "#"
"""The key of an entity's tags, beside its components' names."""
EMPTY = msgpack.encode({})
ROWS = (Saving.LEDGER, Saving.SLICES, Saving.BULK)

split = msgpack.Decoder(dict[str, Raw]).decode


class UnclaimedComponent(Component):
    """What an entity's rows hold for packs that are not installed."""

    rows: dict[Saving, dict[str, Raw]] = {}


class Encoder:
    """Encodes one world's entities."""

    def __init__(self, world: World) -> None:
        self._registered = {kind.type for kind in world.component_kinds.values()} | {UnclaimedComponent}
        self._names = {
            saving: {kind.type: kind.name for kind in world.saved_kinds() if kind.saving is saving} for saving in ROWS
        }
        self._reported: set[str] = set()
        self._encode = msgpack.Encoder(enc_hook=lambda value: value.to_saved()).encode

    def encode(self, entity: Entity, saving: Saving, previous: Callable[[str, Saving], bytes]) -> bytes:
        """One of an entity's rows. A component that cannot be encoded stays as it is in the `previous` row."""
        names = self._names[saving]
        row = {names[kind]: component for kind, component in entity.components.items() if kind in names}
        if saving is Saving.LEDGER:
            self._warn_of_unregistered(entity)
            if entity.tags:
                row[TAGS] = sorted(entity.tags)
        if UnclaimedComponent in entity.components:
            row |= entity.peek(UnclaimedComponent).rows.get(saving, {})
        try:
            return self._encode(row)
        except Exception:
            return self._encode(self._encode_singly(entity, row, split(previous(entity.id, saving))))

    def _warn_of_unregistered(self, entity: Entity) -> None:
        if not self._registered.issuperset(entity.components):
            for kind in entity.components.keys() - self._registered:
                log.warning("component not saved: its class was never registered", component=kind.__qualname__)
            self._registered.update(entity.components)  # so that each is warned of once

    def _encode_singly(self, entity: Entity, row: dict[str, Any], previous: dict[str, Raw]) -> dict[str, Raw]:
        encoded = {}
        for name, component in row.items():
            try:
                encoded[name] = Raw(self._encode(component))
            except Exception:
                if name not in self._reported:
                    self._reported.add(name)
                    log.exception("component not saved: it cannot be encoded", component=name, entity=entity.id)
                if name in previous:
                    encoded[name] = previous[name]
        return encoded
