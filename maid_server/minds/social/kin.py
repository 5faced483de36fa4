"""Who is family to whom. It is common knowledge. Content defines it, and play can change it."""

from functools import cache
from typing import Final, Literal

from pydantic import Field

from maid_server.authoring import Content, ContentChangedEvent, Spec
from maid_server.engine import Component, Entity, World
from maid_server.minds.wording import pronouns_of
from maid_server.realm import NpcId

KinWord = Literal["wife", "husband", "son", "daughter", "mother", "father", "brother", "sister"]

SPOUSES: Final = ("wife", "husband", "spouse")

_IN_RETURN: Final = {
    SPOUSES: {"he": "husband", "she": "wife", "": "spouse"},
    ("son", "daughter", "child"): {"he": "father", "she": "mother", "": "parent"},
    ("mother", "father", "parent"): {"he": "son", "she": "daughter", "": "child"},
    ("brother", "sister", "sibling"): {"he": "brother", "she": "sister", "": "sibling"},
}
"""What somebody is to their wife, their son and so on, by their own pronoun."""
IN_GENERAL: Final = {word: words[-1] for words in _IN_RETURN for word in words}
"""A wife is a spouse, and a son a child."""


class KinSpec(Spec):
    holder: NpcId = Field(alias="from", description="Who feels it.")
    to: NpcId = Field(description="Toward whom.")
    kin: KinWord | None = Field(default=None, description="What `to` is to `from`. The other direction follows.")


class KinComponent(Component):
    """Changes to somebody's family since content defined it. An empty word ends a tie."""

    changes: dict[str, str] = {}


class Kin:
    """Reads and changes families."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._definitions = cache(self._read_definitions)
        world.events.subscribe(ContentChangedEvent, lambda event: self._definitions.cache_clear())

    def of(self, person_id: str) -> dict[str, str]:
        """What each of somebody's family is to them, by id: `{"miller_wife": "wife"}`."""
        family = dict(self._definitions().get(person_id, {}))
        person = self._world.entities.get(person_id)
        if person and (changed := person.try_peek(KinComponent)):
            family.update(changed.changes)
        return {other_id: word for other_id, word in family.items() if word and other_id in self._world.entities}

    def set(self, person: Entity, other: Entity, word: str) -> None:
        """Make `other` the person's `wife`, say, and the person her husband. An empty word ends the tie."""
        for holder, relative, called in ((person, other, word), (other, person, self._in_return(person.id, word))):
            changed = holder.get_or_add(KinComponent)
            changed.changes[relative.id] = called

    def have_parted(self, person: Entity, other_id: str) -> bool:
        """Whether the two were family, until play ended the tie."""
        return person.peek_or_blank(KinComponent).changes.get(other_id) == ""

    def _read_definitions(self) -> dict[str, dict[str, str]]:
        content = self._world.resource(Content)
        families: dict[str, dict[str, str]] = {}
        for address in content.catalog.mentioning("kin"):
            spec = None
            if address and address[0] == "relationships":
                spec = content.spec(*address, KinSpec)
            if spec and spec.kin:
                families.setdefault(spec.holder, {})[spec.to] = spec.kin
                families.setdefault(spec.to, {}).setdefault(spec.holder, self._in_return(spec.holder, spec.kin))
        return families

    def _in_return(self, person_id: str, word: str) -> str:
        pronouns = pronouns_of(self._world, person_id)
        for words, by_pronoun in _IN_RETURN.items():
            if word in words:
                return by_pronoun.get(pronouns.subject if pronouns else "", by_pronoun[""])
        return ""


def kin_of(world: World, person_id: str) -> dict[str, str]:
    return world.resource(Kin).of(person_id)
