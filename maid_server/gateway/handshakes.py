"""Accepting connections that have a handshake to get through: TLS, HTTP and SSH.

Such a connection becomes a client only when its handshake is over. Those that never finish one would escape every
limit, and use up the process's files. Accepting them here lets them be counted and timed.
"""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from operator import countOf

from maid_server.engine import MaidError
from maid_server.gateway.limits import address_of
from maid_server.settings import TelnetSettings

TLS_SECONDS = 5
MOST_HANDSHAKES = 512
"""On each port."""
_RETRY_SECONDS = 0.1


class Handshakes:
    """Runs `shake_hands` for each new socket. It returns when the socket has become a client, or has been closed."""

    def __init__(
        self,
        shake_hands: Callable[[socket.socket], Awaitable[None]],
        per_address: int,
        is_proxy: Callable[[str], bool] = lambda host: False,
    ) -> None:
        self._shake_hands = shake_hands
        self._per_address = per_address or MOST_HANDSHAKES
        self._is_proxy = is_proxy
        self._under_way: dict[asyncio.Task[None], str] = {}
        """With the address that each is from."""

    async def serve(self, sock: socket.socket) -> None:
        """Accept from a listening socket until cancelled."""
        loop = asyncio.get_running_loop()
        try:
            while True:
                try:
                    client, peer = await loop.sock_accept(sock)
                except OSError:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                self._begin(client, peer[0])
                await asyncio.sleep(0)  # accepting does not yield while clients are queued
        finally:
            for handshake in self._under_way:
                handshake.cancel()

    def _begin(self, client: socket.socket, host: str) -> None:
        address = address_of(host)
        from_there = countOf(self._under_way.values(), address)
        too_many_from_there = from_there >= self._per_address and not self._is_proxy(host)
        if too_many_from_there or len(self._under_way) >= MOST_HANDSHAKES:
            client.close()
            return
        handshake = asyncio.create_task(self._try(client))
        self._under_way[handshake] = address
        handshake.add_done_callback(self._under_way.pop)

    async def _try(self, client: socket.socket) -> None:
        with suppress(OSError):
            await self._shake_hands(client)


def tls_context(settings: TelnetSettings, wanted_by: str) -> ssl.SSLContext:
    """`wanted_by` is the setting that asks for TLS."""
    certificate = settings.tls_certificate
    key = settings.tls_key
    if certificate is None:
        raise MaidError(f"{wanted_by} needs MAID_TELNET_TLS_CERTIFICATE.")
    files = f"{certificate} and {key}" if key else certificate
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise MaidError(f"Cannot use {files} for TLS: expected a PEM certificate and its unencrypted key.") from None
    except OSError as error:
        raise MaidError(f"Cannot read {files} for TLS: {error.strerror}.") from None
    return context
