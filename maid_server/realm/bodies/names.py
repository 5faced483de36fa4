"""What entities are called, and finding them by it."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import islice
from typing import ClassVar

from maid_server.engine import Component, Entity, World
from maid_server.realm.space.places import Index, file, unfile

MOST_FOUND = 500
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_SMALL = frozenset(("a", "an", "the", "some", "of", "my"))


class DescriptionComponent(Component, gc=False):
    shareable: ClassVar[bool] = True
    name: str
    """As it stands in a sentence: `Odile`, `a tin lantern`."""
    short_desc: str = ""
    keywords: list[str] = []
    long_desc: str = ""
    details: dict[str, str] = {}
    """Further text to look at, by the words that call it up."""
    plural: str = ""
    """For a name whose plural the usual rules get wrong."""

    def attached(self, world: World, entity: Entity) -> None:
        names = world.resource(Names)
        words = names.filed[entity.id] = own_words(entity)
        for word in words:
            if word not in names.by_word:
                names.words_added += 1
            file(names.by_word, word, entity)

    def detached(self, world: World, entity: Entity) -> None:
        names = world.resource(Names)
        for word in names.filed.pop(entity.id):
            unfile(names.by_word, word, entity)


@lru_cache(maxsize=65536)
def words_of(text: str) -> tuple[str, ...]:
    """The words that tell one name from another: `Odile's Loaf of Bread` as `odile`, `loaf`, `bread`."""
    words = [word.removesuffix("'s") for word in _WORD.findall(text.lower().replace("’", "'"))]
    return tuple([word for word in words if word not in _SMALL] or words)


def own_words(entity: Entity) -> tuple[str, ...]:
    """All the words that an entity answers to when it is not disguised."""
    description = entity.components.get(DescriptionComponent)
    if description is None:
        return ()
    return _words_in(description.name, *description.keywords)


@lru_cache(maxsize=65536)
def _words_in(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word for name in names for word in words_of(name)))


def given_plural(entity: Entity) -> str:
    """The plural that content gives it, if any."""
    description = entity.try_peek(DescriptionComponent)
    if not description:
        return ""
    return description.plural


class Names:
    """An index from words to everything in the world that answers to them."""

    def __init__(self) -> None:
        self.by_word: Index = {}
        self.filed: dict[str, tuple[str, ...]] = {}
        self.words_added = 0
        """Rises with each word that is new to the index."""

    def called(self, word: str) -> Collection[Entity]:
        return self.by_word.get(word, {}).values()

    def find(self, text: str) -> list[Entity]:
        """What answers, anywhere, to all the words of `text`; whole names first, and MOST_FOUND at the most."""
        typed = words_of(text)
        smallest, *others = sorted((self.by_word.get(word, {}) for word in typed or ("",)), key=len)
        found = (entity for entity in smallest.values() if all(entity.id in other for other in others))
        return sorted(
            islice(found, MOST_FOUND), key=lambda entity: words_of(entity.peek(DescriptionComponent).name) != typed
        )
