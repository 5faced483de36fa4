"""A telnet socket as a wire."""

import asyncio
from collections.abc import Callable, Mapping
from typing import cast

from telnetlib3 import BaseServer
from telnetlib3.telopt import GMCP, IAC

from maid_server.gateway.clients.client import BURST_LINES, DROP_PAST_BYTES
from maid_server.gateway.clients.input import PacedInput
from maid_server.gateway.clients.registry import Clients
from maid_server.gateway.clients.wire import Wire
from maid_server.gateway.limits import Allowance
from maid_server.gateway.telnet.options import MAX_SUBNEGOTIATION_BYTES, Options, subnegotiation
from maid_server.link.messages import Prompt

_NEGOTIATION_BYTES_PER_LINE = 256
"""Negotiation is parsed a byte at a time, so it is held to a pace that follows the line rate."""


class _Reader:
    """All that telnetlib3 needs of a reader. The stock one keeps lines of any length."""

    feed_data: Callable[[bytes], None]

    def feed_eof(self) -> None:
        pass

    def set_exception(self, error: Exception) -> None:
        pass

    def exception(self) -> None:
        pass


class TelnetProtocol(BaseServer, Wire):
    def __init__(self, clients: Clients, kind: str = "telnet") -> None:
        super().__init__(encoding=False, connect_maxwait=0, reader_factory=_Reader, writer_factory=Options)
        self.kind = kind
        self._clients = clients
        rate = clients.settings.command_rate
        self._allowance = Allowance(rate, BURST_LINES) if rate else None
        self._unsent: list[bytes] = []
        self._gone = False

    # What asyncio and telnetlib3 call

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._socket = cast(asyncio.Transport, transport)
        self._socket.set_write_buffer_limits(high=2 * DROP_PAST_BYTES)
        self._options = cast(Options, self.writer)
        peer = transport.get_extra_info("peername")
        self._client = self._clients.create(self, peer and peer[0])
        self._options.peer = self._client
        self._options.status = self._status
        self._input = PacedInput(self._client, self._socket, self._parse)
        cast(_Reader, self.reader).feed_data = self._client.receive
        if self._clients.admit(self._client):
            self._options.offer()
            self._client.start()

    def begin_negotiation(self) -> None:
        """The offers are made at once, and nothing waits for the answers."""

    def check_negotiation(self, final: bool = False) -> bool:
        return True

    def data_received(self, data: bytes) -> None:
        self._input.feed(data)

    def eof_received(self) -> bool:  # type: ignore[override]
        """Stay open to answer what has been sent, as `nc -N` expects. TLS has no such half-closed state."""
        self._input.end()
        return self._socket.get_extra_info("ssl_object") is None

    def pause_writing(self) -> None:
        """Answers to negotiation go straight to the socket, so they need a bound of their own."""
        self._client.abort("too much unread output")

    def resume_writing(self) -> None:
        pass

    def connection_lost(self, exc: Exception | None) -> None:
        if self._gone:
            return
        self._gone = True
        super().connection_lost(exc)
        self._options.discard()
        self._client.lost()
        del cast(_Reader, self.reader).feed_data, self._client, self._input  # they refer back here

    # As a wire

    def write(self, text: bytes) -> None:
        self._unsent.append(text)

    def write_prompt(self, text: bytes, prompt: Prompt) -> bool:
        self._unsent += text, self._options.prompt_mark
        return True

    def write_gmcp(self, message: bytes) -> None:
        self._unsent.append(subnegotiation(GMCP, message))

    def hide_typing(self, hide: bool) -> None:
        self._unsent.append(self._options.hide_typing(hide))
        if not hide:
            self._unsent.append(b"\r\n")  # the client did not echo the end of the line

    def flush(self) -> None:
        if self._unsent and not self._socket.is_closing():
            self._socket.write(b"".join(self._unsent))
        self._unsent.clear()

    def unread_bytes(self) -> int:
        if self._socket.is_closing():
            return 0
        return self._socket.get_write_buffer_size()

    def read_more(self) -> None:
        self._input.read_more()

    def drop_input(self) -> None:
        self._input.drop()

    def close(self) -> None:
        self._socket.close()

    def abort(self) -> None:
        self._socket.abort()

    def _status(self) -> Mapping[str, str]:
        if self._allowance:
            self._allowance.spend()
        return self._clients.status()

    def _parse(self, data: bytes) -> float:
        options = self._options
        if IAC not in data and not options.is_oob:
            self._client.receive(data)
            return 0
        before = options.byte_count
        super().data_received(data)
        if options.subnegotiation_bytes > MAX_SUBNEGOTIATION_BYTES:
            self._client.close(f"Your client sent a telnet option of over {MAX_SUBNEGOTIATION_BYTES:,} bytes.")
        if self._allowance is None:
            return 0
        self._allowance.spend((options.byte_count - before) / _NEGOTIATION_BYTES_PER_LINE)
        return self._allowance.wait()
