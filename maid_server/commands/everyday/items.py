"""Handling things."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.slots import carried, some_of
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import capital, counted
from maid_server.realm import CorpseComponent, HeldComponent, ItemComponent, name_of, the
from maid_server.view.looks import grouped

_COIN = ("coin", "coins", "gold", "money")


@command("get|take|g <items:name> from|out|off [of] <container:thing>", topic="Items", lasting=True)
def get_from(ctx: Context, items: str, container: Entity) -> None:
    """Take things out of a container or from a corpse: 'get all from corpse'."""
    inside = list(realm.things_in(ctx.world, container))
    wants_all, wants_coin = items.lower() in ("all", "everything"), items.lower() in _COIN
    if wants_coin or (wants_all and realm.coins_of(container)):
        realm.loot(ctx.world, ctx.actor, container)
        if wants_coin or not inside:
            return
    if not inside:
        raise Refusal(f"There is nothing to take from {the(container)}.")
    for item in some_of(items, inside, "There is no '{}' in that."):
        realm.take(ctx.world, ctx.actor, item)


@command("get|take|g <items:name>", "pick up <items:name>", topic="Items", lasting=True)
def get(ctx: Context, items: str) -> None:
    """Pick things up: 'get lantern', 'get 2.apple', 'get 3 apples', 'get all'."""
    realm.require_awake(ctx.actor)
    lying = list(realm.things_in(ctx.world, ctx.room))
    if not lying:
        raise Refusal("There is nothing here to pick up.")
    found = some_of(items, lying, "You see no '{}' here.")
    if all(item.has(CorpseComponent) for item in found):
        raise Refusal("Leave the dead where they lie. You could 'loot corpse'.")
    for item in [item for item in found if not item.peek(ItemComponent).fixed] or found:
        realm.take(ctx.world, ctx.actor, item)


@command("loot [<corpse:thing>]", topic="Items", lasting=True)
def loot(ctx: Context, corpse: Entity | None = None) -> None:
    """Take everything from a corpse, the freshest if you name none."""
    corpses = [item for item in realm.things_in(ctx.world, ctx.room) if item.has(CorpseComponent)]
    if corpse is None and not corpses:
        raise Refusal("There is no corpse here.")
    get_from.function(ctx, "all", corpse or corpses[-1])


@command("drop <items:held*>", topic="Items", lasting=True)
def drop(ctx: Context, items: list[Entity]) -> None:
    """Put things down."""
    for item in items:
        realm.drop(ctx.world, ctx.actor, item)


@command("put <items:held*> in|into|on <container:thing>", topic="Items", lasting=True)
def put(ctx: Context, items: list[Entity], container: Entity) -> None:
    """Put things in a container."""
    for item in [item for item in items if item is not container] or items:
        realm.put(ctx.world, ctx.actor, item, container)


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
    for item in items:
        realm.give(ctx.world, ctx.actor, item, target)


@command("inventory|i|inv", topic="Items")
def inventory(ctx: Context) -> None:
    """List what you carry."""
    worn = realm.worn_by(ctx.world, ctx.actor)
    loose = [item for item in carried(ctx) if item not in worn]
    lines = [f"You carry {grouped(loose) or 'nothing'}."]
    lines += [
        f"  In {the(box)}: {grouped(inside)}." for box in carried(ctx) if (inside := realm.things_in(ctx.world, box))
    ]
    if worn:
        lines.append(f"You are using {grouped(worn)}.")
    ctx.send("\n".join([*lines, f"You have {counted(realm.coins_of(ctx.actor), 'coin')}."]))


@command("equipment|eq", topic="Items")
def equipment(ctx: Context) -> None:
    """List what you wear and wield."""
    worn = realm.worn_by(ctx.world, ctx.actor)
    lines = [capital(f"{item.peek(ItemComponent).slot}: {name_of(item)}") for item in worn]
    ctx.send("\n".join(lines) or "You have only your plain clothes and your bare hands.")


@command("wear <items:held*>", "wield|hold <items:held*>", topic="Items", lasting=True)
def wear(ctx: Context, items: list[Entity]) -> None:
    """Put something on, or take up a weapon, in place of what you had there."""
    by_slot = {item.peek(ItemComponent).slot: item for item in items if item.peek(ItemComponent).slot}
    for item in by_slot.values() or items:
        realm.wear(ctx.world, ctx.actor, item)


@command("remove|unwield <items:name>", topic="Items", lasting=True)
def remove(ctx: Context, items: str) -> None:
    """Stop wearing or wielding something."""
    worn = [item for item in carried(ctx) if item.peek(HeldComponent).worn]
    for item in some_of(items, worn, "You are using no '{}'."):
        realm.take_off(ctx.world, ctx.actor, item)


@command("eat [meal]", "eat <food:held>", topic="Items", lasting=True)
def eat(ctx: Context, food: Entity | None = None) -> None:
    """Eat something that you carry, or buy a meal where meals are served. Food heals."""
    if food is None:
        realm.dine(ctx.world, ctx.actor)
    else:
        realm.eat(ctx.world, ctx.actor, food)
