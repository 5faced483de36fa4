"""Violence and theft."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.slots import one_of
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm import HealthComponent, the

# By how many times longer you would last than they would.
_ODDS = (
    (3, "would be no match for you"),
    (1.4, "would most likely lose to you"),
    (0.75, "would be an even match for you"),
    (0.4, "would most likely beat you. Better arms, or a friend, would help"),
    (0, "would make short work of you"),
)


@command("attack|kill|k|hit <target:here>", topic="Fighting", lasting=True)
def attack(ctx: Context, target: Entity) -> None:
    """Start a fight. It goes on until one of you falls or flees, and whoever sees it will talk."""
    realm.attack(ctx.world, ctx.actor, target)


@command("flee", topic="Fighting")
def flee(ctx: Context) -> None:
    """Try to get out of a fight, by any open exit."""
    realm.flee(ctx.world, ctx.actor)


@command("consider|con <target:here>", topic="Fighting")
def consider(ctx: Context, target: Entity) -> None:
    """Judge how a fight would go."""
    if target is ctx.actor:
        raise Refusal("It would be a draw.")
    ratio = _rounds_to_fall(ctx.world, ctx.actor, target) / _rounds_to_fall(ctx.world, target, ctx.actor)
    ctx.send(capital(f"{the(target)} {next(words for least, words in _ODDS if ratio >= least)}."))


def _rounds_to_fall(world: World, body: Entity, foe: Entity) -> float:
    blow = max(0.5, 0.75 * realm.might(world, foe)[0] - realm.might(world, body)[1] / 2)
    return max(1, (body.try_peek(HealthComponent) or HealthComponent()).current) / blow


@command("steal [<item:name>] from <victim:here>", "rob|pickpocket <victim:here>", topic="Fighting", lasting=True)
def steal(ctx: Context, victim: Entity, item: str = "coins") -> None:
    """Try to lift an item, or coin, from someone. It is easier by night and on a sleeper, and onlookers may see."""
    wanted = None
    if item.lower() not in ("coin", "coins", "gold", "money", "purse"):
        wanted = one_of(item, realm.things_in(ctx.world, victim), "You see no '{}' to steal.")
    realm.steal(ctx.world, ctx.actor, victim, wanted)
