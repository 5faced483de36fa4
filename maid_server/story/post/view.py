"""Boards and mail as players see them. A player's words never begin a row."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from maid_server import realm
from maid_server.commands import paged
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted, paint
from maid_server.story.post.boards import BoardComponent
from maid_server.story.post.posts import Post, readable_at
from maid_server.view import Audience, Button, Panels, Row

TOPIC: Final = "Boards and mail"
PAGE: Final = 10


def post_row(world: World, reader: Entity, position: int, post: Post) -> str:
    """A post in full. Its words are kept with what the reader has heard, for `report`."""
    heading = ", ".join(filter(None, (post.signed_name, world.clock.stamp(post.tick))))
    if not post.author_id:
        return f"{position:>3}. {paint(post.text, Tone.TITLE)} ({heading})"
    if post.author_id != reader.id:
        quoted = f'{capital(post.signed_name)} wrote, "{post.text}"'
        world.resource(Audience).transcripts.note_read(reader.id, post.author_id, post.signed_name, quoted)
    return f'{position:>3}. {capital(heading)}: "{post.text}"'


def notices_for(world: World, board: Entity, reader: Entity) -> list[Post]:
    """In the order that they are numbered: the newest first, but with the world's own before all but a few players'."""
    notices = readable_at(world, board, reader)
    buried = [each for each in notices if each.author_id][PAGE // 3 :]
    return sorted(notices, key=lambda notice: notice in buried)


def board_rows(world: World, reader: Entity, board: Entity, page: int = 1) -> Iterator[str]:
    if not board.has(BoardComponent):
        return
    notices = notices_for(world, board, reader)
    shown, footer = paged(list(enumerate(notices, 1)), page, PAGE, "read")
    if not notices:
        yield "Nothing is pinned to it."
    for position, notice in shown:
        yield post_row(world, reader, position, notice)
    yield paint(f"{footer} To pin up a notice: 'write WORDS'.".strip(), Tone.FAINT)


def _unread(world: World, player: Entity) -> list[Post]:
    return [letter for letter in readable_at(world, player, player) if letter.unread]


def _letter_rows(world: World, player: Entity) -> Iterator[Row]:
    if unread := _unread(world, player):
        yield Row(f"You have {counted(len(unread), 'new letter')}.", actions=[Button("Read", "mail")])


def _welcome(world: World, player: Entity, new: bool) -> Iterator[str]:
    if unread := _unread(world, player):
        yield paint(f"You have {counted(len(unread), 'new letter')}. Type 'mail'.", Tone.MAGIC)


def _buttons(player: Entity, target: Entity, handle: str) -> Iterator[Button]:
    if target.has(BoardComponent):
        yield Button("Write…", f"write on {handle}: ")
    elif realm.is_player(target) and realm.appearance(player, target).recognised:
        yield Button("Send a letter…", f"mail {realm.own_name(target)} ")


def install(world: World) -> None:
    audience = world.resource(Audience)
    audience.look_notes.append(partial(board_rows, world))
    audience.welcome_notes.append(partial(_welcome, world))
    panels = world.resource(Panels)
    panels.actions.append(_buttons)
    panels.for_players["Letters"] = partial(_letter_rows, world)
