"""One sentence, worded for each viewer.

In a template, `{actor}` is a name or "you", `{actor:give}` is a verb that agrees with it, and `{actor:'s}` is its
possessive. Templates are the code's own; whatever a user wrote goes in as a value.
"""

from maid_server.engine import Entity
from maid_server.engine.text import capital, definite
from maid_server.realm import appearance

_IRREGULAR = {"are": "is", "have": "has"}


def third_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith(("s", "sh", "ch", "x", "o")):
        return verb + "es"
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + "s"


class _Part:
    __slots__ = ("entity", "is_viewer", "room_id", "viewer")

    def __init__(self, entity: Entity, viewer: Entity | None, room_id: str | None) -> None:
        self.room_id = room_id
        self.entity = entity
        self.viewer = viewer
        self.is_viewer = entity is viewer

    def __format__(self, form: str) -> str:
        if form == "'s":
            if self.is_viewer:
                return "your"
            return f"{self:the}'s"
        if form and form != "the":
            if self.is_viewer:
                return form
            return third_person(form)
        if self.is_viewer:
            return "you"
        name = appearance(self.viewer, self.entity, self.room_id).name
        if form:
            return definite(name)
        return name


def sentence(template: str, viewer: Entity | None, parts: dict[str, Entity | str], room_id: str | None = None) -> str:
    """`room_id` is where it happens, for those who have since left it or died."""
    values = {key: part if isinstance(part, str) else _Part(part, viewer, room_id) for key, part in parts.items()}
    return capital(template.format_map(values))
