"""Names that could pass for the staff, and the code that makes the first admin."""

import secrets

from maid_server.engine import Refusal, Role
from maid_server.storage import Accounts

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be read as another
_CODE_LENGTH = 12
_TITLES = "admin administrator builder everyone moderator operator server staff sysop system".split()
_LOOK_ALIKES = str.maketrans("01l345", "oiieas", "-_")


def check_not_like_staff(accounts: Accounts, name: str) -> None:
    """Until there is any staff, the newcomer is likely to be the operator, who may take any title."""
    staff = [account.name for account in accounts.staff()]
    if staff and _outline(name) in map(_outline, [*staff, *_TITLES]):
        raise Refusal(f"'{name}' could be taken for somebody who runs this server. Choose another name.")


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
