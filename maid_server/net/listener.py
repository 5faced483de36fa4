"""The telnet ports, and who is let in."""

import asyncio
import socket
import ssl
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

import structlog

from maid_server.engine.text import counted
from maid_server.net.connection import Connection
from maid_server.net.limits import Allowance, address_of
from maid_server.net.options import Options
from maid_server.net.outbox import Courier, WhenDurable
from maid_server.net.sockets import reserve_port, tls_context
from maid_server.net.telnet import TelnetProtocol
from maid_server.settings import TelnetSettings

log = structlog.get_logger()

_BACKLOG = 1024
_HANDSHAKE_SECONDS = 5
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
        self._servers: list[asyncio.Server] = []
        self._empty = asyncio.Event()
        self._log_allowance = Allowance(rate=0.1, burst=10)
        self._ports: dict[socket.socket, ssl.SSLContext | None] = {}
        self.port = self._reserve(settings.port, "MAID_TELNET_PORT", None)
        self.tls_port = None
        if settings.tls_port is not None:
            self.tls_port = self._reserve(settings.tls_port, "MAID_TELNET_TLS_PORT", tls_context(settings))

    async def start(self, when_durable: WhenDurable) -> None:
        self.courier = Courier(when_durable)
        for sock, tls in self._ports.items():
            server = await asyncio.get_running_loop().create_server(
                partial(TelnetProtocol, self._admit, self.settings.command_rate),
                sock=sock,
                backlog=_BACKLOG,
                ssl=tls,
                ssl_handshake_timeout=_HANDSHAKE_SECONDS if tls else None,
            )
            self._servers.append(server)

    def close_ports(self) -> None:
        for server in self._servers:
            server.close()
        for sock in self._ports:
            sock.close()

    async def stop(self, farewell: str) -> None:
        """Close the ports and every connection, allowing a moment for last words to be read."""
        self.close_ports()
        for connection in self.connections:
            connection.close(farewell)
        if self.connections:
            self._empty.clear()
            try:
                await asyncio.wait_for(self._empty.wait(), _CLOSING_SECONDS)
            except TimeoutError:
                for connection in self.connections:
                    connection.abort("the server has stopped")

    def _reserve(self, port: int, setting: str, tls: ssl.SSLContext | None) -> int:
        sock = reserve_port(self.settings.host, port, setting)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        self._ports[sock] = tls
        return int(sock.getsockname()[1])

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
