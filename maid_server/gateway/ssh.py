"""The SSH port. SSH gives the encryption and the line editor; players log in at the same prompt as everyone else.

A connection gets one shell session and nothing more: no commands, files, agents or forwarded ports.
"""

import asyncio
import socket
from pathlib import Path
from typing import Any, cast

import asyncssh

from maid_server.engine import MaidError
from maid_server.gateway.clients.input import StreamWire
from maid_server.gateway.clients.registry import Clients
from maid_server.gateway.control import write_privately
from maid_server.gateway.limits import Allowance
from maid_server.gateway.text.display import Display
from maid_server.gateway.text.lines import MAX_LINE_BYTES

HANDSHAKE_SECONDS = 60
"""Long enough for somebody to read the host key's fingerprint and type yes."""
_WINDOW_BYTES = 32 * 1024
_LINE_HISTORY = 50
_BYTES_PER_SECOND = 16 * 1024
_BURST_BYTES = 64 * 1024


class SshPort:
    def __init__(self, clients: Clients, data_dir: Path) -> None:
        self._clients = clients
        key = _host_key(data_dir / "ssh_host_key")
        self.fingerprint = key.get_fingerprint()
        self._options = asyncssh.SSHServerConnectionOptions(
            server_host_keys=[key],
            server_version="MAID",
            config=None,
            gss_host=None,
            compression_algs=["none"],
            agent_forwarding=False,
            x11_forwarding=False,
            encoding="utf-8",
            errors="replace",
            window=_WINDOW_BYTES,
            line_history=_LINE_HISTORY,
            max_line_length=MAX_LINE_BYTES + 1,  # so that a longer line is refused, and not cut short and run
        )

    async def shake_hands(self, sock: socket.socket) -> None:
        visitor = _Visitor(self._clients)
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                await asyncssh.run_server(sock, config=None, options=self._options, server_factory=lambda: visitor)
                await visitor.settled.wait()
        except (asyncssh.Error, TimeoutError):
            pass
        finally:
            if visitor.connection and not visitor.settled.is_set():
                visitor.connection.abort()


class _Metered:
    """Slows a flood of what never becomes a line, and so escapes the line rate: edits, key exchanges, idle packets."""

    def __init__(self, connection: asyncssh.SSHServerConnection, transport: asyncio.Transport) -> None:
        self._connection = connection
        self._transport = transport
        self._allowance = Allowance(_BYTES_PER_SECOND, _BURST_BYTES)
        self._waiting = bytearray()

    def data_received(self, data: bytes) -> None:
        """What comes too soon is kept from asyncssh, which would otherwise resume the socket itself."""
        wait = self._allowance.wait()
        if not wait and not self._waiting:
            self._pass_on(data)
            return
        if not self._waiting:
            asyncio.get_running_loop().call_later(wait, self._resume)
        self._waiting += data
        self._transport.pause_reading()

    def __getattr__(self, name: str) -> Any:
        """The rest of `asyncio.Protocol` goes straight to asyncssh."""
        return getattr(self._connection, name)

    def _resume(self) -> None:
        if not self._transport.is_closing():
            self._transport.resume_reading()
            self._pass_on(bytes(self._waiting))
            self._waiting.clear()

    def _pass_on(self, data: bytes) -> None:
        self._allowance.spend(len(data))
        self._connection.data_received(data)


class _Visitor(asyncssh.SSHServer):
    def __init__(self, clients: Clients) -> None:
        self.settled = asyncio.Event()
        """Set once it is a client, or has gone."""
        self._clients = clients
        self.connection: asyncssh.SSHServerConnection | None = None
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        transport = cast(asyncio.Transport, conn._transport)  # asyncssh has no limit of its own on a client's pace
        if self._clients.settings.command_rate:
            transport.set_protocol(cast(asyncio.Protocol, _Metered(conn, transport)))

    def connection_lost(self, exc: Exception | None) -> None:
        self.connection = None
        self.settled.set()

    def begin_auth(self, username: str) -> bool:
        return False

    def session_requested(self) -> Any:
        if self._has_session or self.connection is None:
            return False
        self._has_session = True
        return _Session(self._clients, self.connection, self.settled)


class _Session(asyncssh.SSHServerSession[str], StreamWire):
    def __init__(self, clients: Clients, connection: asyncssh.SSHServerConnection, started: asyncio.Event) -> None:
        StreamWire.__init__(self, "SSH")
        self._clients = clients
        self._connection = connection
        self._started = started
        peer = connection.get_extra_info("peername")
        self._client = clients.create(self, peer and peer[0])

    # What asyncssh calls

    def connection_made(self, chan: Any) -> None:
        self._channel = chan
        self._source = chan

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._started.set()
        terminal = self._channel.get_terminal_type() or ""
        self._has_editor = bool(terminal)
        width = self._channel.get_terminal_size()[0]
        self._client.report(Display().with_terminal(terminal).with_width(width))
        if self._clients.admit(self._client):
            self._client.start()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._client.report(self._client.screen.reported.with_width(width))

    def data_received(self, data: str, datatype: int | None) -> None:
        self.feed(data.encode())

    def break_received(self, msec: int) -> bool:
        """Ctrl-C."""
        if self._has_editor:
            self._channel.clear_input()
        self._client.notify("Type 'quit' to leave.")
        return True

    def soft_eof_received(self) -> None:
        """Ctrl-D."""
        self.end_input()

    def eof_received(self) -> bool:
        self.end_input()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._client.lost()
        self._connection.close()

    # As a wire

    def hide_typing(self, hide: bool) -> None:
        if self._has_editor:
            self._channel.set_echo(not hide)

    def transmit(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data.decode().replace("\r\n", "\n"))  # the line editor adds the CR for a terminal

    def unread_bytes(self) -> int:
        return int(self._channel.get_write_buffer_size())

    def drop_input(self) -> None:
        super().drop_input()
        if self._has_editor:
            self._channel.clear_input()

    def close(self) -> None:
        self._channel.exit(0)

    def abort(self) -> None:
        self._connection.abort()


def _host_key(path: Path) -> asyncssh.SSHKey:
    """The key in the data folder, which is made at the first start."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_privately(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.read_private_key(path)
    except asyncssh.KeyImportError as error:
        raise MaidError(f"Cannot use the SSH host key {path}: {error}. Remove it to have a new one made.") from None
