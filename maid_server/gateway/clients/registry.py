"""All the clients: who is let in, and what becomes of them as games come and go."""

import asyncio
import time
from collections import Counter
from itertools import count

import structlog

from maid_server.engine.text import counted
from maid_server.gateway.clients.client import Client
from maid_server.gateway.clients.tokens import Tokens
from maid_server.gateway.clients.wire import Wire
from maid_server.gateway.limits import Allowance, address_of
from maid_server.link import Link
from maid_server.link.messages import Arrival, Census, LoggedIn, Output, Ready
from maid_server.settings import TelnetSettings

log = structlog.get_logger()

_CLOSING_SECONDS = 2


class Clients:
    def __init__(self, settings: TelnetSettings) -> None:
        self.settings = settings
        self.by_number: dict[int, Client] = {}
        self.tokens = Tokens()
        self.census = Census("", 0, 0)
        self.link: Link | None = None
        """To the game that is running, if one is."""
        self.paused = False
        """The game is stopping, so lines wait for the next."""
        self._numbers = count(1)
        self._from_address: Counter[str] = Counter()
        self._log_allowance = Allowance(rate=0.1, burst=10)
        self._started_at = time.time()

    def create(self, wire: Wire, host: str | None) -> Client:
        """`host` is None if the far end has already gone."""
        return Client(self, next(self._numbers), wire, address_of(host) if host else "unknown")

    def admit(self, client: Client) -> bool:
        """Count a new client in, or else tell it why not and close it. The limits for every kind are here."""
        if refusal := self._refusal(client.address):
            client.close(refusal)
            if self._log_allowance.take():
                log.warning("connection refused", address=client.address, reason=refusal)
            return False
        self.by_number[client.number] = client
        self._from_address[client.address] += 1
        return True

    def forget(self, client: Client) -> None:
        if self.by_number.pop(client.number, None) is None:
            return
        self._from_address[client.address] -= 1
        if not self._from_address[client.address]:
            del self._from_address[client.address]

    def deliver(self, message: Output | Ready | LoggedIn) -> None:
        client = self.by_number.get(message.client)
        if client is None:
            return
        if isinstance(message, Output):
            client.on_output(message)
        elif isinstance(message, Ready):
            client.on_ready(message)
        else:
            client.on_login(message)

    def join(self, link: Link) -> None:
        """Hand everyone to a game that has started, or that is to go on after all."""
        self.link = link
        self.paused = False
        for client in list(self.by_number.values()):
            client.join(link)

    def pause(self) -> None:
        """Send the game no more lines, and no more newcomers."""
        self.link = None
        self.paused = True

    def part(self, next_arrival: Arrival) -> None:
        """The game has gone."""
        self.link = None
        for client in self.by_number.values():
            client.part(next_arrival)

    def announce(self, text: str) -> None:
        for client in list(self.by_number.values()):
            if client.started:
                client.notify(text, prompt=False)

    def status(self) -> dict[str, str]:
        """What MSSP tells crawlers."""
        players = [client for client in self.by_number.values() if client.login and not client.closed]
        return {
            "NAME": self.census.name,
            "PLAYERS": str(len(players)),
            "UPTIME": str(int(self._started_at)),
            "CODEBASE": "MAID",
            "ROOMS": str(self.census.rooms),
            "MOBILES": str(self.census.npcs),
            **dict.fromkeys(("ANSI", "GMCP", "UTF-8"), "1"),
        }

    async def close_all(self, farewell: str) -> None:
        """Allows a moment for last words to be read."""
        for client in list(self.by_number.values()):
            client.close(farewell)
        deadline = time.monotonic() + _CLOSING_SECONDS
        while self.by_number and time.monotonic() < deadline:
            await asyncio.sleep(0.005)
        for client in list(self.by_number.values()):
            client.abort("the server has stopped")

    def _refusal(self, address: str) -> str | None:
        limits = self.settings
        if len(self.by_number) >= limits.max_connections:
            return f"The server is full: the limit is {counted(limits.max_connections, 'connection')}. Try again later."
        if 0 < limits.max_per_address <= self._from_address[address]:
            return f"Too many connections from your address: the limit is {limits.max_per_address:,}."
        if self.link and self.link.congested:
            return "The game is too busy to let anyone in. Try again in a minute."
        return None
