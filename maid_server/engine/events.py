"""Typed events, delivered in the order that they were emitted."""

import asyncio
import inspect
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar, get_type_hints

import structlog

log = structlog.get_logger()


@dataclass(slots=True)
class Event:
    """Something that has happened. Subclasses are dataclasses whose fields are ids and plain values."""


E = TypeVar("E", bound=Event)
Handler = Callable[[Any], Any]


class _Subscription(NamedTuple):
    kind: type[Event]
    handler: Handler
    noticed_only: bool


class EventBus:
    """Calls subscribers. An event emitted by a subscriber waits until the current one has reached everyone.

    A city is full of events that nobody notices, such as a villager passing down an empty street. A subscriber with
    no use for those says so, and when none has, they are not even made.
    """

    def __init__(self) -> None:
        self._subscriptions: list[_Subscription] = []
        self._handlers: Any = cache(self._resolve)
        """Given a kind of event and whether it is noticed, who is called."""
        self._queue: deque[tuple[Event, tuple[Handler, ...]]] = deque()
        self._delivering = False
        self._waiting: list[tuple[Handler, Event]] = []
        self._tasks: set[asyncio.Task[None]] = set()

    def subscribe(self, kind: type[E], handler: Callable[[E], object], *, noticed_only: bool = False) -> None:
        """Call `handler` with each event of `kind` or of a subclass. A coroutine runs after the tick."""
        self._set_subscriptions([*self._subscriptions, _Subscription(kind, handler, noticed_only)])

    def subscribe_object(self, owner: object) -> None:
        """Call each public method that takes an `event` with the noticed events of the kind that it is annotated."""
        for name, method in inspect.getmembers(type(owner), inspect.isfunction):
            if not name.startswith("_") and "event" in method.__annotations__:
                self.subscribe(get_type_hints(method)["event"], getattr(owner, name), noticed_only=True)

    def unsubscribe(self, kind: type[E], handler: Callable[[E], object]) -> None:
        self._set_subscriptions([each for each in self._subscriptions if each[:2] != (kind, handler)])

    def unsubscribe_object(self, owner: object) -> None:
        """Stop calling every handler that is a method of this object."""
        kept = [each for each in self._subscriptions if getattr(each.handler, "__self__", None) is not owner]
        self._set_subscriptions(kept)

    def wanted(self, kind: type[Event], noticed: bool = True) -> bool:
        """Whether anyone listens, for a hot path that would rather not build the event."""
        return bool(self._handlers(kind, noticed))

    def emit(self, event: Event, noticed: bool = True) -> None:
        handlers = self._handlers(type(event), noticed)
        if not handlers:
            return
        self._queue.append((event, handlers))
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._queue:
                event, handlers = self._queue.popleft()
                for handler in handlers:
                    try:
                        handler(event)
                    except Exception:
                        _log_failure(handler, event)
        finally:
            self._delivering = False

    def run_coroutines(self) -> None:
        """Start the coroutine subscribers that have events waiting; with no event loop, finish them too."""
        if not self._waiting:
            return
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            asyncio.run(self.drain())
            return
        waiting = self._waiting
        self._waiting = []
        for handler, event in waiting:
            task = loop.create_task(_await_handler(handler, event))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def drain(self) -> None:
        """Wait until every coroutine subscriber has finished."""
        while self._waiting or self._tasks:
            self.run_coroutines()
            await asyncio.wait(self._tasks)

    def _set_subscriptions(self, subscriptions: list[_Subscription]) -> None:
        self._subscriptions = subscriptions
        self._handlers.cache_clear()

    def _resolve(self, kind: type[Event], noticed: bool) -> tuple[Handler, ...]:
        return tuple(
            partial(self._postpone, handler) if inspect.iscoroutinefunction(handler) else handler
            for wanted, handler, noticed_only in self._subscriptions
            if issubclass(kind, wanted) and (noticed or not noticed_only)
        )

    def _postpone(self, handler: Handler, event: Event) -> None:
        self._waiting.append((handler, event))


async def _await_handler(handler: Handler, event: Event) -> None:
    try:
        await handler(event)
    except Exception:
        _log_failure(handler, event)


def _log_failure(handler: Handler, event: Event) -> None:
    log.exception("handler failed", handler=getattr(handler, "__qualname__", handler), on=repr(event))
