"""The TLS port.

`create_server(ssl=...)` shows a client to its protocol only after the handshake, so clients that never finish one
would escape every limit and use up the process's files. Accepting them here lets them be counted.
"""

import asyncio
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress

from maid_server.engine import MaidError
from maid_server.net.limits import address_of
from maid_server.settings import TelnetSettings

HANDSHAKE_SECONDS = 5
MOST_HANDSHAKES = 256
_RETRY_SECONDS = 0.1


class TlsPort:
    def __init__(self, settings: TelnetSettings) -> None:
        self._context = _context(settings)
        self._per_address = settings.max_per_address or MOST_HANDSHAKES
        self._handshakes: dict[asyncio.Task[None], str] = {}

    async def serve(self, sock: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        """Accept from a listening socket until cancelled."""
        loop = asyncio.get_running_loop()
        try:
            while True:
                try:
                    client, peer = await loop.sock_accept(sock)
                except OSError:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                address, busy = address_of(peer[0]), list(self._handshakes.values())
                if len(busy) >= MOST_HANDSHAKES or busy.count(address) >= self._per_address:
                    client.close()
                else:
                    handshake = loop.create_task(self._shake_hands(client, protocol))
                    self._handshakes[handshake] = address
                    handshake.add_done_callback(self._handshakes.pop)
                await asyncio.sleep(0)  # accepting does not yield while clients are queued
        finally:
            for handshake in self._handshakes:
                handshake.cancel()

    async def _shake_hands(self, client: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        with suppress(OSError):
            await asyncio.get_running_loop().connect_accepted_socket(
                protocol, client, ssl=self._context, ssl_handshake_timeout=HANDSHAKE_SECONDS
            )


def _context(settings: TelnetSettings) -> ssl.SSLContext:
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
