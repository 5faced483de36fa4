"""Mail between players.

An unread letter counts against its writer, and a read one against its keeper. So nobody can fill another's box, and
nothing that a writer is told shows whether they are ignored.
"""

from typing import Final

from maid_server import realm
from maid_server.engine import Entity, Refusal, World
from maid_server.story.post.posts import PostComponent, Posts, add_post, check_length, discard, new_post

LONGEST_LETTER: Final = 1000
MOST_UNREAD: Final = 20
"""From one writer."""
MOST_UNREAD_TO_ONE: Final = 5
MOST_KEPT: Final = 50
"""Of the letters that a player has read. Beyond that the oldest goes."""


def unread_from(world: World, writer: Entity, reader: Entity | None = None) -> list[Entity]:
    letters = [post for post in world.resource(Posts).by(writer.id) if post.peek(PostComponent).unread]
    if reader is None:
        return letters
    return [letter for letter in letters if letter.peek(PostComponent).address == reader.id]


def send_letter(world: World, writer: Entity, reader: Entity, text: str) -> None:
    realm.check_voice(writer)
    check_length(text, LONGEST_LETTER, "A letter")
    if len(unread_from(world, writer, reader)) >= MOST_UNREAD_TO_ONE:
        raise Refusal(f"{realm.own_name(reader)} has yet to read your last {MOST_UNREAD_TO_ONE} letters.")
    if len(unread_from(world, writer)) >= MOST_UNREAD:
        raise Refusal(f"{MOST_UNREAD} of your letters are still unread. 'mail unsend NAME' takes some back.")
    letter = new_post(world, reader.id, text, writer.id, realm.own_name(writer))
    letter.is_letter = True
    letter.unread = True
    add_post(world, letter)


def mark_read(world: World, reader: Entity, letters: list[Entity]) -> None:
    for letter in letters:
        letter.get(PostComponent).unread = False
    kept = [letter for letter in world.resource(Posts).at(reader.id) if not letter.peek(PostComponent).unread]
    discard(world, kept[MOST_KEPT:])
