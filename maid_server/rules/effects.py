"""Effects, and the run that does a list of them in order."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import ClassVar, Final

import msgspec
from pydantic import Field

from maid_server.authoring import OneOf
from maid_server.engine import Event, Refusal
from maid_server.rules.conditions import Condition, check, matches
from maid_server.rules.scope import Scope

MOST_EFFECTS: Final = 5000
"""How many effects one rule may do without a pause, with all its branches."""
MOST_BRANCHES: Final = 500


@dataclass(slots=True)
class ShownEvent(Event):
    """A line for one player alone."""

    player_id: str
    text: str
    lasting: bool = False
    """It confirms a change, so it waits until that is saved."""


class Runaway(Refusal):
    """A rule has passed one of the limits that keep it from running without end. It is stopped and logged."""


class Effect(OneOf):
    """To add one, set `key` to the name of its first field, and write `apply`."""

    noun = "effect"
    wording: ClassVar[bool] = False
    """Whether it only puts words before players."""

    def apply(self, scope: Scope) -> None:
        """Change the world. Raise Refusal to stop the rule, as when a price cannot be paid."""
        raise NotImplementedError

    def steer(self, run: "Run") -> None:
        """An effect that decides what is done next, or when, overrides this in place of `apply`."""
        self.apply(run.scope)

    @cached_property
    def packed(self) -> bytes:
        """As it is saved. What waits is kept whole, so that editing its rule meanwhile cannot derail it."""
        return msgspec.msgpack.encode(self.written())


def pack(effects: Iterable[Effect]) -> list[bytes]:
    return [effect.packed for effect in effects]


@lru_cache(maxsize=4096)
def unpack(packed: bytes) -> Effect:
    return Effect.read(msgspec.msgpack.decode(packed))


class Run:
    """The effects that a rule has still to do."""

    def __init__(self, effects: Iterable[Effect], scope: Scope) -> None:
        self.scope = scope
        self.to_do = deque(effects)
        self.branches: list[Run] = []
        """Further runs, each with a scope of its own, to do before this one goes on."""

    def do_next(self, effects: Sequence[Effect]) -> None:
        self.to_do.extendleft(reversed(effects))

    def take_rest(self) -> list[bytes]:
        """End the run for now, and give what it had left, to be saved."""
        rest = pack(self.to_do)
        self.to_do.clear()
        return rest

    def finish(self, allowance: int = MOST_EFFECTS) -> int:
        """Do all that there is to do. Gives what is left of `allowance`."""
        while self.to_do:
            allowance -= 1
            if allowance < 0:
                raise Runaway(f"it did {MOST_EFFECTS:,} things without a pause")
            self.to_do.popleft().steer(self)
            while self.branches:
                allowance = self.branches.pop(0).finish(allowance)
        return allowance


class If(Effect):
    conditions: tuple[Condition, ...] = Field(alias="if", min_length=1, description="Tests these now.")
    do: tuple[Effect, ...] = Field(default=(), description="What is done if they all hold.")
    otherwise: tuple[Effect, ...] = Field(default=(), alias="else", description="What is done if not.")

    def steer(self, run: Run) -> None:
        outcome = check(self.conditions, run.scope)
        if outcome:
            run.scope = outcome.scope
            run.do_next(self.do)
        else:
            run.do_next(self.otherwise)


class ForEach(Effect):
    for_each: tuple[Condition, ...] = Field(min_length=1, description="Conditions that pick people.")
    do: tuple[Effect, ...] = Field(min_length=1, description=f"What is done for each, up to {MOST_BRANCHES}.")

    def steer(self, run: Run) -> None:
        picked = islice(matches(self.for_each, run.scope), MOST_BRANCHES)
        run.branches += [Run(self.do, scope) for scope in picked]


class AtRandom(Effect):
    one_of: tuple[Effect, ...] = Field(min_length=1, description="Does one of these, by chance.")

    def steer(self, run: Run) -> None:
        run.do_next([run.scope.world.chance("rules").choice(self.one_of)])
