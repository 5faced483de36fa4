"""Reading and writing notices. `read board` is `look board`, which lists them."""

from maid_server import realm
from maid_server.commands import Context, command, number, slot
from maid_server.engine import Entity, Refusal, Role
from maid_server.engine.text import counted
from maid_server.story.post.boards import boards_in, notices_by, write_notice
from maid_server.story.post.posts import PostComponent, discard
from maid_server.story.post.view import board_rows, notices_for, post_row
from maid_server.view import Audience

TOPIC = "Boards and mail"


def _boards_here(ctx: Context) -> list[Entity]:
    found = boards_in(ctx.world, realm.require_awake(ctx.actor).room_id)
    realm.require_light(ctx.actor)
    if not found:
        raise Refusal("There is no notice board here. To write to one player: 'mail NAME WORDS'.")
    return found


@slot("board")
def board_named(ctx: Context, typed: str) -> Entity:
    """By whole words of its name, so that the start of a notice is not taken for one."""
    words = set(realm.words_of(typed))
    for board in _boards_here(ctx):
        if words and words <= {"board", *realm.words_for(board)}:
            return board
    raise Refusal(f"There is no board called '{typed[:60]}' here.")


@slot("notice")
def notice_number(ctx: Context, typed: str) -> object:
    """Where there is no board, `read 2` keeps its other meanings."""
    _boards_here(ctx)
    return number.resolve(ctx, typed)


def _notice_at(ctx: Context, position: int, board: Entity | None) -> Entity:
    notices = notices_for(ctx.world, board or _boards_here(ctx)[0], ctx.actor)
    if not 1 <= position <= len(notices):
        raise Refusal(f"There is no notice {position}. The board has {counted(len(notices), 'notice')}.")
    return notices[position - 1]


@command("read [notice|note] <n:notice> [on <board:board>]", topic=TOPIC)
def read_notice(ctx: Context, n: int, board: Entity | None = None) -> None:
    """Read one notice, by its number. 'read board' lists them."""
    ctx.send(post_row(ctx.world, ctx.actor, n, _notice_at(ctx, n, board)))


@command("read page <n:notice> [on|of <board:board>]", topic=TOPIC)
def read_page(ctx: Context, n: int, board: Entity | None = None) -> None:
    """Read a board's older notices."""
    ctx.send("\n".join(board_rows(ctx.world, ctx.actor, board or _boards_here(ctx)[0], n)))


@command("write|post <words>", topic=TOPIC, lasting=True, exact=True)
def write(ctx: Context, words: str) -> None:
    """Pin a notice to the board here, signed with your name, or your disguise's. It stays for 30 days.

    Where there are several boards, start with the name of one: 'write on oak board WORDS'.
    """
    board, text = _board_and_text(ctx, words.split())
    write_notice(ctx.world, ctx.actor, board, text)
    audience = ctx.world.resource(Audience)
    with audience.speech_of(ctx.actor):
        audience.narrate(ctx.room.id, "{a} {a:pin} a notice to {board:the}.", a=ctx.actor, board=board)


def _board_and_text(ctx: Context, words: list[str]) -> tuple[Entity, str]:
    """A board is named by `on` and words of its name, or by a first word `board`. The rest is the notice."""
    here = _boards_here(ctx)
    board = here[0]
    used = 0
    if words[0].lower() == "board":
        used = 1
    elif words[0].lower() == "on":
        board = max(here, key=lambda each: _words_naming(each, words))
        used = _words_naming(board, words)
    if used == len(words):
        raise Refusal("Write what? Put the notice on the same line: 'write Lost, one goose.'")
    return board, " ".join(words[used:])


def _words_naming(board: Entity, words: list[str]) -> int:
    """How many words `on the oak board` takes up. 0 if they do not name this board, as in `On Tuesday`."""
    unused = {"board", *realm.words_for(board)}
    used = 0
    for count, word in enumerate(words[1:], 2):
        word = word.lower().rstrip(":,").removesuffix("'s")
        if word in unused:
            unused.remove(word)
            used = count
        elif used or word not in ("the", "a", "an"):
            break
        if word == "board":
            break
    return used


@command("unpin all", topic=TOPIC, lasting=True, exact=True)
def unpin_all(ctx: Context) -> None:
    """Take down all your own notices, wherever they are."""
    own = notices_by(ctx.world, ctx.actor)
    if not own:
        raise Refusal("You have no notices up.")
    discard(ctx.world, own)
    ctx.send(f"You take down {counted(len(own), 'notice')}.")


@command("unpin [notice] <n:notice> [on|from <board:board>]", topic=TOPIC, lasting=True, exact=True)
def unpin(ctx: Context, n: int, board: Entity | None = None) -> None:
    """Take down a notice of your own, by its number. An admin can take down anybody's."""
    notice = _notice_at(ctx, n, board)
    record = notice.peek(PostComponent)
    if record.author_id != ctx.actor.id:
        if ctx.role < Role.ADMIN:
            raise Refusal("That notice is not yours. If it should not be there, 'report' its writer.")
        ctx.host.audit(ctx, f"@posts delete {record.number}")
    discard(ctx.world, [notice])
    ctx.send(f"You take down notice {n}.")
