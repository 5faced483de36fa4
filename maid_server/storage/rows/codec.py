"""Entities as bytes.

An entity is a row for each way of `Saving`, and its tags are in the ledger's. A row is a MessagePack map from
registered names to fields. What no installed pack claims stays as the bytes that it was, and is written again with the
rest of its row.
"""

from collections.abc import Callable, Iterable
from typing import Any

import structlog
from msgspec import Raw, msgpack

from maid_server.engine import Component, Entity, Saving, World

log = structlog.get_logger()

TAGS = "#"
"""The key of an entity's tags, beside its components' names."""
EMPTY = msgpack.encode({})
ROWS = (Saving.LEDGER, Saving.SLICES, Saving.BULK)

Unclaimed = dict[tuple[str, Saving], dict[str, Raw]]
"""For an entity's id and row, the components of packs that are not installed."""

_Plan = list[tuple[str, type[Component], bool]]
"""The name and class of each component in a row, and whether it saves itself."""

split = msgpack.Decoder(dict[str, Raw]).decode


def saves_itself(kind: type[Component]) -> bool:
    return hasattr(kind, "to_saved")


class Encoder:
    """Encodes one world's entities."""

    def __init__(self, world: World, unclaimed: Unclaimed) -> None:
        self._by_type = {kind.type: kind for kind in world.component_kinds.values()}
        self._unclaimed = unclaimed
        self._plans: dict[tuple[object, ...], _Plan] = {}
        self._reported: set[type[Component]] = set()
        self._encode = msgpack.Encoder(enc_hook=lambda value: value.to_saved()).encode

    def encode(self, entity: Entity, saving: Saving, previous: Callable[[str, Saving], bytes]) -> bytes:
        """One of an entity's rows. A component that cannot be encoded stays as it is in the `previous` row."""
        components = entity.components
        shape = (saving, *components)
        plan = self._plans.get(shape)
        if plan is None:
            plan = self._plans[shape] = self._plan(components, saving)
        rest: dict[str, Any] = {}
        if entity.tags and saving is Saving.LEDGER:
            rest[TAGS] = sorted(entity.tags)
        if self._unclaimed:
            rest |= self._unclaimed.get((entity.id, saving), {})
        try:
            row = {name: components[kind].to_saved() if hooked else components[kind] for name, kind, hooked in plan}
            if rest:
                row |= rest
            return self._encode(row)
        except Exception:
            return self._encode(self._encode_singly(entity, plan, split(previous(entity.id, saving))) | rest)

    def rename(self, entity_id: str, new_id: str) -> None:
        for saving in Saving:
            if kept := self._unclaimed.pop((entity_id, saving), None):
                self._unclaimed[new_id, saving] = kept

    def forget(self, entity_id: str) -> None:
        if self._unclaimed:
            for saving in Saving:
                self._unclaimed.pop((entity_id, saving), None)

    def _plan(self, classes: Iterable[type[Component]], saving: Saving) -> _Plan:
        plan = []
        for each in classes:
            kind = self._by_type.get(each)
            if kind is None and self._first_report(each):
                log.warning("component not saved: its class was never registered", component=each.__qualname__)
            elif kind is not None and kind.saving is saving:
                plan.append((kind.name, each, saves_itself(each)))
        return plan

    def _encode_singly(self, entity: Entity, plan: _Plan, previous: dict[str, Raw]) -> dict[str, Raw]:
        row = {}
        for name, kind, hooked in plan:
            component = entity.components[kind]
            try:
                row[name] = Raw(self._encode(component.to_saved() if hooked else component))
            except Exception:
                if self._first_report(kind):
                    log.exception("component not saved: it cannot be encoded", component=name, entity=entity.id)
                if name in previous:
                    row[name] = previous[name]
        return row

    def _first_report(self, kind: type[Component]) -> bool:
        first = kind not in self._reported
        self._reported.add(kind)
        return first
