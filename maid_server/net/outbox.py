"""Output in order, and not before the changes that it confirms are on disk.

A connection collects text, and posts it as one parcel. A parcel that confirms a lasting change carries the
future of its commit; it waits for that, and later parcels wait behind it. While commits fail, later parcels
go ahead instead, so that players can still play and be told why.
"""

import asyncio
from collections import deque
from collections.abc import Callable

MAX_UNREAD_BYTES = 256 * 1024
_FLUSHES_PER_TURN = 100

Commit = asyncio.Future[None]


class Courier:
    """Flushes every connection that has text, once the current deed is over, so that each gets one write."""

    def __init__(self, durable: Callable[[], Commit]) -> None:
        self.durable = durable
        """A future that is done when all that has changed so far is on disk."""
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
        self._held: deque[tuple[Commit, bytes]] = deque()
        self._closing = False
        self.held_bytes = 0

    def post(self, parcel: bytes, commit: Commit | None) -> None:
        if commit is None and self._held and not self._courier.commits_fail:
            commit = self._held[-1][0]
        if commit is None:
            self._write(parcel)
            return
        if not self._held:
            commit.add_done_callback(self._release)
        self._held.append((commit, parcel))
        self.held_bytes += len(parcel)

    def close(self) -> None:
        """Hang up once everything has gone."""
        self._closing = True
        if not self._held:
            self._transport.close()

    def _release(self, _: Commit) -> None:
        parcels = []
        while self._held and self._held[0][0].done():
            commit, parcel = self._held.popleft()
            self.held_bytes -= len(parcel)
            if not commit.cancelled() and commit.exception() is None:
                parcels.append(parcel)
        self._write(b"".join(parcels))
        if self._held:
            self._held[0][0].add_done_callback(self._release)
        elif self._closing:
            self._transport.close()

    def _write(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)
