"""The web port: the client's files, and the checks that come before a WebSocket."""

import asyncio
import socket
import ssl
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlsplit

from aiohttp import web

from maid_server.gateway.clients.registry import Clients
from maid_server.gateway.handshakes import TLS_SECONDS
from maid_server.gateway.web.websocket import MAX_FRAME_BYTES, SUBPROTOCOL, WebSocketWire
from maid_server.settings import WebSettings

STATIC = Path(__file__).parent / "static"
PAGE_SECONDS = 30
"""How long a connection may stay open without becoming a WebSocket."""

_HTTP_OPTIONS: dict[str, Any] = {"access_log": None, "keepalive_timeout": 2, "auto_decompress": False}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
    " img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class _Visit(web.RequestHandler):
    """One HTTP connection."""

    def __init__(self, manager: Any) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(manager, loop=loop, **_HTTP_OPTIONS)
        self.settled = asyncio.Event()
        """Set once it is a client, or has gone."""

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        self.settled.set()


class WebPort:
    def __init__(self, clients: Clients, settings: WebSettings, tls: ssl.SSLContext | None) -> None:
        self._clients = clients
        self._proxies = settings.proxy_networks()
        self._tls = tls
        app = web.Application()
        app.add_routes([web.get("/", _front_page), web.get("/ws", self._websocket), web.static("/static", STATIC)])
        app.router.add_get("/world", self._world)
        app.on_response_prepare.append(_add_headers)
        self.runner = web.AppRunner(app, shutdown_timeout=0.1)

    def is_proxy(self, host: str) -> bool:
        address = ip_address(host)
        address = getattr(address, "ipv4_mapped", None) or address
        return any(address in network for network in self._proxies)

    async def shake_hands(self, sock: socket.socket) -> None:
        visit = _Visit(self.runner.server)
        transport, _ = await asyncio.get_running_loop().connect_accepted_socket(
            lambda: visit, sock, ssl=self._tls, ssl_handshake_timeout=TLS_SECONDS if self._tls else None
        )
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(visit.settled.wait(), PAGE_SECONDS)
        finally:
            if not visit.settled.is_set():
                transport.abort()

    async def _world(self, request: web.Request) -> web.Response:
        """For the login card. It is no more than MSSP tells anybody."""
        return web.json_response({"name": self._clients.census.name})

    async def _websocket(self, request: web.Request) -> web.StreamResponse:
        if not self._is_from_our_page(request):
            raise web.HTTPForbidden(text="A page from another site may not connect to this game.\n")
        response = web.WebSocketResponse(
            protocols=[SUBPROTOCOL], max_msg_size=MAX_FRAME_BYTES, compress=False, autoping=False, timeout=1
        )
        await response.prepare(request)
        if request.transport:
            cast(_Visit, request.protocol).settled.set()
            wire = WebSocketWire(response, request.transport, self._clients, self._host_of(request))
            await wire.run(from_browser="Origin" in request.headers)
        return response

    def _is_from_our_page(self, request: web.Request) -> bool:
        """Browsers always name the page's origin. Other programs have none."""
        origin = request.headers.get("Origin")
        if origin is None:
            return True
        ours = request.host
        if request.remote and self.is_proxy(request.remote):
            ours = request.headers.get("X-Forwarded-Host", ours)
        try:
            page = urlsplit(origin)
        except ValueError:
            return False
        schemes = ("https",) if self._tls else ("http", "https")  # a proxy may have ended the TLS
        return page.scheme in schemes and page.netloc.lower() == ours.lower()

    def _host_of(self, request: web.Request) -> str | None:
        """Each proxy appends the address that it heard from. Only what trusted ones wrote is believed."""
        host = request.remote
        named = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
        while host and named and self.is_proxy(host):
            try:
                host = str(ip_address(named.pop().strip()))
            except ValueError:
                break
        return host


async def _front_page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
