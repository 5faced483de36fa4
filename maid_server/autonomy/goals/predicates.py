"""The built-in tests that complete goals. Each also says which actions bring it about, and what it names."""

from typing import ClassVar

import msgspec

from maid_server import realm
from maid_server.authoring import Content
from maid_server.autonomy.goals.goal import ALIGNED_ACTIONS, Goal
from maid_server.autonomy.needs.state import NeedCategory, NeedsComponent, clamp
from maid_server.engine import Entity, World
from maid_server.minds import Relationships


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
        return clamp(self.measure(world, npc)) if npc else 0.0

    def measure(self, world: World, npc: Entity) -> float:
        raise NotImplementedError

    def actions(self) -> tuple[str, ...]:
        return self.served_by

    def dangles(self, world: World) -> bool:
        """Whether it names something that is not in the world."""
        return False


def _share(have: float, wanted: float) -> float:
    return 1.0 if have >= wanted else have / wanted


class HasItemPredicate(Predicate):
    """The NPC carries this very item, or `count` made from this content entry."""

    item_id: str
    count: int = 1
    served_by = ("pick_up_item", "buy_item")

    def matches(self, item: Entity) -> bool:
        return self.item_id in (item.id, item.peek(realm.ItemComponent).template)

    def measure(self, world: World, npc: Entity) -> float:
        return _share(sum(map(self.matches, realm.things_in(world, npc))), self.count)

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
        relationships = world.resource(Relationships)
        read = relationships.trust if self.dimension == "trust" else relationships.friendliness
        return _share(read(npc.id, self.other_id) + 100, self.minimum + 100)

    def dangles(self, world: World) -> bool:
        return self.other_id not in world.entities


class CurrencyThresholdPredicate(Predicate):
    amount: int
    served_by = ("sell_item", "craft_item", "work")

    def measure(self, world: World, npc: Entity) -> float:
        return _share(realm.coins_of(npc), self.amount)


class NeedPredicate(Predicate):
    """A need is back up to `minimum`."""

    need: NeedCategory
    minimum: float = 0.5

    def measure(self, world: World, npc: Entity) -> float:
        needs = npc.try_peek(NeedsComponent)
        return _share(needs.needs.value_of(self.need), self.minimum) if needs else 0.0


class DeedPredicate(Predicate):
    """The NPC has finished any of `deeds` so many `times`, with `target_id` if that is given."""

    deeds: tuple[str, ...]
    target_id: str | None = None
    times: int = 1
    done: int = 0

    def measure(self, world: World, npc: Entity) -> float:
        return _share(self.done, self.times)

    def actions(self) -> tuple[str, ...]:
        return self.deeds


BUILT_IN: dict[str, type[Predicate]] = {
    "coins": CurrencyThresholdPredicate,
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
