"""Seeing how one stands."""

from maid_server import realm
from maid_server.commands import Context, command
from maid_server.engine import Refusal
from maid_server.engine.text import Tone, capital, paint
from maid_server.story.standing import Side
from maid_server.story.standing.view import notoriety_text, standing_line


@command("notoriety|fame|rank|leaderboard [<name>]", topic="Renown")
def notoriety(ctx: Context, name: str = "") -> None:
    """Show your ranks, what is said of you and how widely, and who stands highest. Give a name for someone else's.

    Fame and infamy are the sum of what the villagers believe about you, and a rank of either brings more power and
    more gems. A deed that nobody saw earns nothing, a repeated one less each time, and your own word a quarter.
    The higher ranks also need deeds with a witness, real or planted. Only disproof takes a rank away.
    """
    world = ctx.world
    named = realm.player_named(world, name)
    if named is ctx.actor or name.lower() in ("", "me"):
        ctx.send(notoriety_text(world, ctx.actor))
        return
    npcs = (each for each in world.resource(realm.Names).find(name) if each.has(realm.NPCComponent))
    named = named or next(npcs, None)
    if named is None:
        raise Refusal(f"Nobody has heard of '{name[:60]}'.")
    heading = paint(capital(realm.own_name(named)), Tone.TITLE)
    ctx.send("\n".join([heading, *(standing_line(world, named, side) for side in Side)]))
