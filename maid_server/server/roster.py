"""Accounts as the login prompt sees them, and the code that makes the first admin."""

import secrets
from collections.abc import Callable

from maid_server.engine import Refusal, Role, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.players import check_player_name
from maid_server.settings import Registration
from maid_server.storage import Account, Accounts

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be read as another
_CODE_LENGTH = 12
_TITLES = (
    "admin",
    "administrator",
    "builder",
    "everyone",
    "moderator",
    "operator",
    "server",
    "staff",
    "sysop",
    "system",
)
_LOOK_ALIKES = str.maketrans("01l345", "oiieas", "-_")


class Roster:
    """The accounts, as logging in needs them. A `Refusal` from any method is shown to the visitor."""

    def __init__(
        self, world: World, accounts: Accounts, registration: Registration, on_pending: Callable[[Account], None]
    ) -> None:
        self.is_closed = registration == "closed"
        self._needs_approval = registration == "approve"
        self._world = world
        self._accounts = accounts
        self._on_pending = on_pending

    def exists(self, name: str) -> bool:
        return self._accounts.find(name) is not None

    def check_newcomer(self, name: str, address: str) -> None:
        """A new name must suit both the accounts and the world."""
        if self.is_closed:
            raise Refusal("This server is not taking new accounts. If you have one, give its name.")
        if refusal := self._accounts.address_refusal(address):
            raise Refusal(refusal)
        self._accounts.check_free(name)
        check_player_name(self._world, name)
        self._check_not_like_staff(name)

    def _check_not_like_staff(self, name: str) -> None:
        """Until there is any staff, the newcomer is likely to be the operator, who may take any title."""
        staff = [account.name for account in self._accounts.staff()]
        if staff and _outline(name) in map(_outline, [*staff, *_TITLES]):
            raise Refusal(f"'{name}' could be taken for somebody who runs this server. Choose another name.")

    async def create(self, name: str, password: str) -> None:
        account = await self._accounts.create(capital(name), password, pending=self._needs_approval)
        if account.pending:
            self._on_pending(account)

    async def verify(self, name: str, password: str) -> bool:
        return await self._accounts.verify(name, password) is not None


def _outline(name: str) -> str:
    """The same for names that are alike at a glance: `Root`, `R00t` and `Root_2`."""
    return name.lower().rstrip("0123456789").translate(_LOOK_ALIKES).replace("rn", "m")


class AdminClaim:
    """While there is no admin, whoever can read the console may become one."""

    def __init__(self, accounts: Accounts, code_on_console: str) -> None:
        self._accounts = accounts
        self.code = None
        if not accounts.has_admin():
            self.code = code_on_console or "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))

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
