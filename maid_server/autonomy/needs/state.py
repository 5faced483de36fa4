"""Needs, mood and stress.

Nothing decays a need tick by tick. An NPC's four needs are stored as they stood at one tick, with their rates,
and are worked out from the clock when read. A `Need` is a window on to that store.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from struct import Struct
from typing import Any, TypeVar

import msgspec

from maid_server.autonomy.components import BrainPart
from maid_server.engine import TICKS_PER_HOUR, Entity, World

LOW = 0.3
"""Under this a need gets a goal."""
URGENT = 0.25
"""Under this it gets one however busy the NPC is."""

NeedValues = tuple[float, float, float, float]
"""One number for each need, in the order of `NeedCategory`."""
ZEROS = (0.0, 0.0, 0.0, 0.0)
ONES = (1.0, 1.0, 1.0, 1.0)
PACKED_NEEDS = Struct("4d")
"""The same as bytes, which take a third of the room."""


class NeedCategory(StrEnum):
    SURVIVAL = "survival"
    ECONOMIC = "economic"
    PURPOSE = "purpose"
    COMFORT = "comfort"


CATEGORIES = tuple(NeedCategory)
T = TypeVar("T")


def need_values(numbers: Mapping[NeedCategory, float], default: float = 0.0) -> NeedValues:
    a, b, c, d = (numbers.get(category, default) for category in CATEGORIES)
    return _shared((a, b, c, d))


def _replaced(numbers: NeedValues, category: NeedCategory, number: float) -> NeedValues:
    return need_values({**dict(zip(CATEGORIES, numbers, strict=True)), category: number})


@lru_cache(maxsize=4096)
def _shared(numbers: NeedValues) -> NeedValues:
    return numbers


def clamp(share: float) -> float:
    if share < 0.0:
        return 0.0
    if share > 1.0:
        return 1.0
    return share


def mood_word(mood: float) -> str:
    if mood > 0.7:
        return "positive"
    if mood >= 0.4:
        return "neutral"
    return "strained"


class Need:
    """One need: `value` from 0 (desperate) to 1 (satisfied), falling by `decay_rate` in each game hour."""

    __slots__ = ("category", "levels")

    def __init__(self, category: NeedCategory, value: float = 1.0, decay_rate: float = 0.01) -> None:
        self.category = NeedCategory(category)
        self.levels = Levels(need_values({category: clamp(value)}, 1.0), need_values({category: decay_rate}))

    def __repr__(self) -> str:
        return f"Need({self.category.name}, value={self.value:.2f}, decay_rate={self.decay_rate})"

    @property
    def value(self) -> float:
        return self.levels.value_of(self.category)

    @value.setter
    def value(self, value: float) -> None:
        self.levels.put(self.category, value, self.decay_rate)

    @property
    def decay_rate(self) -> float:
        return self.levels.rates[CATEGORIES.index(self.category)]

    @decay_rate.setter
    def decay_rate(self, rate: float) -> None:
        self.levels.put(self.category, self.value, rate)


class _ByNeed(Mapping[NeedCategory, T]):
    """A mapping that always has all four needs."""

    __slots__ = ()

    def __iter__(self) -> Iterator[NeedCategory]:
        return iter(CATEGORIES)

    def __len__(self) -> int:
        return len(CATEGORIES)


class Levels(_ByNeed[Need]):
    """An NPC's needs by category. One that was never given stays satisfied."""

    __slots__ = ("_packed", "owner", "rates", "since")

    def __init__(self, stored: NeedValues = ONES, rates: NeedValues = ZEROS, since: int | None = None) -> None:
        self.stored = stored
        self.rates = rates
        self.since = since
        """The tick at which `stored` was true; None until the NPC is in a world."""
        self.owner: Entity | None = None

    @property
    def stored(self) -> NeedValues:
        return PACKED_NEEDS.unpack(self._packed)

    @stored.setter
    def stored(self, values: NeedValues) -> None:
        self._packed = PACKED_NEEDS.pack(*values)

    def at(self, tick: int) -> NeedValues:
        """The four values at this tick."""
        if tick == self.since or self.since is None:
            return self.stored
        hours = (tick - self.since) / TICKS_PER_HOUR
        a, b, c, d = PACKED_NEEDS.unpack(self._packed)
        rate_a, rate_b, rate_c, rate_d = self.rates
        a -= rate_a * hours
        b -= rate_b * hours
        c -= rate_c * hours
        d -= rate_d * hours
        return (a if a > 0.0 else 0.0, b if b > 0.0 else 0.0, c if c > 0.0 else 0.0, d if d > 0.0 else 0.0)

    def read(self) -> NeedValues:
        """The four values now."""
        world = self.owner and self.owner.world
        if world:
            return self.at(world.clock.tick)
        return self.stored

    def value_of(self, category: NeedCategory) -> float:
        return self.read()[CATEGORIES.index(category)]

    def gain(self, tick: int, gains: NeedValues, share: float) -> None:
        """Add `share` of `gains` at this tick."""
        a, b, c, d = self.at(tick)
        a += gains[0] * share
        b += gains[1] * share
        c += gains[2] * share
        d += gains[3] * share
        self.since = tick
        self.stored = (a if a < 1.0 else 1.0, b if b < 1.0 else 1.0, c if c < 1.0 else 1.0, d if d < 1.0 else 1.0)

    def put(self, category: NeedCategory, value: float, rate: float) -> None:
        """Set one need as of now, which wakes the NPC and has it saved."""
        self.stored = _replaced(self.read(), category, clamp(value))
        self.rates = _replaced(self.rates, category, rate)
        if self.owner and self.owner.world:
            self.since = self.owner.world.clock.tick
            self.owner.try_get(NeedsComponent)

    def __getitem__(self, category: NeedCategory) -> Need:
        if category not in CATEGORIES:
            raise KeyError(category)
        need = Need(category)
        need.levels = self
        return need

    def __setitem__(self, category: NeedCategory, need: Need) -> None:
        self.put(category, need.value, need.decay_rate)
        need.levels = self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Levels) and self.to_saved() == other.to_saved()

    def to_saved(self) -> object:
        return PACKED_NEEDS.unpack(self._packed), self.rates, self.since

    @classmethod
    def from_saved(cls, data: Any, world: World) -> Levels:
        stored, rates, since = data
        return cls(stored, _shared(tuple(rates)), since)


