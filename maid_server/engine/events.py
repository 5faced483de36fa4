"""Typed events, delivered in the order that they were emitted."""

import asyncio
import inspect
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import structlog

log = structlog.get_logger()


@dataclass(slots=True)
class Event:
    """Something that has happened. Subclasses are dataclasses whose fields are ids and plain values."""


E = TypeVar("E", bound=Event)
Handler = Callable[[Any], Any]


class EventBus:
    """Calls subscribers. An event emitted by a subscriber waits until the current one has reached everyone."""

    def __init__(self) -> None:
        self._subscriptions: list[tuple[type[Event], Handler]] = []
        self._handlers: dict[type[Event], tuple[Handler, ...]] = {}
        self._queue: deque[Event] = deque()
        self._delivering = False
        self._waiting: list[tuple[Handler, Event]] = []
        self._tasks: set[asyncio.Task[None]] = set()

    def subscribe(self, kind: type[E], handler: Callable[[E], Awaitable[object] | object]) -> None:
        """Call `handler` with each event of `kind` or of a subclass. A coroutine runs after the tick."""
        self._subscriptions.append((kind, handler))
        self._handlers.clear()

    def unsubscribe(self, kind: type[E], handler: Callable[[E], Awaitable[object] | object]) -> None:
        self._subscriptions.remove((kind, handler))
        self._handlers.clear()

    def wanted(self, kind: type[Event]) -> bool:
        """Whether anyone listens, for a hot path that would rather not build the event."""
        return bool(self._handlers[kind] if kind in self._handlers else self._resolve(kind))

    def emit(self, event: Event) -> None:
        if self._delivering:
            self._queue.append(event)
            return
        self._delivering = True
        try:
            while True:
                handlers = self._handlers.get(type(event))
                for handler in self._resolve(type(event)) if handlers is None else handlers:
                    try:
                        handler(event)
                    except Exception:
                        _log_failure(handler, event)
                if not self._queue:
                    return
                event = self._queue.popleft()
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
        waiting, self._waiting = self._waiting, []
        for handler, event in waiting:
            task = loop.create_task(_await_handler(handler, event))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def drain(self) -> None:
        """Wait until every coroutine subscriber has finished."""
        while self._waiting or self._tasks:
            self.run_coroutines()
            await asyncio.wait(self._tasks)

    def _resolve(self, kind: type[Event]) -> tuple[Handler, ...]:
        handlers = self._handlers[kind] = tuple(
            partial(self._postpone, handler) if inspect.iscoroutinefunction(handler) else handler
            for wanted, handler in self._subscriptions
            if issubclass(kind, wanted)
        )
        return handlers

    def _postpone(self, handler: Handler, event: Event) -> None:
        self._waiting.append((handler, event))


async def _await_handler(handler: Handler, event: Event) -> None:
    try:
        await handler(event)
    except Exception:
        _log_failure(handler, event)


def _log_failure(handler: Handler, event: Event) -> None:
    log.exception("handler failed", handler=getattr(handler, "__qualname__", handler), on=repr(event))
