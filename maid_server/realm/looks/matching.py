"""Matching typed words against what can be seen. Somebody in disguise answers only to the words of their figure."""

from collections.abc import Iterable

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


def _only_owns(word: str, seen: Appearance) -> bool:
    """`Miller` does not mean the miller's wife."""
    return f"{word}'s " in seen.title and word not in words_of(seen.name)


def matching(text: str, entities: Iterable[Entity], viewer: Entity | None = None) -> list[Entity]:
    """Those that `text` names best: by id or whole name, else by whole words, else by the starts of words."""
    typed = words_of(text)
    if not typed:
        return []
    may_shorten = len(typed) == 1 or min(map(len, typed)) > 2
    exact, whole, partial = [], [], []
    for entity in entities:
        seen = appearance(viewer, entity)
        words = _words_as_seen(entity, seen)
        any_of_its_kind = text in words and entity.has(ItemComponent)  # `helm` is not just the one with that id
        if seen.recognised and entity.id == text and not any_of_its_kind:
            return [entity]
        if len(typed) == 1 and _only_owns(typed[0], seen):
            continue
        if all(word in words for word in typed):
            whole.append(entity)
            if typed == words_of(seen.name):
                exact.append(entity)
        elif not whole and may_shorten and all(any(word.startswith(start) for word in words) for start in typed):
            partial.append(entity)
    found = list(dict.fromkeys(exact + whole)) or partial
    if len(found) > 1:
        found.sort(key=lambda entity: _precedence(entity, text, viewer))
    return found


def _precedence(entity: Entity, text: str, viewer: Entity | None) -> int:
    """A villager comes before a player of the same name. But `Nan_`, typed with its mark, can only be the player."""
    if not entity.has(PlayerComponent):
        return 1
    seen = appearance(viewer, entity)
    if not seen.recognised:  # or the order would tell which figure is a player
        return 1
    typed_with_marks = text.lower() == seen.name.lower() and not text.isalnum()
    return 0 if typed_with_marks else 2
