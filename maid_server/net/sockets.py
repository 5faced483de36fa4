"""Ports, with a plain reason when one cannot be had."""

import errno
import socket

from maid_server.engine import MaidError

BACKLOG = 1024


def reserve_port(host: str, port: int, setting: str) -> socket.socket:
    """A bound socket that does not listen yet. `setting` is how an operator would choose another port."""
    try:
        family, kind, protocol, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    except (OSError, UnicodeError):
        raise MaidError(f"Cannot listen on {host!r}: no such address is known.") from None
    sock = socket.socket(family, kind, protocol)
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        sock.bind(address)
    except OSError as error:
        sock.close()
        if error.errno == errno.EADDRINUSE:
            raise MaidError(f"Port {port} is already in use. Stop what is using it, or set {setting}.") from None
        raise MaidError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    return sock


def listen(sock: socket.socket) -> None:
    """Two sockets can be bound to one port, so a clash may show only now."""
    try:
        sock.listen(BACKLOG)
    except OSError as error:
        raise MaidError(f"Cannot listen on port {sock.getsockname()[1]}: {error.strerror}.") from None
    sock.setblocking(False)
