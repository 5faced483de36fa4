"""Running the server, and keeping order among its players."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Refusal, Role
from maid_server.engine.text import Tone, indefinite, listing, paint
from maid_server.storage import Account
from maid_server.view import Audience


@command("@grant <name:word> <role:word>", topic="Admin", role=Role.ADMIN)
async def grant(ctx: Context, name: str, role: str) -> None:
    """Make someone a player, a builder or an admin, at once."""
    if role.upper() not in Role.__members__:
        raise Refusal(f"A role is {listing(map(str, Role), 'or')}.")
    await _set_role(ctx, name, Role[role.upper()])


@command("@revoke <name:word>", topic="Admin", role=Role.ADMIN)
async def revoke(ctx: Context, name: str) -> None:
    """Make a builder or an admin an ordinary player again."""
    await _set_role(ctx, name, Role.PLAYER)


@command("@kick <name:word> [<reason>]", topic="Admin", role=Role.ADMIN)
def kick(ctx: Context, name: str, reason: str = "") -> None:
    """Disconnect a player, who may come back."""
    name = _someone_else(ctx, name).name
    player = realm.player_named(ctx.world, name)
    if player is None or player.id not in ctx.world.resource(Audience).screens:
        raise Refusal(f"{name} is not playing.")
    ctx.host.dismiss(player, f"An admin has disconnected you{f': {reason}' if reason else '.'}")
    ctx.send(f"{name} has been disconnected.")


@command("@ban <name:word> [<reason>]", topic="Admin", role=Role.ADMIN)
async def ban(ctx: Context, name: str, reason: str = "") -> None:
    """Disconnect a player and keep their account out until '@unban'. They are shown the reason."""
    account = await ctx.host.accounts.set_ban(_someone_else(ctx, name).name, reason)
    ctx.send(f"{account.name} is banned.")


@command("@unban <name:word>", topic="Admin", role=Role.ADMIN)
async def unban(ctx: Context, name: str) -> None:
    """Let a banned account back in."""
    account = _someone_else(ctx, name)
    if account.banned is None:
        raise Refusal(f"{account.name} is not banned.")
    await ctx.host.accounts.set_ban(account.name, None)
    ctx.send(f"{account.name} may play again.")


@command("@bans", topic="Admin", role=Role.ADMIN)
def bans(ctx: Context) -> None:
    """List the banned accounts, with the reasons."""
    banned = (account for account in ctx.host.accounts.all() if account.banned is not None)
    ctx.send("\n".join(f"{each.name}: {each.banned or 'no reason given'}" for each in banned) or "Nobody is banned.")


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


@command("@shutdown [<reason>]", topic="Admin", role=Role.ADMIN)
def shutdown(ctx: Context, reason: str = "") -> None:
    """Say goodbye to everyone, save, and stop the server."""
    ctx.host.shut_down(reason)


def _someone_else(ctx: Context, name: str) -> Account:
    """Never the admin's own account, so that no slip leaves the server without one."""
    account = ctx.host.accounts.named(name[:60])
    if realm.player_named(ctx.world, account.name) is ctx.actor:
        raise Refusal("You cannot do that to yourself.")
    return account


async def _set_role(ctx: Context, name: str, role: Role) -> None:
    account = await ctx.host.accounts.set_role(_someone_else(ctx, name).name, role)
    ctx.send(f"{account.name} is now {indefinite(str(role))}.")
