"""A post is a notice or a letter. It is kept on its board or its reader, and so goes wherever they go."""

from collections.abc import Collection
from typing import ClassVar, Final

import msgspec

from maid_server import realm
from maid_server.engine import Component, Entity, Refusal, World, to_ticks
from maid_server.engine.text import clean

KEPT_DAYS: Final = 30
"""Real days of the server's running."""
KEPT_TICKS: Final = to_ticks(KEPT_DAYS * 86400)


class Post(msgspec.Struct, eq=False):
    text: str
    author_id: str
    """Empty unless a player wrote it."""
    signed_name: str
    """What its readers know the author as, which may be a disguise."""
    tick: int
    expires: int
    unread: bool = False
    key_name: str = ""
    """What a feature or a rule calls its own notice."""
    tale: tuple[int, bool] | None = None
    """The claim that a notice makes or denies, and whether it makes it."""
    reader_ids: list[str] = []
    fields_with_ids: ClassVar = ("author_id", "reader_ids")


class PostsComponent(Component):
    posts: list[Post] = []
    """Newest first. Those that have expired are dropped at the next change."""
    written_to: list[str] = []
    """Of a player: those who may have an unread letter from them."""


def new_post(world: World, text: str, author_id: str, signed_name: str) -> Post:
    one_line = " ".join(clean(text).split())
    return Post(one_line, author_id, signed_name, world.clock.tick, world.clock.tick + KEPT_TICKS)


def posts_at(world: World, holder: Entity) -> list[Post]:
    return [post for post in holder.peek_or_blank(PostsComponent).posts if post.expires > world.clock.tick]


def posts_by(world: World, holder: Entity, author_id: str) -> list[Post]:
    return [post for post in posts_at(world, holder) if post.author_id == author_id]


def readable_at(world: World, holder: Entity, reader: Entity) -> list[Post]:
    """The posts there, less those by anybody who is muted or whom the reader ignores. Their own always show."""
    readable = []
    for post in posts_at(world, holder):
        author = world.entities.get(post.author_id)
        if author is None or author is reader or realm.reaches(author, reader):
            readable.append(post)
    return readable


def add_post(world: World, holder: Entity, post: Post) -> None:
    holder.get_or_add(PostsComponent).posts = [post, *posts_at(world, holder)]


def discard(world: World, holder: Entity, doomed: Collection[Post]) -> int:
    """Says how many went."""
    if doomed:
        holder.get(PostsComponent).posts = [post for post in posts_at(world, holder) if post not in doomed]
    return len(doomed)


def check_length(text: str, longest: int, what: str) -> None:
    if len(text) > longest:
        raise Refusal(f"{what} can have {longest:,} characters at the most; that has {len(text):,}.")
