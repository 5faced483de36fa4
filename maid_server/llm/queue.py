"""The queue of model calls, which run as asyncio tasks while the world goes on.

Every request that `enqueue` accepts gives exactly one result to `poll`, with text or with the reason for none.
A player is waiting on a PLAYER_WITNESSED request, so its time limit runs from `enqueue`; it is given up
once half of that has gone in the queue, which leaves every call a fair chance and the breaker a fair signal.
"""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from time import monotonic
from typing import Any

import structlog

from maid_server.engine.text import clean
from maid_server.llm.breaker import BreakerState, CircuitBreaker
from maid_server.llm.provider import NoReply, ProviderError

log = structlog.get_logger()


class LLMPriority(IntEnum):
    PLAYER_WITNESSED = 0
    STORY_SIGNAL = 1
    FLAVOR = 2


@dataclass(frozen=True, slots=True)
class LLMResult:
    """How a request ended: with `content`, or with `failure` saying why not."""

    request_id: str
    metadata: dict[str, Any]
    content: str
    failure: str | None
    then: "Callable[[LLMResult], None] | None"


@dataclass(frozen=True, slots=True)
class _Request:
    id: str
    handler: Callable[[], Awaitable[str]]
    priority: LLMPriority
    metadata: dict[str, Any]
    then: Callable[[LLMResult], None] | None
    made_at: float


class OffTickLLMQueue:
    """To change a limit, subclass this and put an instance in place with `world.set_data("_llm_queue", ...)`."""

    MAX_QUEUED = 50
    MAX_RESULTS = 200
    MAX_QPS = 10.0
    TIMEOUT_SECONDS = 2.0
    MAX_CONCURRENT = 4
    MAX_WAIT_SECONDS = 30.0
    """How long a request that no player is waiting on may stay queued."""
    BREAKER_FAILURES = 5
    BREAKER_COOLDOWN_SECONDS = 30.0

    def __init__(self, timeout: float | None = None, concurrency: int | None = None) -> None:
        self.timeout = timeout or self.TIMEOUT_SECONDS
        self.concurrency = concurrency or self.MAX_CONCURRENT
        self.breaker = CircuitBreaker(self.BREAKER_FAILURES, self.BREAKER_COOLDOWN_SECONDS)
        self.answered = 0
        self.failures: Counter[str] = Counter()
        self.last_failure = ""
        """With the provider's own explanation, which `failures` leaves out so that it has few keys."""
        self.latencies: deque[float] = deque(maxlen=200)
        """Seconds taken by the latest calls that were answered."""
        self._waiting: list[_Request] = []  # most important first, then oldest
        self._running: set[asyncio.Task[None]] = set()
        self._results: list[LLMResult] = []
        self._serial = 0
        self._next_call_at = 0.0
        self._wake: asyncio.TimerHandle | None = None

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def running(self) -> int:
        return len(self._running)

    def obstacle(self, priority: LLMPriority) -> str | None:
        """Why a request would be turned away now, if it would."""
        state = self.breaker.state
        if state is BreakerState.OPEN or (state is BreakerState.PROBING and (self._running or self._waiting)):
            return "breaker open"
        if self.waiting >= self.MAX_QUEUED and all(request.priority <= priority for request in self._waiting[-1:]):
            return "queue full"
        if self.waiting + self.running + len(self._results) >= self.MAX_RESULTS:
            return "results not collected"
        return None

    def enqueue(
        self,
        handler: Callable[[], Awaitable[str]],
        *,
        player_witnessed: bool = False,
        story_signal: bool = False,
        metadata: dict[str, Any] | None = None,
        then: Callable[[LLMResult], None] | None = None,
    ) -> str | None:
        """Queue a call and return its id, or None if it is turned away. `then` gets the result, in a tick."""
        priority = LLMPriority.FLAVOR
        if player_witnessed:
            priority = LLMPriority.PLAYER_WITNESSED
        elif story_signal:
            priority = LLMPriority.STORY_SIGNAL
        if obstacle := self.obstacle(priority):
            self.failures[obstacle] += 1
            return None
        if self.waiting >= self.MAX_QUEUED:
            self._finish(self._waiting.pop(), failure="queue full")
        self._serial += 1
        request = _Request(f"llm#{self._serial}", handler, priority, metadata or {}, then, monotonic())
        self._waiting.append(request)
        self._waiting.sort(key=lambda each: each.priority)
        self._dispatch_soon()
        return request.id

    def poll(self) -> list[LLMResult]:
        """Take the results that are ready."""
        if self._waiting:
            self._give_up_on_hopeless()
            self._dispatch_soon()
        results = self._results
        self._results = []
        return results

    async def stop(self) -> None:
        """Abandon all that is queued or running."""
        self._waiting.clear()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _dispatch_soon(self) -> None:
        if self._waiting and self._wake is None and self.running < self.concurrency:
            with suppress(RuntimeError):  # With no event loop, requests wait for one or lapse.
                delay = max(0, self._next_call_at - monotonic())
                self._wake = asyncio.get_running_loop().call_later(delay, self._dispatch)

    def _dispatch(self) -> None:
        self._wake = None
        self._give_up_on_hopeless()
        if self._waiting and not (self._running and self.breaker.state is BreakerState.PROBING):
            self._next_call_at = monotonic() + 1 / self.MAX_QPS
            task = asyncio.create_task(self._call(self._waiting.pop(0)))
            self._running.add(task)
            task.add_done_callback(self._call_ended)
            self._dispatch_soon()

    def _call_ended(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        self._dispatch_soon()

    def _give_up_on_hopeless(self) -> None:
        now = monotonic()
        is_open = self.breaker.state is BreakerState.OPEN
        waiting = self._waiting
        self._waiting = []
        for request in waiting:
            if request.priority is LLMPriority.PLAYER_WITNESSED:
                patience = self.timeout / 2
            else:
                patience = self.MAX_WAIT_SECONDS
            if is_open or now - request.made_at > patience:
                self._finish(request, failure="breaker open" if is_open else "waited too long")
            else:
                self._waiting.append(request)

    async def _call(self, request: _Request) -> None:
        began = monotonic()
        if request.priority is LLMPriority.PLAYER_WITNESSED:
            used = began - request.made_at
        else:
            used = 0
        try:
            async with asyncio.timeout(self.timeout - used):
                content = clean(await request.handler())
        except NoReply as error:
            self.breaker.succeeded()
            self._finish(request, failure=str(error))
        except ProviderError as error:
            self._fail(request, str(error), error.retry_after)
        except TimeoutError:
            self._fail(request, "timed out")
        except Exception:
            log.exception("model request failed", request=request.id)
            self._fail(request, "handler raised")
        else:
            self.breaker.succeeded()
            self.latencies.append(monotonic() - began)
            self.answered += 1
            self._finish(request, content)

    def _fail(self, request: _Request, reason: str, retry_after: float = 0) -> None:
        self.breaker.failed(retry_after)
        log.warning("model call failed", reason=reason, breaker=str(self.breaker.state))
        self.last_failure = reason
        self._finish(request, failure=reason.partition(":")[0])

    def _finish(self, request: _Request, content: str = "", failure: str | None = None) -> None:
        if failure is not None:
            self.failures[failure] += 1
        self._results.append(LLMResult(request.id, request.metadata, content, failure, request.then))
