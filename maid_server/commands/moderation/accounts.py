"""What admins can do about accounts: roles, approval, kicks, bans and mutes, and seeing who is who."""

import time

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Refusal, Role
from maid_server.engine.text import at_most, indefinite, listing
from maid_server.storage import Account
from maid_server.view import Audience

MOST_LISTED = 50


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
    account = _someone_else(ctx, name)
    session = _session_of(ctx, account)
    if session is None:
        raise Refusal(f"{account.name} is not playing.")
    if reason:
        ctx.host.dismiss(session.actor, f"An admin has disconnected you: {reason}")
    else:
        ctx.host.dismiss(session.actor, "An admin has disconnected you.")
    ctx.send(f"{account.name} has been disconnected.")


@command("@ban <name:word> address [<reason>]", topic="Admin", role=Role.ADMIN)
async def ban_address(ctx: Context, name: str, reason: str = "") -> None:
    """Ban an account and the address that it last came from, until '@unban'.

    Nobody at that address can then play or make an account, except builders and admins. '@whois' shows who shares it.
    """
    account = _someone_else(ctx, name)
    address = _address_of(ctx, account)
    if address is None:
        raise Refusal(f"{account.name} has never connected, so there is no address to ban.")
    await ctx.host.accounts.set_ban(account.name, reason or account.banned or "", address)
    ctx.send(f"{account.name} is banned, and so is the address {address}.")
    shut_out = [each.name for each in _sharing(ctx, account, address) if each.role is Role.PLAYER]
    if shut_out:
        ctx.send(f"That also shuts out {listing(shut_out, most=MOST_LISTED)}. '@unban {account.name}' lifts it.")


@command("@ban <name:word> [<reason>]", topic="Admin", role=Role.ADMIN)
async def ban(ctx: Context, name: str, reason: str = "") -> None:
    """Disconnect a player and keep their account out until '@unban'. They are shown the reason."""
    account = await ctx.host.accounts.set_ban(_someone_else(ctx, name).name, reason)
    ctx.send(f"{account.name} is banned.")
    if account.last_address and not account.banned_address:
        ctx.send(f"To stop them coming back under another name: @ban {account.name} address")


@command("@unban <name:word>", topic="Admin", role=Role.ADMIN)
async def unban(ctx: Context, name: str) -> None:
    """Let a banned account back in, and the address that was banned with it."""
    account = _someone_else(ctx, name)
    if account.banned is None:
        raise Refusal(f"{account.name} is not banned.")
    await ctx.host.accounts.set_ban(account.name, None)
    ctx.send(f"{account.name} may play again.")


@command("@bans", topic="Admin", role=Role.ADMIN)
def bans(ctx: Context) -> None:
    """List the banned accounts and addresses, with the reasons."""
    lines = [f"{account.name}: {_ban_of(account)}" for account in ctx.host.accounts.banned()]
    ctx.send("\n".join(lines) or "Nobody is banned.")


@command("@approve [<name:word>]", topic="Admin", role=Role.ADMIN)
async def approve(ctx: Context, name: str = "") -> None:
    """Let a new account play, where registration needs approval. Alone, list who is waiting. '@ban' turns one down."""
    if name:
        account = await ctx.host.accounts.approve(name[:60])
        ctx.send(f"{account.name} may play now.")
        return
    waiting = ctx.host.accounts.pending()
    lines = [f"{each.name}, since {_stamp(each.created)}, from {each.last_address}" for each in waiting]
    ctx.send("\n".join(at_most(lines, MOST_LISTED)) or "Nobody is waiting for approval.")


@command("@whois <name:word>", topic="Admin", role=Role.ADMIN)
def whois(ctx: Context, name: str) -> None:
    """Show an account: its role, where it connects from, which others come from there, and any ban."""
    account = ctx.host.accounts.named(name[:60])
    player = realm.player_named(ctx.world, account.name)
    session = _session_of(ctx, account)
    facts = {"Made": _stamp(account.created), "Last login": _stamp(account.last_login)}
    facts["Connected"] = f"by {session.connected_by}" if session else "no"
    if address := _address_of(ctx, account):
        facts["Address"] = address
        others = [each.name for each in _sharing(ctx, account, address)]
        facts["Also there"] = listing(others, most=MOST_LISTED) or "nobody"
    if account.banned is not None:
        facts["Banned"] = _ban_of(account)
    if account.pending:
        facts["Approved"] = "not yet"
    if player and player.peek(realm.PlayerComponent).muted:
        facts["Muted"] = "yes"
    rows = [f"  {label + ':':<13}{fact}" for label, fact in facts.items()]
    ctx.send("\n".join([f"{account.name}, {indefinite(str(account.role))}", *rows]))


def _session_of(ctx: Context, account: Account) -> Context | None:
    player = realm.player_named(ctx.world, account.name)
    return next((each for each in ctx.host.online() if each.actor is player), None)


def _address_of(ctx: Context, account: Account) -> str | None:
    if session := _session_of(ctx, account):
        return session.address
    return account.last_address


def _sharing(ctx: Context, account: Account, address: str) -> list[Account]:
    return [each for each in ctx.host.accounts.seen_at(address) if each.name != account.name]


def _ban_of(account: Account) -> str:
    reason = account.banned or "no reason given"
    if account.banned_address:
        return f"{reason} (with the address {account.banned_address})"
    return reason


def _stamp(seconds: float | None) -> str:
    if seconds is None:
        return "never"
    return time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(seconds))


def _someone_else(ctx: Context, name: str) -> Account:
    """Never the admin's own account, so that no slip leaves the server without one."""
    account = ctx.host.accounts.named(name[:60])
    if realm.player_named(ctx.world, account.name) is ctx.actor:
        raise Refusal("You cannot do that to yourself.")
    return account


async def _set_role(ctx: Context, name: str, role: Role) -> None:
    account = await ctx.host.accounts.set_role(_someone_else(ctx, name).name, role)
    ctx.send(f"{account.name} is now {indefinite(str(role))}.")


@command("@mute <name:word>", topic="Admin", role=Role.ADMIN, lasting=True)
def mute(ctx: Context, name: str) -> None:
    """Stop a player's words from reaching anyone, until '@unmute'.

    Their description is hidden, and they cannot follow, wake or give things to other players.
    """
    _set_muted(ctx, name, True)


@command("@unmute <name:word>", topic="Admin", role=Role.ADMIN, lasting=True)
def unmute(ctx: Context, name: str) -> None:
    """Let a muted player speak again."""
    _set_muted(ctx, name, False)


def _set_muted(ctx: Context, name: str, muted: bool) -> None:
    player = realm.player_named(ctx.world, name)
    if player is None:
        raise Refusal(f"Nobody called '{name[:60]}' has played in this world.")
    if player is ctx.actor:
        raise Refusal("You cannot do that to yourself.")
    name = realm.own_name(player)
    if realm.is_muted(player) == muted:
        if muted:
            raise Refusal(f"{name} is already muted.")
        raise Refusal(f"{name} is not muted.")
    player.get(realm.PlayerComponent).muted = muted
    ctx.host.record_mute(name, muted)
    audience = ctx.world.resource(Audience)
    if muted:
        realm.stop_if_unwelcome(ctx.world, player)
        audience.tell(player.id, "An admin has muted you.")
        ctx.send(f"{name} is muted.")
    else:
        audience.tell(player.id, "An admin has unmuted you.")
        ctx.send(f"{name} is no longer muted.")
