"""A telnet socket as a wire."""

import asyncio
from typing import cast

from telnetlib3.telopt import GMCP

from maid_server.gateway.clients.client import BURST_LINES, DROP_PAST_BYTES
from maid_server.gateway.clients.input import StreamWire
from maid_server.gateway.clients.registry import Clients
from maid_server.gateway.limits import Allowance
from maid_server.gateway.telnet.options import MAX_SUBNEGOTIATION_BYTES, Options, subnegotiation
from maid_server.link.messages import Prompt

_NEGOTIATION_BYTES_PER_LINE = 256
"""Negotiation is parsed a byte at a time, so it is held to a pace that follows the line rate."""


class TelnetProtocol(StreamWire, asyncio.Protocol):
    def __init__(self, clients: Clients, kind: str = "telnet") -> None:
        super().__init__(kind)
        self._clients = clients
        self._allowance = Allowance(clients.settings.command_rate, BURST_LINES)

    # What asyncio calls

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = self._source = cast(asyncio.Transport, transport)
        self._socket.set_write_buffer_limits(high=2 * DROP_PAST_BYTES)
        peer = transport.get_extra_info("peername")
        self._client = self._clients.create(self, peer and peer[0])
        self._options = Options(self._socket, self._client, self._status)
        if self._clients.admit(self._client):
            self._options.offer()
            self._client.start()

    def data_received(self, data: bytes) -> None:
        self.feed(data)

    def eof_received(self) -> bool:
        """Stay open to answer what has been sent, as `nc -N` expects. TLS has no such half-closed state."""
        self.end_input()
        return self._socket.get_extra_info("ssl_object") is None

    def pause_writing(self) -> None:
        """Answers to negotiation go straight to the socket, so they need a bound of their own."""
        self._client.abort("too much unread output")

    def connection_lost(self, exc: Exception | None) -> None:
        self._options.discard()
        self._client.lost()
        if self._next_slice:
            self._next_slice.cancel()
        del self._client  # it refers back here

    # As a wire

    def parse(self, data: bytes) -> float:
        options = self._options
        before = options.byte_count
        options.feed(data)
        if options.subnegotiation_bytes > MAX_SUBNEGOTIATION_BYTES:
            self._client.close(f"Your client sent a telnet option of over {MAX_SUBNEGOTIATION_BYTES:,} bytes.")
        self._allowance.spend((options.byte_count - before) / _NEGOTIATION_BYTES_PER_LINE)
        return self._allowance.wait()

    def write_prompt(self, text: bytes, prompt: Prompt) -> bool:
        self.write(text + self._options.prompt_mark)
        return True

    def write_gmcp(self, message: bytes) -> None:
        self.write(subnegotiation(GMCP, message))

    def hide_typing(self, hide: bool) -> None:
        self.write(self._options.hide_typing(hide))

    def transmit(self, data: bytes) -> None:
        if not self._socket.is_closing():
            self._socket.write(data)

    def unread_bytes(self) -> int:
        if self._socket.is_closing():
            return 0
        return self._socket.get_write_buffer_size()

    def close(self) -> None:
        self._socket.close()

    def abort(self) -> None:
        self._socket.abort()

    def _status(self) -> dict[str, str]:
        self._allowance.spend()
        return self._clients.status()
