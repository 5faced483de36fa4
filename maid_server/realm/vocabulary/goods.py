"""Effects that hand over, and take away, things and coin."""

from typing import Final

from pydantic import Field

from maid_server.authoring import Content
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import counted, several
from maid_server.realm.bodies.state import is_awake, is_player, room_id_of
from maid_server.realm.components import NPCComponent
from maid_server.realm.events import GiftEvent
from maid_server.realm.goods.coin import coins_of, earn, spend
from maid_server.realm.goods.crafting import template_name
from maid_server.realm.goods.items import hands_full
from maid_server.realm.goods.things import make_item, things_like, transfer, use_up
from maid_server.realm.looks.seeing import name_of, the
from maid_server.realm.specs import Amount, ItemId, ItemSpec
from maid_server.realm.vocabulary.conditions import carried_like
from maid_server.realm.vocabulary.speech import tell
from maid_server.rules import SELF, Effect, Runaway, Scope, Who

MOST_IN_A_HEAP: Final = 100
"""Rules make no more of an item in a place that already has this many."""
TO_WHOM = Field(default="", description="To whom. Unset: the player, or else the owner.")
FROM_WHOM = Field(default="", description="From whom. Unset: the player, or else the owner.")


def make_for_rule(world: World, template: str, holder: Entity) -> Entity:
    if world.resource(Content).spec("items", template, ItemSpec) is None:
        raise Refusal(f"there is no item '{template}' any more")
    if len(things_like(world, holder, template)) >= MOST_IN_A_HEAP:
        raise Runaway(f"'{holder.id}' already holds {MOST_IN_A_HEAP} of '{template}'")
    return make_item(world, template, holder)


def require_in_play(scope: Scope, name: str) -> Entity:
    """Whoever is to lose something. Nothing is taken from a player who is logged out."""
    entity = scope.require(name)
    if is_player(entity) and room_id_of(entity) is None:
        raise Refusal("the player has gone")
    return entity


def _face_to_face(giver: Entity | None, receiver: Entity) -> bool:
    """Whether a thing can be seen to pass from hand to hand."""
    if giver is None or giver is receiver or not giver.has(NPCComponent):
        return False
    return is_awake(giver) and room_id_of(giver) == room_id_of(receiver)


class Give(Effect):
    give: ItemId = Field(description="Makes this item for somebody.")
    count: int = Field(default=1, ge=1, le=50, description="How many.")
    who: Who = TO_WHOM
    unseen: bool = Field(default=False, description="Whether it changes hands with nobody noticing, and makes no news.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        giver = scope.find(SELF)
        receiver = scope.require(self.who)
        room_id = room_id_of(receiver)
        for _ in range(self.count):
            if room_id is not None and is_player(receiver) and hands_full(world, receiver):
                item = make_for_rule(world, self.give, world.entities[room_id])
                tell(scope, receiver, f"Your hands are full, so {the(item)} is set down.")
                continue
            item = make_for_rule(world, self.give, receiver)
            if giver and room_id and not self.unseen and _face_to_face(giver, receiver):
                world.events.emit(GiftEvent(giver.id, receiver.id, room_id, item.id))
            else:
                tell(scope, receiver, f"You now have {name_of(item)}.")


class Take(Effect):
    take: ItemId = Field(description="Uses up this item. If they have too few, the rule stops.")
    count: int = Field(default=1, ge=1, le=1000, description="How many.")
    who: Who = FROM_WHOM
    to: Who | None = Field(default=None, description="Who gets it. Unset: it is gone.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        holder = require_in_play(scope, self.who)
        receiver = scope.require(self.to) if self.to else None
        items = carried_like(world, holder, self.take)[: self.count]
        goods = several(self.count, template_name(world, self.take))
        if len(items) < self.count:
            tell(scope, holder, f"That takes {goods}.")
            raise Refusal(f"{scope.name(self.who)} has too few of '{self.take}'")
        for item in items:
            if receiver is None:
                use_up(world, item)
            else:
                transfer(world, item, receiver)
        tell(scope, holder, f"You part with {goods}.")


class Pay(Effect):
    pay: Amount = Field(description="Coin for somebody. An NPC pays as far as its purse goes; a room or item, in full.")
    who: Who = TO_WHOM

    def apply(self, scope: Scope) -> None:
        payer = scope.find(SELF)
        payee = scope.require(self.who)
        coins = self.pay
        if payer is not None and payer is not payee and payer.has(NPCComponent):
            coins = min(coins, coins_of(payer))
            spend(payer, coins)
        if not coins:
            return
        earn(payee, coins)
        if payer and _face_to_face(payer, payee):
            scope.world.events.emit(GiftEvent(payer.id, payee.id, room_id_of(payee) or "", coins=coins))
        else:
            tell(scope, payee, f"You receive {counted(coins, 'coin')}.")


class Charge(Effect):
    charge: Amount = Field(description="Takes coin. If they have too little, the rule stops.")
    who: Who = FROM_WHOM
    to: Who = Field(default=SELF, description="Who gets it. Paid to a room or an item, it is gone.")
    or_less: bool = Field(default=False, description="Whether to take what they have, and go on.")

    def apply(self, scope: Scope) -> None:
        payer = require_in_play(scope, self.who)
        payee = scope.find(self.to)
        coins = min(self.charge, coins_of(payer))
        if coins < self.charge and not self.or_less:
            tell(scope, payer, f"That takes {counted(self.charge, 'coin')}, and you have {coins:,}.")
            raise Refusal(f"{scope.name(self.who)} has only {counted(coins, 'coin')}")
        if not coins:
            return
        spend(payer, coins)
        tell(scope, payer, f"You pay {counted(coins, 'coin')}.")
        if payee is not None and payee is not payer and (payee.has(NPCComponent) or is_player(payee)):
            earn(payee, coins)
            tell(scope, payee, f"You receive {counted(coins, 'coin')}.")
