"""The ports that players come in by, with a plain reason when one cannot be had."""

import asyncio
import errno
import socket
from contextlib import AsyncExitStack
from functools import partial

import structlog

from maid_server.engine import MaidError
from maid_server.gateway.clients.registry import Clients
from maid_server.gateway.handshakes import TLS_SECONDS, Handshakes, tls_context
from maid_server.settings import Settings

log = structlog.get_logger()

BACKLOG = 1024
_KERNEL_BUFFER_BYTES = 64 * 1024
"""Left to itself, the kernel would keep megabytes for a client that does not read."""
_READ_BUFFER_BYTES = 16 * 1024
"""Small, so that one read of a flood is never much work for TLS, SSH or WebSocket to unpack."""


class PortTaken(MaidError):
    pass


class Ports:
    """`open` takes them all at once, so that a busy one is found before anything slow is done.

    The protocols' libraries are imported while the game is loading, and those for SSH and the web only if needed.
    """

    def __init__(self, settings: Settings, clients: Clients) -> None:
        self.numbers: dict[str, int] = {}
        """Of those that are open, by kind: telnet, tls, web and ssh."""
        self.ssh_fingerprint = ""
        self._settings = settings
        self._clients = clients
        self._sockets: dict[str, socket.socket] = {}
        self._accepting: list[asyncio.Task[None]] = []
        self._plain: asyncio.Server | None = None
        self._held = AsyncExitStack()

    def open(self) -> None:
        telnet = self._settings.telnet
        if telnet.plain:
            self._open("telnet", telnet.host, telnet.port, "MAID_TELNET_PORT")
        if telnet.tls_port is not None:
            self._telnet_tls = tls_context(telnet, "MAID_TELNET_TLS_PORT")
            self._open("tls", telnet.host, telnet.tls_port, "MAID_TELNET_TLS_PORT")
        if self._settings.ssh.port is not None:
            self._open("ssh", telnet.host, self._settings.ssh.port, "MAID_SSH_PORT")
        if self._settings.web.enabled:
            self._open_web()
        if not self.numbers:
            raise MaidError("Nobody could connect: MAID_TELNET_PLAIN is false, and no TLS, SSH or web port is open.")

    async def prepare(self) -> None:
        """Do all that is slow, or can fail."""
        from maid_server.gateway.telnet.protocol import TelnetProtocol

        self._telnet = partial(TelnetProtocol, self._clients)
        per_address = self._settings.telnet.max_per_address
        self._handshakes = {"tls": Handshakes(self._shake_hands_with_tls, per_address)}
        if "ssh" in self._sockets:
            from maid_server.gateway.ssh import SshPort

            ssh = SshPort(self._clients, self._settings.data_dir)
            self.ssh_fingerprint = ssh.fingerprint
            self._handshakes["ssh"] = Handshakes(ssh.shake_hands, per_address)
        if "web" in self._sockets:
            from maid_server.gateway.web.port import WebPort

            web = WebPort(self._clients, self._settings.web, self._web_tls)
            await web.runner.setup()
            self._held.push_async_callback(web.runner.cleanup)
            self._handshakes["web"] = Handshakes(web.shake_hands, per_address, web.is_proxy)

    async def accept(self) -> None:
        for kind, sock in self._sockets.items():
            if kind == "telnet":
                self._plain = await asyncio.get_running_loop().create_server(self._telnet, sock=sock, backlog=BACKLOG)
            else:
                self._accepting.append(asyncio.create_task(self._handshakes[kind].serve(sock)))

    async def stop_accepting(self) -> None:
        if self._plain:
            self._plain.close()
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        for sock in self._sockets.values():
            sock.close()

    async def close(self) -> None:
        """Call once the clients have gone."""
        await self.stop_accepting()
        await self._held.aclose()

    def _open(self, kind: str, host: str, port: int, setting: str) -> None:
        self._sockets[kind] = open_port(host, port, setting)
        self.numbers[kind] = self._sockets[kind].getsockname()[1]

    def _open_web(self) -> None:
        web = self._settings.web
        self._web_tls = tls_context(self._settings.telnet, "MAID_WEB_TLS") if web.tls else None
        try:
            self._open("web", web.host, web.port, "MAID_WEB_PORT")
        except PortTaken:
            if "port" in web.model_fields_set:
                raise
            log.warning(f"port {web.port} is in use, so there is no browser client; set MAID_WEB_PORT to another")

    async def _shake_hands_with_tls(self, sock: socket.socket) -> None:
        await asyncio.get_running_loop().connect_accepted_socket(
            partial(self._telnet, "TLS"), sock, ssl=self._telnet_tls, ssl_handshake_timeout=TLS_SECONDS
        )


def open_port(host: str, port: int, setting: str) -> socket.socket:
    """A listening socket. `setting` is how an operator would choose another port."""
    try:
        family, kind, protocol, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    except (OSError, UnicodeError):
        raise MaidError(f"Cannot listen on {host!r}: no such address is known.") from None
    sock = socket.socket(family, kind, protocol)
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _READ_BUFFER_BYTES)
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    try:
        sock.bind(address)
        sock.listen(BACKLOG)
    except OSError as error:
        sock.close()
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(f"Port {port} is already in use. Stop what is using it, or set {setting}.") from None
        raise MaidError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    sock.setblocking(False)
    return sock


def reachable(host: str) -> str:
    """An address at which a port that is bound to `host` can be reached from this machine."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
