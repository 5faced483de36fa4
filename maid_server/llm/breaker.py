"""The circuit breaker, which leaves a failing provider alone for a while."""

from collections.abc import Callable
from enum import StrEnum
from time import monotonic


class BreakerState(StrEnum):
    CLOSED = "closed"
    OPEN = "open"
    PROBING = "probing"
    """The cooldown is over, and one call may find out whether the provider is back."""


class CircuitBreaker:
    """Opens after `threshold` failures in a row, or at once for as long as the provider asks."""

    MAX_RETRY_AFTER = 300.0

    def __init__(self, threshold: int, cooldown: float, now: Callable[[], float] = monotonic) -> None:
        self.threshold = threshold
        self.cooldown = cooldown
        self.failures = 0
        self._now = now
        self._open_until: float | None = None

    @property
    def state(self) -> BreakerState:
        if self._open_until is None:
            return BreakerState.CLOSED
        if self.seconds_left:
            return BreakerState.OPEN
        return BreakerState.PROBING

    @property
    def seconds_left(self) -> float:
        """Until the next probe."""
        if self._open_until is None:
            return 0
        return max(0, self._open_until - self._now())

    def succeeded(self) -> None:
        """Close, unless still cooling down: a call that began before the trouble proves nothing."""
        if self.state is not BreakerState.OPEN:
            self.failures = 0
            self._open_until = None

    def failed(self, retry_after: float = 0) -> None:
        self.failures += 1
        wait = min(retry_after, self.MAX_RETRY_AFTER)
        if self.failures >= self.threshold or self.state is BreakerState.PROBING:
            wait = max(wait, self.cooldown)
        if wait > self.seconds_left:
            self._open_until = self._now() + wait
