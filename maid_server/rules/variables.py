"""Variables: saved numbers and words on the world or on anybody in it, and filling them into text."""

import re
from typing import Annotated, ClassVar, Final, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from maid_server.engine import Component, Entity, Refusal
from maid_server.rules.conditions import Condition, within
from maid_server.rules.effects import Effect
from maid_server.rules.scope import SELF, USUAL_ROLES, Scope

WORLD: Final = "world"
LARGEST: Final = 10**15
LONGEST: Final = 200
_VARIABLE: Final = re.compile(r"[^\s.:@{}]+\.\w{1,60}")
_NUMBER: Final = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_SLOT: Final = re.compile(r"\{([^\s{}]+)\}")
_MID_SENTENCE: Final = re.compile(r"[\w,] $")
_TRUTH: Final = {"true": 1, "yes": 1, "false": 0, "no": 0}

Value = int | float | str


class VariablesComponent(Component):
    """Those that are not 0. The world's are on its root entity."""

    values: dict[str, Value] = {}
    fields_with_ids: ClassVar = ()  # renaming an item must not rename a variable that is spelt like it


def variable_named(typed: str) -> str:
    """A variable's name in its usual spelling. Raises ValueError if it is not one."""
    if not _VARIABLE.fullmatch(typed):
        raise ValueError("should be a variable: world.NAME, player.NAME or self.NAME")
    holder, _, name = typed.partition(".")
    if holder.lower() in (WORLD, *USUAL_ROLES):
        holder = holder.lower()
    return f"{holder}.{name.lower()}"


def value_from(typed: object) -> Value:
    """A number if it reads as one, 1 or 0 for true or false, and otherwise a word."""
    if isinstance(typed, list | dict):
        raise ValueError("should be a number or a word")
    text = str(typed)
    if len(text) > LONGEST:
        raise ValueError(f"should be at most {LONGEST} letters")
    if _NUMBER.fullmatch(text):
        return _tidy(float(text))
    return _TRUTH.get(text.lower(), text)


def _tidy(number: float) -> int | float:
    number = round(max(-LARGEST, min(LARGEST, number)), 9)
    if number == int(number):
        return int(number)
    return number


def is_variable(value: Value | None) -> bool:
    """Whether a value stands for another variable's."""
    if not isinstance(value, str) or not _VARIABLE.fullmatch(value):
        return False
    return value.partition(".")[0] in (WORLD, *USUAL_ROLES)


def _amount_from(typed: object) -> Value:
    value = value_from(typed)
    if isinstance(value, str) and not is_variable(value):
        raise ValueError("should be a number or a variable")
    return value


Variable = Annotated[str, AfterValidator(variable_named)]
Written = Annotated[Value, BeforeValidator(value_from)]
Amount = Annotated[Value, BeforeValidator(_amount_from)]


def variables_of(holder: Entity) -> dict[str, Value]:
    """To read only."""
    return holder.peek_or_blank(VariablesComponent).values


def set_variable(holder: Entity, name: str, value: Value) -> None:
    values = {**variables_of(holder), name: value}
    if value == 0:
        del values[name]
    if values:
        holder.add(VariablesComponent(values))
    else:
        holder.remove(VariablesComponent)


def read(scope: Scope, variable: str) -> Value:
    holder_name, _, name = variable.partition(".")
    holder = _holder(scope, holder_name)
    if holder is None:
        return 0
    return variables_of(holder).get(name.lower(), 0)


def write(scope: Scope, variable: str, value: Value) -> None:
    holder_name, _, name = variable.partition(".")
    holder = _holder(scope, holder_name)
    if holder is None:
        raise Refusal(f"there is no '{holder_name}' to hold {variable}")
    set_variable(holder, name, value)


def _holder(scope: Scope, name: str) -> Entity | None:
    if name == WORLD:
        return scope.world.root
    return scope.find(name)


def _value(scope: Scope, value: Value) -> Value:
    if is_variable(value):
        return read(scope, str(value))
    return value


def _number(scope: Scope, value: Value) -> float:
    """A word counts as 0."""
    value = _value(scope, value)
    if isinstance(value, str):
        return 0
    return value


def slots_in(text: str) -> list[str]:
    """The names that stand in braces."""
    return _SLOT.findall(text)


def fill(scope: Scope, text: str, viewer: Entity | None = None) -> str:
    """Put names and values in place of `{player}` and `{world.crossings}`. Any other braces stay as they are.

    People are named as `viewer` knows them, or else as the rule's owner does.
    """
    viewer = viewer or scope.find(SELF)

    def filled(slot: re.Match[str]) -> str:
        name = slot[1]
        if _VARIABLE.fullmatch(name) and _holder(scope, name.partition(".")[0]):
            return str(read(scope, name))
        if name not in scope.roles and name not in USUAL_ROLES:
            return slot[0]
        entity = scope.find(name)
        if entity is None:
            return scope.id_of(name) or "someone"
        called = scope.stage.name(entity, viewer)
        if called.startswith("The ") and _MID_SENTENCE.search(text, 0, slot.start()):
            return "the " + called.removeprefix("The ")
        return called

    return _SLOT.sub(filled, text)


class Var(Condition):
    var: Variable = Field(description="This variable is not 0, or else is as the other fields say.")
    equals: Written | None = Field(default=None, alias="is", description="A number, a word or another variable.")
    at_least: Amount | None = Field(default=None, description="A number or another variable.")
    at_most: Amount | None = Field(default=None, description="A number or another variable.")

    @model_validator(mode="after")
    def _compares_one_way(self) -> Self:
        if self.equals is not None and self._is_bounded:
            raise ValueError("has `is`, so it cannot have `at_least` or `at_most` too")
        return self

    @property
    def _is_bounded(self) -> bool:
        return self.at_least is not None or self.at_most is not None

    def holds(self, scope: Scope) -> bool:
        value = read(scope, self.var)
        if self.equals is not None:
            return str(value).lower() == str(_value(scope, self.equals)).lower()
        if not self._is_bounded:
            return value != 0
        least, most = (None if bound is None else _number(scope, bound) for bound in (self.at_least, self.at_most))
        return not isinstance(value, str) and within(value, least, most)

    def explain(self, scope: Scope) -> str:
        return f"{self.var} is {read(scope, self.var)}"


class Set(Effect):
    set: dict[Variable, Written] = Field(
        min_length=1, description="Gives each variable a number, a word or another variable's value."
    )

    def apply(self, scope: Scope) -> None:
        for variable, value in self.set.items():
            write(scope, variable, _value(scope, value))


class Add(Effect):
    add: dict[Variable, Amount] = Field(min_length=1, description="Adds to each variable. The amount may be below 0.")

    def apply(self, scope: Scope) -> None:
        for variable, amount in self.add.items():
            before = read(scope, variable)
            if isinstance(before, str):
                raise Refusal(f"{variable} is '{before}', which is not a number")
            write(scope, variable, _tidy(before + _number(scope, amount)))
