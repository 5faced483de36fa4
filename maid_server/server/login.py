"""From the first prompt to a proven name.

Wrong passwords slow down the address that sent them and never lock an account, so a stranger cannot keep
its owner out.
"""

import asyncio
from collections.abc import Callable
from math import ceil

import structlog

from maid_server.engine import Refusal, World
from maid_server.engine.text import capital, counted
from maid_server.gateway.limits import allowance_by_address
from maid_server.realm.bodies.players import check_player_name
from maid_server.server.connection import Connection
from maid_server.server.staff import check_not_like_staff
from maid_server.storage import Account, Accounts, check_password

log = structlog.get_logger()

TRIES_PER_CONNECTION = 3
FREE_GUESSES = 5
SECONDS_PER_GUESS = 3
"""The pace that an address is held to once it has used its free guesses."""

_HOW = "Give your name, or choose a new one.\nOr, on one line: 'connect NAME PASSWORD' or 'create NAME PASSWORD'."
_HOW_WHEN_CLOSED = "Give your name. Or, on one line: 'connect NAME PASSWORD'."
_CONNECT = ("connect", "login")
_CREATE = ("create",)
_QUIT = ("quit", "exit")
_NOT_NAMES = (*_CONNECT, *_CREATE, *_QUIT, "help", "look", "mssp-request", "new", "who")


class _WrongPassword(Refusal):
    pass


class Login:
    """The conversation at the door, and the limits on it."""

    def __init__(self, world: World, accounts: Accounts, on_pending: Callable[[Account], None]) -> None:
        self._world = world
        self._accounts = accounts
        self._on_pending = on_pending
        self._settings = world.settings.telnet
        self._registration = world.settings.registration
        self._how = _HOW_WHEN_CLOSED if self._registration == "closed" else _HOW
        self._guesses_of = allowance_by_address(1 / SECONDS_PER_GUESS, FREE_GUESSES)
        hourly = self._settings.new_accounts_per_hour
        self._new_accounts_of = allowance_by_address(hourly / 3600, hourly)

    async def identify(self, connection: Connection) -> str | None:
        """The name of the account, as typed, or None if the connection has been closed."""
        seconds = self._settings.login_seconds
        too_slow = f"Goodbye for now: the limit for logging in is {seconds:g} seconds."
        deadline = asyncio.get_running_loop().call_later(seconds, connection.close, too_slow)
        connection.send(self._how)
        wrong = 0
        try:
            while not connection.closed:
                try:
                    name = await self._attempt(connection)
                except Refusal as refusal:
                    connection.send(str(refusal))
                    if isinstance(refusal, _WrongPassword):
                        wrong += 1
                    if wrong == TRIES_PER_CONNECTION:
                        connection.close(f"Goodbye for now: the limit is {wrong} wrong passwords.")
                else:
                    if name and not connection.closed:
                        return name
            return None
        finally:
            deadline.cancel()

    async def verify(self, connection: Connection, name: str, password: str) -> bool:
        """Check a password, at the pace that the connection's address has earned."""
        guesses = self._guesses_of(connection.address)
        suspect = not guesses.untouched
        if suspect:  # pay first, so that guesses made side by side queue up
            wait = guesses.wait()
            guesses.spend()
            await asyncio.sleep(wait)
        right = await self._accounts.verify(name, password) is not None
        if right and suspect:
            guesses.spend(-1)
        if not right and not suspect:
            guesses.spend()
        if not right:
            log.warning("wrong password", account=name, address=connection.address)
        return right

    async def _attempt(self, connection: Connection) -> str | None:
        words = (await connection.ask("Name: ")).strip().split(maxsplit=2)
        if not words:
            return None
        verb = words[0].lower()
        name, password = [*words[1:], "", ""][:2]
        if verb in _CONNECT and name:
            return await self._connect(connection, name, password)
        if verb in _CREATE and name:
            return await self._create(connection, name, password)
        if verb in _QUIT:
            connection.close("Goodbye.")
            return None
        if name or verb in _NOT_NAMES:
            raise Refusal(self._how)  # never the line itself, which may hold a password
        enter = self._connect if self._accounts.find(words[0]) else self._create
        return await enter(connection, words[0], "")

    async def _connect(self, connection: Connection, name: str, password: str) -> str:
        if not self._accounts.find(name):
            hint = "" if self._registration == "closed" else " To take it, type: create NAME PASSWORD."
            raise Refusal(f"Nobody has that name.{hint}")
        password = password or (await connection.ask("Password: ", secret=True)).strip()
        if not await self.verify(connection, name, password):
            raise _WrongPassword("Wrong password.")
        return name

    async def _create(self, connection: Connection, name: str, password: str) -> str | None:
        self._check_newcomer(name, connection.address)
        if not password:
            connection.send(f"Nobody is called {name} yet. Choose a password, or press Enter to go back.")
            password = await self.choose_password(connection)
            if not password:
                return None
        check_password(password)
        self._check_newcomer(name, connection.address)  # again, since they may have been a while choosing
        self._new_accounts_of(connection.address).spend()
        account = await self._accounts.create(capital(name), password, pending=self._registration == "approve")
        if account.pending:
            self._on_pending(account)
        log.info("account created", account=name, address=connection.address)
        return name

    async def choose_password(self, connection: Connection) -> str:
        """A new password, typed twice; empty if none was."""
        password = (await connection.ask("New password: ", secret=True)).strip()
        if password:
            check_password(password)
            if (await connection.ask("Repeat the password: ", secret=True)).strip() != password:
                raise Refusal("The two passwords differ.")
        return password

    def _check_newcomer(self, name: str, address: str) -> None:
        """A new name must suit the accounts and the world, and its address must be allowed another."""
        if name.lower() in _NOT_NAMES:
            raise Refusal(f"'{name}' means something at this prompt, so it cannot be a name.")
        if self._registration == "closed":
            raise Refusal("This server is not taking new accounts. If you have one, give its name.")
        if refusal := self._accounts.address_refusal(address):
            raise Refusal(refusal)
        self._accounts.check_free(name)
        check_player_name(self._world, name)
        check_not_like_staff(self._accounts, name)
        if wait := self._new_accounts_of(address).wait():
            limit = counted(self._settings.new_accounts_per_hour, "new account")
            raise Refusal(
                f"The limit is {limit} an hour from one address. Try again in {counted(ceil(wait / 60), 'minute')}."
            )
