"""The game's end of the link: each message goes to its connection."""

import asyncio
from collections.abc import Callable, Collection
from time import monotonic

from maid_server.link import Link
from maid_server.link.messages import ClientData, Closed, FromClient, Line, Mark, Open, Terminal
from maid_server.server.connection import Connection
from maid_server.server.outbox import FlushScheduler, WhenDurable

COMMAND_SECONDS = 3
"""How long a stop waits for slow commands."""
LOGIN_SECONDS = 0.2
"""And for logins, which a stranger can make slow."""


class Connections:
    """`on_open` is given each new connection to serve."""

    def __init__(self, link: Link, when_durable: WhenDurable, on_open: Callable[[Connection, Open], None]) -> None:
        self.by_number: dict[int, Connection] = {}
        self.scheduler = FlushScheduler(when_durable)
        self.link = link
        self._on_open = on_open

    def hear(self, message: Open | FromClient) -> None:
        if isinstance(message, Open):
            self._open(message)
            return
        connection = self.by_number.get(message.client)
        if connection is None:
            return
        if isinstance(message, Closed):
            del self.by_number[message.client]
            connection.lost()
        elif connection.closed:
            return
        elif isinstance(message, Line):
            connection.take_line(message)
        elif isinstance(message, Mark):
            connection.take_mark()
        elif isinstance(message, ClientData):
            connection.on_gmcp(message.package, message.json)
        elif isinstance(message, Terminal):
            connection.note_terminal(message)

    async def finish(self, playing: Collection[Connection]) -> None:
        """Let what is under way end, if it will soon. Then leave the clients to the gateway."""
        await _wait_for(self.by_number.values(), LOGIN_SECONDS)
        await _wait_for(playing, COMMAND_SECONDS)
        for connection in self.by_number.values():
            connection.abandon()

    def _open(self, opened: Open) -> None:
        connection = Connection(opened, self.link, self.scheduler)
        self.by_number[opened.client] = connection
        try:
            self._on_open(connection, opened)
        except Exception:
            connection.close("Something went wrong on our side. Please connect again.")
            raise


async def _wait_for(connections: Collection[Connection], seconds: float) -> None:
    deadline = monotonic() + seconds
    while monotonic() < deadline and any(each.working for each in connections):
        await asyncio.sleep(0.01)
