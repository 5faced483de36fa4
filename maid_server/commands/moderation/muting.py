"""Silencing a player for everyone."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.table import command
from maid_server.engine import Refusal, Role
from maid_server.view import Audience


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
