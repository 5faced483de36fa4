"""What a body does with things: taking, dropping, giving, wearing and eating."""

from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.players import check_fair_game
from maid_server.realm.bodies.speech import require_welcome
from maid_server.realm.bodies.state import able, beside, check_awake, check_in_reach, is_player, kind_of, require_peace
from maid_server.realm.components import HealthComponent, HeldComponent, ItemComponent, Kind
from maid_server.realm.conflict.death import CorpseComponent
from maid_server.realm.events import EquipEvent, GiftEvent, ItemDroppedEvent, ItemPickedUpEvent, LootEvent, MealEvent
from maid_server.realm.goods.coin import coins_of, pay, spend
from maid_server.realm.goods.things import announce_disguise, holder_of, things_in, transfer, use_up
from maid_server.realm.looks.seeing import name_of, the
from maid_server.realm.looks.traits import disguise_of, figure_name
from maid_server.realm.props.lids import check_not_shut
from maid_server.realm.props.piles import PileComponent, count_into_purse

CARRY_LIMIT = 50
FOOD = "food"
"""The tag of a room where anyone can get a meal."""
MEAL_PRICE = 1
MEAL_HEALTH = 10
WEAPON_SLOT = "hand"


def check_held(actor: Entity, item: Entity) -> HeldComponent:
    held = item.try_peek(HeldComponent)
    if held is None or held.holder_id != actor.id:
        raise Refusal(f"You do not have {the(item)}.")
    return held


def hands_full(world: World, body: Entity) -> bool:
    return len(things_in(world, body)) >= CARRY_LIMIT


def check_room_to_carry(world: World, actor: Entity) -> None:
    if hands_full(world, actor):
        raise Refusal(f"You cannot carry more than {CARRY_LIMIT} things.")


def _check_access(world: World, actor: Entity, container: Entity) -> None:
    check_in_reach(actor, container)
    check_not_shut(container)
    corpse = container.try_peek(CorpseComponent)
    owner = world.entities.get(corpse.body_id) if corpse else None
    if owner and owner is not actor:
        check_fair_game(world, actor, owner)


def take(world: World, actor: Entity, item: Entity) -> None:
    """Pick something up from the room, or from a container in reach."""
    room_id = able(actor).room_id
    holder = holder_of(world, item)
    container_id = None
    if holder and holder.has(ItemComponent):
        _check_access(world, actor, holder)
        container_id = holder.id
    elif holder is None or holder.id != room_id:
        raise Refusal(capital(f"{the(item)} is not lying here."))
    if item.peek(ItemComponent).fixed:
        raise Refusal(f"You cannot carry {the(item)}.")
    if not item.has(PileComponent):
        check_room_to_carry(world, actor)
    transfer(world, item, actor)
    world.events.emit(ItemPickedUpEvent(actor.id, item.id, room_id, container_id))
    count_into_purse(world, item, actor)


def loot(world: World, actor: Entity, container: Entity) -> None:
    """Take the coin from a corpse."""
    room_id = able(actor).room_id
    _check_access(world, actor, container)
    coins = coins_of(container)
    if not coins:
        raise Refusal(f"There is no coin in {the(container)}.")
    pay(container, actor, coins)
    world.events.emit(LootEvent(actor.id, container.id, room_id, coins))


def drop(world: World, actor: Entity, item: Entity) -> None:
    room_id = able(actor).room_id
    check_held(actor, item)
    transfer(world, item, world.entities[room_id])
    world.events.emit(ItemDroppedEvent(actor.id, item.id, room_id))


def has_room(world: World, container: Entity) -> bool:
    return len(things_in(world, container)) < container.peek(ItemComponent).capacity


