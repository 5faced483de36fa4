"""Conditions, and testing a list of them.

A condition gives each scope in which it holds. Most give the one that they were asked about, or none. One that picks
(`any thief`) gives a scope for each candidate, and the conditions after it try each in turn, so a list holds when
some choice of people satisfies all of it. Candidates come from the owner's mind, ties or room, and never from the
whole world, and one test tries at most `MOST_TRIES` of them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from pydantic import Field

from maid_server.authoring import Hour, OneOf, Share
from maid_server.rules.scope import PLAYER, Scope, Who, picked_role

MOST_TRIES: Final = 2000


class Condition(OneOf):
    """To add one, name it by its first field, and write `holds`."""

    noun = "condition"

    def holds(self, scope: Scope) -> bool:
        raise NotImplementedError

    def explain(self, scope: Scope) -> str:
        """How things stand. One that has more to tell than yes or no overrides this: `Alba has 3 coins`."""
        verdict = "holds" if self.holds(scope) else "does not hold"
        return f"`{self.key}: {self.written()[self.key]}` {verdict}"

    def matches(self, scope: Scope) -> Iterator[Scope]:
        """Each scope in which it holds."""
        if self.holds(scope):
            yield scope

    def may_add_grounds(self) -> bool:
        """Whether a match can rest on a belief."""
        return False


class Search(Condition):
    """A condition that binds roles or rests on a belief. It writes `matches` in place of `holds`."""

    def holds(self, scope: Scope) -> bool:
        return next(self.matches(scope), None) is not None

    def may_add_grounds(self) -> bool:
        return not isinstance(self, PersonTest)


class PersonTest(Search):
    """A test of one person, named in its first field, who may instead be picked from `candidates`."""

    def candidates(self, scope: Scope) -> Iterable[str]:
        """The ids that `any ROLE` tries, the likeliest first."""
        raise NotImplementedError

    def suits(self, scope: Scope, person_id: str) -> bool:
        return person_id in self.candidates(scope)

    def matches(self, scope: Scope) -> Iterator[Scope]:
        named: str = getattr(self, self.key)
        if role := picked_role(named):
            for person_id in self.candidates(scope):
                if may_play(scope, role, person_id) and self.suits(scope, person_id):
                    yield scope.binding(role, person_id)
        elif (person := scope.find(named)) and self.suits(scope, person.id):
            yield scope


def may_play(scope: Scope, role: str, entity_id: str) -> bool:
    """Whether an entity can be picked for a role. Only a player can be `any player`."""
    entity = scope.world.entities.get(entity_id)
    return entity is not None and (role != PLAYER or PLAYER in entity.tags)


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of testing a list of conditions. It is true if they held."""

    conditions: Sequence[Condition]
    scope: Scope
    """With the roles that were picked, and in `grounds` the beliefs rested on. After a failure, as far as it got."""
    failed_at: int | None
    """The index of the furthest condition that failed."""

    def __bool__(self) -> bool:
        return self.failed_at is None

    def why(self) -> str:
        """How the condition that failed stands, or how they all do. Ask before the world moves on."""
        if self.failed_at is not None:
            return self.conditions[self.failed_at].explain(self.scope)
        return "; ".join(condition.explain(self.scope) for condition in self.conditions)


class _Solver:
    def __init__(self, conditions: Sequence[Condition], scope: Scope, claim_id: int | None = None) -> None:
        self._conditions = conditions
        self._claim_id = claim_id
        self._grounds_known_at = -1
        """From this condition on no grounds are added, so a choice that does not rest on the claim is given up."""
        if claim_id is not None:
            grounding = [index for index, condition in enumerate(conditions) if condition.may_add_grounds()]
            self._grounds_known_at = max(grounding, default=-1) + 1
        self._tries = 0
        self.furthest_index = 0
        self.furthest_scope = scope

    def solutions(self, scope: Scope, index: int = 0) -> Iterator[Scope]:
        if index == self._grounds_known_at and self._claim_id not in scope.grounds:
            return
        if index == len(self._conditions):
            yield scope
            return
        if index > self.furthest_index:
            self.furthest_index = index
            self.furthest_scope = scope
        for match in self._conditions[index].matches(scope):
            self._tries += 1
            if self._tries > MOST_TRIES:
                return
            yield from self.solutions(match, index + 1)


