"""Violence and theft."""

from maid_server import minds, realm
from maid_server.commands.context import Context
from maid_server.commands.slots import bodies_here, one_of
from maid_server.commands.table import ADVICE, command
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm import HealthComponent, the
from maid_server.view.looks import condition, grouped

_PROTECTORS = frozenset(("guard", "brave"))
"""The tags of those who step in for a villager."""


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
    """Judge how a fight would go. It counts wounds, and whoever else here would join in."""
    if target is ctx.actor:
        raise Refusal("It would be a draw.")
    others = [body for body in bodies_here(ctx) if body is not target]
    allies = [body for body in others if _would_join(ctx, body, target)]
    friends = [body for body in others if _opponent_of(body) == target.id]
    health = ctx.actor.peek(HealthComponent)
    margin = health.current / _harm_expected(ctx, [target, *allies], friends)
    badly_hurt = health.current < health.maximum / 2
    if badly_hurt:
        margin *= 2 * health.current / health.maximum  # there is less room for bad luck
    who = the(target)
    if allies:
        who += f", with {grouped(allies)} to help,"
    verdict = next(words for least, words in ADVICE["odds"].items() if margin >= float(least))
    ctx.send(capital(f"{who} {verdict}."))
    if badly_hurt:
        ctx.send(f"You are {condition(health)}, and would do better after a 'rest'.")


def _opponent_of(body: Entity) -> str:
    fight = body.try_peek(realm.FightingComponent)
    if not fight:
        return ""
    return fight.opponent_id


def _would_join(ctx: Context, body: Entity, target: Entity) -> bool:
    """Whether an onlooker would fight against the player, as far as one can tell by looking."""
    if body.has(realm.FightingComponent):
        return _opponent_of(body) == ctx.actor.id
    if not realm.is_awake(body) or body.has(realm.SubduedComponent):
        return False
    if realm.AGGRESSIVE in body.tags:
        return True
    return realm.kind_of(target) is realm.Kind.VILLAGER and not _PROTECTORS.isdisjoint(body.tags)


def _harm_expected(ctx: Context, foes: list[Entity], friends: list[Entity]) -> float:
    """The damage that the player would take while beating the foes, one after another."""
    rounds = 0.0
    harm = 0.0
    for foe in foes:
        dealt = sum(_usual_blow(ctx.world, each, foe) for each in (ctx.actor, *friends))
        health = foe.peek_or_blank(HealthComponent)
        rounds += max(1, health.current / dealt)
        harm += rounds * _usual_blow(ctx.world, foe, ctx.actor)
    return harm


def _usual_blow(world: World, striker: Entity, struck: Entity) -> float:
    hardest, _ = realm.might(world, striker)
    _, armour = realm.might(world, struck)
    return max(0.5, 0.75 * hardest - armour / 2)


@command("steal [<item:name>] from <victim:here>", "rob|pickpocket <victim:here>", topic="Fighting", lasting=True)
def steal(ctx: Context, victim: Entity, item: str = "coins") -> None:
    """Try to lift an item, or coin, from someone. Onlookers may see, and all of them do if you fail.

    It works 50 times in 100 by day, 65 by night, and 90 on somebody asleep or subdued. A sleeper has at most 15 coins
    within reach. For a purse that was robbed in the last two days it is 30, unless its owner is subdued.
    """
    wanted = None
    if item.lower() not in ("coin", "coins", "gold", "money", "purse"):
        wanted = one_of(item, realm.things_in(ctx.world, victim), "You see no '{}' to steal.")
    wary = wanted is None and ctx.world.resource(minds.DiscoverySystem).was_robbed_lately(victim)
    odds = realm.odds_of_theft(ctx.world, victim, wary=wary)
    if not realm.steal(ctx.world, ctx.actor, victim, wanted, wary=wary):
        ctx.send(f"Your chance was {odds:.0%}. {ADVICE['theft']['wary' if wary else 'usual']}")


@command("slip <item:held> on|onto|to <sleeper:here>", topic="Fighting", lasting=True, exact=True)
def slip(ctx: Context, item: Entity, sleeper: Entity) -> None:
    """Leave stolen goods or a disguise on a sleeping villager, for the watch to find when it arrests them."""
    realm.slip(ctx.world, ctx.actor, item, sleeper)
    ctx.send(f"You slip {the(item)} among the things of {the(sleeper)}, who sleeps on.")
