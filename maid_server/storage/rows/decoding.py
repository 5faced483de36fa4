"""Entities from their rows. A row is read in one call, by a struct with a field for each registered name."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import compress
from operator import call
from typing import Any

import msgspec
from msgspec import Raw, msgpack
from msgspec.structs import astuple

from maid_server.engine import Component, ComponentKind, Entity, MaidError, Saving, World
from maid_server.storage.rows.codec import EMPTY, ROWS, TAGS, Unclaimed, saves_itself, split
from maid_server.storage.rows.sharing import Share, sharer

MOST_RECALLED = 4096


class Decoder:
    """Decodes one save. `saved_names` is every component name that it may hold."""

    def __init__(self, world: World, saved_names: Iterable[str]) -> None:
        self.unclaimed: Unclaimed = {}
        self._world = world
        self._from_saved = partial(_from_saved, world)
        kinds = [kind for kind in world.component_kinds.values() if kind.saving is not Saving.NEVER]
        sharers = {kind.name: _sharer_of(kind) for kind in kinds if not saves_itself(kind.type)}
        self._readers: list[Callable[[Any], Component]] = []
        """For each of a row's first fields, what makes it a component."""
        fields: list[tuple[str, Any]] = []
        for kind in kinds:
            share = sharers.get(kind.name)
            if share and kind.type.shareable:
                fields.append((kind.name, Raw))
                self._readers.append(_recalling(kind.type, share))
            elif share:
                fields.append((kind.name, kind.type | None))
                self._readers.append(share)
        self._shareable = frozenset(kind.type for kind in kinds if kind.type.shareable)
        self._raw_names = [
            *(kind.name for kind in kinds if saves_itself(kind.type)),
            *(name for name in saved_names if name not in world.component_kinds),
        ]
        fields += [(name, Raw) for name in self._raw_names]
        self._decode = msgpack.Decoder(_row_struct(fields), dec_hook=self._from_saved).decode

    def decode(self, entity_id: str, rows: Iterable[bytes | None]) -> Entity:
        """An entity from its `ROWS`, not yet in the world. ValueError says why it cannot be read."""
        components: list[Component] = []
        tags: list[str] = []
        for saving, data in zip(ROWS, rows, strict=True):
            if data is not None and data != EMPTY:
                tags += self._decode_row(entity_id, data, saving, components)
        entity = Entity(entity_id, *components, tags=tags)
        entity.shared = self._shareable
        return entity

    def _decode_row(self, entity_id: str, data: bytes, saving: Saving, into: list[Component]) -> Iterable[str]:
        try:
            values = astuple(self._decode(data))
            into += list(map(call, compress(self._readers, values), filter(None, values)))
        except Exception:  # try each component alone: that names the bad one, and may still read the row
            return self._decode_singly(entity_id, split(data), saving, into)
        if self._raw_names and any(raws := values[len(self._readers) : -1]):
            row = {name: raw for name, raw in zip(self._raw_names, raws, strict=True) if raw}
            self._decode_singly(entity_id, row, saving, into)
        tags: tuple[str, ...] = values[-1]
        return tags

    def _decode_singly(self, entity_id: str, row: dict[str, Raw], saving: Saving, into: list[Component]) -> list[str]:
        tags = row.pop(TAGS, None)
        for name, raw in row.items():
            kind = self._world.component_kinds.get(name)
            if kind is None:
                self.unclaimed.setdefault((entity_id, saving), {})[name] = raw.copy()
            elif kind.saving is not Saving.NEVER:
                try:
                    into.append(self._decode_component(kind.type, raw))
                except Exception as error:
                    raise ValueError(f"its '{name}' does not fit {kind.type.__qualname__}: {error}") from error
        if not tags:
            return []
        return msgpack.decode(tags, type=list[str])

    def _decode_component(self, kind: type[Component], raw: Raw) -> Component:
        if saves_itself(kind):
            restored: Component = self._from_saved(kind, msgpack.decode(raw))
            return restored
        try:
            return msgpack.decode(raw, type=kind, dec_hook=self._from_saved)
        except msgspec.ValidationError:
            return _as_it_was(kind, raw, self._from_saved)


def _recalling(kind: type[Component], share: Share) -> Callable[[Raw], Component]:
    """Definitions repeat from one entity to the next, so each is decoded only once."""
    decode = msgpack.Decoder(kind).decode

    @lru_cache(MOST_RECALLED)
    def read(data: bytes) -> Component:
        component: Component = share(decode(data))
        return component

    return lambda raw: read(bytes(raw))


def _from_saved(world: World, kind: Any, data: Any) -> Any:
    """No method, since a decoder that referred to itself would keep its caches for the life of the game."""
    if not hasattr(kind, "from_saved"):
        raise TypeError(f"{kind.__name__} has no `from_saved`")
    return kind.from_saved(data, world)


def _sharer_of(kind: ComponentKind) -> Share:
    """The function that shares a component's parts. Raises MaidError at the start if the class cannot be loaded."""
    try:
        msgpack.Decoder(kind.type)
        return sharer(kind.type) or (lambda component: component)
    except (TypeError, NameError) as error:
        raise MaidError(
            f"The component {kind.type.__qualname__} cannot be saved by its fields: {error}."
            " Give it `to_saved` and `from_saved`."
        ) from None


def _row_struct(components: list[tuple[str, Any]]) -> type[msgspec.Struct]:
    fields = [*((name, annotation, None) for name, annotation in components), (TAGS, tuple[str, ...], ())]
    return msgspec.defstruct(
        "Row",
        [
            (f"field{number}", annotation, msgspec.field(name=name, default=default))
            for number, (name, annotation, default) in enumerate(fields)
        ],
        gc=False,
    )


def _as_it_was(kind: type[Component], raw: Raw, hook: Callable[[type, Any], Any]) -> Component:
    """Decode a component field by field, keeping a simple value of the wrong type.

    Python lets a field declared `int` hold 2.5 or None, and such a slip must not cost anyone their saved game.
    """
    saved = msgpack.decode(raw)
    fields = msgspec.structs.fields(kind)
    if isinstance(saved, list):
        saved = {field.encode_name: value for field, value in zip(fields, saved, strict=False)}
    values = {}
    for field in fields:
        if field.encode_name in saved:
            value = saved[field.encode_name]
            try:
                values[field.name] = msgspec.convert(value, field.type, dec_hook=hook)
            except msgspec.ValidationError as error:
                if not isinstance(value, str | int | float | None):
                    raise ValueError(f"{field.name}: {error}") from None
                values[field.name] = value
    return kind(**values)
