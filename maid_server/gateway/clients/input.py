"""Reading a stream of typed bytes no faster than its lines are taken.

A slice is parsed only when the client's inbox is empty. What is left over waits with the socket paused, so a flood
backs up in its sender's network and not in our memory. A client that sends a line and waits for the answer is served
within `feed`, with no task, future or callback.
"""

import asyncio

from maid_server.gateway.clients.client import Client
from maid_server.gateway.clients.wire import Wire

_SLICE_BYTES = 2048


class StreamWire(Wire):
    """A wire that is given typed bytes as they come. It sets `_client` and `_source` once it is connected."""

    _client: Client
    _source: asyncio.ReadTransport

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self._unparsed = bytearray()
        self._next_slice: asyncio.Handle | None = None
        self._paused = False
        self._ended = False

    def feed(self, data: bytes) -> None:
        if self._client.closed:
            return
        if self._unparsed or self._client.inbox or self._next_slice or len(data) > _SLICE_BYTES:
            self._unparsed += data
            if not self._paused and not self._ended and not self._source.is_closing():
                self._paused = True
                self._source.pause_reading()
            self.read_more()
        else:
            self._take(data)

    def end_input(self) -> None:
        self._ended = True
        self._schedule(0)

    def read_more(self) -> None:
        if (self._unparsed or self._paused or self._ended) and not self._client.inbox:
            self._schedule(0)

    def drop_input(self) -> None:
        self._unparsed.clear()

    def parse(self, data: bytes) -> float:
        """Hand a slice to the client, and give the seconds to wait before the next."""
        self._client.receive(data)
        return 0

    def _schedule(self, delay: float) -> None:
        if self._next_slice is None:
            self._next_slice = asyncio.get_running_loop().call_later(delay, self._go_on)

    def _go_on(self) -> None:
        self._next_slice = None
        if self._client.closed or self._client.inbox:
            return
        if self._unparsed:
            data = bytes(self._unparsed[:_SLICE_BYTES])
            del self._unparsed[:_SLICE_BYTES]
            self._take(data)
            self.read_more()
        elif self._ended:  # what has been typed is still answered
            self._ended = False
            self._paused = False
            self._client.inbox.append(self._client.close)
            self._client.take_turn()
        elif self._paused and not self._source.is_closing():
            self._paused = False
            self._source.resume_reading()

    def _take(self, data: bytes) -> None:
        if wait := self.parse(data):
            self._schedule(wait)
        self._client.take_turn()
