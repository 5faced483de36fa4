"""What a player can do when the law wants them, or has them."""

from maid_server import minds
from maid_server.commands import Context, command
from maid_server.engine import Entity, Refusal
from maid_server.story.law import amends
from maid_server.story.law.commands.finding import require_law
from maid_server.story.law.custody import custody_of


@command("surrender", topic="Law", lasting=True, exact=True)
def surrender(ctx: Context) -> None:
    """Give yourself up to a guard. You are heard at once, and no sentence takes more than 140 seconds to serve."""
    require_law(ctx)
    amends.surrender(ctx.world, ctx.actor)


@command("pay [fine]", topic="Law", lasting=True, exact=True)
def pay(ctx: Context) -> None:
    """Pay a guard to settle a petty charge with no hearing, or buy off a sentence at a coin for five seconds."""
    require_law(ctx)
    amends.pay(ctx.world, ctx.actor)


@command("apologise|apologize|confess [to] [<npc:npc>]", topic="Law", lasting=True, exact=True)
def apologise(ctx: Context, npc: Entity | None = None) -> None:
    """Own up. To the victim of a petty wrong, with coin and the goods, it ends the matter.

    In the dock it is a plea of guilty, which halves the sentence.
    """
    if custody_of(ctx.actor) is not None:
        amends.plead_guilty(ctx.world, ctx.actor)
    elif npc is None or not minds.is_npc_with_mind(npc):
        raise Refusal("Apologise to whom? Find whoever you wronged, and 'apologise to NAME'.")
    else:
        amends.apologise_to(ctx.world, ctx.actor, npc)


@command("bribe <npc:npc> [with] [<coins:number>] [coins|coin]", topic="Law", lasting=True, exact=True)
def bribe(ctx: Context, npc: Entity, coins: int | None = None) -> None:
    """Buy a witness's silence, a guard's blind eye, or a lighter sentence. The dutiful and pious will charge you."""
    require_law(ctx)
    amends.bribe(ctx.world, ctx.actor, npc, coins)


@command("escape", topic="Law", lasting=True, exact=True)
def escape(ctx: Context) -> None:
    """Try to get out of the stocks or the gaol while no guard is watching. You will be wanted for it."""
    amends.try_to_escape(ctx.world, ctx.actor)
