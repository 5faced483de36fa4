"""Who a rule is about.

A rule runs in a *scope* of named roles. `self` owns the rule, `player` set it off, and `here` is the room. A trigger
or a caller may bind more, such as `killer` or `accused`, and a condition binds one by picking: `any thief`.
Conditions, effects, variables and text all name people by role or by id.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Final, Protocol, Self

import msgspec
from pydantic import AfterValidator, BaseModel

from maid_server.authoring import Content, Ref, Spec
from maid_server.authoring.fields.models import fields_of
from maid_server.authoring.files.trees import Trail
from maid_server.engine import Entity, Refusal, World

SELF: Final = "self"
PLAYER: Final = "player"
HERE: Final = "here"
USUAL_ROLES: Final = (SELF, PLAYER, HERE)
_PICKING: Final = re.compile(r"any ([a-z_]+)")


@lru_cache(maxsize=4096)
def picked_role(name: str) -> str:
    """`thief` for `any thief`. Empty for a name that picks nobody."""
    match = _PICKING.fullmatch(name)
    return match[1] if match else ""


def _does_not_pick(name: str) -> str:
    if picked_role(name):
        raise ValueError(f"cannot pick with '{name}'. Pick in a condition such as `present`, then use the role")
    return name


Pick = Annotated[str, Ref(("npcs", "items", "rooms"), also=USUAL_ROLES, local=True)]
"""A role, an id, or `any ROLE`."""
Who = Annotated[Pick, AfterValidator(_does_not_pick)]
"""A role or an id."""
Where = Annotated[str, Ref(("rooms",), also=USUAL_ROLES, local=True), AfterValidator(_does_not_pick)]
"""A room's id, or a role, which stands for the room that it is in."""


class Stage(Protocol):
    """What rules need to know of the physical world, which lies above them and provides this."""

    def name(self, entity: Entity, viewer: Entity | None) -> str:
        """What `viewer` would call it within a sentence. With no viewer, its true name."""

    def room_id(self, entity: Entity) -> str | None:
        """The room that it is, or is in, however deep in pockets. None for the dead and the absent."""

    def hindrance(self, owner: Entity) -> str:
        """Why it cannot react now, such as `it is asleep`. Empty if it can."""


class SavedScope(msgspec.Struct, frozen=True, omit_defaults=True):
    """A scope as a component holds it."""

    roles: dict[str, str]
    source: str = ""
    grounds: tuple[int, ...] = ()
    began: int = 0


@dataclass(slots=True)
class Scope:
    """Binding a role gives a new scope, and leaves this one as it was."""

    world: World
    roles: Mapping[str, str]
    """Entity ids, by role. What a belief names only in words is bound as those words."""
    source: str = ""
    """Names the rule in logs, and in the count of what it has waiting."""
    grounds: tuple[int, ...] = ()
    """The ids of the claims on which its conditions have rested, in order."""
    began: int = 0
    """The tick at which its quest, scheme or rule began."""

    @classmethod
    def of(cls, world: World, owner: Entity | str, /, source: str = "", **roles: Entity | str) -> Self:
        """A scope that begins now: `Scope.of(world, guard, source="the stocks", accused=thief)`."""
        ids = {role: _id_of(each) for role, each in {SELF: owner, **roles}.items()}
        return cls(world, ids, source, began=world.clock.tick)

    @classmethod
    def from_saved(cls, world: World, saved: SavedScope) -> Self:
        return cls(world, saved.roles, saved.source, saved.grounds, saved.began)

    def saved(self) -> SavedScope:
        return SavedScope(dict(self.roles), self.source, self.grounds, self.began)

    def binding(self, role: str, entity: Entity | str) -> "Scope":
        return Scope(self.world, {**self.roles, role: _id_of(entity)}, self.source, self.grounds, self.began)

    def resting_on(self, claim_id: int) -> "Scope":
        return Scope(self.world, self.roles, self.source, (*self.grounds, claim_id), self.began)

    def id_of(self, name: str) -> str:
        """The id that a role or an id stands for. No name at all means the player, or else the owner."""
        if not name:
            return self.roles.get(PLAYER) or self.roles.get(SELF, "")
        if name in self.roles:
            return self.roles[name]
        if name == HERE:
            return self.room_id(SELF) or self.room_id(PLAYER) or ""
        if name in USUAL_ROLES:
            return ""
        return name

    def find(self, name: str = "") -> Entity | None:
        """The entity that a name stands for; of an entry with a `count`, the first."""
        entity_id = self.id_of(name)
        entity = self.world.entities.get(entity_id)
        if entity is not None or not entity_id:
            return entity
        return next(iter(self.world.resource(Content).placed(entity_id)), None)

    def find_or_blank(self, name: str) -> Entity:
        """As `find`, for a condition. If there is nobody, it gives a stand-in that is nothing and has nothing."""
        return self.find(name) or Entity("")

    def require(self, name: str = "") -> Entity:
        """As `find`, for an effect that must stop its rule if there is nobody."""
        entity = self.find(name)
        if entity is None:
            raise Refusal(f"there is no '{name or PLAYER}'")
        return entity

    def room_id(self, name: str = HERE) -> str | None:
        """The room that a name stands for, or is in."""
        entity = self.find(name)
        if entity is None:
            return None
        return self.stage.room_id(entity)

    def require_room(self, name: str) -> str:
        """As `room_id`, for an effect that must stop its rule if there is none."""
        room_id = self.room_id(name)
        if room_id is None:
            raise Refusal(f"'{name}' is in no room")
        return room_id

    def name(self, name: str = "") -> str:
        """The true name, for an explanation. What players read goes through `fill`."""
        if role := picked_role(name):
            return self.name(role) if role in self.roles else "whoever is picked"
        entity = self.find(name)
        if entity is None:
            return self.id_of(name) or "nobody"
        return self.stage.name(entity, None)

    @property
    def stage(self) -> Stage:
        return self.world.resource(Stage)  # type: ignore[type-abstract]


def _id_of(entity: Entity | str) -> str:
    return entity if isinstance(entity, str) else entity.id


def placed_parts(value: object, trail: Trail) -> Iterator[tuple[Trail, BaseModel]]:
    """Every model within a model or a collection, at any depth, outermost first, each with the trail to it."""
    if isinstance(value, BaseModel):
        yield trail, value
        for written, (name, _) in fields_of(type(value)).items():
            part = getattr(value, name)
            if part and type(part) not in (str, int, float, bool):
                yield from placed_parts(part, (*trail, written))
    elif isinstance(value, Mapping):
        for key, part in value.items():
            yield from placed_parts(part, (*trail, str(key)))
    elif isinstance(value, list | tuple):
        for index, part in enumerate(value):
            yield from placed_parts(part, (*trail, index))


def parts_of(value: object) -> Iterator[BaseModel]:
    return (part for _, part in placed_parts(value, ()))


class Scripted(Spec):
    """Base of a content model that holds conditions or effects, so that the roles which they name are checked."""

    all_or_nothing = True
    binds: ClassVar[tuple[str, ...]] = ()
    """The roles that whoever runs it binds, besides the usual ones."""

    def local_names(self) -> frozenset[str]:
        return self._roles

    @cached_property
    def _roles(self) -> frozenset[str]:
        texts = [value for part in parts_of(self) for value in vars(part).values() if isinstance(value, str)]
        picks = [text for text in texts if picked_role(text)]
        return frozenset((*self.binds, *picks, *map(picked_role, picks)))
