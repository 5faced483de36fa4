"""Accounts as the login prompt sees them, and the code that makes the first admin."""

import secrets

from maid_server import realm
from maid_server.engine import Refusal, Role, World
from maid_server.storage import Accounts, check_password

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be read as another
_CODE_LENGTH = 12


class AccountRoster:
    """A new name must suit both the accounts and the world."""

    def __init__(self, world: World, accounts: Accounts) -> None:
        self._world = world
        self._accounts = accounts

    def exists(self, name: str) -> bool:
        return self._accounts.find(name) is not None

    def check_new_name(self, name: str) -> None:
        self._accounts.check_free(name)
        realm.check_player_name(self._world, name)

    def check_new_password(self, password: str) -> None:
        check_password(password)

    async def create(self, name: str, password: str) -> None:
        await self._accounts.create(name[0].upper() + name[1:], password)

    async def verify(self, name: str, password: str) -> bool:
        return await self._accounts.verify(name, password) is not None


class AdminClaim:
    """While there is no admin, whoever can read the console may become one."""

    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self.code = None
        if not accounts.has_admin():
            self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))

    async def redeem(self, name: str, offered: str) -> None:
        code = self.code
        if code is None or self._accounts.has_admin():
            raise Refusal("This server has been claimed already.")
        if not secrets.compare_digest(offered.strip().upper().encode(), code.encode()):
            raise Refusal("That is not the code on the server's console.")
        self.code = None
        try:
            await self._accounts.set_role(name, Role.ADMIN)
        except Refusal:
            self.code = code
            raise
