"""Sending and reading letters."""

from typing import Final

from maid_server import realm
from maid_server.commands import Context, command, number, slot
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, counted, paint
from maid_server.story.post.board_commands import TOPIC
from maid_server.story.post.letters import mark_read, send_letter, unread_from
from maid_server.story.post.posts import PostComponent, discard, readable_at
from maid_server.story.post.view import PAGE, post_row
from maid_server.view import Audience

PREVIEW: Final = 40


def _player_named(ctx: Context, typed: str) -> Entity:
    """By their whole name, on or not."""
    player = realm.player_named(ctx.world, typed.rstrip(":,"))
    if player is None:
        raise Refusal(f"There is no player called '{typed[:60]}'. Give the whole name.")
    return player


any_player = slot("any_player")(_player_named)


def _letters(ctx: Context) -> list[Entity]:
    return readable_at(ctx.world, ctx.actor.id, ctx.actor)


@slot("letter")
def letter_number(ctx: Context, typed: str) -> object:
    """For a player with no letters, `read 2` keeps its other meanings."""
    if not _letters(ctx):
        raise Refusal("You have no letters.")
    return number.resolve(ctx, typed)


def _letter_at(ctx: Context, position: int) -> Entity:
    letters = _letters(ctx)
    if not 1 <= position <= len(letters):
        raise Refusal(f"There is no letter {position}. You have {counted(len(letters), 'letter')}.")
    return letters[position - 1]


@command("mail [list|read]", "read [my] mail", topic=TOPIC, exact=True)
def list_mail(ctx: Context) -> None:
    """Read your new letters, and list the old ones. The last 50 are kept, for 30 days from their writing."""
    numbered = list(enumerate(_letters(ctx), 1))
    if not numbered:
        raise Refusal("You have no letters. To send one: 'mail NAME WORDS'.")
    unread = [(position, letter) for position, letter in numbered if letter.peek(PostComponent).unread]
    if not unread:
        rows = [_preview(ctx, position, letter) for position, letter in numbered]
        advice = "'mail N' reads one in full, and 'mail delete N' burns it."
        ctx.send("\n".join([paint("Your letters", Tone.TITLE), *rows, paint(advice, Tone.FAINT)]))
        return
    opened = unread[-PAGE:]
    rows = [paint(counted(len(unread), "new letter"), Tone.TITLE)]
    rows += [post_row(ctx.world, ctx.actor, position, letter) for position, letter in opened]
    if len(unread) > PAGE:
        rows.append(paint("Type 'mail' again for the rest.", Tone.FAINT))
    mark_read(ctx.world, ctx.actor, [letter for _, letter in opened])
    ctx.send("\n".join(rows))


def _preview(ctx: Context, position: int, letter: Entity) -> str:
    record = letter.peek(PostComponent)
    if len(record.text) <= PREVIEW:
        return post_row(ctx.world, ctx.actor, position, letter)
    return f'{position:>3}. {record.signed_name}, {ctx.world.clock.stamp(record.tick)}: "{record.text[:PREVIEW]}..."'


@command("mail [read] <n:number>", "read [mail|letter] <n:letter>", topic=TOPIC, exact=True)
def read_letter(ctx: Context, n: int) -> None:
    """Read one letter, by its number."""
    letter = _letter_at(ctx, n)
    ctx.send(post_row(ctx.world, ctx.actor, n, letter))
    mark_read(ctx.world, ctx.actor, [letter])


@command("mail delete <n:number>", "mail delete all", topic=TOPIC, lasting=True, exact=True)
def delete_letter(ctx: Context, n: int | None = None) -> None:
    """Burn one letter, or all that you have read."""
    if n is None:
        letters = [letter for letter in _letters(ctx) if not letter.peek(PostComponent).unread]
    else:
        letters = [_letter_at(ctx, n)]
    discard(ctx.world, letters)
    ctx.send(f"You burn {counted(len(letters), 'letter')}.")


@command("mail unsend <player:any_player>", topic=TOPIC, lasting=True, exact=True)
def unsend(ctx: Context, player: Entity) -> None:
    """Take back the letters that somebody has not yet read."""
    letters = unread_from(ctx.world, ctx.actor, player)
    discard(ctx.world, letters)
    ctx.send(f"You take back {counted(len(letters), 'letter')}.")


@command("mail [to] <name:word> [<words>]", topic=TOPIC, lasting=True, exact=True)
def send(ctx: Context, name: str, words: str = "") -> None:
    """Send a letter to a player, on or not: 'mail Alba Meet me at the well.' Up to 20 of yours can wait unread."""
    reader = _player_named(ctx, name)
    if not words:
        raise Refusal(f"Put the letter on the same line: 'mail {realm.own_name(reader)} WORDS'.")
    send_letter(ctx.world, ctx.actor, reader, words)
    ctx.send(f"Your letter is on its way to {realm.own_name(reader)}.")
    if realm.reaches(ctx.actor, reader):
        news = paint(f"A letter has come from {realm.own_name(ctx.actor)}. Type 'mail'.", Tone.MAGIC)
        ctx.world.resource(Audience).tell(reader.id, news, lasting=True)