def put(world: World, actor: Entity, item: Entity, container: Entity) -> None:
    room_id = able(actor).room_id
    check_held(actor, item)
    _check_access(world, actor, container)
    if not container.peek(ItemComponent).capacity:
        raise Refusal(f"You cannot put things in {the(container)}.")
    if item.peek(ItemComponent).capacity:
        raise Refusal("One container will not go inside another.")
    if not has_room(world, container):
        raise Refusal(capital(f"{the(container)} is full."))
    transfer(world, item, container)
    world.events.emit(ItemDroppedEvent(actor.id, item.id, room_id, container.id))


def _check_receiver(actor: Entity, receiver: Entity) -> str:
    room_id = beside(actor, receiver)
    check_awake(receiver)
    require_welcome(actor, receiver)
    if kind_of(receiver) is Kind.ANIMAL:
        raise Refusal(capital(f"{the(receiver)} has no use for that."))
    return room_id


def give(world: World, actor: Entity, item: Entity, receiver: Entity) -> None:
    room_id = _check_receiver(actor, receiver)
    check_held(actor, item)
    if is_player(receiver) and hands_full(world, receiver):
        raise Refusal(capital(f"{the(receiver)} cannot carry any more."))
    transfer(world, item, receiver)
    world.events.emit(GiftEvent(actor.id, receiver.id, room_id, item.id))


def give_coins(world: World, actor: Entity, coins: int, receiver: Entity) -> None:
    room_id = _check_receiver(actor, receiver)
    if coins < 1:
        raise Refusal("Give at least one coin.")
    pay(actor, receiver, coins)
    world.events.emit(GiftEvent(actor.id, receiver.id, room_id, coins=coins))


def worn_by(world: World, body: Entity) -> list[Entity]:
    return [item for item in things_in(world, body) if item.peek(HeldComponent).worn]


def wear(world: World, actor: Entity, item: Entity) -> None:
    """Wear or wield something, in place of whatever is in its slot."""
    room_id = able(actor).room_id
    held = check_held(actor, item)
    slot = item.peek(ItemComponent).slot
    if not slot:
        raise Refusal(capital(f"{the(item)} is not something to wear or wield."))
    if held.worn:
        raise Refusal(f"You are already using {the(item)}.")
    disguise = disguise_of(actor)
    if disguise and figure_name(item):
        raise Refusal(f"You would have to take off {the(disguise)} first.")
    for other in worn_by(world, actor):
        if other.peek(ItemComponent).slot == slot:
            take_off(world, actor, other)
    item.get(HeldComponent).worn = True
    world.events.emit(EquipEvent(actor.id, item.id, room_id, worn=True))
    announce_disguise(world, actor, item, worn=True)


def take_off(world: World, actor: Entity, item: Entity) -> None:
    room_id = able(actor).room_id
    if not check_held(actor, item).worn:
        raise Refusal(f"You are not using {the(item)}.")
    item.get(HeldComponent).worn = False
    world.events.emit(EquipEvent(actor.id, item.id, room_id, worn=False))
    announce_disguise(world, actor, item, worn=False)


def eat(world: World, actor: Entity, item: Entity) -> None:
    room_id = require_peace(actor).room_id
    check_held(actor, item)
    food = item.peek(ItemComponent).food
    if not food:
        raise Refusal(capital(f"{the(item)} is not food."))
    heal(actor, food)
    use_up(world, item)
    world.events.emit(MealEvent(actor.id, room_id, name_of(item)))


def dine(world: World, actor: Entity) -> None:
    """Have a meal where meals are served. Nobody is turned away for want of a coin."""
    room_id = require_peace(actor).room_id
    if FOOD not in world.entities[room_id].tags:
        raise Refusal("No meals are served here. Name something that you carry: 'eat bread'.")
    price = min(MEAL_PRICE, coins_of(actor))
    spend(actor, price)
    heal(actor, MEAL_HEALTH)
    world.events.emit(MealEvent(actor.id, room_id, "a hot meal", price))


def heal(body: Entity, amount: int) -> None:
    health = body.try_peek(HealthComponent)
    if health and health.current < health.maximum:
        body.get(HealthComponent).current = min(health.maximum, health.current + amount)
