"""Matching typed words against what can be seen. Somebody in disguise answers only to the words of their figure."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from maid_server.engine import Entity
from maid_server.realm.bodies.names import DescriptionComponent, Names, own_words, words_of
from maid_server.realm.components import ItemComponent, NPCComponent, PlayerComponent
from maid_server.realm.looks.seeing import Appearance, appearance

ANY_FIGURE = ("figure", "stranger")


def words_for(entity: Entity, viewer: Entity | None = None, seen: Appearance | None = None) -> tuple[str, ...]:
    """All the words that an entity answers to. Pass `seen` if its appearance is already to hand."""
    seen = seen or appearance(viewer, entity)
    if seen.recognised:
        return own_words(entity)
    return (*words_of(seen.name), *ANY_FIGURE)


_Fit = Literal["name", "words", "starts", "none"]
"""What is typed is its whole name, some of its words, the starts of some, or none of those."""


@lru_cache(maxsize=16384)
def _fit(typed: tuple[str, ...], words: tuple[str, ...], name: str, title: str) -> _Fit:
    """How well some typed words name a thing that answers to `words`."""
    only_owns = len(typed) == 1 and f"{typed[0]}'s " in title and typed[0] not in words_of(name)
    if only_owns:  # `miller` does not mean the miller's wife
        return "none"
    if all(word in words for word in typed):
        if typed == words_of(name):
            return "name"
        return "words"
    may_shorten = len(typed) == 1 or min(map(len, typed)) > 2
    if may_shorten and all(any(word.startswith(start) for word in words) for start in typed):
        return "starts"
    return "none"


def matching(text: str, entities: Iterable[Entity], viewer: Entity | None = None) -> list[Entity]:
    """Those that `text` names best: by id or whole name, else by whole words, else by the starts of words."""
    typed = words_of(text)
    if not typed:
        return []
    fitting: dict[_Fit, list[Entity]] = {"name": [], "words": [], "starts": [], "none": []}
    for entity in entities:
        seen = appearance(viewer, entity)
        words = words_for(entity, viewer, seen)
        if entity.id == text and seen.recognised:
            any_of_its_kind = text in words and entity.has(ItemComponent)  # `helm` is not just the one with that id
            if not any_of_its_kind:
                return [entity]
        fit = _fit(typed, words, seen.name, seen.title)
        if fit == "starts" and seen.recognised and _means_another_villager(text, entity):
            continue
        fitting[fit].append(entity)
    found = fitting["name"] + fitting["words"] or fitting["starts"]
    if len(found) > 1:
        return sorted(dict.fromkeys(found), key=lambda entity: _precedence(entity, text, viewer))
    return found


def _means_another_villager(text: str, entity: Entity) -> bool:
    """One NPC's whole name is not short for another NPC: `wat` is not the watchman."""
    if entity.world is None or not entity.has(NPCComponent):
        return False
    namesakes = entity.world.resource(Names).called(text.lower())
    names = (each.peek(DescriptionComponent).name for each in namesakes if each.has(NPCComponent))
    return text.capitalize() in names


def _precedence(entity: Entity, text: str, viewer: Entity | None) -> int:
    """A villager comes before a player of the same name. But `Nan_`, typed with its mark, can only be the player."""
    seen = appearance(viewer, entity)
    if not entity.has(PlayerComponent) or not seen.recognised:  # or the order would tell which figure is a player
        return 1
    typed_with_marks = text.lower() == seen.name.lower() and not text.isalnum()
    if typed_with_marks:
        return 0
    return 2
