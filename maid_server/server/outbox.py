"""Output in order, and not before the changes that it confirms are on disk.

A connection collects output, and posts it as one parcel. A parcel that confirms a lasting change waits for its commit,
and later parcels wait behind it. It waits here and not in the gateway, so that a crash takes the unconfirmed words with
it. While commits fail, later parcels go ahead instead, so that players can still play and be told why.
"""

import asyncio
from collections import deque
from collections.abc import Callable

from maid_server.link import Link
from maid_server.link.messages import Output, Piece

MOST_HELD_PIECES = 2000
_FLUSHES_PER_TURN = 100

WhenDurable = Callable[[Callable[[], object]], None]
"""Calls back, in the order asked, once all that has changed so far is on disk."""


class FlushScheduler:
    """Flushes every connection that has output, once the current deed is over, so that each gets one parcel."""

    def __init__(self, when_durable: WhenDurable) -> None:
        self.when_durable = when_durable
        self.commits_fail = False
        self._due: deque[Callable[[], None]] = deque()
        self._loop = asyncio.get_running_loop()

    def schedule(self, flush: Callable[[], None]) -> None:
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
    """One connection's parcels on their way to the link."""

    def __init__(self, client: int, link: Link, scheduler: FlushScheduler) -> None:
        self._client = client
        self._link = link
        self._scheduler = scheduler
        self._held: list[list[Piece]] = []
        """Each parcel that waits for a commit, with what waits behind it."""

    @property
    def full(self) -> bool:
        return self._link.congested or sum(map(len, self._held)) > MOST_HELD_PIECES

    def post(self, pieces: list[Piece], *, own: bool, lasting: bool) -> None:
        if lasting:
            self._held.append(pieces)
            self._scheduler.when_durable(self._release)
        elif self._held and not self._scheduler.commits_fail:
            self._held[-1] += pieces
        else:
            self._link.send(Output(self._client, pieces, own))

    def _release(self) -> None:
        self._link.send(Output(self._client, self._held.pop(0), own=True))
