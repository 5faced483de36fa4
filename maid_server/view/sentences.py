"""One sentence, worded for each viewer.

In a template, `{actor}` is a name or "you", `{actor:give}` is a verb that agrees with it, and `{actor:'s}` is its
possessive. Templates are the code's own; whatever a user wrote goes in as a value.
"""

from collections.abc import Container
from functools import lru_cache
from pathlib import Path
from string import Formatter

import yaml

from maid_server.engine import Entity
from maid_server.engine.text import capital, definite
from maid_server.realm import appearance

LINES = yaml.load(Path(__file__).with_name("lines.yaml").read_bytes(), yaml.CSafeLoader)
"""The tables of stock lines: for gestures, blows, the sky and so on."""
_IRREGULAR = {"are": "is", "have": "has"}


@lru_cache(maxsize=1024)
def third_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith(("s", "sh", "ch", "x", "o")):
        return verb + "es"
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + "s"


@lru_cache(maxsize=1024)
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    """Each run of plain text, with the key and the form of the slot that follows it."""
    return list(Formatter().parse(template))


def can_fill(template: str, parts: Container[str]) -> bool:
    return all(key in parts for _, key, _, _ in _pieces(template) if key)


def _worded(entity: Entity, form: str | None, viewer: Entity | None, room_id: str | None) -> str:
    if form and form not in ("the", "'s"):
        if entity is viewer:
            return form
        return third_person(form)
    if entity is viewer:
        return "your" if form == "'s" else "you"
    name = appearance(viewer, entity, room_id).name
    if form == "'s":
        return f"{definite(name)}'s"
    if form:
        return definite(name)
    return name


def sentence(template: str, viewer: Entity | None, parts: dict[str, Entity | str], room_id: str | None = None) -> str:
    """`room_id` is where it happens, for those who have since left it or died."""
    text = ""
    for plain, key, form, _ in _pieces(template):
        text += plain
        if key:
            part = parts[key]
            text += part if isinstance(part, str) else _worded(part, form, viewer, room_id)
    return capital(text)
