"""The built-in tests that complete goals. Each also tells an NPC which actions would bring it about."""

from functools import lru_cache
from typing import ClassVar

import msgspec

from maid_server import realm
from maid_server.authoring import Content
from maid_server.autonomy.goals.goal import ALIGNED_ACTIONS, Goal
from maid_server.autonomy.needs.state import NeedCategory, NeedsComponent, clamp
from maid_server.engine import Entity, World
from maid_server.minds import Relationships
from maid_server.rules import SELF, Condition, SavedScope, Scope


def _share_of(have: float, wanted: float) -> float:
    if have >= wanted:
        return 1.0
    return have / wanted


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
        if npc := world.get_entity(npc_id):
            return clamp(self.measure(world, npc))
        return 0.0

    def measure(self, world: World, npc: Entity) -> float:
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

    def measure(self, world: World, npc: Entity) -> float:
        return _share_of(len(realm.carried_like(world, npc, self.item_id)), self.count)

    def dangles(self, world: World) -> bool:
        known = self.item_id in world.entities or world.resource(Content).spec("items", self.item_id, realm.ItemSpec)
        return not known


class LocationPredicate(Predicate):
    room_id: str
    served_by = ("move_to",)

    def measure(self, world: World, npc: Entity) -> float:
        return float(realm.room_id_of(npc) == self.room_id)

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

    def measure(self, world: World, npc: Entity) -> float:
        tie = world.resource(Relationships).tie(npc.id, self.other_id)
        return _share_of(getattr(tie, self.dimension) + 100, self.minimum + 100)

    def dangles(self, world: World) -> bool:
        return self.other_id not in world.entities


class CurrencyThresholdPredicate(Predicate):
    amount: int
    served_by = ("sell_item", "craft_item", "work")

    def measure(self, world: World, npc: Entity) -> float:
        return _share_of(realm.coins_of(npc), self.amount)


class NeedPredicate(Predicate):
    """A need is back up to `minimum`."""

    need: NeedCategory
    minimum: float = 0.5

    def measure(self, world: World, npc: Entity) -> float:
        return _share_of(npc.peek_or_blank(NeedsComponent).needs.value_of(self.need), self.minimum)


class DeedPredicate(Predicate):
    """The NPC has finished any of `deeds` so many `times`, with `target_id` if that is given."""

    deeds: tuple[str, ...]
    target_id: str | None = None
    times: int = 1
    done: int = 0

    def measure(self, world: World, npc: Entity) -> float:
        return _share_of(self.done, self.times)

    def actions(self) -> tuple[str, ...]:
        return self.deeds


class ConditionPredicate(Predicate):
    """Any condition of the rules. The NPC is `self`, beside whatever roles `scope` has."""

    written: str
    """The condition, as JSON."""
    scope: SavedScope | None = None

    def measure(self, world: World, npc: Entity) -> float:
        scope = Scope.from_saved(world, self.scope or SavedScope({}))
        return float(_read(self.written).holds(scope.binding(SELF, npc)))


@lru_cache(maxsize=4096)
def _read(written: str) -> Condition:
    return Condition.read(msgspec.json.decode(written))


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
