"""Short-term memory. It is bounded and never saved: losing it costs a repeated line at worst."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from maid_server.engine.clock import Clock

K = TypeVar("K")
V = TypeVar("V")

KEPT = 20_000


class Recent(Generic[K, V]):
    """The values put most lately."""

    def __init__(self) -> None:
        self._values: OrderedDict[K, V] = OrderedDict()

    def get(self, key: K) -> V | None:
        return self._values.get(key)

    def put(self, key: K, value: V) -> V:
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > KEPT:
            self._values.popitem(last=False)
        return value


class Cooldowns:
    """What is not to happen again for a while, such as a greeting, by any key."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until: Recent[Hashable, int] = Recent()

    def is_ready(self, key: Hashable) -> bool:
        return (self._until.get(key) or 0) <= self._clock.tick

    def start(self, key: Hashable, ticks: int) -> None:
        self._until.put(key, self._clock.tick + ticks)

    def take(self, key: Hashable, ticks: int) -> bool:
        """Start it, if it is ready. Says whether it was."""
        if not self.is_ready(key):
            return False
        self.start(key, ticks)
        return True
