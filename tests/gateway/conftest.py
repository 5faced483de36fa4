"""A real gateway, and the game's real end of the link, with no world behind it."""

import asyncio

import pytest
import uvloop

from maid_server.gateway.gateway import Gateway
from maid_server.link import Link, messages, open_link
from maid_server.server.connections import Connections
from maid_server.settings import Settings
from tests.support.telnet import Client


def pytest_asyncio_loop_factories():
    """The server runs on uvloop, and on the standard loop when it is embedded; their transports differ."""
    return {"asyncio": asyncio.new_event_loop, "uvloop": uvloop.new_event_loop}


class Parrot:
    """Repeats each line in brackets, unless a test has given that line a `trick`."""

    pid = 0

    def __init__(self, settings):
        self.lines = []
        self.tricks = {}
        self.commits = []
        self.clients = []
        self.gateway = Gateway(settings, self.launch)
        self.ports = self.gateway.ports.numbers

    @property
    def connection(self):
        """The newest."""
        return next(reversed(self.connections.by_number.values()))

    async def launch(self, sock):
        self.link = Link(messages.ToGame, self.obey)
        self.connections = Connections(self.link, self.commits.append, self.welcome)
        await open_link(sock, self.link)
        return self

    async def wait(self):
        await asyncio.shield(self.link.closed)
        return 0

    def obey(self, message):
        match message:
            case messages.Prepare():
                self.link.send(messages.Hello(messages.LINK_VERSION))
            case messages.Begin():
                self.link.send(messages.Started(messages.Census("Parrot", 0, 0), ""))
            case messages.Stop():
                self.link.send(messages.Stopped())
            case messages.ReportWanted():
                self.link.send(messages.Report([], b""))
            case messages.Go():
                pass
            case _:
                self.connections.hear(message)

    def welcome(self, connection, opened):
        connection.prompt = lambda: "> "
        connection.on_line = lambda line, expanded: self.hear(connection, line)
        connection.send("Hello.")

    def hear(self, connection, line):
        self.lines.append(line)
        return self.tricks[line](connection) if line in self.tricks else connection.send(f"[{line}]")

    async def connect(self, port=None, **options):
        client = await Client.open(port or self.ports["telnet"], **options)
        self.clients.append(client)
        client.greeting = await client.read()
        return client

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                await asyncio.sleep(0.002)


@pytest.fixture
async def listen(tmp_path):
    parrots = []

    async def start(web=None, ssh=None, **telnet):
        groups = {"telnet": {"port": 0} | telnet, "web": {"port": 0} | (web or {}), "ssh": ssh or {}}
        parrot = Parrot(Settings(data_dir=tmp_path, http={"port": 0}, **groups))
        await parrot.gateway.__aenter__()
        parrots.append(parrot)
        return parrot

    yield start
    for parrot in parrots:
        for client in parrot.clients:
            client.close()
        await parrot.gateway.__aexit__()


@pytest.fixture
async def parrot(listen):
    return await listen(command_rate=0)
