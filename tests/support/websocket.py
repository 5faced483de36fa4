"""A WebSocket client for tests, with the same `do`, `read` and `expect` as the telnet one."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp

from maid_server.engine.text import unpaint
from tests.support.telnet import PATIENCE


class WebClient:
    def __init__(self, socket):
        self.socket = socket
        self.gmcp = []
        """Each message as (package, data)."""
        self.closed = False
        self._text = ""

    async def send(self, line):
        await self.socket.send_bytes(line.encode())

    async def send_gmcp(self, package, data):
        await self.socket.send_str(f"{package} {json.dumps(data)}")

    async def do(self, line):
        await self.send(line)
        return await self.read()

    async def read(self):
        """A ping is answered after all that was sent before it."""
        pings = len(self.messages("Core.Ping"))
        await self.socket.send_str("Core.Ping")
        return await self._until(lambda: len(self.messages("Core.Ping")) > pings)

    async def expect(self, words):
        text = await self._until(lambda: words in self._text)
        assert words in text
        return text

    async def read_to_end(self):
        return await self._until(lambda: False)

    def messages(self, package):
        return [data for name, data in self.gmcp if name == package]

    async def _until(self, satisfied):
        async with asyncio.timeout(PATIENCE):
            while not satisfied() and not self.closed:
                frame = await self.socket.receive()
                if frame.type is aiohttp.WSMsgType.BINARY:
                    self._text += unpaint(frame.data.decode()).replace("\r\n", "\n")
                elif frame.type is aiohttp.WSMsgType.TEXT:
                    package, _, body = frame.data.partition(" ")
                    self.gmcp.append((package, json.loads(body) if body else None))
                else:
                    self.closed = True
        text, self._text = self._text, ""
        return text.strip("\n")


@asynccontextmanager
async def websocket(port, *, page=False, token=None, scheme="http", **options):
    """With `page`, it introduces itself as our browser client does. Other options are aiohttp's."""
    address = f"{scheme}://127.0.0.1:{port}"
    if page:
        options["origin"] = address
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{address}/ws", protocols=["gmcp.mudstandards.org"], **options) as socket,
    ):
        client = WebClient(socket)
        if page:
            await client.send_gmcp("Core.Hello", {"client": "maid-web", "token": token})
        yield client
