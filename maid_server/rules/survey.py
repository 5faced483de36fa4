"""Looking through all of a world's rules, for `maid check`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from maid_server.authoring import Concern, Content, Spec
from maid_server.authoring.catalog import Address, Catalog
from maid_server.engine import World
from maid_server.engine.text import did_you_mean
from maid_server.rules.choices import Choose, OptionSpec
from maid_server.rules.effects import Effect
from maid_server.rules.scope import PLAYER, USUAL_ROLES, Scripted, parts_of
from maid_server.rules.triggers import Reaction
from maid_server.rules.variables import WORLD, Add, Set, Var, slots_in

Part = TypeVar("Part", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Use(Generic[Part]):
    """A trigger, condition or effect, and where it is written."""

    section: str
    key: str
    entry: Spec
    script: Scripted
    """The reaction, quest or other rule that holds it."""
    part: Part

    def concern(self, message: str) -> Concern:
        return Concern(self.section, self.key, message)


class Survey:
    def __init__(self, world: World) -> None:
        self._content = world.resource(Content)
        self._surveyed: Catalog | None = None
        self._uses: list[Use[Any]] = []

    def uses_of(self, kind: type[Part]) -> list[Use[Part]]:
        """Wherever the definitions have this kind of trigger, condition or effect."""
        if self._surveyed is not self._content.catalog:
            self._surveyed = self._content.catalog
            self._uses = list(self._walk(self._surveyed.addresses()))
        return [use for use in self._uses if isinstance(use.part, kind)]

    def uses_mentioning(self, kind: type[Part], word: str) -> Iterator[Use[Part]]:
        """The same, in only the entries whose text has a word. This is quick enough for a running game."""
        addresses = filter(None, self._content.catalog.mentioning(word))
        return (use for use in self._walk(addresses) if isinstance(use.part, kind))

    def _walk(self, addresses: Iterable[Address]) -> Iterator[Use[Any]]:
        for section, key in addresses:
            entry = self._content.catalog.spec(section, key)
            for script in parts_of(entry):
                if isinstance(script, Scripted):
                    yield from (Use(section, key, entry, script, part) for part in parts_of(script))
                if isinstance(script, Reaction) and script.short_form:
                    yield from (Use(section, key, entry, script, effect) for effect in script.effects)


def check_variables(world: World) -> Iterator[Concern]:
    """A variable that is tested and never set is most likely misspelt."""
    survey = world.resource(Survey)
    written: list[tuple[Use[Any], str]] = [(use, name) for use in survey.uses_of(Set) for name in use.part.set]
    written += [(use, name) for use in survey.uses_of(Add) for name in use.part.add]
    tested: list[tuple[Use[Any], str]] = [(use, use.part.var) for use in survey.uses_of(Var)]
    known = {name for _, name in written}
    for use, name in written + tested:
        holder = name.partition(".")[0]
        if problem := _unknown_name(world, use.script, holder):
            yield use.concern(f"the variable {name} belongs to '{holder}', {problem}")
        elif not any(_may_be_same(name, other) for other in known):
            yield use.concern(f"no rule sets the variable {name}, so it is always 0.{did_you_mean(name, known)}")


def _may_be_same(variable: str, other: str) -> bool:
    """Two rules may know one holder by different roles, but the world's and a player's are never mistaken."""
    holder, _, name = variable.partition(".")
    other_holder, _, other_name = other.partition(".")
    holders = {holder, other_holder}
    distinct = len(holders) == 2 and (WORLD in holders or holders <= set(USUAL_ROLES))
    return name == other_name and not distinct


def check_texts(world: World) -> Iterator[Concern]:
    """A word in braces that is no role would be shown as it is."""
    survey = world.resource(Survey)
    for use in survey.uses_of(BaseModel):
        if not isinstance(use.part, Effect | OptionSpec):
            continue
        texts = [value for _, value in use.part if isinstance(value, str)]
        for slot in (slot for text in texts for slot in slots_in(text)):
            roles = (*USUAL_ROLES, *use.script.local_names())
            holder, dot, _ = slot.partition(".")
            if dot and (problem := _unknown_name(world, use.script, holder)):
                yield use.concern(f"a rule's text has {{{slot}}}, which belongs to '{holder}', {problem}")
            elif not dot and slot.isalpha() and slot not in roles:
                yield use.concern(f"a rule's text has {{{slot}}}, which is no role.{did_you_mean(slot, roles)}")


def check_players(world: World) -> Iterator[Concern]:
    """What is meant for the player does nothing in a rule that the clock sets off."""
    for use in world.resource(Survey).uses_of(BaseModel):
        is_for_the_player = isinstance(use.part, Choose) or getattr(use.part, "who", "") == PLAYER
        if is_for_the_player and (problem := _unknown_name(world, use.script, PLAYER)):
            yield use.concern(f"a rule's `{getattr(use.part, 'key', '')}` is for the player, {problem}")


def _unknown_name(world: World, script: Scripted, name: str) -> str:
    """What is wrong with a role or id in a rule. Empty if nothing is."""
    roles = (WORLD, *USUAL_ROLES, *script.local_names())
    if name == PLAYER and isinstance(script, Reaction) and not script.has_player and PLAYER not in script.local_names():
        return f"and `when: {script.when}` has no player. Pick one, as in `present: any player`"
    if name in roles or world.resource(Content).catalog.section_of(name.partition("#")[0]):
        return ""
    return f"which is no role or id.{did_you_mean(name, roles)}"
