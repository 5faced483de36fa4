"""Running the server."""

from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Role
from maid_server.engine.text import Tone, paint


@command("@announce <words>", topic="Admin", role=Role.ADMIN)
def announce(ctx: Context, words: str) -> None:
    """Tell everyone who is playing."""
    text = f"{paint('Announcement:', Tone.DANGER)} {words}"
    for listener in ctx.host.online():
        listener.send(text)


@command("@save", topic="Admin", role=Role.ADMIN)
async def save(ctx: Context) -> None:
    """Save everything now. The game saves itself as it goes, so this is never needed."""
    await ctx.host.save()
    ctx.send("Everything is saved.")


@command("@stats", topic="Admin", role=Role.ADMIN)
def stats(ctx: Context) -> None:
    """Show the server's health, population and speed."""
    ctx.send("\n".join(f"{label + ':':<11}{value}" for label, value in ctx.host.stats().items()))


@command("@reboot", topic="Admin", role=Role.ADMIN, lasting=True)
def reboot(ctx: Context) -> None:
    """Start the game afresh on whatever code is installed. Players stay connected and in place.

    If the new code will not load, the old game goes on, and you are told why.
    """
    ctx.host.reboot(ctx)
    ctx.send("Loading the installed code...")


@command("@shutdown [<reason>]", topic="Admin", role=Role.ADMIN)
def shutdown(ctx: Context, reason: str = "") -> None:
    """Say goodbye to everyone, save, and stop the server."""
    ctx.host.shut_down(reason)
