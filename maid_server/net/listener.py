"""The telnet ports, and who is let in."""

import asyncio
import socket
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

import structlog

from maid_server.engine.text import counted
from maid_server.net.connection import Connection
from maid_server.net.limits import Allowance, address_of
from maid_server.net.options import Options
from maid_server.net.outbox import Courier, WhenDurable
from maid_server.net.sockets import BACKLOG, listen, reserve_port
from maid_server.net.telnet import TelnetProtocol
from maid_server.net.tls import TlsPort
from maid_server.settings import TelnetSettings

log = structlog.get_logger()

_CLOSING_SECONDS = 2
_KERNEL_BUFFER_BYTES = 64 * 1024
"""Left to itself, the kernel would keep megabytes for a client that does not read."""


class Listener:
    """Takes its ports at once, so that a busy one is found before anything slow is done."""

    def __init__(
        self,
        settings: TelnetSettings,
        welcome: Callable[[Connection], Awaitable[None]],
        status: Callable[[], Mapping[str, str]],
    ) -> None:
        self.settings = settings
        self.connections: dict[Connection, None] = {}
        self._welcome = welcome
        self._status = status
        self._from_address: Counter[str] = Counter()
        self._server: asyncio.Server | None = None
        self._accepting_tls: asyncio.Task[None] | None = None
        self._empty = asyncio.Event()
        self._log_allowance = Allowance(rate=0.1, burst=10)
        self._tls = None if settings.tls_port is None else TlsPort(settings)
        self._sockets = [self._reserve(settings.port, "MAID_TELNET_PORT")]
        self.port: int = self._sockets[0].getsockname()[1]
        self.tls_port: int | None = None
        if settings.tls_port is not None:
            self._sockets.append(self._reserve(settings.tls_port, "MAID_TELNET_TLS_PORT"))
            self.tls_port = self._sockets[1].getsockname()[1]

    async def start(self, when_durable: WhenDurable) -> None:
        self.courier = Courier(when_durable)
        protocol = partial(TelnetProtocol, self._admit, self.settings.command_rate)
        for sock in self._sockets:
            listen(sock)
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(protocol, sock=self._sockets[0], backlog=BACKLOG)
        if self._tls:
            self._accepting_tls = loop.create_task(self._tls.serve(self._sockets[1], protocol))

    async def close_ports(self) -> None:
        if self._server:
            self._server.close()
        if self._accepting_tls:
            self._accepting_tls.cancel()
            await asyncio.wait([self._accepting_tls])
        for sock in self._sockets:
            sock.close()

    async def stop(self, farewell: str) -> None:
        """Close the ports and every connection, allowing a moment for last words to be read."""
        await self.close_ports()
        for connection in self.connections:
            connection.close(farewell)
        if self.connections:
            self._empty.clear()
            try:
                await asyncio.wait_for(self._empty.wait(), _CLOSING_SECONDS)
            except TimeoutError:
                for connection in self.connections:
                    connection.abort("the server has stopped")

    def _reserve(self, port: int, setting: str) -> socket.socket:
        sock = reserve_port(self.settings.host, port, setting)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        return sock

    def _admit(self, transport: asyncio.Transport, options: Options) -> Connection:
        peer = transport.get_extra_info("peername")  # None if the client has already gone
        options.status = self._status
        connection = Connection(transport, options, self.courier, address_of(peer[0]) if peer else "unknown")
        if refusal := self._refusal(connection.address):
            connection.close(refusal)
            if not self._log_allowance.wait():
                self._log_allowance.spend()
                log.warning("connection refused", address=connection.address, reason=refusal)
            return connection
        self.connections[connection] = None
        self._from_address[connection.address] += 1
        connection.on_end.append(partial(self._forget, connection))
        connection.occupy(self._welcome(connection))
        return connection

    def _refusal(self, address: str) -> str | None:
        limits = self.settings
        if len(self.connections) >= limits.max_connections:
            return f"The server is full: the limit is {counted(limits.max_connections, 'connection')}. Try again later."
        if 0 < limits.max_per_address <= self._from_address[address]:
            return f"Too many connections from your address: the limit is {limits.max_per_address:,}."
        return None

    def _forget(self, connection: Connection) -> None:
        del self.connections[connection]
        self._from_address[connection.address] -= 1
        if not self._from_address[connection.address]:
            del self._from_address[connection.address]
        if not self.connections:
            self._empty.set()
