"""A post is a notice or a letter. Each is an entity of its own, so that adding one does not rewrite the others."""

from collections.abc import Iterable
from typing import Final

from maid_server import realm
from maid_server.engine import Component, Entity, Refusal, Timer, World, to_ticks
from maid_server.engine.text import clean
from maid_server.realm import Index, file, unfile

KEPT_DAYS: Final = 30
"""Real days of the server's running."""
KEPT_TICKS: Final = to_ticks(KEPT_DAYS * 86400)


class PostComponent(Component, gc=False):
    number: int
    """Never used twice. Admins go by it."""
    address: str
    """The id of the board that it is on, or of the player that it is for."""
    text: str
    author_id: str
    """Empty unless a player wrote it."""
    signed_name: str
    """What its readers know the author as, which may be a disguise."""
    tick: int
    expires: int
    is_letter: bool = False
    unread: bool = False
    key_name: str = ""
    """What a feature or a rule calls its own notice."""

    def attached(self, world: World, entity: Entity) -> None:
        posts = world.resource(Posts)
        for index, key in posts.filings(self):
            file(index, key, entity)
        posts.expiries[entity.id] = world.timers.at(self.expires, discard, world, [entity])

    def detached(self, world: World, entity: Entity) -> None:
        posts = world.resource(Posts)
        for index, key in posts.filings(self):
            unfile(index, key, entity)
        posts.expiries.pop(entity.id).cancel()


class PostCountComponent(Component):
    """How many posts there have ever been."""

    count: int = 0


class Posts:
    """Indexes of the posts. Each look-up gives the newest first."""

    def __init__(self) -> None:
        self.expiries: dict[str, Timer] = {}
        self._by_address: Index = {}
        self._by_author: Index = {}
        self._by_key: Index = {}

    def filings(self, post: PostComponent) -> list[tuple[Index, str]]:
        filings = [(self._by_address, post.address), (self._by_author, post.author_id), (self._by_key, post.key_name)]
        return [(index, key) for index, key in filings if key]

    def at(self, address: str) -> list[Entity]:
        return newest_first(self._by_address.get(address, {}).values())

    def by(self, author_id: str) -> list[Entity]:
        return newest_first(self._by_author.get(author_id, {}).values())

    def keyed(self, key: str) -> list[Entity]:
        return newest_first(self._by_key.get(key, {}).values())


def newest_first(posts: Iterable[Entity]) -> list[Entity]:
    return sorted(posts, key=lambda post: -post.peek(PostComponent).number)


def post_id(number: int) -> str:
    return f"@post:{number}"


def new_post(world: World, address: str, text: str, author_id: str, signed_name: str) -> PostComponent:
    """A post with the next number, for the caller to finish and `add_post`."""
    counter = world.state(PostCountComponent)
    counter.count += 1
    now = world.clock.tick
    one_line = " ".join(clean(text).split())
    return PostComponent(counter.count, address, one_line, author_id, signed_name, now, now + KEPT_TICKS)


def add_post(world: World, post: PostComponent) -> Entity:
    return world.add_entity(Entity(post_id(post.number), post))


def discard(world: World, posts: Iterable[Entity]) -> None:
    for post in posts:
        if post.world is not None:
            world.remove_entity(post)


def readable_at(world: World, address: str, reader: Entity) -> list[Entity]:
    """The posts there, less those by anybody who is muted or whom the reader ignores. Their own always show."""
    readable = []
    for post in world.resource(Posts).at(address):
        author = world.entities.get(post.peek(PostComponent).author_id)
        if author is None or author is reader or realm.reaches(author, reader):
            readable.append(post)
    return readable


def check_length(text: str, longest: int, what: str) -> None:
    if len(text) > longest:
        raise Refusal(f"{what} can have {longest:,} characters at the most; that has {len(text):,}.")
