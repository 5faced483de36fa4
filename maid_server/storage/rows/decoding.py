"""Entities from their rows.

The `kinds` table has the version at which each component was saved. An older one is upgraded as it is read, and the
first commit then writes the whole world again, with the new versions. A component whose pack is not installed keeps its
bytes and its version until the pack returns.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

import msgspec
from msgspec import Raw, msgpack

from maid_server.engine import Component, ComponentKind, Entity, MaidError, World
from maid_server.storage.rows.codec import EMPTY, ROWS, TAGS, UnclaimedComponent, split
from maid_server.storage.rows.sharing import sharer

MOST_RECALLED = 4096

Reader = Callable[[bytes | Raw], Component]
Hook = Callable[[type, Any], Any]

_decode_tags = msgpack.Decoder(tuple[str, ...]).decode


class Decoder:
    """Decodes one save, given the version of each component in it."""

    def __init__(self, world: World, versions: Mapping[str, int]) -> None:
        self.unclaimed_names: set[str] = set()
        self._kinds = world.component_kinds
        hook = partial(_from_saved, world)
        self._readers = {kind.name: _reader(kind, versions.get(kind.name), hook) for kind in world.saved_kinds()}
        self._shareable = frozenset(kind.type for kind in world.saved_kinds() if kind.type.shareable)

    def decode(self, entity_id: str, rows: Iterable[bytes | None]) -> Entity:
        """An entity from its `ROWS`, not yet in the world. ValueError says why it cannot be read."""
        entity = Entity(entity_id)
        for saving, data in zip(ROWS, rows, strict=True):
            for name, raw in split(data or EMPTY).items():
                if read := self._readers.get(name):
                    try:
                        component = read(raw)
                    except Exception as error:
                        kind = self._kinds[name].type.__qualname__
                        raise ValueError(f"its '{name}' does not fit {kind}: {error}") from error
                    entity.components[type(component)] = component
                elif name == TAGS:
                    entity.set_tags(_decode_tags(raw))
                elif name not in self._kinds:
                    self.unclaimed_names.add(name)
                    entity.get_or_add(UnclaimedComponent).rows.setdefault(saving, {})[name] = raw.copy()
        entity.shared = self._shareable
        return entity


def _reader(kind: ComponentKind, saved_version: int | None, hook: Hook) -> Reader:
    """What makes a component of its bytes. Raises MaidError at the start if the class could never be loaded."""
    try:
        decode = msgpack.Decoder(kind.type, dec_hook=hook).decode
        share = sharer(msgspec.inspect.type_info(kind.type))
    except (TypeError, NameError) as error:
        raise MaidError(
            f"The component {kind.type.__qualname__} cannot be saved by its fields: {error}."
            " Give that field a class with `to_saved` and `from_saved`."
        ) from None
    upgrades = kind.upgrades[(saved_version or kind.version) - 1 :]

    def read(data: bytes | Raw) -> Component:
        for upgrade in upgrades:
            data = msgpack.encode(upgrade(msgpack.decode(data)))
        try:
            component = decode(data)
        except msgspec.ValidationError:
            return _as_it_was(kind.type, msgpack.decode(data), hook)
        if share:
            component = share(component)
        return component

    if not kind.type.shareable:
        return read
    recall = lru_cache(MOST_RECALLED)(read)  # so that entities with equal bytes get one object
    return lambda data: recall(bytes(data))


def _from_saved(world: World, kind: Any, data: Any) -> Any:
    if not hasattr(kind, "from_saved"):
        raise TypeError(f"{kind.__name__} has no `from_saved`")
    return kind.from_saved(data, world)


def _as_it_was(kind: type[Component], saved: Any, hook: Hook) -> Component:
    """Decode a component field by field, keeping a simple value of the wrong type.

    Python lets a field declared `int` hold 2.5 or None, and such a slip must not cost anyone their saved game.
    """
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
