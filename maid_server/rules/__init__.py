"""One vocabulary of triggers, conditions and effects, for reactions, quests, goals, exits and whatever a pack adds.

This package knows no game: it has the runner, and the words that need no world, such as `var`, `wait` and `not`.
Each package above adds its own in a module called `vocabulary`, by subclassing `Condition`, `Effect` or `Reaction`.

    scope = Scope.of(world, guard, source="the stocks", accused=thief)
    outcome = check(sentence.conditions, scope)
    if outcome:
        perform(sentence.do, outcome.scope)
    else:
        print(outcome.why())
"""

from maid_server.rules.choices import ChoiceComponent, answer, choice_text, options_before
from maid_server.rules.conditions import Condition, PersonTest, Search, cast_as, check, matches, may_play, within
from maid_server.rules.effects import Effect, Runaway, ShownEvent
from maid_server.rules.reactions import ListenerComponent, Reactions, define_reactions, reactions_of
from maid_server.rules.runner import History, RuleRanEvent, Runner, WaitComponent, perform, perform_soon
from maid_server.rules.scope import (
    HERE,
    PLAYER,
    SELF,
    Pick,
    SavedScope,
    Scope,
    Scripted,
    Stage,
    Where,
    Who,
    picked_role,
)
from maid_server.rules.setup import install
from maid_server.rules.survey import Survey, Use
from maid_server.rules.triggers import Reaction, ReactiveSpec
from maid_server.rules.variables import WORLD, fill, set_variable, value_from, variable_named, variables_of

__all__ = [
    "PLAYER",
    "Condition",
    "Effect",
    "PersonTest",
    "Reaction",
    "Reactions",
    "Scope",
    "Scripted",
    "Who",
    "check",
    "perform",
]
