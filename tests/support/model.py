"""A model server on loopback that behaves, or misbehaves, as it is told."""

import asyncio
import json
import re
import socket
import struct
from contextlib import asynccontextmanager, suppress

from maid_server.settings import AISettings

KEY = "sk-do-not-show-this"


def http(body, status=200, headers=""):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return f"HTTP/1.1 {status} X\r\nContent-Length: {len(data)}\r\nConnection: close\r\n{headers}\r\n".encode() + data


def chat(content, finish_reason="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return http({"choices": [choice], "usage": {"total_tokens": 30}})


async def hang(reader, writer):
    await reader.read()


async def reset(reader, writer):
    writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    writer.transport.abort()


def endless(chunk, pause):
    async def send(reader, writer):
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        while True:
            writer.write(chunk)
            await writer.drain()
            await asyncio.sleep(pause)

    return send


TROUBLES = {
    "hang": (hang, "timed out"),
    "reset": (reset, "connection broke"),
    "429": (http({"error": "slow down"}, 429), "HTTP 429 (rate or quota exceeded)"),
    "500": (http({"error": f"bad key {KEY}"}, 500), "HTTP 500"),
    "garbage": (http(b"<html>\xff\x00"), "unreadable reply"),
    "not http": (b"\x00\x01 220 ready\r\n\r\n", "connection broke"),
    "flood": (endless(b" " * 65536, 0), "reply over 256 KB"),
    "drip": (endless(b" ", 0.02), "timed out"),
}
"""Each way to misbehave, and the failure that it should be reported as."""


class ModelServer:
    """`reply` is the bytes of a response, or a coroutine function that is given the connection."""

    def __init__(self, reply):
        self.reply = reply
        self.url = ""
        self.heads = []
        self.requests = []
        self.tasks = set()

    def settings(self, **changes):
        return AISettings(**{"provider": "openai", "base_url": self.url, "model": "tiny", "api_key": KEY, **changes})

    @property
    def prompts(self):
        return ["\n".join(message["content"] for message in request["messages"]) for request in self.requests]

    async def serve(self, reader, writer):
        self.tasks.add(asyncio.current_task())
        with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            body = await reader.readexactly(int(re.search(r"Content-Length: (\d+)", head)[1]))
            self.heads.append(head)
            self.requests.append(json.loads(body))
            if isinstance(self.reply, bytes):
                writer.write(self.reply)
            else:
                await self.reply(reader, writer)
        writer.close()


@asynccontextmanager
async def model_server(reply):
    model = ModelServer(reply)
    server = await asyncio.start_server(model.serve, "127.0.0.1", 0)
    model.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield model
    finally:
        server.close()
        for task in model.tasks:
            task.cancel()
        await asyncio.gather(*model.tasks, return_exceptions=True)


async def tick_once_answered(world):
    """Wait for every call with the world at rest, so that a slow machine adds no ticks; then take the results."""
    queue = world.get_data("_llm_queue")
    async with asyncio.timeout(20):
        while queue.waiting or queue.running:
            await asyncio.sleep(0.005)
    world.tick()


async def tick_until(world, done):
    """Tick, letting the event loop turn, until `done()`."""
    async with asyncio.timeout(20):
        while not done():
            await asyncio.sleep(0.005)
            world.tick()
