"""Warnings about rules that are valid, and cannot do what their writer meant."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from maid_server.authoring import Concern, Content
from maid_server.engine import World, template_id_of
from maid_server.engine.text import did_you_mean
from maid_server.rules.choices import Choose, OptionSpec
from maid_server.rules.effects import Effect
from maid_server.rules.scope import PLAYER, USUAL_ROLES, Scripted
from maid_server.rules.survey import Survey, Use
from maid_server.rules.triggers import Reaction, ReactiveSpec
from maid_server.rules.variables import WORLD, Add, Set, Value, Var, is_variable, slots_in


def check_variables(world: World) -> Iterator[Concern]:
    """A variable that is read and never set is most likely misspelt. So is a word that it is never set to."""
    survey = world.resource(Survey)
    named: list[tuple[Use[Any], str]] = [(use, use.part.var) for use in survey.uses_of(Var)]
    named += [(use, name) for use in survey.uses_of(Set) for name in use.part.set]
    named += [(use, name) for use in survey.uses_of(Add) for name in use.part.add]
    shown = [(use, slot.lower()) for use, slot in _slots(survey) if is_variable(slot)]
    known = _values_given(survey, [name for _, name in named + shown])
    for use, name in named + shown:
        holder = name.partition(".")[0]
        values = [value for other in known if _may_be_same(name, other) for value in known[other]]
        if problem := _unknown_name(world, use.script, holder):
            yield use.concern(f"the variable {name} belongs to '{holder}', {problem}")
        elif not values:
            yield use.concern(f"no rule sets the variable {name}, so it is always 0.{did_you_mean(name, known)}")
        elif isinstance(use.part, Var) and _is_never_given(use.part.equals, values):
            hint = did_you_mean(str(use.part.equals), [str(value) for value in values])
            yield use.concern(f"no rule sets the variable {name} to '{use.part.equals}'.{hint}")


def _values_given(survey: Survey, variables: list[str]) -> dict[str, set[Value]]:
    """What rules set or add to variables, among them these."""
    endings = ["." + variable.partition(".")[2] for variable in variables]
    changes = [use.part.set for use in survey.uses_bearing_on(Set, endings)]
    changes += [use.part.add for use in survey.uses_bearing_on(Add, endings)]
    given: dict[str, set[Value]] = {}
    for change in changes:
        for variable, value in change.items():
            given.setdefault(variable, set()).add(value)
    return given


def _is_never_given(wanted: Value | None, values: list[Value]) -> bool:
    """Only of a word: a number may be reached by adding, and another variable may hold anything."""
    if not isinstance(wanted, str) or any(map(is_variable, [wanted, *values])):
        return False
    return all(str(value).lower() != wanted.lower() for value in values)


def _may_be_same(variable: str, other: str) -> bool:
    """Two rules may know one holder by different roles, but the world's and a player's are never mistaken."""
    holder, _, name = variable.partition(".")
    other_holder, _, other_name = other.partition(".")
    holders = {holder, other_holder}
    distinct = len(holders) == 2 and (WORLD in holders or holders <= set(USUAL_ROLES))
    return name == other_name and not distinct


def check_texts(world: World) -> Iterator[Concern]:
    """A word in braces that is no role would be shown as it is."""
    for use, slot in _slots(world.resource(Survey)):
        roles = (*USUAL_ROLES, *use.script.local_names())
        holder, dot, _ = slot.partition(".")
        if dot and not is_variable(slot) and (problem := _unknown_name(world, use.script, holder)):
            yield use.concern(f"a rule's text has {{{slot}}}, which belongs to '{holder}', {problem}")
        elif not dot and slot.isalpha() and slot not in roles:
            yield use.concern(f"a rule's text has {{{slot}}}, which is no role.{did_you_mean(slot, roles)}")


def _slots(survey: Survey) -> Iterator[tuple[Use[Any], str]]:
    """Each name that stands in braces in a rule's text."""
    for use in survey.uses_of(BaseModel):
        if isinstance(use.part, Effect | OptionSpec):
            texts = [value for _, value in use.part if isinstance(value, str)]
            yield from ((use, slot) for text in texts for slot in slots_in(text))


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
    if name in roles or world.resource(Content).catalog.section_of(template_id_of(name)):
        return ""
    return f"which is no role or id.{did_you_mean(name, roles)}"


def check_order(world: World) -> Iterator[Concern]:
    """Only the first rule that has something to do is run, so one that always has hides the like of it below."""
    for use in world.resource(Survey).uses_of(Reaction):
        if not isinstance(use.entry, ReactiveSpec) or use.trail[0] != "reactions":
            continue
        index = int(use.trail[1])
        for number, earlier in enumerate(use.entry.reactions[:index], 1):
            if _always_runs(earlier) and _trigger_of(earlier) == _trigger_of(use.part):
                advice = "Put the particular before the general"
                yield use.concern(f"rule {index + 1} never runs, as rule {number} always does first. {advice}")
                break


def _always_runs(reaction: Reaction) -> bool:
    if reaction.only_once or reaction.cooldown or reaction.chance < 1:
        return False
    return not reaction.conditions or bool(reaction.effects and reaction.otherwise)


def _trigger_of(reaction: Reaction) -> dict[str, object]:
    own_fields = type(reaction).model_fields.keys() - Reaction.model_fields.keys()
    return {name: getattr(reaction, name) for name in ("when", *own_fields)}
