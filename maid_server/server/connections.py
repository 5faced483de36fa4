"""The game's end of the link: each message goes to its connection."""

import asyncio
from collections.abc import Callable
from time import monotonic

from maid_server.link import Link
from maid_server.link.messages import ClientData, Closed, EndOfInput, FromClient, Line, Mark, Open, Terminal
from maid_server.server.connection import Connection
from maid_server.server.outbox import FlushScheduler, WhenDurable

FINISHING_SECONDS = 3
"""How long a stop waits for slow commands and logins."""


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
            connection.take_gmcp(message.package, message.json)
        elif isinstance(message, Terminal):
            connection.note_terminal(message)
        elif isinstance(message, EndOfInput):
            connection.close()

    async def finish(self) -> None:
        """Let what is under way end, if it will soon. Then leave the clients to the gateway."""
        deadline = monotonic() + FINISHING_SECONDS
        while monotonic() < deadline and any(each.working for each in self.by_number.values()):
            await asyncio.sleep(0.01)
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
