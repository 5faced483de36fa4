"""Entities and their components.

There are two ways to reach a component. `get` and `try_get` assume that the caller may change it: it will
be saved, and systems that watch its kind are told. `peek` and `try_peek` only read. A package that owns a
component and needs no telling calls `peek`, changes it, and calls `mark`.

A thousand porters made from one entry have one description between them. Such a component is *shared* until `get`
is called for it, which first gives that entity a copy of its own.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar
from uuid import UUID, uuid4

import msgspec

if TYPE_CHECKING:
    from maid_server.engine.world import World

AnyId = str | UUID
"""An entity's id as a caller may give it; a UUID stands for its text."""


def template_id_of(entity_id: str) -> str:
    """The id of the content entry that an entity was made from: `wolf` for both `wolf` and its copy `wolf#3`."""
    return entity_id.partition("#")[0]


class Component(msgspec.Struct):
    """Plain data on an entity, saved by its fields once registered with `World.register_component`.

    A field of a type that msgspec does not know needs `to_saved(self)`, which returns plain data, and a
    classmethod `from_saved(cls, data, world)`.
    """

    shareable: ClassVar[bool] = False
    """Whether entities may share an equal one. Then it must be changed only through `get`, and hold only text,
    numbers, frozen things, and plain lists and dicts of those."""

    def attached(self, world: World, entity: Entity) -> None:
        """Called once this is on an entity in a world, also after loading: index it, or set its timers."""

    def detached(self, world: World, entity: Entity) -> None:
        """Called when this is replaced or removed, or its entity leaves the world."""


C = TypeVar("C", bound=Component)
_NO_KINDS: frozenset[type[Component]] = frozenset()


@lru_cache(maxsize=4096)
def _pooled(members: frozenset[Any]) -> frozenset[Any]:
    return members


def _private_copy(component: C) -> C:
    private = copy(component)
    for name in component.__struct_fields__:
        if isinstance(value := getattr(component, name), list | dict):
            setattr(private, name, value.copy())
    return private


class Entity:
    """An id, some tags, and at most one component of each kind."""

    __slots__ = ("components", "id", "shared", "tags", "world")

    def __init__(self, id: AnyId | None = None, *components: Component, tags: Iterable[str] = ()) -> None:
        self.id: str = str(uuid4() if id is None else id)
        self.components: dict[type[Component], Any] = {type(part): part for part in components}
        self.tags = _pooled(frozenset(tags))
        self.shared: frozenset[type[Component]] = _NO_KINDS
        """The kinds of component in which others may have a share."""
        self.world: World | None = None

    def __repr__(self) -> str:
        return f"Entity({self.id!r})"

    def add(self, component: C) -> C:
        """Put a component on this entity, in place of any other of its kind."""
        kind = type(component)
        replaced = self.components.get(kind)
        if replaced is not None and self.world is not None:
            replaced.detached(self.world, self)
        self.components[kind] = component
        if kind in self.shared:
            self.shared = _pooled(self.shared - {kind})
        if self.world is not None:
            self.world.component_added(self, component)
        return component

    def remove(self, kind: type[Component]) -> None:
        """Take off the component of this kind, if there is one."""
        component = self.components.pop(kind, None)
        if component is not None and self.world is not None:
            self.world.component_removed(self, component)

    def has(self, kind: type[Component]) -> bool:
        return kind in self.components

    def peek(self, kind: type[C]) -> C:
        """The component, to read. KeyError if there is none."""
        component: C = self.components[kind]
        return component

    def try_peek(self, kind: type[C]) -> C | None:
        return self.components.get(kind)

    def peek_or_blank(self, kind: type[C]) -> C:
        """The component, to read only. If there is none, one with its defaults, which is not added."""
        return self.try_peek(kind) or kind()

    def get(self, kind: type[C]) -> C:
        """The component, to read or change. KeyError if there is none."""
        component: C = self.components[kind]
        if kind in self.shared:
            self.shared = _pooled(self.shared - {kind})
            component = self.components[kind] = _private_copy(component)
        if self.world is not None:
            self.world.changes.touch(self, kind)
        return component

    def try_get(self, kind: type[C]) -> C | None:
        if kind not in self.components:
            return None
        return self.get(kind)

    def get_or_add(self, kind: type[C]) -> C:
        """The component, to change. If there is none, one is added with its defaults."""
        return self.try_get(kind) or self.add(kind())

    def share_with(self, other: Entity) -> None:
        """Use the other's shareable components in place of equal ones."""
        theirs = other.components
        alike = {kind: part for kind, part in theirs.items() if kind.shareable and part == self.components.get(kind)}
        self.components.update(alike)
        self.shared = _pooled(self.shared.union(alike))
        other.shared = _pooled(other.shared.union(alike))

    def mark(self, kind: type[Component]) -> None:
        """Have this component saved, without telling its watchers."""
        if self.world is not None and (unsaved := self.world.changes.unsaved.get(kind)) is not None:
            unsaved[self.id] = self

    def mark_lasting(self) -> None:
        """Have this whole entity saved in the very next commit, with the ledger."""
        if self.world is not None:
            self.world.changes.rewrite(self)

    def has_tag(self, tag: str) -> bool:
        return tag in self.tags

    def add_tag(self, tag: str) -> None:
        self.set_tags(self.tags | {tag})

    def remove_tag(self, tag: str) -> None:
        self.set_tags(self.tags - {tag})

    def set_tags(self, tags: Iterable[str]) -> None:
        before = self.tags
        self.tags = _pooled(frozenset(tags))
        if self.world is not None and before != self.tags:
            self.world.tags_changed(self, before)
