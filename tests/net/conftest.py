"""A listener with no game behind it."""

import asyncio

import pytest
import uvloop
from maid_server.net import Listener

from maid_server.settings import TelnetSettings
from tests.support.telnet import Client


def pytest_asyncio_loop_factories():
    """The server runs on uvloop, and on the standard loop when it is embedded; their transports differ."""
    return {"asyncio": asyncio.new_event_loop, "uvloop": uvloop.new_event_loop}


class Parrot:
    """Repeats each line in brackets, unless a test has given that line a `trick`."""

    def __init__(self, settings):
        self.lines = []
        self.tricks = {}
        self.commits = []
        self.clients = []
        self.listener = Listener(settings, self.welcome, lambda: {"NAME": "Parrot", "PLAYERS": "0"})

    @property
    def connection(self):
        """The newest."""
        return next(reversed(self.listener.connections))

    async def welcome(self, connection):
        connection.prompt = lambda: "> "
        connection.on_line = lambda line: self.hear(connection, line)
        connection.send("Hello.")

    def hear(self, connection, line):
        self.lines.append(line)
        return self.tricks[line](connection) if line in self.tricks else connection.send(f"[{line}]")

    async def connect(self, port=None, **options):
        client = await Client.open(port or self.listener.port, **options)
        self.clients.append(client)
        client.greeting = await client.read()
        return client

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                await asyncio.sleep(0.002)


@pytest.fixture
async def listen():
    parrots = []

    async def start(**settings):
        parrots.append(Parrot(TelnetSettings(port=0, **settings)))
        await parrots[-1].listener.start(parrots[-1].commits.append)
        return parrots[-1]

    yield start
    for parrot in parrots:
        for client in parrot.clients:
            client.close()
        await parrot.listener.stop("")


@pytest.fixture
async def parrot(listen):
    return await listen(command_rate=0)
