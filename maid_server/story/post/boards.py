"""Notice boards. Players' notices and the world's own are counted apart, so that neither pushes the other off."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from typing import Final

from pydantic import Field

from maid_server import realm
from maid_server.authoring import Spec
from maid_server.engine import Component, Entity, Event, Refusal, World
from maid_server.engine.text import capital
from maid_server.story.post.posts import Post, add_post, check_length, discard, new_post, posts_at, posts_by

LONGEST_NOTICE: Final = 400
MOST_NOTICES_EACH: Final = 5
"""For one player, on all boards together."""
MOST_BOARDS: Final = 3
"""How many boards an announcement goes on."""
MOST_ON_A_BOARD: Final = 50
"""Of players' notices, and again of the world's. Beyond that the oldest falls off."""


class BoardSpec(Spec):
    board: bool = Field(default=False, description="Makes it a notice board, to `read` and `write` on. It is `fixed`.")


class BoardComponent(Component, gc=False):
    """On an item that notices can be pinned to."""


@dataclass(slots=True)
class NoticeEvent(Event):
    """A player has pinned up a notice."""

    board: Entity
    notice: Post


def define_board(world: World, item: Entity, spec: BoardSpec) -> None:
    if spec.board:
        item.add(BoardComponent())
        item.get(realm.ItemComponent).fixed = True
    else:
        item.remove(BoardComponent)


def boards(world: World) -> Collection[Entity]:
    return world.having(BoardComponent).values()


def pin_notice(
    world: World, board: Entity, text: str, *, signed: str = "", key: str = "", ticks: int | None = None
) -> None:
    """Put up a notice of the world's own, for `ticks` or else 30 real days.

    It takes the place of any on that board with the same `key`, or with the same text. Nobody can mute or ignore it,
    so it must hold no words that a player typed.
    """
    notice = new_post(world, text, "", signed)
    notice.key_name = key
    if ticks is not None:
        notice.expires = world.clock.tick + ticks
    for earlier in posts_by(world, board, ""):
        if earlier.text == notice.text or (key and earlier.key_name == key):
            discard(world, board, [earlier])
    _put_up(world, board, notice)


def announce(world: World, text: str, *, signed: str = "the parish", key: str = "", ticks: int | None = None) -> None:
    """Pin a notice on the world's first few boards."""
    for board in islice(boards(world), MOST_BOARDS):
        pin_notice(world, board, capital(text), signed=signed, key=key, ticks=ticks)


def take_down(world: World, key: str) -> None:
    """Remove the notices that were pinned under a key, from every board."""
    for board in boards(world):
        discard(world, board, [notice for notice in posts_at(world, board) if key and notice.key_name == key])


def write_notice(world: World, author: Entity, board: Entity, text: str) -> None:
    """A player's notice is signed as they look, so a hooded figure's is the figure's."""
    realm.check_voice(author)
    realm.require_peace(author)
    check_length(text, LONGEST_NOTICE, "A notice")
    if sum(len(posts_by(world, each, author.id)) for each in boards(world)) >= MOST_NOTICES_EACH:
        raise Refusal(f"You have {MOST_NOTICES_EACH} notices up already. Make room with 'unpin N' or 'unpin all'.")
    notice = new_post(world, text, author.id, realm.appearance_by_light(author).name)
    _put_up(world, board, notice)
    world.events.emit(NoticeEvent(board, notice))


def _put_up(world: World, board: Entity, notice: Post) -> None:
    add_post(world, board, notice)
    alike = [each for each in posts_at(world, board) if bool(each.author_id) == bool(notice.author_id)]
    discard(world, board, alike[MOST_ON_A_BOARD:])
