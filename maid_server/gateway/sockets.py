"""Ports, with a plain reason when one cannot be had."""

import errno
import socket

from maid_server.engine import MaidError

BACKLOG = 1024
_KERNEL_BUFFER_BYTES = 64 * 1024
"""Left to itself, the kernel would keep megabytes for a client that does not read."""
_READ_BUFFER_BYTES = 16 * 1024
"""Small, so that one read of a flood is never much work for TLS, SSH or WebSocket to unpack."""


class PortTaken(MaidError):
    pass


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