def check(conditions: Sequence[Condition], scope: Scope) -> Outcome:
    """Test whether all of them hold, with the first choice of people that makes them."""
    solver = _Solver(conditions, scope)
    for solution in solver.solutions(scope):
        return Outcome(conditions, solution, None)
    return Outcome(conditions, solver.furthest_scope, solver.furthest_index)


def matches(conditions: Sequence[Condition], scope: Scope, claim_id: int | None = None) -> Iterator[Scope]:
    """Every choice of people for which all of them hold, each once. With `claim_id`, it must rest on that claim."""
    seen = set()
    for solution in _Solver(conditions, scope, claim_id).solutions(scope):
        cast = tuple(solution.roles.items())
        if cast not in seen:
            seen.add(cast)
            yield solution


def within(value: float, at_least: float | None, at_most: float | None) -> bool:
    """Whether a value keeps to whichever bounds are set."""
    if at_least is not None and value < at_least:
        return False
    return at_most is None or value <= at_most


class Not(Condition):
    negated: Condition = Field(alias="not", description="This condition does not hold.")

    def holds(self, scope: Scope) -> bool:
        return not self.negated.holds(scope)

    def explain(self, scope: Scope) -> str:
        return self.negated.explain(scope)


class AnyOf(Search):
    any: tuple[Condition, ...] = Field(min_length=1, description="At least one of these holds.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        for condition in self.any:
            yield from condition.matches(scope)

    def may_add_grounds(self) -> bool:
        return any(condition.may_add_grounds() for condition in self.any)

    def explain(self, scope: Scope) -> str:
        holding = [condition for condition in self.any if condition.holds(scope)]
        return ", and ".join(condition.explain(scope) for condition in holding[:1] or self.any)


class AllOf(Search):
    all: tuple[Condition, ...] = Field(min_length=1, description="All of these hold: for use in `not` and `any`.")

    def matches(self, scope: Scope) -> Iterator[Scope]:
        return matches(self.all, scope)

    def may_add_grounds(self) -> bool:
        return any(condition.may_add_grounds() for condition in self.all)

    def explain(self, scope: Scope) -> str:
        return check(self.all, scope).why()


class Chance(Condition):
    chance: Share = Field(description="It holds this share of the times that it is tested.")

    def holds(self, scope: Scope) -> bool:
        return scope.world.chance("rules").random() < self.chance

    def explain(self, scope: Scope) -> str:
        return f"the chance was {self.chance:.0%}"


class During(Condition):
    hour: Hour = Field(description="The time of day is from this until `until`.")
    until: Hour | None = Field(default=None, description="It may be after midnight. Unset: an hour later.")

    def holds(self, scope: Scope) -> bool:
        if self.until is None:
            return scope.world.clock.is_between(self.hour, self.hour + 1)
        return scope.world.clock.is_between(self.hour, self.until)

    def explain(self, scope: Scope) -> str:
        clock = scope.world.clock
        return f"it is {clock.stamp(clock.tick)}"


class Same(Condition):
    same: tuple[Who, Who] = Field(description="These two roles or ids are the same one.")

    def holds(self, scope: Scope) -> bool:
        first, second = self.same
        return scope.id_of(first) == scope.id_of(second)

    def explain(self, scope: Scope) -> str:
        return " and ".join(f"{name} is {scope.name(name)}" for name in self.same)


def cast_as(scope: Scope, name: str, entity_id: str) -> Scope | None:
    """The scope in which a name, or `any ROLE`, stands for this entity; None if it cannot."""
    role = picked_role(name)
    if role and may_play(scope, role, entity_id):
        return scope.binding(role, entity_id)
    if not role and scope.id_of(name) == entity_id:
        return scope
    return None
