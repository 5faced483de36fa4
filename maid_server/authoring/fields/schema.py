"""How a package declares the content that it reads.

A *section* is a top-level YAML key. Several packages may add *facets* to one section: the realm gives an NPC
its name and room, minds its gossip tendency, autonomy its schedule. A section's model is all of its facets'
models joined, and each facet's functions see the joined entry as their own model.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from maid_server.engine import Entity, World

_FIELD_SETS: dict[frozenset[str], set[str]] = {}


class Spec(BaseModel):
    """Base of every content model. Values arrive as the text that was typed, and pydantic converts them."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)
    all_or_nothing: ClassVar[bool] = False
    """Whether it must go whole when one of its conditions or effects names an entry that has gone."""

    def model_post_init(self, context: Any, /) -> None:
        """Share the set of the fields that were written, which is a third of a model's size."""
        shared = _FIELD_SETS.setdefault(frozenset(self.__pydantic_fields_set__), self.__pydantic_fields_set__)
        object.__setattr__(self, "__pydantic_fields_set__", shared)

    def made_with(self) -> Mapping[str, int]:
        """The other entities, by their entries' ids, that each of this entry's is made with. For the world's limit."""
        return {}

    def pairs(self) -> tuple[str, str] | None:
        """Two ids, if this entry does something for every pair of their copies. For the limit on those."""
        return None

    def local_names(self) -> frozenset[str]:
        """Names that mean something only within this mapping, and that a `Ref` which is `local` may use."""
        return frozenset()


M = TypeVar("M", bound=Spec)


@dataclass(frozen=True, slots=True)
class Ref:
    """Marks a field, at any depth, as the key of an entry in one of `sections`, or one of the words `also`."""

    sections: tuple[str, ...]
    also: tuple[str, ...] = ()
    local: bool = False
    """Whether it may instead be one of the `local_names` of a mapping around it."""


def _hour(value: object) -> object:
    if not isinstance(value, str):
        return value
    found = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]+)?)(?::([0-5][0-9]))? ?(am|pm)?", value.lower())
    hours = found and float(found[1]) + int(found[2] or 0) / 60
    if not found or hours is None or not (1 <= hours < 13 if found[3] else hours <= 24):
        raise ValueError("should be a time of day, such as 6, 18:30 or 7pm")
    if found[3] == "pm":
        return hours % 12 + 12
    if found[3] == "am":
        return hours % 12
    return hours


AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
"""Annotates a choice among words, so that `WORK` reads as `work`."""
Hour = Annotated[float, Field(ge=0, le=24), BeforeValidator(_hour)]
Share = Annotated[float, Field(ge=0, le=1)]


class Shape(Enum):
    """What a section's entries become."""

    ENTITIES = "entities"
    """One entity each, or `count` of them. All such sections share one space of ids."""
    TABLE = "table"
    """Definitions that code looks up with `Content.table`: recipes, predicates, archetypes."""
    SEEDS = "seeds"
    """Initial state, applied once for each key: relationships, knowledge."""
    SINGLE = "single"
    """One mapping, not a list: `world`."""


@dataclass(frozen=True, slots=True)
class Facet(Generic[M]):
    """One package's fields in a section, and how they reach the world.

    `create` sets initial state, once, before the entity joins the world. `define` applies the definition: after
    `create`, and again whenever the entry changes, when it must leave state alone. For SEEDS and SINGLE
    sections, which come after all entities, the entity is `world.root`. `withdraw` takes back what `create` did
    for a seed that a builder removes in the game. `revert` drops what play has laid over an entity's definition, for
    `@revert`, and says whether there was anything.
    """

    model: type[M]
    define: Callable[[World, Entity, M], None] | None = None
    create: Callable[[World, Entity, M], None] | None = None
    withdraw: Callable[[World, Entity, M], None] | None = None
    revert: Callable[[World, Entity], bool] | None = None


@dataclass(slots=True)
class Section:
    """A top-level YAML key. Sections are applied in the order that they were added."""

    name: str
    shape: Shape
    key: tuple[str, ...] = ()
    """The fields, as written in YAML, that identify an entry."""
    inherits: tuple[str, str] | None = None
    """A field, and the section whose entry it names and takes defaults from. That section may set any of ours."""
    remove: Callable[[World, Entity], None] | None = None
    """Takes an entity out of the world for good, leaving nothing that dangles."""
    facets: list[Facet[Any]] = field(default_factory=list)
    required: bool = False
    """Whether a world needs at least one entry."""
    nests: str | None = None
    """A field that maps keys of this same section to how many of each an entity is made with. It may not loop."""
    set_aside: Callable[[World, Entity], None] | None = None
    """As `remove`, when the entity's entry is gone: it ends in `world.set_aside`."""
    bring_back: Callable[[World, Entity], None] | None = None
    """Ends in `world.bring_back`, or does nothing if the entity must wait for another."""


@dataclass(frozen=True, slots=True)
class Concern:
    """Something valid that will go wrong in play, found in a freshly built world."""

    section: str
    key: str
    message: str
    kind: str = ""
    """Heads the list when there are many like it: `one-way exits`. Unset: those that are worded alike go together."""
    trail: tuple[str | int, ...] = ()
    """The keys and indexes that lead to it within the entry, so that the warning can give its line."""


class Schema:
    """All the sections that a world's packs have declared."""

    def __init__(self) -> None:
        self.sections: dict[str, Section] = {}
        self.defaults: list[Path] = []
        self.checks: list[Callable[[World], Iterable[Concern]]] = []

    def add_section(self, section: Section, *facets: Facet[Any]) -> None:
        self.sections[section.name] = section
        section.facets.extend(facets)

    def extend(self, section: str, facet: Facet[Any]) -> None:
        """Add fields to another package's section."""
        self.sections[section].facets.append(facet)

    def add_defaults(self, path: Path) -> None:
        """Load this YAML file under every world, whose entries replace those with the same key."""
        self.defaults.append(path)

    def add_check(self, check: Callable[[World], Iterable[Concern]]) -> None:
        """Have `maid check` warn of what this finds."""
        self.checks.append(check)
