"""Looking through a world's rules, for `maid check` and for the warnings that follow a builder's edit."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from maid_server.authoring import Concern, Content, Schema, Spec
from maid_server.authoring.catalog import Address, Catalog
from maid_server.authoring.fields.models import fields_of, models_in
from maid_server.authoring.files.trees import Trail
from maid_server.engine import World
from maid_server.rules.scope import Scripted, placed_parts
from maid_server.rules.triggers import Reaction

Part = TypeVar("Part", bound=BaseModel)
Check = Callable[[World], Iterable[Concern]]


@dataclass(frozen=True, slots=True)
class Use(Generic[Part]):
    """A trigger, condition or effect, and where it is written."""

    section: str
    key: str
    entry: Spec
    script: Scripted
    """The reaction, quest or other rule that holds it."""
    part: Part
    trail: Trail

    def concern(self, message: str) -> Concern:
        return Concern(self.section, self.key, message, trail=self.trail)


@cache
def _scripted_fields(model: type[Spec]) -> frozenset[str]:
    """The fields of an entry that can hold a rule."""
    if issubclass(model, Scripted):
        return frozenset(fields_of(model))
    return frozenset(
        written
        for written, (_, field) in fields_of(model).items()
        if any(issubclass(part, Scripted) for part in models_in(field.annotation, {}))
    )


class Survey:
    def __init__(self, world: World) -> None:
        self._world = world
        self._content = world.resource(Content)
        self._surveyed: Catalog | None = None
        self._uses: list[Use[Any]] = []
        self._checks: list[Check] = []
        self._only: list[Use[Any]] | None = None
        """While one entry is being checked, its uses."""

    def add_check(self, check: Check) -> None:
        """Add a check for `maid check` that can also judge one entry alone, and so is run after an edit."""
        self._checks.append(check)
        self._world.resource(Schema).add_check(check)

    def concerns_about(self, address: Address) -> list[Concern]:
        """What looks wrong in one entry's rules."""
        self._only = list(self._walk([address]))
        try:
            return [concern for check in self._checks for concern in check(self._world)]
        finally:
            self._only = None

    def uses_of(self, *kinds: type[Part]) -> list[Use[Part]]:
        """Wherever the definitions that are being checked have these kinds of trigger, condition or effect."""
        uses = self._only
        if uses is None:
            uses = self._all_uses()
        return [use for use in uses if isinstance(use.part, kinds)]

    def uses_mentioning(self, kind: type[Part], word: str) -> Iterator[Use[Part]]:
        """The same, in all the entries whose text has a word. This is quick enough for a running game."""
        addresses = filter(None, self._content.catalog.mentioning(word))
        return (use for use in self._walk(addresses) if isinstance(use.part, kind))

    def uses_bearing_on(self, kind: type[Part], words: Iterable[str]) -> list[Use[Part]]:
        """For a check that compares rules: at least the uses in the entries being checked, or that have these words."""
        uses = self.uses_of(kind)
        if self._only is not None:
            uses += [use for word in set(words) for use in self.uses_mentioning(kind, word)]
        return uses

    def _all_uses(self) -> list[Use[Any]]:
        if self._surveyed is not self._content.catalog:
            self._surveyed = self._content.catalog
            self._uses = list(self._walk(self._surveyed.addresses()))
        return self._uses

    def _walk(self, addresses: Iterable[Address]) -> Iterator[Use[Any]]:
        catalog = self._content.catalog
        for section, key in addresses:
            if _scripted_fields(catalog.forms[section].model).isdisjoint(catalog.own(section, key)):
                continue  # most entries hold no rules, and need not be validated again to find that out
            entry = catalog.spec(section, key)
            for place, script in placed_parts(entry, ()):
                if isinstance(script, Scripted):
                    for trail, part in placed_parts(script, place):
                        yield Use(section, key, entry, script, part, trail)
                if isinstance(script, Reaction) and script.short_form:
                    for effect in script.effects:
                        yield Use(section, key, entry, script, effect, (*place, effect.key))
