"""Handling and wearing things."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.slots import (
    EVERYTHING,
    carried,
    for_each,
    held_things,
    in_reach,
    is_container,
    says_all,
    slot,
    some_of,
)
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import capital, counted
from maid_server.realm import CorpseComponent, ItemComponent, name_of, the
from maid_server.realm.bodies.players import check_fair_game
from maid_server.realm.goods.items import has_room
from maid_server.view import grouped


@slot("lying*")
def lying_things(ctx: Context, typed: str) -> list[Entity]:
    """Things on the ground. `all bag` is not the bags, but what a bag holds."""
    realm.require_awake(ctx.actor)
    realm.require_light(ctx.actor)
    quantity, _, name = typed.partition(" ")
    if quantity.lower() in EVERYTHING:
        named = realm.matching(name, in_reach(ctx))
        if named and all(map(is_container, named)):
            raise Refusal("Take what from it?")
    lying = list(realm.things_in(ctx.world, ctx.room))
    if not lying:
        raise Refusal("There is nothing here to pick up.")
    return some_of(typed, lying, "You see no '{}' here.")


@command("get|take|g <items:lying*>", "pick up <items:lying*>", topic="Items", lasting=True)
def get(ctx: Context, items: list[Entity]) -> None:
    """Pick things up: 'get lantern', 'get 2.apple', 'get 3 apples', 'get all'."""
    if all(item.has(CorpseComponent) for item in items):
        raise Refusal("Leave the dead where they lie. You could 'loot corpse'.")
    movable = [item for item in items if not item.peek(ItemComponent).fixed]
    for_each(ctx, movable or items, lambda item: realm.take(ctx.world, ctx.actor, item))


@command(
    "get|take|g <items:name> from|out|off|in [of] <container:containers>",
    "get|take|g <items:name> <container:containers>",
    topic="Items",
    lasting=True,
)
def get_from(ctx: Context, items: str, container: list[Entity]) -> None:
    """Take things out of a container or from a corpse: 'get all from corpse', 'get apple bag'."""
    refusals = []
    for each in container:
        try:
            return _take_from(ctx, items, each)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _take_from(ctx: Context, typed: str, container: Entity) -> None:
    realm.check_not_shut(container)
    inside = list(realm.things_in(ctx.world, container))
    has_coin = realm.coins_of(container) > 0
    if typed.lower() in realm.COIN_WORDS and (has_coin or not realm.matching(typed, inside)):
        realm.loot(ctx.world, ctx.actor, container)
        return
    if typed.lower() in EVERYTHING and has_coin:
        wanted = [container, *inside]
    elif inside:
        wanted = some_of(typed, inside, "There is no '{}' in that.")
    else:
        raise Refusal(f"There is nothing to take from {the(container)}.")

    def take(item: Entity) -> None:
        if item is container:
            realm.loot(ctx.world, ctx.actor, container)
        else:
            realm.take(ctx.world, ctx.actor, item)

    for_each(ctx, wanted, take)


@command("loot [<corpse:thing>]", topic="Items", lasting=True)
def loot(ctx: Context, corpse: Entity | None = None) -> None:
    """Take everything from a corpse, the freshest if you name none."""
    realm.require_light(ctx.actor)
    corpses = [item for item in realm.things_in(ctx.world, ctx.room) if item.has(CorpseComponent)]
    if corpse is None and not corpses:
        raise Refusal("There is no corpse here.")
    _take_from(ctx, "all", corpse or corpses[-1])


@command("drop <items:held*>", topic="Items", lasting=True)
def drop(ctx: Context, items: list[Entity]) -> None:
    """Put things down."""
    for_each(ctx, items, lambda item: realm.drop(ctx.world, ctx.actor, item))


@command("put <items:name> [in|into|on] <container:containers>", topic="Items", lasting=True)
def put(ctx: Context, items: str, container: list[Entity]) -> None:
    """Put things in a container: 'put all in bag', 'put apple bag'."""
    named = held_things(ctx, items)
    with_room = [each for each in container if has_room(ctx.world, each)]
    chosen = (with_room or container)[0]
    others = [item for item in named if item is not chosen]
    for_each(ctx, others or named, lambda item: realm.put(ctx.world, ctx.actor, item, chosen))


@command(
    "give [<amount:number>] coin|coins|gold [to] <target:here>",
    "give <target:here> [<amount:number>] coin|coins|gold",
    topic="Items",
    lasting=True,
)
def give_coins(ctx: Context, target: Entity, amount: int = 1) -> None:
    """Hand coin to someone here."""
    realm.give_coins(ctx.world, ctx.actor, amount, target)


@command("give <items:held*> [to] <target:here>", "give <target:here> <items:held*>", topic="Items", lasting=True)
def give(ctx: Context, items: list[Entity], target: Entity) -> None:
    """Hand something that you carry to someone here."""
    for_each(ctx, items, lambda item: realm.give(ctx.world, ctx.actor, item, target))


@command("inventory|i|inv", topic="Items")
def inventory(ctx: Context) -> None:
    """List what you carry."""
    worn = realm.worn_by(ctx.world, ctx.actor)
    loose = [item for item in carried(ctx) if item not in worn]
    lines = [f"You carry {grouped(loose) or 'nothing'}."]
    for box in carried(ctx):
        inside = realm.things_in(ctx.world, box)
        if inside and not realm.is_shut(box):
            lines.append(f"  In {the(box)}: {grouped(inside)}.")
    if worn:
        lines.append(f"You are using {grouped(worn)}.")
    ctx.send("\n".join([*lines, f"You have {counted(realm.coins_of(ctx.actor), 'coin')}."]))


@command("equipment|eq", topic="Items")
def equipment(ctx: Context) -> None:
    """List what you wear and wield."""
    worn = realm.worn_by(ctx.world, ctx.actor)
    lines = [capital(f"{item.peek(ItemComponent).slot}: {name_of(item)}") for item in worn]
    ctx.send("\n".join(lines) or "You have only your plain clothes and your bare hands.")


@command("wear <items:name>", "wield|hold <items:name>", topic="Items", lasting=True)
def wear(ctx: Context, items: str) -> None:
    """Put something on, or take up a weapon, in place of what you had there. 'wear all' fills only what is bare."""
    named = some_of(items, carried(ctx), "You have no '{}'.")
    if len(named) > 1 or says_all(items):
        named = _best_for_bare_slots(ctx, named)
    for_each(ctx, named, lambda item: realm.wear(ctx.world, ctx.actor, item))


def _best_for_bare_slots(ctx: Context, items: list[Entity]) -> list[Entity]:
    filled = {item.peek(ItemComponent).slot for item in realm.worn_by(ctx.world, ctx.actor)}
    chosen = []
    for item in sorted(items, key=_use_in_a_fight, reverse=True):
        place = item.peek(ItemComponent).slot
        if place and place not in filled:
            filled.add(place)
            chosen.append(item)
    if not chosen:
        raise Refusal("You have nothing more to put on. To change something, name the one that you want.")
    return chosen


def _use_in_a_fight(item: Entity) -> int:
    facts = item.peek(ItemComponent)
    return facts.armour + facts.damage


@command("remove|unwield <items:name>", topic="Items", lasting=True)
def remove(ctx: Context, items: str) -> None:
    """Stop wearing or wielding something."""
    named = some_of(items, realm.worn_by(ctx.world, ctx.actor), "You are using no '{}'.")
    for_each(ctx, named, lambda item: realm.take_off(ctx.world, ctx.actor, item))


@command("eat [meal]", "eat <food:held>", topic="Items", lasting=True)
def eat(ctx: Context, food: Entity | None = None) -> None:
    """Eat something that you carry, or buy a meal where meals are served. Food heals."""
    if food is None:
        realm.dine(ctx.world, ctx.actor)
    elif food.has(realm.DrinkComponent) and not food.peek(ItemComponent).food:
        realm.drink(ctx.world, ctx.actor, food)
    else:
        realm.eat(ctx.world, ctx.actor, food)


@command("unmask [<target:here>]", topic="Items", lasting=True, exact=True)
def unmask(ctx: Context, target: Entity | None = None) -> None:
    """Take off your disguise, or pull one off somebody who is asleep or held.

    Whoever sees it come off knows who the figure was, and lays its deeds of the past day at that person's door.
    """
    wearer = target or ctx.actor
    disguise = realm.disguise_of(wearer)
    if wearer is ctx.actor:
        if disguise is None:
            raise Refusal("You are not in disguise.")
        realm.take_off(ctx.world, ctx.actor, disguise)
        return
    realm.beside(ctx.actor, wearer)
    if disguise is None:
        raise Refusal(capital(f"{realm.the(wearer)} is not in disguise."))
    check_fair_game(ctx.world, ctx.actor, wearer)
    if realm.is_awake(wearer) and not wearer.has(realm.SubduedComponent):
        raise Refusal(capital(f"{realm.the(wearer)} would have to be asleep, or held."))
    realm.transfer(ctx.world, disguise, wearer)
