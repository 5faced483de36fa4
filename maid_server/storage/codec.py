"""Entities as bytes, and back.

An entity is two rows: its ledger components with its tags, and its sliced components. Each is a MessagePack map
from registered names to fields, read in one call by a struct that has a field for each name. What no installed pack
claims stays as the bytes that it was, and is written again with the rest of its row.
"""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
import structlog
from msgspec import Raw, msgpack
from msgspec.structs import astuple

from maid_server.engine import Component, ComponentKind, Entity, MaidError, Saving, World

log = structlog.get_logger()

TAGS = "#"
"""The key of an entity's tags, beside its components' names."""
EMPTY = msgpack.encode({})

_Plan = list[tuple[str, type[Component], bool]]
"""The name and class of each component in a row, and whether it has `to_saved`."""

_split = msgpack.Decoder(dict[str, Raw]).decode


class Codec:
    """Encodes one world's entities. `saved_kinds` is every name that the save may hold, and its row."""

    def __init__(self, world: World, saved_kinds: dict[str, Saving]) -> None:
        self._world = world
        self._by_type = {kind.type: kind for kind in world.component_kinds.values()}
        self._kinds = {name: kind for name, kind in world.component_kinds.items() if kind.saving is not Saving.NEVER}
        self._strays = [name for name in saved_kinds if name not in world.component_kinds]
        self._kept: dict[Saving, dict[str, dict[str, Raw]]] = {Saving.LEDGER: {}, Saving.SLICES: {}}
        self._plans: dict[tuple[object, ...], _Plan] = {}
        self._reported: set[type[Component]] = set()
        self._encode = msgpack.Encoder(enc_hook=lambda value: value.to_saved()).encode
        self._hooked = [kind for kind in self._kinds.values() if _has_hooks(kind)]
        self._plain = [kind for kind in self._kinds.values() if not _has_hooks(kind)]
        for kind in self._plain:
            _check_fields(kind)
        self._raw_names = [*(kind.name for kind in self._hooked), *self._strays]
        self._decode = msgpack.Decoder(_row_struct(self._plain, self._raw_names), dec_hook=self._from_saved).decode

    def encode(self, entity: Entity, saving: Saving, previous: Callable[[str, Saving], bytes]) -> bytes:
        """One of an entity's rows. A component that cannot be encoded stays as it is in the `previous` row."""
        components = entity.components
        shape = (saving is Saving.LEDGER, *components)
        plan = self._plans.get(shape)
        if plan is None:
            plan = self._plans[shape] = self._plan(components, saving)
        rest: dict[str, Any] = {TAGS: sorted(entity.tags)} if entity.tags and saving is Saving.LEDGER else {}
        if self._strays:
            rest |= self._kept[saving].get(entity.id, {})
        try:
            row = {name: components[kind].to_saved() if hooked else components[kind] for name, kind, hooked in plan}
            return self._encode(row | rest if rest else row)
        except Exception:
            return self._encode(self._encode_singly(entity, plan, _split(previous(entity.id, saving))) | rest)

    def decode(self, entity_id: str, ledger: bytes, slices: bytes | None) -> Entity:
        """An entity from its rows, not yet in the world. ValueError says why they cannot be read."""
        components: list[Component] = []
        tags = self._decode_row(entity_id, ledger, Saving.LEDGER, components)
        if slices is not None:
            self._decode_row(entity_id, slices, Saving.SLICES, components)
        return Entity(entity_id, *components, tags=tags)

    def forget(self, entity_id: str) -> None:
        if self._strays:
            for kept in self._kept.values():
                kept.pop(entity_id, None)

    def unclaimed(self) -> list[str]:
        """The names of loaded components that no pack has registered."""
        return sorted({name for kept in self._kept.values() for row in kept.values() for name in row})

    def _plan(self, classes: Iterable[type[Component]], saving: Saving) -> _Plan:
        plan = []
        for each in classes:
            kind = self._by_type.get(each)
            if kind is None and self._first_report(each):
                log.warning("component not saved: its class was never registered", component=each.__qualname__)
            elif kind is not None and kind.saving is saving:
                plan.append((kind.name, each, _has_hooks(kind)))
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

    def _decode_row(self, entity_id: str, data: bytes, saving: Saving, into: list[Component]) -> Iterable[str]:
        try:
            tags, *values = astuple(self._decode(data))
        except msgspec.ValidationError:
            return self._decode_singly(entity_id, _split(data), saving, into)
        plain = len(self._plain)
        into += [component for component in values[:plain] if component is not None]
        if any(values[plain:]):
            raws = {name: raw for name, raw in zip(self._raw_names, values[plain:], strict=True) if raw}
            self._decode_singly(entity_id, raws, saving, into)
        return tags  # type: ignore[no-any-return]

    def _decode_singly(self, entity_id: str, row: dict[str, Raw], saving: Saving, into: list[Component]) -> list[str]:
        for name, raw in row.items():
            if name in self._strays:
                self._kept[saving].setdefault(entity_id, {})[name] = raw.copy()
            elif kind := self._kinds.get(name):
                try:
                    into.append(self._decode_component(kind, raw))
                except Exception as error:
                    raise ValueError(f"its '{name}' does not fit {kind.type.__qualname__}: {error}") from error
        return msgpack.decode(row[TAGS], type=list[str]) if TAGS in row else []

    def _decode_component(self, kind: ComponentKind, raw: Raw) -> Component:
        if _has_hooks(kind):
            restored: Component = self._from_saved(kind.type, msgpack.decode(raw))
            return restored
        try:
            return msgpack.decode(raw, type=kind.type, dec_hook=self._from_saved)
        except msgspec.ValidationError:
            return _as_it_was(kind.type, raw, self._from_saved)

    def _from_saved(self, kind: Any, data: Any) -> Any:
        if not hasattr(kind, "from_saved"):
            raise TypeError(f"{kind.__name__} has no `from_saved`")
        return kind.from_saved(data, self._world)


def _has_hooks(kind: ComponentKind) -> bool:
    return hasattr(kind.type, "to_saved")


def _check_fields(kind: ComponentKind) -> None:
    """Say at the start, and not after a month of play, that a component could never be loaded."""
    try:
        msgpack.Decoder(kind.type)
    except (TypeError, NameError) as error:
        raise MaidError(
            f"The component {kind.type.__qualname__} cannot be saved by its fields: {error}."
            " Give it `to_saved` and `from_saved`."
        ) from None


def _row_struct(plain: list[ComponentKind], raw: list[str]) -> type[msgspec.Struct]:
    fields: list[tuple[str, Any, Any]] = [
        (TAGS, tuple[str, ...], ()),
        *((kind.name, kind.type | None, None) for kind in plain),
        *((name, Raw, None) for name in raw),
    ]
    return msgspec.defstruct(
        "Row",
        [
            (f"field{number}", annotation, msgspec.field(name=name, default=default))
            for number, (name, annotation, default) in enumerate(fields)
        ],
        gc=False,
    )


def _as_it_was(kind: type[Component], raw: Raw, hook: Callable[[type, Any], Any]) -> Component:
    """Python lets a field declared `int` hold 2.5 or None. Such a slip must not cost anyone their saved game."""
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