class Weights(_ByNeed[float]):
    """How much an NPC cares about each need; 1 where nothing is said."""

    __slots__ = ("numbers",)

    def __init__(self, numbers: NeedValues = ONES) -> None:
        self.numbers = numbers

    def __getitem__(self, category: NeedCategory) -> float:
        return dict(zip(CATEGORIES, self.numbers, strict=True))[category]

    def __setitem__(self, category: NeedCategory, weight: float) -> None:
        self.numbers = _replaced(self.numbers, category, weight)

    def to_saved(self) -> object:
        return self.numbers

    @classmethod
    def from_saved(cls, data: Any, world: World) -> Weights:
        return cls(_shared(tuple(data)))


class NeedsComponent(BrainPart):
    """What an NPC lacks, how much it cares, and how it feels. Both mappings may be given as plain dicts."""

    needs: Levels = msgspec.field(default_factory=Levels)
    personality_weights: Weights = msgspec.field(default_factory=Weights)
    mood: float = 0.5
    stress: float = 0.0

    def __post_init__(self) -> None:
        self.stress = self.stress or 0.0  # one zero for all, where loading makes one each
        if type(self.needs) is not Levels:
            given = self.needs
            self.needs = Levels()
            for category, need in given.items():
                self.needs[category] = need
        if type(self.personality_weights) is not Weights:
            self.personality_weights = Weights(need_values(self.personality_weights, 1.0))

    def attached(self, world: World, entity: Entity) -> None:
        self.needs.owner = entity
        if self.needs.since is None:
            self.needs.since = world.clock.tick
        super().attached(world, entity)

    def detached(self, world: World, entity: Entity) -> None:
        levels = self.needs
        levels.stored = levels.read()
        levels.since = None
        levels.owner = None
        super().detached(world, entity)
