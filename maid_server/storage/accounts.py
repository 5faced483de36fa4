"""Accounts: names, passwords, roles and bans.

An account is durable before its character is made, and a character is made at any login that finds none, so
a crash between the two leaves nothing half made.
"""

import re
import sqlite3
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from maid_server.engine import Refusal, Role
from maid_server.engine.text import did_you_mean
from maid_server.settings import PasswordSettings
from maid_server.storage.database import Database
from maid_server.storage.passwords import Passwords

_NAME = re.compile("[A-Za-z][A-Za-z0-9_-]{1,19}")
_RESERVED = frozenset({"all", "connect", "console", "create", "here", "me", "quit", "self", "someone", "you"})
"""Words that the login prompt, commands or the audit log would take for something else."""
_COLUMNS = "name, role, banned, created, last_login, last_address"
_NEXT_REVISION = "(SELECT coalesce(max(revision), 0) + 1 FROM accounts)"


@dataclass(frozen=True, slots=True)
class Account:
    """An account as it stood when read. Times are seconds since 1970."""

    name: str
    role: Role
    banned: str | None
    """The reason for its ban, which may be empty; None if it is not banned."""
    created: float
    last_login: float | None
    last_address: str | None


def check_name(name: str) -> None:
    """Refuse a name that no account may have."""
    if foreign := next((letter for letter in name if not letter.isascii()), None):
        raise Refusal(
            "A name may use only the letters A to Z, so that nobody can pass for someone else."
            f" That one has {unicodedata.name(foreign, 'another character').lower()}."
        )
    if not _NAME.fullmatch(name):
        raise Refusal("A name is one word of 2 to 20 letters, digits, - or _, and begins with a letter.")
    if name.lower() in _RESERVED:
        raise Refusal(f"'{name}' means something else here. Choose another name.")


class Accounts:
    """All accounts, by name in any case. A change is durable by the time that its call returns."""

    def __init__(self, database: Database, settings: PasswordSettings) -> None:
        self.on_change: Callable[[Account], object] = lambda account: None
        """Called after a role, ban or password changes, in this process or another."""
        self._database = database
        self._passwords = Passwords(settings)
        self._revision: int = database.read(f"SELECT {_NEXT_REVISION} - 1")[0][0]

    def find(self, name: str) -> Account | None:
        found = self._select("WHERE name = ?", name) if name.isascii() else []
        return found[0] if found else None

    def named(self, name: str) -> Account:
        """As `find`, but refuses a name that nobody has."""
        if account := self.find(name):
            return account
        names = (row[0] for row in self._database.read("SELECT name FROM accounts"))
        raise Refusal(f"There is no account named '{name}'.{did_you_mean(name, names)}")

    def all(self) -> list[Account]:
        return self._select("ORDER BY name")

    def has_admin(self) -> bool:
        return bool(self._select("WHERE role = ? LIMIT 1", Role.ADMIN))

    def check_free(self, name: str) -> None:
        """Refuse a name that a new account may not have."""
        check_name(name)
        if taken := self.find(name):
            raise Refusal(f"The name {taken.name} is taken.")

    async def create(self, name: str, password: str, role: Role = Role.PLAYER) -> Account:
        self.check_free(name)
        hashed = await self._passwords.hash(password)
        try:
            await self._write(
                "INSERT INTO accounts (name, password_hash, role, created) VALUES (?, ?, ?, ?)",
                *(name, hashed, role, time.time()),
            )
        except sqlite3.IntegrityError:
            raise Refusal(f"The name {name} is taken.") from None
        return self.named(name)

    async def verify(self, name: str, password: str) -> Account | None:
        """The account, banned or not, if this is its password."""
        hashed = self._hash_of(name)
        if hashed is None or not await self._passwords.matches(hashed, password):
            return None
        return self.find(name) if self._hash_of(name) == hashed else None

    async def set_password(self, name: str, password: str) -> Account:
        return await self._set(self.named(name), "password_hash", await self._passwords.hash(password))

    async def set_role(self, name: str, role: Role) -> Account:
        return await self._set(self.named(name), "role", role)

    async def set_ban(self, name: str, reason: str | None) -> Account:
        """Ban an account, or with None lift its ban."""
        return await self._set(self.named(name), "banned", reason)

    async def note_login(self, name: str, address: str) -> None:
        """Record a login if the disk allows: nobody is kept out for want of it."""
        with suppress(Refusal):
            sql = "UPDATE accounts SET last_login = ?, last_address = ? WHERE name = ?"
            await self._write(sql, time.time(), address, name)

    def notice_changes(self) -> None:
        """Call `on_change` for each account changed since the last call."""
        sql = "SELECT name, revision FROM accounts WHERE revision > ? ORDER BY revision"
        for name, revision in self._database.read(sql, self._revision):
            self._revision = revision
            self.on_change(self.named(name))

    def close(self) -> None:
        self._passwords.close()

    def _select(self, clause: str, *values: object) -> list[Account]:
        rows = self._database.read(f"SELECT {_COLUMNS} FROM accounts {clause}", *values)
        return [Account(name, Role(role), *rest) for name, role, *rest in rows]

    def _hash_of(self, name: str) -> str | None:
        rows = self._database.read("SELECT password_hash FROM accounts WHERE name = ?", name) if name.isascii() else []
        return rows[0][0] if rows else None

    async def _set(self, account: Account, column: str, value: object) -> Account:
        sql = f"UPDATE accounts SET {column} = ?, revision = {_NEXT_REVISION} WHERE name = ?"
        await self._write(sql, value, account.name)
        self.notice_changes()
        return self.named(account.name)

    async def _write(self, sql: str, *values: object) -> None:
        try:
            await self._database.write([(sql, values)])
        except sqlite3.OperationalError as error:
            raise Refusal(f"That cannot be saved just now ({error}), so nothing has changed.") from None
