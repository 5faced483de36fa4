"""What a player chooses to hear, and what they have heard.

A player may be ignored twice over, by name and as a disguised figure. The two are kept, listed and lifted apart, and
no reply depends on whether they are the same person.
"""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.moderation.naming import Offender
from maid_server.commands.table import command
from maid_server.engine import Refusal
from maid_server.engine.text import Tone, definite, listing, paint
from maid_server.realm import Ignored, IgnoringComponent
from maid_server.view import Audience

MOST_IGNORED = 200
USUAL_HISTORY = 20


def _ignored_by(ctx: Context) -> list[Ignored]:
    return ctx.actor.peek_or_blank(IgnoringComponent).ignored


@command("ignore [<name:offender>]", topic="Speaking", lasting=True)
def ignore(ctx: Context, name: Offender | None = None) -> None:
    """Stop hearing a player, whatever they wear. Alone, list those whom you ignore.

    You no longer see their words, gestures, description or doings, and they cannot follow you, wake you or give you
    things. A disguised figure can be named as it appears.
    """
    ignored = _ignored_by(ctx)
    if name is None:
        known_as = dict.fromkeys(each.seen_as for each in ignored)
        ctx.send(f"You are ignoring {listing(known_as) or 'nobody'}.")
        return
    if len(ignored) >= MOST_IGNORED:
        raise Refusal(f"You can ignore {MOST_IGNORED} players at the most. 'unignore' somebody first.")
    entry = Ignored(name.player.id, name.seen_as)
    if entry not in ignored:
        ctx.actor.add(IgnoringComponent([*ignored, entry]))
    realm.stop_if_unwelcome(ctx.world, name.player)
    ctx.send(f"You are ignoring {definite(name.seen_as)}. 'unignore' undoes that, and 'report' tells the admins.")


@command("unignore <name:name>", topic="Speaking", lasting=True, exact=True)
def unignore(ctx: Context, name: str) -> None:
    """Hear a player again."""
    ignored = _ignored_by(ctx)
    words = set(realm.words_of(name))
    lifted = [each for each in ignored if words and words <= set(realm.words_of(each.seen_as))]
    if not lifted:
        raise Refusal(f"'{name[:60]}' is not on your list. Type 'ignore' to see it.")
    ctx.actor.add(IgnoringComponent([each for each in ignored if each not in lifted]))
    known_as = dict.fromkeys(definite(each.seen_as) for each in lifted)
    ctx.send(f"You take {listing(known_as)} off your list.")


@command("history [<lines:number>]", topic="Speaking")
def history(ctx: Context, lines: int = USUAL_HISTORY) -> None:
    """Show the last 20 things that you said or heard, or up to 50."""
    heard = list(ctx.world.resource(Audience).transcripts.by_player[ctx.actor.id].heard)
    if not heard:
        raise Refusal("You have heard nothing lately.")
    latest = heard[-max(lines, 1) :]
    rows = [f"{paint(f'[{ctx.world.clock.stamp(each.tick)}]', Tone.FAINT)} {each.text}" for each in latest]
    ctx.screen.send("\n".join(rows))  # not ctx.send: this would push what was really seen out of a report
