"""Goals, and the conditions that complete them."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any, Protocol
from uuid import NAMESPACE_OID, UUID, uuid5

import msgspec

from maid_server.autonomy.components import BrainPart
from maid_server.engine import World

MAX_ACTIVE = 5
MAX_COMPLETED = 20


class GoalCategory(StrEnum):
    ACQUIRE = "acquire"
    CRAFT = "craft"
    SOCIAL = "social"
    PROTECT = "protect"
    EXPLORE = "explore"
    REVENGE = "revenge"
    AMBITION = "ambition"
    DUTY = "duty"


class GoalSource(StrEnum):
    INNATE = "innate"
    NEED = "need"
    MEMORY = "memory"
    RELATIONSHIP = "relationship"
    PERSONALITY = "personality"
    QUEST = "quest"
    SCHEME = "scheme"


ALIGNED_ACTIONS = {
    GoalCategory.ACQUIRE: ("move_to", "sell_item", "pick_up_item"),
    GoalCategory.CRAFT: ("craft_item",),
    GoalCategory.SOCIAL: ("socialize", "gossip"),
    GoalCategory.PROTECT: ("guard", "patrol"),
    GoalCategory.EXPLORE: ("move_to", "investigate", "open_door"),
    GoalCategory.REVENGE: ("investigate", "guard"),
    GoalCategory.AMBITION: ("craft_item", "sell_item"),
    GoalCategory.DUTY: ("patrol", "guard"),
}


class GoalPredicate(Protocol):
    """A test of the world on an NPC's behalf."""

    def evaluate(self, world: World, npc_id: str) -> bool: ...

    def progress_estimate(self, world: World, npc_id: str) -> float:
        """How near the test is to passing, from 0 to 1."""


class PredicateKinds(dict[str, type[Any]]):
    """A world's predicate classes, by the names that saves know them by."""


def register_predicate(world: World, kind: type[GoalPredicate], name: str) -> None:
    """Have predicates of this class saved, by their fields, under `name`, which must never change."""
    if world.resource(PredicateKinds).setdefault(name, kind) is not kind:
        raise ValueError(f"Two predicates are registered as {name!r}.")
    setattr(kind, "saved_as", name)  # noqa: B010


class UnknownPredicate(msgspec.Struct):
    """A saved predicate that no loaded pack has registered. It never holds, and is saved again as it came."""

    name: str
    fields: dict[str, Any]

    def evaluate(self, world: World, npc_id: str) -> bool:
        return False

    def progress_estimate(self, world: World, npc_id: str) -> float:
        return 0.0


class GoalCondition:
    """One thing that must hold for a goal to be complete."""

    __slots__ = ("description", "predicate")

    fields_with_ids = ("predicate",)

    def __init__(self, predicate: GoalPredicate, description: str = "") -> None:
        self.predicate = predicate
        self.description = description

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GoalCondition) and self.to_saved() == other.to_saved()

    def __repr__(self) -> str:
        return f"GoalCondition({self.predicate!r}, {self.description!r})"

    def to_saved(self) -> object:
        predicate = self.predicate
        kind = type(self.predicate)
        if isinstance(predicate, UnknownPredicate):
            return predicate.name, predicate.fields, self.description
        names = getattr(kind, "__slots__", None) or getattr(predicate, "__dict__", ())
        fields = msgspec.to_builtins({name: getattr(predicate, name) for name in names})
        return vars(kind).get("saved_as", kind.__qualname__), fields, self.description

    @classmethod
    def from_saved(cls, data: Any, world: World) -> GoalCondition:
        name, fields, description = data
        kind = world.resource(PredicateKinds).get(name)
        if kind is None:
            return cls(UnknownPredicate(name, fields), description)
        if issubclass(kind, msgspec.Struct):
            return cls(msgspec.convert(fields, kind), description)  # type: ignore[arg-type]
        predicate = object.__new__(kind)
        for field, value in fields.items():
            object.__setattr__(predicate, field, value)
        return cls(predicate, description)


@lru_cache(maxsize=1 << 14)
def goal_id(category: GoalCategory, description: str, target_id: str | None) -> UUID:
    """The same goal always has the same id, so that nobody holds it twice and a seed replays exactly."""
    return uuid5(NAMESPACE_OID, f"{category}/{description}/{target_id}")


_UNSET = UUID(int=0)


class Goal(msgspec.Struct, omit_defaults=True):
    """Something that an NPC is after. With no conditions, it is complete after four stints of its actions."""

    category: GoalCategory
    description: str
    priority: float = 0.5
    source: GoalSource = GoalSource.INNATE
    conditions: list[GoalCondition] = msgspec.field(default_factory=list)
    deadline: int | None = None
    """The last tick at which it can be completed."""
    progress: float = 0.0
    target_id: str | None = None
    """Whom or what it is about."""
    actions: tuple[str, ...] = ()
    """The actions that serve it, if not those of its conditions or its category."""
    claim_id: int | None = None
    """The memory that it was born of."""
    anchored: bool = False
    """Whether all that it names has been seen to exist, so that anything now missing has been removed."""
    id: UUID = _UNSET

    def __post_init__(self) -> None:
        if self.target_id is not None:
            self.target_id = str(self.target_id)
        if self.id is _UNSET:
            self.id = goal_id(self.category, self.description, self.target_id)


def by_priority(goals: list[Goal]) -> list[Goal]:
    return sorted(goals, key=lambda goal: -goal.priority)


class GoalsComponent(BrainPart, omit_defaults=True):
    """An NPC's goals, most pressing first, and the ids of those that have ended."""

    active_goals: list[Goal] = msgspec.field(default_factory=list)
    completed_goals: Sequence[UUID] = ()
    failed_goals: Sequence[UUID] = ()
    goal_generation_cooldown: float = 0.0
    """The world second until which no goals are generated, urgent needs aside."""
    resting: dict[UUID, int] | None = None
    """For each goal that ended lately, the tick until which it is not taken up again."""
    seeded: tuple[UUID, ...] = ()
    """The goals that content has given it, which are given only once."""

    def __post_init__(self) -> None:
        if self.active_goals:
            self.active_goals = by_priority(self.active_goals)[:MAX_ACTIVE]
        self.completed_goals = self.completed_goals[-MAX_COMPLETED:]

    def is_resting(self, goal: Goal, now: int) -> bool:
        return self.resting is not None and self.resting.get(goal.id, 0) > now
