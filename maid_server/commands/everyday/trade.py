"""Shops and crafts."""

from collections import Counter

from maid_server import minds, realm
from maid_server.authoring import Content
from maid_server.commands.context import Context
from maid_server.commands.slots import bodies_here, for_each, some_of
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, capital, counted, did_you_mean, paint
from maid_server.realm import RecipeSpec, ShopComponent, name_of, the


def _keepers(ctx: Context, named: Entity | None) -> list[Entity]:
    """The one named, or else the shopkeepers here: those who are awake, if any are."""
    if named is not None:
        realm.check_open(ctx.actor, named)
        return [named]
    here = [body for body in bodies_here(ctx) if body.has(ShopComponent)]
    if not here:
        raise Refusal("Nobody here keeps a shop.")
    return list(filter(realm.is_awake, here)) or here


def _favour(ctx: Context, keeper: Entity) -> float:
    """What this keeper's opinion of the player does to prices."""
    realm.check_open(ctx.actor, keeper)
    view = minds.opinion(ctx.world, keeper.id, ctx.actor.id)
    if view.refuses:
        raise Refusal(capital(f"{the(keeper)} has heard about you, and will not take your coin."))
    return view.price_factor


@command("list|wares|shop [<keeper:npc>]", topic="Trade")
def list_wares(ctx: Context, keeper: Entity | None = None) -> None:
    """See what is for sale here. A shopkeeper who thinks well of you asks less."""
    for each in _keepers(ctx, keeper)[:5]:
        ctx.send(_price_list(ctx, each))


def _price_list(ctx: Context, keeper: Entity) -> str:
    favour = _favour(ctx, keeper)
    wares = realm.wares_of(ctx.world, keeper)
    stock = Counter((name_of(item), realm.asking_price(keeper, item, favour)) for item in wares)
    if not stock:
        heading = "has sold out."
    elif favour < 0.95:
        heading = "sells (at a friend's prices):"
    elif favour > 1.05:
        heading = "sells (with a frown, and dearly):"
    else:
        heading = "sells:"
    lines = [f"  {name}: {counted(price, 'coin')} ({count} left)" for (name, price), count in stock.items()]
    return "\n".join([paint(capital(f"{the(keeper)} {heading}"), Tone.TITLE), *lines])


@command("buy <items:name> [from <keeper:npc>]", topic="Trade", lasting=True)
def buy(ctx: Context, items: str, keeper: Entity | None = None) -> None:
    """Buy from a shopkeeper here: 'buy bread', 'buy 2 apples'."""
    sellers = {item: each for each in _keepers(ctx, keeper) for item in realm.wares_of(ctx.world, each)}
    wanted = some_of(items, sellers, "No '{}' is for sale here; 'list' shows what is.")

    def buy_one(item: Entity) -> None:
        seller = sellers[item]
        realm.buy(ctx.world, ctx.actor, item, seller, _favour(ctx, seller))

    for_each(ctx, wanted, buy_one)


@command("sell <items:held*> [to <keeper:npc>]", topic="Trade", lasting=True)
def sell(ctx: Context, items: list[Entity], keeper: Entity | None = None) -> None:
    """Sell to a shopkeeper here, for about half of what a thing is worth."""
    buyer = max(_keepers(ctx, keeper), key=lambda each: each.peek(ShopComponent).buys)
    favour = _favour(ctx, buyer)
    for_each(ctx, items, lambda item: realm.sell(ctx.world, ctx.actor, item, buyer, favour))


@command("craft|make [<product:name>]", topic="Trade", lasting=True)
def craft(ctx: Context, product: str = "") -> None:
    """Make something from what you carry. Alone, list what can be made and what it takes."""
    world = ctx.world
    recipes = world.resource(Content).table("recipes", RecipeSpec).values()
    if not recipes:
        raise Refusal("Nothing can be made in this world.")
    words = {each.recipe_id: realm.words_of(realm.template_name(world, each.makes)) for each in recipes}
    if not product:
        ctx.send("\n".join(_recipe_line(ctx, recipe) for recipe in recipes))
        return
    fitting = [each for each in recipes if set(realm.words_of(product)) <= {each.recipe_id, *words[each.recipe_id]}]
    if not fitting:
        hint = did_you_mean(product[:60], [word for each in words.values() for word in each])
        raise Refusal(f"There is no recipe for '{product[:60]}'.{hint or ' Type craft alone for a list.'}")
    recipe = max(fitting, key=lambda each: realm.ingredients(world, ctx.actor, each) is not None)
    if not recipe.uses:
        raise Refusal("That is a trade that takes years to learn.")
    realm.craft(world, ctx.actor, recipe)


def _recipe_line(ctx: Context, recipe: RecipeSpec) -> str:
    made = realm.goods_in_words(ctx.world, {recipe.makes: recipe.count})
    if recipe.uses:
        needs = f"from {realm.goods_in_words(ctx.world, recipe.uses)}"
    else:
        needs = "made only by those of the trade"
    if recipe.room_tag:
        return capital(f"{made}: {needs}, at the {recipe.room_tag}.")
    return capital(f"{made}: {needs}.")
