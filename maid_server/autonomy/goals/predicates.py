"""The tests that complete goals.

The testing is done by the rules' conditions. A predicate is the saved form of one, and adds what an NPC needs in order
to plan: which actions bring it about, and what it names. Any other condition can complete a goal too, as a
`ConditionPredicate`.
"""

from functools import lru_cache
from typing import Any, ClassVar

import msgspec

from maid_server import realm
from maid_server.authoring import Content
from maid_server.autonomy.goals.goal import ALIGNED_ACTIONS, Goal
from maid_server.autonomy.needs.state import NeedCategory, clamp
from maid_server.autonomy.needs.vocabulary import Need
from maid_server.engine import Entity, World
from maid_server.minds.vocabulary.ties import Relationship
from maid_server.realm.vocabulary.conditions import At, Carries, Coins, HasItem
from maid_server.rules import HERE, PLAYER, SELF, Condition, SavedScope, Scope, picked_role, share_of


@lru_cache(maxsize=4096)
def _condition(kind: type[Condition], **fields: Any) -> Condition:
    return kind.model_construct(**fields)


class Predicate(msgspec.Struct, gc=False):
    """Holds once its progress reaches 1."""

    served_by: ClassVar[tuple[str, ...]] = ()

    def __post_init__(self) -> None:
        for field in self.__struct_fields__:
            if field.endswith("_id") and getattr(self, field) is not None:
                setattr(self, field, str(getattr(self, field)))

    def evaluate(self, world: World, npc_id: str) -> bool:
        return self.progress_estimate(world, npc_id) >= 1

    def progress_estimate(self, world: World, npc_id: str) -> float:
        npc = world.get_entity(npc_id)
        if not npc:
            return 0.0
        return clamp(self.measure(world, npc))

    def measure(self, world: World, npc: Entity) -> float:
        return self.condition().progress(Scope(world, {SELF: npc.id}))

    def condition(self) -> Condition:
        raise NotImplementedError

    def actions(self) -> tuple[str, ...]:
        return self.served_by

    def dangles(self, world: World) -> bool:
        """Whether it names something that is not in the world."""
        return False


class HasItemPredicate(Predicate):
    """The NPC carries this very item, or `count` made from this content entry."""

    item_id: str
    count: int = 1
    served_by = ("pick_up_item", "buy_item")

    def matches(self, item: Entity) -> bool:
        return self.item_id in (item.id, item.peek(realm.ItemComponent).template)

    def condition(self) -> Condition:
        return _condition(Carries, carries=self.item_id, count=self.count)

    def dangles(self, world: World) -> bool:
        known = self.item_id in world.entities or world.resource(Content).spec("items", self.item_id, realm.ItemSpec)
        return not known


class LocationPredicate(Predicate):
    room_id: str
    served_by = ("move_to",)

    def condition(self) -> Condition:
        return _condition(At, at=self.room_id)

    def dangles(self, world: World) -> bool:
        return self.room_id not in world.entities


class RelationshipThresholdPredicate(Predicate):
    """The NPC's `friendliness` or `trust` toward someone, from -100 to 100, is at least `minimum`."""

    other_id: str
    dimension: str
    minimum: float
    served_by = ("socialize",)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.dimension not in ("friendliness", "trust"):
            raise ValueError(f"A relationship has friendliness and trust, not {self.dimension!r}.")

    def condition(self) -> Condition:
        return _condition(Relationship, relationship=self.other_id, dimension=self.dimension, minimum=self.minimum)

    def dangles(self, world: World) -> bool:
        return self.other_id not in world.entities


class CurrencyThresholdPredicate(Predicate):
    amount: int
    served_by = ("sell_item", "craft_item", "work")

    def condition(self) -> Condition:
        return _condition(Coins, coins=self.amount)


class NeedPredicate(Predicate):
    """A need is back up to `minimum`."""

    need: NeedCategory
    minimum: float = 0.5

    def condition(self) -> Condition:
        return _condition(Need, need=self.need, at_least=self.minimum)


class DeedPredicate(Predicate):
    """The NPC has finished any of `deeds` so many `times`, with `target_id` if that is given."""

    deeds: tuple[str, ...]
    target_id: str | None = None
    times: int = 1
    done: int = 0

    def measure(self, world: World, npc: Entity) -> float:
        return share_of(self.done, self.times)

    def actions(self) -> tuple[str, ...]:
        return self.deeds


class ConditionPredicate(Predicate):
    """Any condition of the rules. The NPC is `self`, beside whatever roles `scope` has."""

    written: str
    """The condition, as JSON."""
    scope: SavedScope | None = None

    def condition(self) -> Condition:
        return _read(self.written)

    def measure(self, world: World, npc: Entity) -> float:
        scope = Scope.from_saved(world, self.scope or SavedScope({}))
        return self.condition().progress(scope.binding(SELF, npc))


@lru_cache(maxsize=4096)
def _read(written: str) -> Condition:
    return Condition.read(msgspec.json.decode(written))


def predicate_for(condition: Condition, scope: Scope | None = None) -> Predicate:
    """A rules condition as a goal's predicate. Give `scope` if it names roles.

    Simple conditions become predicates that an NPC knows how to meet, such as `HasItemPredicate`. The rest are only
    tested.
    """
    roles = scope.roles if scope else {}
    who = getattr(condition, "who", "")
    if who == SELF or (not who and PLAYER not in roles):
        match condition:
            case HasItem():
                return HasItemPredicate(condition.has_item)
            case Carries(worn=False):
                return HasItemPredicate(condition.carries, condition.count)
            case Coins():
                return CurrencyThresholdPredicate(condition.coins)
            case At() if condition.at not in (*roles, HERE):
                return LocationPredicate(condition.at)
            case Need(at_least=float() as minimum, at_most=None):
                return NeedPredicate(condition.need, minimum)
            case Relationship(maximum=None) if not picked_role(condition.relationship):
                other_id = roles.get(condition.relationship, condition.relationship)
                return RelationshipThresholdPredicate(other_id, condition.dimension, condition.least or 0)
    return ConditionPredicate(msgspec.json.encode(condition.written()).decode(), scope.saved() if scope else None)


BUILT_IN: dict[str, type[Predicate]] = {
    "coins": CurrencyThresholdPredicate,
    "condition": ConditionPredicate,
    "deed": DeedPredicate,
    "has_item": HasItemPredicate,
    "location": LocationPredicate,
    "need": NeedPredicate,
    "relationship": RelationshipThresholdPredicate,
}


def next_step(world: World, npc: Entity, goal: Goal) -> Predicate | None:
    """The first of a goal's built-in conditions that does not yet hold."""
    for condition in goal.conditions:
        if isinstance(predicate := condition.predicate, Predicate) and predicate.measure(world, npc) < 1:
            return predicate
    return None


def actions_for(world: World, npc: Entity, goal: Goal) -> tuple[str, ...]:
    """The actions that serve a goal now: its own, else those of its next step, else those of its category."""
    if goal.actions:
        return goal.actions
    step = next_step(world, npc, goal)
    return (step and step.actions()) or ALIGNED_ACTIONS[goal.category]
