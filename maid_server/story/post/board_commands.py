"""Reading and writing notices. `read board` is `look board`, which lists them."""

import re
from typing import Final

from maid_server import realm
from maid_server.commands import Context, command, number, slot
from maid_server.engine import Entity, Refusal, Role
from maid_server.engine.text import counted
from maid_server.story.post.boards import BoardComponent, boards, write_notice
from maid_server.story.post.posts import Post, discard, posts_by
from maid_server.story.post.view import TOPIC, board_rows, notices_for, post_row
from maid_server.view import Audience

_NAMING: Final = re.compile(r"(?:on |(?=board\b))(?P<name>.*?(?:board\b|:))[:,]? ?(?P<notice>.*)", re.IGNORECASE)
"""A line that may start by naming a board: `on the oak board WORDS`, `on slate: WORDS`, `board WORDS`."""


def _boards_here(ctx: Context) -> list[Entity]:
    realm.require_awake(ctx.actor)
    realm.require_light(ctx.actor)
    found = [item for item in realm.things_in(ctx.world, ctx.room) if item.has(BoardComponent)]
    if not found:
        raise Refusal("There is no notice board here. To write to one player: 'mail NAME WORDS'.")
    return found


def _board_called(ctx: Context, name: str) -> Entity | None:
    """By whole words of its name, so that the start of a notice is not taken for one."""
    words = set(realm.words_of(name))
    return next((each for each in _boards_here(ctx) if words <= {"board", *realm.words_for(each)}), None)


@slot("board")
def board_named(ctx: Context, typed: str) -> Entity:
    board = _board_called(ctx, typed)
    if board is None:
        raise Refusal(f"There is no board called '{typed[:60]}' here.")
    return board


@slot("notice")
def notice_number(ctx: Context, typed: str) -> object:
    """Where there is no board, `read 2` keeps its other meanings."""
    _boards_here(ctx)
    return number.resolve(ctx, typed)


def _notice_at(ctx: Context, position: int, board: Entity) -> Post:
    notices = notices_for(ctx.world, board, ctx.actor)
    if not 1 <= position <= len(notices):
        raise Refusal(f"There is no notice {position}. The board has {counted(len(notices), 'notice')}.")
    return notices[position - 1]


@command("read [notice|note] <n:notice> [on <board:board>]", topic=TOPIC)
def read_notice(ctx: Context, n: int, board: Entity | None = None) -> None:
    """Read one notice, by its number. 'read board' lists them."""
    ctx.send(post_row(ctx.world, ctx.actor, n, _notice_at(ctx, n, board or _boards_here(ctx)[0])))


@command("read page <n:notice> [on|of <board:board>]", topic=TOPIC)
def read_page(ctx: Context, n: int, board: Entity | None = None) -> None:
    """Read a board's older notices."""
    ctx.send("\n".join(board_rows(ctx.world, ctx.actor, board or _boards_here(ctx)[0], n)))


@command("write|post <words>", topic=TOPIC, lasting=True, exact=True)
def write(ctx: Context, words: str) -> None:
    """Pin a notice to the board here, signed with your name, or your disguise's. It stays for 30 days.

    If it tells a tale, as with 'tell', three who pass will read it. Where there are several boards, start with the name
    of one: 'write on oak board WORDS'.
    """
    board = _boards_here(ctx)[0]
    naming = _NAMING.fullmatch(words)
    if naming and (named := _board_called(ctx, naming["name"])):
        board = named
        words = naming["notice"]
    if not words:
        raise Refusal("Write what? Put the notice on the same line: 'write Lost, one goose.'")
    write_notice(ctx.world, ctx.actor, board, words)
    audience = ctx.world.resource(Audience)
    with audience.speech_of(ctx.actor):
        audience.narrate(ctx.room.id, "{a} {a:pin} a notice to {board:the}.", a=ctx.actor, board=board)


@command("unpin all", topic=TOPIC, lasting=True, exact=True)
def unpin_all(ctx: Context) -> None:
    """Take down all your own notices, wherever they are."""
    count = sum(discard(ctx.world, board, posts_by(ctx.world, board, ctx.actor.id)) for board in boards(ctx.world))
    if not count:
        raise Refusal("You have no notices up.")
    ctx.send(f"You take down {counted(count, 'notice')}.")


@command("unpin [notice] <n:notice> [on|from <board:board>]", topic=TOPIC, lasting=True, exact=True)
def unpin(ctx: Context, n: int, board: Entity | None = None) -> None:
    """Take down a notice of your own, by its number. An admin can take down anybody's."""
    board = board or _boards_here(ctx)[0]
    notice = _notice_at(ctx, n, board)
    if notice.author_id != ctx.actor.id:
        if ctx.role < Role.ADMIN:
            raise Refusal("That notice is not yours. If it should not be there, 'report' its writer.")
        ctx.host.audit(ctx, f"unpin {n} from {board.id}")
    discard(ctx.world, board, [notice])
    ctx.send(f"You take down notice {n}.")
