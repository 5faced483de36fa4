"""Output in order, and not before the changes that it confirms are on disk.

A connection collects text, and posts it as one parcel. A parcel that confirms a lasting change waits for
its commit, and later parcels wait behind it. While commits fail, later parcels go ahead instead, so that
players can still play and be told why.
"""

import asyncio
from collections import deque
from collections.abc import Callable

MAX_UNREAD_BYTES = 256 * 1024
_FLUSHES_PER_TURN = 100

WhenDurable = Callable[[Callable[[], object]], None]
"""Calls back, in the order asked, once all that has changed so far is on disk."""


class Courier:
    """Flushes every connection that has text, once the current deed is over, so that each gets one write."""

    def __init__(self, when_durable: WhenDurable) -> None:
        self.when_durable = when_durable
        self.commits_fail = False
        self._due: deque[Callable[[], None]] = deque()
        self._loop = asyncio.get_running_loop()

    def call_for(self, flush: Callable[[], None]) -> None:
        if not self._due:
            self._loop.call_soon(self._do_round)
        self._due.append(flush)

    def _do_round(self) -> None:
        """A few at a time, or one line of chat to thousands would keep everyone's commands waiting."""
        flushes = [self._due.popleft() for _ in range(min(len(self._due), _FLUSHES_PER_TURN))]
        if self._due:
            self._loop.call_soon(self._do_round)
        for flush in flushes:
            flush()


class Outbox:
    """One connection's parcels on their way to its transport."""

    __slots__ = ("_closing", "_courier", "_held", "_transport", "held_bytes")

    def __init__(self, transport: asyncio.Transport, courier: Courier) -> None:
        self._transport = transport
        self._courier = courier
        self._held: list[bytearray] = []
        """Each parcel that waits for a commit, with those that wait behind it."""
        self._closing = False
        self.held_bytes = 0

    def post(self, parcel: bytes, lasting: bool) -> None:
        if lasting:
            self.held_bytes += len(parcel)
            self._held.append(bytearray(parcel))
            self._courier.when_durable(self._release)
        elif self._held and not self._courier.commits_fail:
            self.held_bytes += len(parcel)
            self._held[-1] += parcel
        elif not self._transport.is_closing():
            self._transport.write(parcel)

    def close(self) -> None:
        """Hang up once everything has gone."""
        self._closing = True
        if not self._held:
            self._transport.close()

    def _release(self) -> None:
        parcel = self._held.pop(0)
        self.held_bytes -= len(parcel)
        if not self._transport.is_closing():
            self._transport.write(parcel)
        if self._closing:
            self.close()
