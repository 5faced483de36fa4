"""Leaving, and looking after one's own account."""

from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Refusal
from maid_server.realm import FightingComponent
from maid_server.view import show_outlook


@command("quit", topic="Account", exact=True)
def quit_game(ctx: Context) -> None:
    """Leave the game. You will return where you stand, with all that you carry.

    If you only close the connection, your body stays for a minute.
    """
    if ctx.actor.has(FightingComponent):
        raise Refusal("Not in the middle of a fight! You could 'flee'.")
    show_outlook(ctx.world, ctx.actor)
    ctx.host.dismiss(ctx.actor, "Goodbye.")


@command("password", topic="Account", exact=True, secret=True)
async def password(ctx: Context) -> None:
    """Change your password. You are asked for the old one and the new, and neither is shown."""
    await ctx.host.change_password(ctx)
    ctx.send("Your password has been changed.")


@command("@claim <code:word>", topic="Account", exact=True, secret=True)
async def claim(ctx: Context, code: str) -> None:
    """Become the first admin, with the code that the server's console shows while there is none."""
    await ctx.host.claim(ctx, code)
