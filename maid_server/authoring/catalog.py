"""A world's definitions: the files' entries, with builders' changes over them.

Entries are kept packed, as they were written, and become models only when asked for. A city's definitions are
then a few megabytes that the collector never walks, and a restart has nothing to parse.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import msgspec

from maid_server.authoring.fields.models import Forms, fields_of
from maid_server.authoring.fields.schema import Shape, Spec
from maid_server.authoring.files.trees import Tree, at, merged, put, without_nulls
from maid_server.engine import MAX_COPIES

pack = msgspec.msgpack.encode
unpack = msgspec.msgpack.decode

SPECS_KEPT = 2048

Address = tuple[str, str]
"""A section, and the key of an entry in it."""
WORLD = ("world", "")
"""The entry whose `name` a save belongs to."""
Packed = dict[str, dict[str, bytes]]
"""Entries by section and key, in file order."""


class Change(msgspec.Struct, frozen=True):
    """What a builder put at one place in an entry. An empty trail is the whole entry, and None is nothing."""

    trail: tuple[str, ...]
    value: Any
    base: Any
    """What the files had there, to tell when they change under the edit."""


Layer = dict[str, dict[str, list[Change]]]
"""Changes by section and key. No change lies within another."""


@dataclass(frozen=True)
class Catalog:
    """One version of the definitions. Editing or reloading makes another."""

    forms: Forms
    files: Packed
    layer: Layer
    _parents: dict[tuple[str, str], Tree] = field(default_factory=dict, init=False, compare=False)

    def filed(self, section: str, key: str) -> Tree:
        """An entry as the files have it."""
        packed = self.files.get(section, {}).get(key)
        if packed is None:
            return None
        return unpack(packed)

    def changes(self, section: str, key: str) -> list[Change]:
        return self.layer.get(section, {}).get(key, [])

    def has(self, section: str, key: str) -> bool:
        changes = self.changes(section, key)
        if changes and not changes[0].trail:
            return changes[0].value is not None
        return key in self.files.get(section, ())

    def keys(self, section: str) -> list[str]:
        keys = dict.fromkeys(self.files.get(section, ()), True)
        keys.update((key, self.has(section, key)) for key in self.layer.get(section, ()))
        return [key for key, there in keys.items() if there]

    def addresses(self) -> Iterator[Address]:
        return ((section, key) for section in self.forms for key in self.keys(section))

    def edited(self) -> list[Address]:
        """The entries that builders have made, changed or destroyed."""
        return [(section, key) for section in self.forms for key in self.layer.get(section, ())]

    def label(self, section: str, key: str) -> str:
        """Such as `NPC smith`."""
        return f"{self.forms[section].noun} {key}".strip()

    def section_of(self, key: str) -> str | None:
        """The section in which `key` is a room's, an item's or another entity's id."""
        sections = (name for name, form in self.forms.items() if form.shape is Shape.ENTITIES)
        return next((section for section in sections if self.has(section, key)), None)

    def written(self, section: str, key: str) -> Tree:
        """An entry's own fields, builders' changes included."""
        entry = self.filed(section, key)
        for change in self.changes(section, key):
            entry = put(entry, change.trail, change.value)
        return entry

    def parent(self, section: str, entry: Tree) -> Address | None:
        """The entry that `entry` takes defaults from."""
        if inherits := self.forms[section].inherits:
            key = at(entry, inherits[:1])
            if isinstance(key, str) and self.has(inherits[1], key):
                return inherits[1], key
        return None

    def resolved(self, section: str, key: str) -> Tree:
        """An entry with all that it inherits."""
        entry = self.written(section, key)
        nulls = b"\xa1\x00" in self.files.get(section, {}).get(key, b"") or self.changes(section, key)
        if parent := self.parent(section, entry):
            entry = merged(self._legacy(section, parent), entry)
        if nulls:
            return without_nulls(entry)
        return entry

    def _legacy(self, section: str, parent: Address) -> Tree:
        if (section, parent[1]) not in self._parents:
            form = self.forms[section]
            names = fields_of(form.model).keys() - form.key
            entry = without_nulls(self.written(*parent))
            self._parents[section, parent[1]] = {name: part for name, part in entry.items() if name in names}
        return self._parents[section, parent[1]]

    def own(self, section: str, key: str) -> Tree:
        """A resolved entry, less the fields that it holds only for its heirs."""
        form = self.forms[section]
        entry = self.resolved(section, key)
        if not form.heirs:
            return entry
        passed_on = {name for heir in form.heirs for name in fields_of(self.forms[heir].model)}
        return {name: part for name, part in entry.items() if name in fields_of(form.model) or name not in passed_on}

    def spec(self, section: str, key: str) -> Spec:
        return validated(self.forms[section].model, pack(self.own(section, key)))

    def mentioning(self, word: str) -> Iterator[Address | None]:
        """The entries whose text holds `word`, with a None now and then so that a caller can pause."""
        needle = word.encode()
        for section in self.forms:
            edited = self.layer.get(section, {})
            for index, (key, packed) in enumerate(self.files.get(section, {}).items()):
                if needle in packed and key not in edited:
                    yield section, key
                elif index % 1000 == 0:
                    yield None
            for key in edited:
                yield (section, key) if needle in pack(self.written(section, key)) else None


@lru_cache(SPECS_KEPT)
def validated(model: type[Spec], packed: bytes) -> Spec:
    """Checking, building and looking up all share the one result, so nothing may change it."""
    return model.model_validate(unpack(packed))


def ids_of(key: str, count: int, present: Container[str]) -> list[str]:
    """The ids of the entities that an entry places. The first keeps its id when `count` changes to or from 1."""
    usual, other = (key, f"{key}#1") if count == 1 else (f"{key}#1", key)
    first = other if other in present else usual
    copies = [f"{key}#{number}" for number in range(2, count + 1)]
    return [first, *copies][:count]


def is_made_in_play(entity_id: str) -> bool:
    """Whether an entity is a copy that `Content.make` made, and not one that an entry's `count` places."""
    number = entity_id.partition("#")[2]
    return number.isdecimal() and int(number) > MAX_COPIES


def count_of(spec: Spec) -> int:
    return int(spec.__dict__.get("count", 1))
