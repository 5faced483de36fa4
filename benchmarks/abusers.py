"""Clients that misbehave, for `abuse`: the same four, by each kind of connection. They go to loopback only."""

import asyncio
import socket
import ssl
from collections.abc import Iterable
from contextlib import suppress
from itertools import repeat
from time import monotonic

import aiohttp
import asyncssh

from tests.support.server import PASSWORD

CHUNK = 100_000
HOST = "127.0.0.1"


class Telnet:
    """Each kind opens a connection, sends, and reads nothing."""

    def __init__(self, port: int, tls: ssl.SSLContext | None = None) -> None:
        self.port = port
        self.tls = tls

    async def pour(self, name: str, chunks: Iterable[bytes], sent: list[int]) -> None:
        _, writer = await asyncio.open_connection(HOST, self.port, ssl=self.tls)
        try:
            writer.write(f"create {name} {PASSWORD}\n".encode())
            for chunk in chunks:
                writer.write(chunk)
                await writer.drain()
                sent.append(len(chunk))
                await asyncio.sleep(0)
            await asyncio.Event().wait()  # closing now would discard what the server has yet to read
        finally:
            writer.transport.abort()


class Web(Telnet):
    async def pour(self, name: str, chunks: Iterable[bytes], sent: list[int]) -> None:
        async with aiohttp.ClientSession() as session:
            link = await session.ws_connect(f"http://{HOST}:{self.port}/ws")
            connection = link._conn
            try:
                await link.send_bytes(f"create {name} {PASSWORD}".encode())
                for chunk in chunks:
                    for frame in chunk.splitlines():
                        await link.send_bytes(frame)
                    sent.append(len(chunk))
                    await asyncio.sleep(0)
                await asyncio.Event().wait()
            finally:
                if connection.transport:
                    connection.transport.abort()  # a polite close would wait for the server to read it all
                connection.close()


class Ssh(Telnet):
    async def pour(self, name: str, chunks: Iterable[bytes], sent: list[int]) -> None:
        options = {"username": "guest", "known_hosts": None, "config": None, "client_keys": None}
        connection = await asyncssh.connect(HOST, self.port, **options)
        try:
            shell = await connection.create_process(term_type="xterm", encoding=None)
            shell.stdin.write(f"create {name} {PASSWORD}\r".encode())
            for chunk in chunks:
                shell.stdin.write(chunk)
                await shell.stdin.drain()
                sent.append(len(chunk))
                await asyncio.sleep(0)
            await asyncio.Event().wait()
        finally:
            connection.abort()


def misbehave(kind: str, port: int, seconds: float, idlers: int, megabytes: int) -> int:
    """Runs in a process of its own. Gives the bytes that were sent with no newline."""
    return asyncio.run(_misbehave(_way_in(kind, port), monotonic() + seconds, idlers, megabytes))


def _way_in(kind: str, port: int) -> Telnet:
    if kind == "tls":
        any_certificate = ssl.create_default_context()
        any_certificate.check_hostname = False
        any_certificate.verify_mode = ssl.CERT_NONE
        return Telnet(port, any_certificate)
    return {"telnet": Telnet, "web": Web, "ssh": Ssh}[kind](port)


async def _misbehave(way: Telnet, end: float, idlers: int, megabytes: int) -> int:
    async def pour(name: str, chunks: Iterable[bytes]) -> int:
        sent: list[int] = []
        with suppress(OSError, aiohttp.ClientError, asyncssh.Error):  # the time is up, or the server has hung up
            await asyncio.wait_for(way.pour(f"{name}{way.port}", chunks, sent), end - monotonic())
        return sum(sent)

    endless, *_ = await asyncio.gather(
        pour("Endless", repeat(b"x" * CHUNK, megabytes * 10**6 // CHUNK)),
        pour("Flooder", repeat(b"say spam\n" * 1000)),
        pour("Deaf", repeat(b"help\n" * 1000)),
        _loiter(way.port, idlers, end),
    )
    return endless


async def _loiter(port: int, count: int, end: float) -> None:
    await asyncio.sleep(0.3)  # the others get their handshakes in first
    idlers = [socket.create_connection((HOST, port)) for _ in range(count)]
    await asyncio.sleep(end - monotonic())
    for idler in idlers:
        idler.close()
