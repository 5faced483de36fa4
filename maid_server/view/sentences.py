"""One sentence, worded for each viewer.

In a template, `{actor}` is a name or "you", `{actor:give}` is a verb that agrees with it, and `{actor:'s}` is its
possessive. Templates are the code's own; whatever a user wrote goes in as a value.
"""

from maid_server.engine import Entity
from maid_server.engine.text import capital
from maid_server.realm import name_of, the

_IRREGULAR = {"are": "is", "have": "has"}


def third_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith(("s", "sh", "ch", "x", "o")):
        return verb + "es"
    return verb[:-1] + "ies" if verb.endswith("y") and verb[-2:-1] not in "aeiou" else verb + "s"


class _Part:
    __slots__ = ("entity", "is_viewer", "viewer")

    def __init__(self, entity: Entity, viewer: Entity | None) -> None:
        self.entity = entity
        self.viewer = viewer
        self.is_viewer = entity is viewer

    def __format__(self, form: str) -> str:
        if form == "'s":
            return "your" if self.is_viewer else f"{self:the}'s"
        if form and form != "the":
            return form if self.is_viewer else third_person(form)
        if self.is_viewer:
            return "you"
        if form:
            return the(self.entity, self.viewer)
        return name_of(self.entity, self.viewer)


def sentence(template: str, viewer: Entity | None, parts: dict[str, Entity | str]) -> str:
    values = {key: part if isinstance(part, str) else _Part(part, viewer) for key, part in parts.items()}
    return capital(template.format_map(values))
