"""A WebSocket as a wire, with the subprotocol `gmcp.mudstandards.org`.

Binary frames carry text, a line at a time from the client. Text frames carry GMCP. Our own page says
`Core.Hello {"client": "maid-web", "token": ...}` first. It then gets its text unwrapped, each prompt as `Maid.Prompt`,
and a `Maid.Token` with which to come back if the socket drops.
"""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from maid_server.gateway.clients.registry import Clients
from maid_server.gateway.clients.wire import Wire
from maid_server.gateway.limits import Allowance
from maid_server.gateway.text.display import Display
from maid_server.link.messages import LoggedIn, Prompt

SUBPROTOCOL = "gmcp.mudstandards.org"
MAX_FRAME_BYTES = 16 * 1024
OUR_PAGE = "maid-web"

_FRAMES_PER_SECOND = 100
_HEARTBEAT_SECONDS = 50
"""Proxies drop a socket that has been silent for a minute."""
_HELLO_SECONDS = 2
"""How long a browser's greeting waits for its `Core.Hello`."""


class _Hello(msgspec.Struct):
    client: str = ""
    token: str | None = None


class WebSocketWire(Wire):
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, clients: Clients, host: str | None
    ) -> None:
        super().__init__("web")
        self._socket = socket
        self._transport = transport
        self._clients = clients
        self._client = clients.create(self, host)
        rate = _FRAMES_PER_SECOND if clients.settings.command_rate else 0
        self._allowance = Allowance(rate, 2 * rate)
        self._is_our_page = False
        self._token = ""
        self._frames: deque[tuple[WSMsgType, bytes]] = deque()
        self._queued_bytes = 0
        self._closing = False
        self._frames_waiting = asyncio.Event()
        self._inbox_emptied = asyncio.Event()

    async def run(self, *, from_browser: bool) -> None:
        """Serve the socket until it closes."""
        client = self._client
        client.screen.speaks_gmcp = True
        client.report(Display(colour=True))
        writing = asyncio.create_task(self._write_frames())
        greeting = asyncio.get_running_loop().call_later(_HELLO_SECONDS, client.start)
        try:
            if self._clients.admit(client):
                if not from_browser:
                    client.start()
                await self._read_frames()
            if self._closing:
                await asyncio.wait([writing])
        finally:
            greeting.cancel()
            writing.cancel()
            self._clients.tokens.start_expiry(self._token)
            client.lost()
            del self._client  # it refers back here

    # As a wire

    def write_prompt(self, text: bytes, prompt: Prompt) -> bool:
        if not self._is_our_page:
            self.write(text)
        self.write_gmcp(b"Maid.Prompt " + msgspec.json.encode({"text": text.decode(), "secret": prompt.secret}))
        return not self._is_our_page

    def write_gmcp(self, message: bytes) -> None:
        self.flush()
        self._queue(WSMsgType.TEXT, message)

    def note_login(self, login: LoggedIn | None) -> None:
        if self._is_our_page:
            self._clients.tokens.redeem(self._token)
            self._token = self._clients.tokens.issue(login) if login else ""
            self._send_token()

    def transmit(self, data: bytes) -> None:
        self._queue(WSMsgType.BINARY, data)

    def unread_bytes(self) -> int:
        return self._queued_bytes

    def read_more(self) -> None:
        self._inbox_emptied.set()

    def close(self) -> None:
        self._closing = True
        self._frames_waiting.set()
        self._inbox_emptied.set()

    def abort(self) -> None:
        self._transport.abort()
        self._inbox_emptied.set()

    # Frames

    async def _read_frames(self) -> None:
        client = self._client
        async for frame in self._socket:
            if client.closed:
                return
            if frame.type is WSMsgType.BINARY:
                client.receive(frame.data.removesuffix(b"\n").removesuffix(b"\r") + b"\n")
            elif frame.type is WSMsgType.TEXT:
                self._hear_gmcp(frame.data.encode())
            elif frame.type is WSMsgType.PING and self._queued_bytes < MAX_FRAME_BYTES:
                self._queue(WSMsgType.PONG, frame.data)
            client.start()
            client.take_turn()
            await self._wait_for_room()

    async def _wait_for_room(self) -> None:
        """aiohttp stops reading the socket while we take no frames."""
        while self._client.inbox:
            self._inbox_emptied.clear()
            await self._inbox_emptied.wait()
        self._allowance.spend()
        if wait := self._allowance.wait():
            await asyncio.sleep(wait)

    def _hear_gmcp(self, message: bytes) -> None:
        name, _, body = message.partition(b" ")
        if name.lower() != b"core.hello":
            self._client.receive_gmcp(message)
            return
        with suppress(msgspec.DecodeError):
            hello = msgspec.json.decode(body, type=_Hello)
            if hello.client == OUR_PAGE and not self._is_our_page:
                self._meet_our_page(hello.token)

    def _meet_our_page(self, token: str | None) -> None:
        client = self._client
        self._is_our_page = True
        client.report(Display(colour=True, wraps_itself=True))
        if token and not client.started:
            client.offer_token(token)
        if token and client.login is None:
            self._send_token()

    def _send_token(self) -> None:
        self.write_gmcp(b"Maid.Token " + msgspec.json.encode({"token": self._token}))

    def _queue(self, kind: WSMsgType, payload: bytes) -> None:
        self._frames.append((kind, payload))
        self._queued_bytes += len(payload) + 1
        self._frames_waiting.set()

    async def _write_frames(self) -> None:
        try:
            while self._frames or not self._closing:
                if self._frames:
                    kind, payload = self._frames.popleft()
                    await self._socket.send_frame(payload, kind)
                    self._queued_bytes -= len(payload) + 1
                else:
                    await self._wait_for_frames()
            await self._socket.close()
        except ConnectionError:
            self._transport.abort()

    async def _wait_for_frames(self) -> None:
        self._frames_waiting.clear()
        heartbeat = asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self._queue, WSMsgType.PING, b"")
        try:
            await self._frames_waiting.wait()
        finally:
            heartbeat.cancel()
