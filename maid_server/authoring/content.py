"""The definitions as the game looks them up."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar, cast

from maid_server.authoring.catalog import Catalog, ids_of, pack, validated
from maid_server.authoring.fields.models import fields_of, joined
from maid_server.authoring.fields.schema import M, Schema, Spec
from maid_server.authoring.state import ProgressComponent, saved
from maid_server.engine import Entity, Event, World, template_id_of

PARTS_KEPT = 32_768
P = ParamSpec("P")
T = TypeVar("T")


@dataclass(slots=True)
class ContentChangedEvent(Event):
    """Definitions have been loaded, reloaded or edited."""


class Content:
    """A world's current definitions."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.schema = world.resource(Schema)
        self.catalog = Catalog({}, {}, {})
        self.path: Path | None = None
        """Where the files were loaded from."""
        self.turn = asyncio.Lock()
        """Held by a reload or an edit, which may pause while it works."""
        self._tables: dict[str, dict[str, Spec]] = {}
        self._singles: dict[str, Spec] = {}
        self._part = lru_cache(PARTS_KEPT)(self._validate_part)

    def table(self, section: str, model: type[M]) -> Mapping[str, M]:
        """A section's entries by key, in file order. The mapping stays current for the world's life."""
        if section not in self._tables:
            self._tables[section] = {key: self.catalog.spec(section, key) for key in self.catalog.keys(section)}
        return cast(Mapping[str, M], self._tables[section])

    def single(self, section: str, model: type[M]) -> M:
        """A section that is one mapping; all defaults when the files have none."""
        if section not in self._singles:
            if not self.catalog.has(section, ""):
                return cast(M, joined(section, (model,))())
            self._singles[section] = self.catalog.spec(section, "")
        return cast(M, self._singles[section])

    def spec(self, section: str, key: str, model: type[M]) -> M | None:
        """The fields of an entry that `model` declares. Entries that agree in those share one object."""
        return cast("M | None", self._part(section, key, model))

    def whole(self, section: str, key: str) -> Spec | None:
        """An entry with the fields of every facet."""
        if not self.catalog.has(section, key):
            return None
        return self.catalog.spec(section, key)

    def make(self, section: str, key: str) -> Entity:
        """A new entity from an entry, with an id of its own. It is not yet in the world."""
        spec = self.whole(section, key)
        if spec is None:
            raise KeyError(f"There is no {key!r} in {section}.")
        return self.build(section, Entity(self.world.new_id(key)), spec)

    def build(self, section: str, entity: Entity, spec: Spec) -> Entity:
        for facet in self.schema.sections[section].facets:
            if facet.create:
                facet.create(self.world, entity, spec)
            if facet.define:
                facet.define(self.world, entity, spec)
        return entity

    def define(self, section: str, entity: Entity, spec: Spec) -> None:
        """Apply a definition to an entity that is in the world."""
        for facet in self.schema.sections[section].facets:
            if facet.define:
                facet.define(self.world, entity, spec)
        entity.mark_lasting()

    def key_of(self, entity: Entity) -> str | None:
        """The entry that an entity came from: `porter` for `porter#2`."""
        key = template_id_of(entity.id)
        if not self.catalog.section_of(key):
            return None
        return key

    def placed(self, name: str) -> list[Entity]:
        """What a `Ref` means: the entity with this id, or all that remain of an entry's `count`."""
        key = name.removesuffix("#1")
        entities = self.world.entities
        count = saved(self.world, ProgressComponent).counts.get(name, 1)
        return [entity for each in ids_of(key, count, entities) if (entity := entities.get(each))]

    def adopt(self, catalog: Catalog, changed: set[str]) -> None:
        """Answer from `catalog` from now on. It differs from the last in the sections `changed`."""
        self.catalog = catalog
        self._singles.clear()
        self._part.cache_clear()
        for section, table in self._tables.items():
            if section in changed:
                table.clear()
                table.update((key, catalog.spec(section, key)) for key in catalog.keys(section))

    def _validate_part(self, section: str, key: str, model: type[Spec]) -> Spec | None:
        if not self.catalog.has(section, key):
            return None
        entry = self.catalog.resolved(section, key)
        fields = fields_of(model)
        return validated(model, pack({name: part for name, part in entry.items() if name in fields}))


def in_turn(change: Callable[Concatenate[World, P], Awaitable[T]]) -> Callable[Concatenate[World, P], Awaitable[T]]:
    """Have a reload or an edit wait until no other is running, and run to its end even if whoever asked has gone."""

    async def take_turn(world: World, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async with world.resource(Content).turn:
            return await change(world, *args, **kwargs)

    async def shielded(world: World, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.shield(take_turn(world, *args, **kwargs))

    return shielded
