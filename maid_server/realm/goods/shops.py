"""Buying and selling. `favour` is what the keeper thinks of the customer: prices are multiplied by it."""

from collections import Counter
from math import ceil

from maid_server.engine import TICKS_PER_DAY, Entity, Refusal, System, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.state import beside, check_awake, is_at_liberty, require_peace
from maid_server.realm.components import HeldComponent, ItemComponent, NPCComponent, ShopComponent
from maid_server.realm.events import TradeEvent
from maid_server.realm.goods.coin import coins_of, earn, pay
from maid_server.realm.goods.items import check_held, check_room_to_carry
from maid_server.realm.goods.things import Use, supplied, things_in, transfer, use_up
from maid_server.realm.looks.seeing import the

RESALE = 0.5
SURPLUS = 5
"""How many of a thing a shop keeps overnight beyond what it is supplied with."""


def wares_of(world: World, keeper: Entity) -> list[Entity]:
    return [item for item in things_in(world, keeper) if item.peek(HeldComponent).for_sale]


def asking_price(keeper: Entity, item: Entity, favour: float = 1) -> int:
    value = item.peek(ItemComponent).value
    return max(1, value, ceil(value * keeper.peek(ShopComponent).markup * favour))


def offer_for(item: Entity, favour: float = 1) -> int:
    return int(item.peek(ItemComponent).value * min(1, RESALE / favour))


def check_open(customer: Entity, keeper: Entity) -> str:
    require_peace(customer)
    room_id = beside(customer, keeper)
    if not keeper.has(ShopComponent):
        raise Refusal(capital(f"{the(keeper)} keeps no shop."))
    check_awake(keeper)
    if not is_at_liberty(keeper):
        raise Refusal(capital(f"{the(keeper)} is in no state to trade."))
    return room_id


def buy(world: World, customer: Entity, item: Entity, keeper: Entity, favour: float = 1) -> None:
    room_id = check_open(customer, keeper)
    held = item.peek(HeldComponent)
    if held.holder_id != keeper.id or not held.for_sale:
        raise Refusal(capital(f"{the(item)} is not for sale."))
    check_room_to_carry(world, customer)
    price = asking_price(keeper, item, favour)
    pay(customer, keeper, price)
    transfer(world, item, customer)
    world.events.emit(TradeEvent(customer.id, keeper.id, room_id, item.id, price))


def sell(world: World, customer: Entity, item: Entity, keeper: Entity, favour: float = 1) -> None:
    room_id = check_open(customer, keeper)
    price = offer_for(item, favour)
    who = capital(the(keeper))
    if check_held(customer, item).stolen_from == keeper.id:
        raise Refusal(f"{who} would know {the(item)} at once. Better not.")
    if not keeper.peek(ShopComponent).buys:
        raise Refusal(f"{who} only sells.")
    if things_in(world, item):
        raise Refusal(f"Empty {the(item)} first.")
    if price < 1:
        raise Refusal(f"{who} will give you nothing for {the(item)}.")
    if price > coins_of(keeper):
        raise Refusal(f"{who} cannot afford {the(item)} today.")
    pay(keeper, customer, price)
    transfer(world, item, keeper).for_sale = True
    world.events.emit(TradeEvent(keeper.id, customer.id, room_id, item.id, price))


class ShopSystem(System):
    """Once a day each shop sends its surplus to market, and has its float again."""

    name = "shops"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._waiting: list[Entity] = []

    def update(self) -> None:
        if self.world.clock.tick % TICKS_PER_DAY == 0:
            self._waiting = list(self.world.having(ShopComponent).values())
        for _ in range(min(5, len(self._waiting))):
            keeper = self._waiting.pop()
            if keeper.world:
                self._balance(keeper)

    def _balance(self, keeper: Entity) -> None:
        seen: Counter[str] = Counter()
        for item in wares_of(self.world, keeper):
            template = item.peek(ItemComponent).template
            seen[template] += 1
            if seen[template] > supplied(self.world, keeper, template).get(Use.SOLD, 0) + SURPLUS:
                earn(keeper, offer_for(item))
                use_up(self.world, item)
        if npc := keeper.try_peek(NPCComponent):
            earn(keeper, max(0, npc.means - coins_of(keeper)))
