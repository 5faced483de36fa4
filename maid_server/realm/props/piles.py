"""Piles of coin: items that turn into coin in the purse of whoever gets them."""

from typing import Self

import msgspec
from pydantic import Field, model_validator

from maid_server.authoring import Spec
from maid_server.engine import Component, Entity, System, World
from maid_server.engine.text import counted
from maid_server.realm.bodies.names import DescriptionComponent
from maid_server.realm.bodies.state import is_player
from maid_server.realm.components import HeldComponent
from maid_server.realm.goods.coin import earn
from maid_server.realm.goods.things import holder_of, use_up
from maid_server.realm.specs import Amount
from maid_server.rules import ShownEvent

COIN_WORDS = ("coin", "coins", "gold", "money")


class PileSpec(Spec):
    coins: Amount = Field(default=0, description="Makes it a pile of coin, which goes into the purse of its taker.")

    @model_validator(mode="after")
    def _holds_nothing(self) -> Self:
        fields = dict(self)
        if self.coins and (fields.get("capacity") or fields.get("contains")):
            raise ValueError("`coins` makes a pile, not a container. Make the pile an item, and list it in `contains`")
        return self


class PileComponent(Component, gc=False):
    coins: int

    def attached(self, world: World, entity: Entity) -> None:
        world.resource(PileSystem).moved[entity.id] = entity


def define_pile(world: World, item: Entity, spec: PileSpec) -> None:
    if not spec.coins:
        item.remove(PileComponent)
        return
    item.add(PileComponent(spec.coins))
    description = item.peek(DescriptionComponent)
    item.add(msgspec.structs.replace(description, keywords=[*description.keywords, *COIN_WORDS]))


def count_into_purse(world: World, item: Entity, body: Entity) -> None:
    """Call this once a body has an item. It does nothing unless the item is a pile."""
    pile = item.try_peek(PileComponent)
    if pile is None or item.world is None:
        return
    use_up(world, item)
    earn(body, pile.coins)
    world.events.emit(ShownEvent(body.id, f"You count {counted(pile.coins, 'coin')} into your purse.", lasting=True))


class PileSystem(System):
    """Counts the piles that reach a player without being picked up: as gifts, rewards, or stolen goods."""

    name = "piles"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.moved = world.changes.watch(HeldComponent)
        """The items that have changed hands since the last tick, and the piles that are new."""

    def update(self) -> None:
        piles = [item for item in self.moved.values() if item.has(PileComponent)]
        self.moved.clear()
        for pile in piles:
            holder = holder_of(self.world, pile)
            if holder is not None and is_player(holder):
                count_into_purse(self.world, pile, holder)
