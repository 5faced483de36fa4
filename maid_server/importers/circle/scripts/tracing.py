"""Following every way through a script, to learn all that it may do.

At a condition that only play can settle, and at the roll of a die, the rest of the script is traced once for each
outcome. What the outcomes all end with is then written only once.
"""

from typing import Any, Final

from maid_server.importers.circle.scripts.actions import Actions
from maid_server.importers.circle.scripts.expressions import Truth, as_test, evaluate, negated
from maid_server.importers.circle.scripts.program import DO, JUMP, Step
from maid_server.importers.circle.scripts.values import RollNeeded, Setting, Tree, Untranslatable, Variables

MOST_STEPS: Final = 10_000
MOST_FORKS: Final = 60
"""One after another, on any one way through."""
MOST_SIDES: Final = 100
LONGEST_VALUE: Final = 5000
MOST_PARTS: Final = 3000
DEEPEST: Final = 24
"""Content files can nest 32 deep, and a reaction begins some way down."""
TOO_LONG: Final = "loop, or branch too often"


def trace(steps: list[Step], setting: Setting, values: dict[str, str]) -> list[Tree]:
    effects = _Tracer(steps, setting).effects_from(0, values, (), 0)
    _check_size(effects)
    return effects


class _Tracer:
    def __init__(self, steps: list[Step], setting: Setting) -> None:
        self._steps = steps
        self._setting = setting
        self._steps_left = MOST_STEPS
        self._traced: dict[object, list[Tree]] = {}

    def effects_from(self, index: int, values: dict[str, str], rolls: tuple[int, ...], forks: int) -> list[Tree]:
        """`rolls` are for the dice of the first step."""
        if forks > MOST_FORKS:
            raise Untranslatable(TOO_LONG)
        key = (index, frozenset(values.items()), rolls)
        if key not in self._traced:
            self._traced[key] = self._trace(index, dict(values), rolls, forks + 1)
        return self._traced[key]

    def _trace(self, index: int, values: dict[str, str], rolls: tuple[int, ...], forks: int) -> list[Tree]:
        effects: list[Tree] = []
        while index < len(self._steps) and self._steps[index].text.lower() != "halt":
            self._count_step(values)
            step = self._steps[index]
            variables = Variables(self._setting, values, rolls)
            try:
                goes_on: Truth = step.kind != JUMP
                if step.kind == DO:
                    effects += Actions(variables).effects_of(step.text)
                elif goes_on:
                    goes_on = as_test(self._setting, evaluate(variables, step.text))
            except RollNeeded as die:
                if die.sides > MOST_SIDES:
                    raise Untranslatable(TOO_LONG) from None
                sides = range(1, max(die.sides, 1) + 1)
                return effects + _by_chance([self.effects_from(index, values, (*rolls, n), forks) for n in sides])
            if isinstance(goes_on, dict):
                if_so = self.effects_from(index + 1, values, (), forks)
                if_not = self.effects_from(step.target, values, (), forks)
                return effects + _either(goes_on, if_so, if_not)
            index = index + 1 if goes_on else step.target
            rolls = ()
        return effects

    def _count_step(self, values: dict[str, str]) -> None:
        self._steps_left -= 1
        if self._steps_left < 0 or max(map(len, values.values())) > LONGEST_VALUE:
            raise Untranslatable(TOO_LONG)


def _part_endings(outcomes: list[list[Tree]]) -> tuple[list[list[Tree]], list[Tree]]:
    """What is each outcome's own, and the ending that they share."""
    first = outcomes[0]
    shared = 0
    while all(len(each) > shared and each[-shared - 1] == first[-shared - 1] for each in outcomes):
        shared += 1
    return [each[: len(each) - shared] for each in outcomes], first[len(first) - shared :]


def _either(condition: Tree, if_so: list[Tree], if_not: list[Tree]) -> list[Tree]:
    (if_so, if_not), ending = _part_endings([if_so, if_not])
    fork = branch(condition, if_so, if_not)
    _check_size(fork)
    return fork + ending


def branch(condition: Tree, if_so: list[Tree], if_not: list[Tree]) -> list[Tree]:
    """The effect `if`, or nothing if neither way does anything."""
    if if_so:
        return [{"if": condition.get("all", [condition]), "do": if_so, "else": if_not}]
    if if_not:
        return [{"if": [negated(condition)], "do": if_not, "else": []}]
    return []


def _by_chance(outcomes: list[list[Tree]]) -> list[Tree]:
    """Each outcome is as likely as the next."""
    outcomes, ending = _part_endings(outcomes)
    kinds = [each for index, each in enumerate(outcomes) if each not in outcomes[:index]]
    if len(kinds) <= 2:
        share = round(outcomes.count(kinds[0]) / len(outcomes), 4)
        return branch({"chance": share}, kinds[0], kinds[-1]) + ending
    return [{"one_of": list(map(_as_one_effect, outcomes))}, *ending]


def _as_one_effect(effects: list[Tree]) -> Tree:
    if len(effects) == 1:
        return effects[0]
    return {"if": [{"chance": 1}], "do": effects, "else": []}


def _check_size(effects: list[Tree]) -> None:
    waiting: list[tuple[Any, int]] = [(effects, 1)]
    for _ in range(MOST_PARTS):
        if not waiting:
            return
        part, depth = waiting.pop()
        if depth > DEEPEST:
            break
        inner = part.values() if isinstance(part, dict) else part
        waiting += [(each, depth + 1) for each in inner if isinstance(each, dict | list)]
    raise Untranslatable(TOO_LONG)
