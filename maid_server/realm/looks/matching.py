"""Matching typed words against what can be seen. Somebody in disguise answers only to the words of their figure."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

from maid_server.engine import Entity
from maid_server.realm.bodies.names import own_words, words_of
from maid_server.realm.components import ItemComponent, PlayerComponent
from maid_server.realm.looks.seeing import Appearance, appearance

ANY_FIGURE = ("figure", "stranger")


def words_for(entity: Entity, viewer: Entity | None = None) -> tuple[str, ...]:
    """All the words that an entity answers to."""
    return _words_as_seen(entity, appearance(viewer, entity))


def _words_as_seen(entity: Entity, seen: Appearance) -> tuple[str, ...]:
    if seen.recognised:
        return own_words(entity)
    return (*words_of(seen.name), *ANY_FIGURE)


class _Fit(Enum):
    NONE = auto()
    STARTS = auto()
    """Each typed word begins one of its words."""
    WORDS = auto()
    NAME = auto()


@lru_cache(maxsize=16384)
def _fit(typed: tuple[str, ...], words: tuple[str, ...], name: str, title: str) -> _Fit:
    """How well some typed words name a thing that answers to `words`."""
    only_owns = len(typed) == 1 and f"{typed[0]}'s " in title and typed[0] not in words_of(name)
    if only_owns:  # `miller` does not mean the miller's wife
        return _Fit.NONE
    if all(word in words for word in typed):
        if typed == words_of(name):
            return _Fit.NAME
        return _Fit.WORDS
    may_shorten = len(typed) == 1 or min(map(len, typed)) > 2
    if may_shorten and all(any(word.startswith(start) for word in words) for start in typed):
        return _Fit.STARTS
    return _Fit.NONE


def matching(text: str, entities: Iterable[Entity], viewer: Entity | None = None) -> list[Entity]:
    """Those that `text` names best: by id or whole name, else by whole words, else by the starts of words."""
    typed = words_of(text)
    if not typed:
        return []
    exact = []
    whole = []
    partial = []
    for entity in entities:
        seen = appearance(viewer, entity)
        words = _words_as_seen(entity, seen)
        if entity.id == text and seen.recognised:
            any_of_its_kind = text in words and entity.has(ItemComponent)  # `helm` is not just the one with that id
            if not any_of_its_kind:
                return [entity]
        fit = _fit(typed, words, seen.name, seen.title)
        if fit is _Fit.NAME:
            exact.append(entity)
        elif fit is _Fit.WORDS:
            whole.append(entity)
        elif fit is _Fit.STARTS:
            partial.append(entity)
    found = exact + whole or partial
    if len(found) > 1:
        return sorted(dict.fromkeys(found), key=lambda entity: _precedence(entity, text, viewer))
    return found


def _precedence(entity: Entity, text: str, viewer: Entity | None) -> int:
    """A villager comes before a player of the same name. But `Nan_`, typed with its mark, can only be the player."""
    if not entity.has(PlayerComponent):
        return 1
    seen = appearance(viewer, entity)
    if not seen.recognised:  # or the order would tell which figure is a player
        return 1
    typed_with_marks = text.lower() == seen.name.lower() and not text.isalnum()
    if typed_with_marks:
        return 0
    return 2
