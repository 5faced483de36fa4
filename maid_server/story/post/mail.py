"""Mail between players.

An unread letter counts against its writer, and a read one against its keeper. So nobody can fill another's box, and
nothing that a writer is told shows whether they are ignored.
"""

from typing import Final

from maid_server import realm
from maid_server.commands import Context, command, number, slot
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, counted, paint
from maid_server.story.post import posts
from maid_server.story.post.posts import Post, PostsComponent
from maid_server.story.post.view import PAGE, TOPIC, post_row
from maid_server.view import Audience

LONGEST_LETTER: Final = 1000
MOST_UNREAD: Final = 20
"""From one writer."""
MOST_UNREAD_TO_ONE: Final = 5
MOST_KEPT: Final = 50
"""Of the letters that a player has read. Beyond that the oldest goes."""
PREVIEW: Final = 40


def _player_named(ctx: Context, typed: str) -> Entity:
    """By their whole name, on or not."""
    if typed.lower() in ("me", "self"):
        return ctx.actor
    player = realm.player_named(ctx.world, typed.rstrip(":,"))
    if player is None:
        raise Refusal(f"There is no player called '{typed[:60]}'. Give the whole name.")
    return player


any_player = slot("any_player")(_player_named)


def _letters(ctx: Context) -> list[Post]:
    letters = posts.readable_at(ctx.world, ctx.actor, ctx.actor)
    if not letters:
        raise Refusal("You have no letters. To send one: 'mail NAME WORDS'.")
    return letters


@slot("letter")
def letter_number(ctx: Context, typed: str) -> object:
    """For a player with no letters, `read 2` keeps its other meanings."""
    _letters(ctx)
    return number.resolve(ctx, typed)


def _letter_at(ctx: Context, position: int) -> Post:
    letters = _letters(ctx)
    if not 1 <= position <= len(letters):
        raise Refusal(f"There is no letter {position}. You have {counted(len(letters), 'letter')}.")
    return letters[position - 1]


def _open(ctx: Context, position: int, letter: Post) -> str:
    letter.unread = False
    ctx.actor.mark(PostsComponent)
    kept = [each for each in posts.posts_at(ctx.world, ctx.actor) if not each.unread]
    posts.discard(ctx.world, ctx.actor, kept[MOST_KEPT:])
    return post_row(ctx.world, ctx.actor, position, letter)


def _preview(ctx: Context, position: int, letter: Post) -> str:
    if len(letter.text) <= PREVIEW:
        return post_row(ctx.world, ctx.actor, position, letter)
    return f'{position:>3}. {letter.signed_name}, {ctx.world.clock.stamp(letter.tick)}: "{letter.text[:PREVIEW]}..."'


@command("mail [list|read]", "read [my] mail", topic=TOPIC, exact=True)
def list_mail(ctx: Context) -> None:
    """Read your new letters, and list the old ones. The last 50 are kept, for 30 days from their writing."""
    numbered = list(enumerate(_letters(ctx), 1))
    if unread := [(position, letter) for position, letter in numbered if letter.unread]:
        rows = [paint(counted(len(unread), "new letter"), Tone.TITLE)]
        rows += [_open(ctx, position, letter) for position, letter in unread[-PAGE:]]
        if len(unread) > PAGE:
            rows.append(paint("Type 'mail' again for the rest.", Tone.FAINT))
    else:
        rows = [paint("Your letters", Tone.TITLE)]
        rows += [_preview(ctx, position, letter) for position, letter in numbered]
        rows.append(paint("'mail N' reads one in full, and 'mail delete N' burns it.", Tone.FAINT))
    ctx.send("\n".join(rows))


@command("mail [read] <n:number>", "read [mail|letter] <n:letter>", topic=TOPIC, exact=True)
def read_letter(ctx: Context, n: int) -> None:
    """Read one letter, by its number."""
    ctx.send(_open(ctx, n, _letter_at(ctx, n)))


@command("mail delete <n:number>", "mail delete all", topic=TOPIC, lasting=True, exact=True)
def delete_letter(ctx: Context, n: int | None = None) -> None:
    """Burn one letter, or all that you have read."""
    letters = [letter for letter in _letters(ctx) if not letter.unread] if n is None else [_letter_at(ctx, n)]
    count = posts.discard(ctx.world, ctx.actor, letters)
    ctx.send(f"You burn {counted(count, 'letter')}.")


def _unread_by(ctx: Context, reader: Entity) -> list[Post]:
    """Of the actor's letters."""
    return [letter for letter in posts.posts_by(ctx.world, reader, ctx.actor.id) if letter.unread]


@command("mail unsend <player:any_player>", topic=TOPIC, lasting=True, exact=True)
def unsend(ctx: Context, player: Entity) -> None:
    """Take back the letters that somebody has not yet read."""
    count = posts.discard(ctx.world, player, _unread_by(ctx, player))
    ctx.send(f"You take back {counted(count, 'letter')}.")


@command("mail [to] <name:word> [<words>]", topic=TOPIC, lasting=True, exact=True)
def send(ctx: Context, name: str, words: str = "") -> None:
    """Send a letter to a player, on or not: 'mail Alba Meet me at the well.' Up to 20 of yours can wait unread."""
    reader = _player_named(ctx, name)
    if not words:
        raise Refusal(f"Put the letter on the same line: 'mail {realm.own_name(reader)} WORDS'.")
    realm.check_voice(ctx.actor)
    posts.check_length(words, LONGEST_LETTER, "A letter")
    readers = [reader, *ctx.world.existing(ctx.actor.peek_or_blank(PostsComponent).written_to)]
    unread = {each.id: len(_unread_by(ctx, each)) for each in readers}
    if unread[reader.id] >= MOST_UNREAD_TO_ONE:
        raise Refusal(f"{realm.own_name(reader)} has yet to read your last {MOST_UNREAD_TO_ONE} letters.")
    if sum(unread.values()) >= MOST_UNREAD:
        raise Refusal(f"{MOST_UNREAD} of your letters are still unread. 'mail unsend NAME' takes some back.")
    letter = posts.new_post(ctx.world, words, ctx.actor.id, realm.own_name(ctx.actor))
    letter.unread = True
    posts.add_post(ctx.world, reader, letter)
    ctx.actor.get_or_add(PostsComponent).written_to = [each for each in unread if unread[each] or each == reader.id]
    ctx.send(f"Your letter is on its way to {realm.own_name(reader)}.")
    if realm.reaches(ctx.actor, reader):
        news = paint(f"A letter has come from {realm.own_name(ctx.actor)}. Type 'mail'.", Tone.MAGIC)
        ctx.world.resource(Audience).tell(reader.id, news, lasting=True)
