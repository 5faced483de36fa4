"""Ports and certificates, with a plain reason when one cannot be had."""

import errno
import socket
import ssl

from maid_server.engine import MaidError
from maid_server.settings import TelnetSettings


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


def tls_context(settings: TelnetSettings) -> ssl.SSLContext:
    certificate, key = settings.tls_certificate, settings.tls_key
    if certificate is None:
        raise MaidError("MAID_TELNET_TLS_PORT needs MAID_TELNET_TLS_CERTIFICATE.")
    files = f"{certificate} and {key}" if key else certificate
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise MaidError(f"Cannot use {files} for TLS: expected a PEM certificate and its unencrypted key.") from None
    except OSError as error:
        raise MaidError(f"Cannot read {files} for TLS: {error.strerror}.") from None
    return context
