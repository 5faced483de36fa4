"""The world: entities, the systems that act on them, and the tick."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar, cast

import msgspec
import structlog

from maid_server.engine.changes import Changes, ComponentKind, Saving, Upgrade
from maid_server.engine.clock import Clock
from maid_server.engine.entity import AnyId, C, Component, Entity
from maid_server.engine.errors import Refusal
from maid_server.engine.events import Event, EventBus
from maid_server.engine.pacing import run_through
from maid_server.engine.system import ContentPack, SuspendedComponent, System
from maid_server.engine.timers import Timers
from maid_server.settings import Settings

log = structlog.get_logger()
T = TypeVar("T")
S = TypeVar("S", bound=System)
Key = type[Component] | str
"""A kind of component, or a tag."""

MAX_ENTITIES = 2_000_000
"""Room for a million NPCs, with their homes and goods."""
MAX_COPIES = 1_000_000
"""Of one entry of content. Saved ids rest on it: those with a higher number were made in play."""
RARE = 2000
"""Components and tags are indexed unasked while there are no more than this, so that asking walks no city."""
ROOT_ID = "@world"
ASIDE = "@aside"
"""The tag of an entity that is set aside."""


@dataclass(slots=True)
class EntityRemovedEvent(Event):
    """An entity has left the world. Drop what refers to it."""

    entity_id: str
    set_aside: bool = False
    """Whether it may come back, with the components that it has now."""


class _FindResource(Protocol):
    def __call__(self, kind: type[T], /) -> T: ...


class World:
    """Holds everything, does no I/O and never awaits, so that a seed replays a run exactly."""

    def __init__(self, seed: int = 0, settings: Settings | None = None) -> None:
        self.seed = seed
        self.settings = settings or Settings()
        self.clock = Clock()
        self.events = EventBus()
        self.timers = Timers(self.clock)
        self.changes = Changes()
        self.entities: dict[str, Entity] = {}
        self.aside: dict[str, Entity] = {}
        """Entities that are saved, but are no part of the world until they are brought back."""
        self.component_kinds: dict[str, ComponentKind] = {}
        self.loaded_first: tuple[str, ...] = ()
        """How the ids begin of entities that others need as they are loaded."""
        self.systems: list[System] = []
        self.started = False
        self.serial = MAX_COPIES  # so that things made in play never share an id with counted content
        self._indexes: defaultdict[Key, dict[str, Entity]] = defaultdict(dict)
        self._asked: set[Key] = set()
        self._unindexed: set[Key] = set()
        """Components and tags that are too common to index, for as long as nobody asks for them."""
        self._resources: dict[type, Any] = {}
        self.resource = cast(_FindResource, self._resources.__getitem__)
        """Gives the world's one object of a class: a system, an index or a registry."""
        self._streams: dict[str, Random] = {}
        self._data: dict[str, Any] = {}
        self._suspended = SuspendedComponent()
        self.register_component(SuspendedComponent, "suspended")

    # Entities

    def add_entity(self, entity: Entity) -> Entity:
        if entity.id in self.entities:
            raise ValueError(f"There is already an entity with the id {entity.id!r}.")
        if len(self.entities) >= MAX_ENTITIES:
            raise Refusal(f"The world is full: it holds {MAX_ENTITIES:,} entities.")
        self.entities[entity.id] = entity
        entity.world = self
        self._index(entity, (*entity.components, *entity.tags))
        for component in tuple(entity.components.values()):
            component.attached(self, entity)
        self.changes.rewrite(entity)
        return entity

    def remove_entity(self, entity: Entity) -> None:
        self._detach(entity)
        self.changes.forget(entity)
        self.events.emit(EntityRemovedEvent(entity.id))

    def set_aside(self, entity: Entity) -> None:
        """Take an entity out of the world, and keep it whole in the save."""
        self._detach(entity)
        entity.add_tag(ASIDE)
        self.aside[entity.id] = entity
        self.changes.rewrite(entity)
        self.events.emit(EntityRemovedEvent(entity.id, set_aside=True))

    def bring_back(self, entity: Entity) -> None:
        entity.remove_tag(ASIDE)
        self.add_entity(self.aside.pop(entity.id))

    def purge(self, entity: Entity) -> None:
        """Destroy an entity that was set aside."""
        del self.aside[entity.id]
        self.changes.forget(entity)
        self.events.emit(EntityRemovedEvent(entity.id))

    def _detach(self, entity: Entity) -> None:
        for component in tuple(entity.components.values()):
            component.detached(self, entity)
        for index in self._indexes.values():
            index.pop(entity.id, None)
        del self.entities[entity.id]
        entity.world = None

    def get_entity(self, entity_id: AnyId) -> Entity | None:
        return self.entities.get(str(entity_id))

    def new_id(self, template: str) -> str:
        """An id for a thing made in play, never used before."""
        self.serial += 1
        return f"{template}#{self.serial}"

    def having(self, key: Key) -> dict[str, Entity]:
        """The entities with this component or tag, by id: a live index, not to be changed."""
        self._asked.add(key)
        if key in self._unindexed:
            self._unindexed.remove(key)
            for entity in self.entities.values():
                if key in entity.components or key in entity.tags:
                    self._indexes[key][entity.id] = entity
        return self._indexes[key]

    def _index(self, entity: Entity, keys: Iterable[Key]) -> None:
        for key in keys:
            if key in self._unindexed:
                continue
            index = self._indexes[key]
            index[entity.id] = entity
            if len(index) > RARE and key not in self._asked:
                del self._indexes[key]
                self._unindexed.add(key)

    def query(self, *keys: Key) -> list[Entity]:
        """The entities that have all of these components and tags."""
        smallest, *others = sorted(map(self.having, keys), key=len)
        return [entity for entity in smallest.values() if all(entity.id in index for index in others)]

    def existing(self, entity_ids: Iterable[str]) -> Iterator[Entity]:
        """The entities with these ids, in order, leaving out any that are gone."""
        return filter(None, map(self.entities.get, entity_ids))

    def state(self, kind: type[C]) -> C:
        """The world's own component of this kind, such as its weather, to read or change. Do not keep it."""
        return self.root.get_or_add(kind)

    def peek_state(self, kind: type[C]) -> C:
        """As `state`, to read only."""
        return self.root.try_peek(kind) or self.state(kind)

    @property
    def root(self) -> Entity:
        """The entity that carries the world's own components."""
        return self.entities.get(ROOT_ID) or self.add_entity(Entity(ROOT_ID))

    # What an entity tells its world

    def component_added(self, entity: Entity, component: Component) -> None:
        self._index(entity, [type(component)])
        component.attached(self, entity)
        self.changes.touch(entity, type(component))

    def component_removed(self, entity: Entity, component: Component) -> None:
        if (index := self._indexes.get(type(component))) is not None:
            del index[entity.id]
        component.detached(self, entity)
        entity.mark(type(component))

    def tags_changed(self, entity: Entity, before: frozenset[str]) -> None:
        for tag in (before - entity.tags) & self._indexes.keys():
            del self._indexes[tag][entity.id]
        self._index(entity, entity.tags - before)
        self.changes.rewrite(entity)

    # What packs bring

    def load_pack(self, pack: ContentPack) -> None:
        pack.world = self
        pack.events = self.events
        pack.on_load(self)

    def register_component(
        self, kind: type[Component], name: str, saving: Saving = Saving.LEDGER, upgrades: Sequence[Upgrade] = ()
    ) -> None:
        """Have components of this class saved under `name`, which must never change.

        Append to `upgrades` when a released component changes its shape. A new field with a default needs none.
        """
        if name in self.component_kinds:
            raise ValueError(f"Two components are registered as {name!r}.")
        self.component_kinds[name] = ComponentKind(kind, name, saving, tuple(upgrades))

    def saved_kinds(self) -> list[ComponentKind]:
        return [kind for kind in self.component_kinds.values() if kind.saving is not Saving.NEVER]

    def add_system(self, system: S) -> S:
        """Add a system, which `resource` then finds by its class. It replaces any other of the same name."""
        self.provide(system)
        systems = list(self.systems)
        namesake = next((each for each in systems if each.name == system.name != System.name), None)
        if namesake is None:
            systems.append(system)
        else:
            log.warning("a system has been replaced", system=system.name, by=type(system).__module__)
            systems[systems.index(namesake)] = system
            self.events.unsubscribe_object(namesake)
            if isinstance(system, type(namesake)):
                self.provide(system, type(namesake))
        self.systems = sorted(systems, key=lambda each: each.phase)
        if self.started:
            system.start()
        return system

    def provide(self, resource: T, kind: type[T] | None = None) -> T:
        """Make `resource` the world's one object of its class, or of `kind`."""
        self._resources[kind or type(resource)] = resource
        return resource

    def get_data(self, key: str, default: Any = None) -> Any:
        return self._data.get(key, default)

    def set_data(self, key: str, value: Any) -> None:
        self._data[key] = value

    def chance(self, stream: str) -> Random:
        """A seeded stream of its own for each system, so that one's draws never shift another's."""
        if stream not in self._streams:
            self._streams[stream] = Random(f"{self.seed}/{stream}")
        return self._streams[stream]

    # Time

    def start(self) -> None:
        """Start the systems. The first tick does this if nobody has."""
        if self.started:
            return
        self.started = True
        root = self.entities.get(ROOT_ID)
        if root and (suspended := root.try_peek(SuspendedComponent)):
            root.remove(SuspendedComponent)
            if suspended.tick == self.clock.tick:
                self._suspended = suspended
        for system in self.systems:
            system.start()
        for stream, state in self._suspended.streams.items():
            self.chance(stream).setstate(state)
        self._suspended = SuspendedComponent()

    def suspend(self) -> None:
        """Before the last save of a clean stop, gather what the systems hold only in memory."""
        if not self.started:
            return
        suspended = SuspendedComponent(self.clock.tick)
        suspended.streams = {name: stream.getstate() for name, stream in self._streams.items()}
        for system in self.systems:
            try:
                if (state := system.suspend()) is not None:
                    suspended.systems[system.name] = msgspec.msgpack.encode(state)
            except Exception:
                log.exception("system could not be suspended", system=system.name)
        if suspended.streams or suspended.systems:
            self.root.add(suspended)

    def resumed(self, system_name: str, shape: type[T]) -> T | None:
        """During `start`, what a system gave to `suspend`. None after a crash, or if it no longer fits `shape`."""
        packed = self._suspended.systems.get(system_name)
        if packed is None:
            return None
        try:
            return msgspec.msgpack.decode(packed, type=shape)
        except msgspec.ValidationError as error:
            log.warning("system starts afresh: its state has changed shape", system=system_name, cause=str(error))
            return None

    def tick(self, count: int = 1) -> None:
        """Run whole ticks, straight through."""
        for _ in range(count):
            run_through(self.steps())

    def steps(self) -> Iterator[str]:
        """Run one tick, pausing between deeds. Each pause gives the name of the system that just worked."""
        self.start()
        self.clock.tick += 1
        for timer in self.timers.due():
            try:
                if not timer.cancelled:
                    timer.callback(*timer.args)
            except Exception:
                log.exception("timer failed", callback=timer.callback, args=timer.args, tick=self.clock.tick)
            yield "timers"
        for system in self.systems:
            try:
                for _ in system.update() or ():
                    yield system.name
            except Exception:
                log.exception("system failed", system=system.name, tick=self.clock.tick)
            yield system.name
        self.events.run_coroutines()
