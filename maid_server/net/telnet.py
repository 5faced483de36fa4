"""A socket's input, taken in turns.

A turn parses one slice and runs one line. What is left over waits for a later pass of the event loop with the
socket paused, so a flood backs up in its sender's network and not in our memory. A client that sends a line and
waits for the answer is served within `data_received`, with no task, future or callback.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from telnetlib3 import BaseServer

from maid_server.net.connection import Connection
from maid_server.net.limits import Allowance
from maid_server.net.options import MAX_SUBNEGOTIATION_BYTES, Options
from maid_server.net.outbox import MAX_UNREAD_BYTES

BURST_LINES = 100
_IAC = 255
_SLICE_BYTES = 2048
_NEGOTIATION_BYTES_PER_LINE = 256
"""Negotiation is parsed a byte at a time, so it counts against the command rate."""


class _Reader:
    """All that telnetlib3 needs of a reader. The stock one keeps lines of any length."""

    feed_data: Callable[[bytes], None]

    def feed_eof(self) -> None:
        pass

    def set_exception(self, error: Exception) -> None:
        pass

    def exception(self) -> None:
        pass


class TelnetProtocol(BaseServer):
    """`admit` turns a new socket into a connection, or refuses it and closes it."""

    def __init__(self, admit: Callable[[asyncio.Transport, Options], Connection], command_rate: float) -> None:
        super().__init__(encoding=False, connect_maxwait=0, reader_factory=_Reader, writer_factory=Options)
        self._admit = admit
        self._allowance = Allowance(command_rate, BURST_LINES) if command_rate else None
        self._unparsed = bytearray()
        self._next_turn: asyncio.Handle | None = None
        self._input_paused = False
        self._input_ended = False
        self._gone = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._socket = cast(asyncio.Transport, transport)
        self._socket.set_write_buffer_limits(high=MAX_UNREAD_BYTES)
        self._options = cast(Options, self.writer)
        self._connection = self._options.client_end = self._admit(self._socket, self._options)
        self._connection.on_ready = self._wake
        cast(_Reader, self.reader).feed_data = self._connection.receive
        if not self._connection.closed:
            self._options.offer()

    def begin_negotiation(self) -> None:
        """The offers are made at once, and nothing waits for the answers."""

    def check_negotiation(self, final: bool = False) -> bool:
        return True

    def data_received(self, data: bytes) -> None:
        if self._connection.closed:
            return
        if self._unparsed or self._connection.inbox or len(data) > _SLICE_BYTES:
            self._unparsed += data
        else:
            self._parse(data)
        if self._next_turn is None:
            self._take_turn()
        else:
            self._pause_input()

    def eof_received(self) -> bool:  # type: ignore[override]
        """Stay open to answer what has been sent, as `nc -N` expects. TLS has no such half-closed state."""
        self._input_ended = True
        self._wake()
        return self._socket.get_extra_info("ssl_object") is None

    def pause_writing(self) -> None:
        self._connection.overflow()

    def resume_writing(self) -> None:
        pass

    def connection_lost(self, exc: Exception | None) -> None:
        if self._gone:
            return
        self._gone = True
        super().connection_lost(exc)
        self._options.discard()
        self._connection.lost()
        del cast(_Reader, self.reader).feed_data

    def _wake(self, delay: float = 0) -> None:
        if self._next_turn is None:
            loop = asyncio.get_running_loop()
            self._next_turn = loop.call_later(delay, self._take_turn) if delay else loop.call_soon(self._take_turn)

    def _take_turn(self) -> None:
        self._next_turn = None
        connection, allowance = self._connection, self._allowance
        if connection.closed:
            return
        wait = allowance.wait() if allowance else 0
        if not wait:
            if self._unparsed and not connection.inbox:
                self._parse(bytes(self._unparsed[:_SLICE_BYTES]))
                del self._unparsed[:_SLICE_BYTES]
            if connection.inbox and connection.take_line() and allowance:
                allowance.spend()
        if connection.inbox or self._unparsed or wait:
            self._pause_input()
            if connection.ready or not connection.inbox:
                self._wake(wait)
        elif self._input_ended:
            if connection.ready:
                connection.close()
        elif self._input_paused and not connection.closed:
            self._input_paused = False
            self._socket.resume_reading()

    def _parse(self, piece: bytes) -> None:
        options = self._options
        if _IAC not in piece and not options.is_oob:
            self._connection.receive(piece)
            return
        before = options.byte_count
        super().data_received(piece)
        if self._allowance:
            self._allowance.spend((options.byte_count - before) / _NEGOTIATION_BYTES_PER_LINE)
        if options.subnegotiation_bytes > MAX_SUBNEGOTIATION_BYTES:
            self._connection.close(f"Your client sent a telnet option of over {MAX_SUBNEGOTIATION_BYTES:,} bytes.")

    def _pause_input(self) -> None:
        if not self._input_paused and not self._input_ended and not self._socket.is_closing():
            self._input_paused = True
            self._socket.pause_reading()
