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
from maid_server.storage.database import Database, Statement
from maid_server.storage.passwords import Passwords, check_password

_NAME = re.compile("[A-Za-z][A-Za-z0-9_-]{1,19}")
_RESERVED = frozenset(
    {"all", "announcement", "connect", "console", "create", "here", "me", "quit", "self", "someone", "you"}
)
"""Words that the login prompt, commands or the audit log would take for something else."""
_COLUMNS = "name, role, banned, created, last_login, last_address, banned_address, pending, revision, muted"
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
    banned_address: str | None
    """An address that is banned with it."""
    pending: bool
    """It may not log in until an admin approves it."""
    revision: int
    """Rises whenever its password, role, ban or approval changes."""
    muted: bool | None
    """None until `@mute` or `@unmute` is used on it. A character from a format 1 save may be muted all the same."""


def mute_statement(name: str, muted: bool) -> Statement:
    return "UPDATE accounts SET muted = ? WHERE name = ?", (muted, name)


class Accounts:
    """All accounts, by name in any case. A change is durable by the time that its call returns."""

    def __init__(self, database: Database, settings: PasswordSettings) -> None:
        self.on_change: Callable[[Account], object] = lambda account: None
        """Called after a role, ban or password changes, in this process or another."""
        self._database = database
        self._passwords = Passwords(settings)
        self._revision: int = database.read(f"SELECT {_NEXT_REVISION} - 1")[0][0]

    def find(self, name: str) -> Account | None:
        if not name.isascii():
            return None
        return next(iter(self._select("WHERE name = ?", name)), None)

    def named(self, name: str) -> Account:
        """As `find`, but refuses a name that nobody has."""
        if account := self.find(name):
            return account
        names = (row[0] for row in self._database.read("SELECT name FROM accounts"))
        raise Refusal(f"There is no account named '{name}'.{did_you_mean(name, names)}")

    def all(self) -> list[Account]:
        return self._select("ORDER BY name")

    def banned(self) -> list[Account]:
        return self._select("WHERE banned IS NOT NULL ORDER BY name")

    def pending(self) -> list[Account]:
        """Those that await approval, and have not been turned down with a ban. Oldest first."""
        return self._select("WHERE pending AND banned IS NULL ORDER BY created")

    def with_mute_on_record(self) -> list[Account]:
        return self._select("WHERE muted IS NOT NULL")

    def staff(self) -> list[Account]:
        return self._select("WHERE role > ?", Role.PLAYER)

    def seen_at(self, address: str) -> list[Account]:
        """Those that last came from an address."""
        return self._select("WHERE last_address = ? ORDER BY name", address)

    def address_refusal(self, address: str) -> str | None:
        """What to tell somebody at a banned address. The reason is left out, since it may concern somebody else."""
        if self._select("WHERE banned_address = ? LIMIT 1", address):
            return "Your address is banned."
        return None

    def refusal_for(self, account: Account, address: str) -> str | None:
        """Why an account may not play from an address, if it may not. No ban on an address shuts out the staff."""
        if account.banned:
            return f"This account is banned: {account.banned}"
        if account.banned is not None:
            return "This account is banned."
        if account.role > Role.PLAYER:
            return None
        if account.pending:
            return f"The account {account.name} awaits an admin's approval. Please come back later."
        return self.address_refusal(address)

    def has_admin(self) -> bool:
        return bool(self._select("WHERE role = ? LIMIT 1", Role.ADMIN))

    def check_free(self, name: str) -> None:
        """Refuse a name that a new account may not have."""
        if foreign := next((letter for letter in name if not letter.isascii()), None):
            raise Refusal(
                "A name may use only the letters A to Z, so that nobody can pass for someone else."
                f" That one has {unicodedata.name(foreign, 'another character').lower()}."
            )
        if not _NAME.fullmatch(name):
            raise Refusal("A name is one word of 2 to 20 letters, digits, - or _, and begins with a letter.")
        if name.lower() in _RESERVED:
            raise Refusal(f"'{name}' means something else here. Choose another name.")
        if taken := self.find(name):
            raise Refusal(f"The name {taken.name} is taken.")

    async def create(self, name: str, password: str, role: Role = Role.PLAYER, *, pending: bool = False) -> Account:
        self.check_free(name)
        check_password(password)
        hashed = await self._passwords.hash(password)
        sql = "INSERT INTO accounts (name, password_hash, role, created, pending) VALUES (?, ?, ?, ?, ?)"
        try:
            await self._write(sql, name, hashed, role, time.time(), pending)
        except sqlite3.IntegrityError:
            raise Refusal(f"The name {name} is taken.") from None
        return self.named(name)

    async def verify(self, name: str, password: str) -> Account | None:
        """The account, banned or not, if this is its password."""
        account = self.find(name)
        if account is None:
            return None
        hashed = self._hash_of(account)
        if not await self._passwords.matches(hashed, password):
            return None
        if self._passwords.is_outdated(hashed):
            await self._rehash(name, password, hashed)
        now = self.named(name)
        changed_meanwhile = now.revision != account.revision and self._hash_of(account) != hashed
        if changed_meanwhile:
            return None
        return now

    async def set_password(self, name: str, password: str) -> Account:
        account = self.named(name)
        check_password(password)
        return await self._set(account, password_hash=await self._passwords.hash(password))

    async def set_role(self, name: str, role: Role) -> Account:
        return await self._set(self.named(name), role=role, pending=False)

    async def set_ban(self, name: str, reason: str | None, address: str | None = None) -> Account:
        """Ban an account, and perhaps an address with it. A reason of None lifts both."""
        account = self.named(name)
        if reason is None:
            return await self._set(account, banned=None, banned_address=None)
        return await self._set(account, banned=reason, banned_address=address or account.banned_address)

    async def approve(self, name: str) -> Account:
        account = self.named(name)
        if not account.pending:
            raise Refusal(f"{account.name} is not waiting for approval.")
        return await self._set(account, pending=False)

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

    def _hash_of(self, account: Account) -> str:
        hashed: str = self._database.read("SELECT password_hash FROM accounts WHERE name = ?", account.name)[0][0]
        return hashed

    async def _rehash(self, name: str, password: str, old_hash: str) -> None:
        with suppress(Refusal):  # it can wait for the next login
            new_hash = await self._passwords.hash(password)
            sql = "UPDATE accounts SET password_hash = ? WHERE name = ? AND password_hash = ?"
            await self._write(sql, new_hash, name, old_hash)

    async def _set(self, account: Account, **columns: object) -> Account:
        assignments = ", ".join(f"{column} = ?" for column in columns)
        sql = f"UPDATE accounts SET {assignments}, revision = {_NEXT_REVISION} WHERE name = ?"
        await self._write(sql, *columns.values(), account.name)
        self.notice_changes()
        return self.named(account.name)

    async def _write(self, sql: str, *values: object) -> None:
        try:
            await self._database.write([(sql, values)])
        except sqlite3.OperationalError as error:
            raise Refusal(f"That cannot be saved just now ({error}), so nothing has changed.") from None
