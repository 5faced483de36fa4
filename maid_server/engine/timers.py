"""Waiting for a tick, at no cost until it comes. Timers are not saved: set them again from components."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar, TypeVarTuple

from maid_server.engine.clock import Clock

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Agenda(Generic[T]):
    """Things filed by the tick at which they fall due, for a system that has very many.

    Nothing is cancelled: the system checks, when a thing comes up, whether it still matters.
    """

    __slots__ = ("_buckets", "_clock", "_read")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._buckets: defaultdict[int, list[T]] = defaultdict(list)
        self._read = -1  # the tick of the last reading

    def add(self, tick: int, thing: T) -> None:
        """File `thing` for `tick`, or for the next reading if that tick has passed."""
        if tick <= self._read:
            tick = self._read + 1
        self._buckets[tick].append(thing)

    def due(self) -> list[T]:
        """Take what falls due now, in the order filed. Call it once in every tick."""
        now = self._clock.tick
        if self._read == now - 1:
            self._read = now
            return self._buckets.pop(now, [])
        self._read = now
        passed = sorted(tick for tick in self._buckets if tick <= now)
        return [thing for tick in passed for thing in self._buckets.pop(tick)]


@dataclass(slots=True, eq=False)
class Timer:
    """A call that waits for its tick."""

    callback: Callable[..., object]
    args: tuple[object, ...]
    cancelled: bool = False

    def cancel(self) -> None:
        self.cancelled = True


class Timers(Agenda[Timer]):
    """Calls to make at the start of a later tick."""

    def at(self, tick: int, callback: Callable[[*Args], object], *args: *Args) -> Timer:
        timer = Timer(callback, args)
        self.add(tick, timer)
        return timer

    def after(self, ticks: int, callback: Callable[[*Args], object], *args: *Args) -> Timer:
        return self.at(self._clock.tick + ticks, callback, *args)
