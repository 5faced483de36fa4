"""`maid account`: accounts from the console, whether or not the server runs."""

import asyncio
import sys
import time
from collections.abc import Coroutine, Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from maid_server.cli.configuration import ConfigOption, DataOption, load_settings
from maid_server.engine import Role
from maid_server.engine.text import clean, indefinite
from maid_server.storage import Account, Accounts, Database, audit_statement, latest_audit


class RoleName(StrEnum):
    PLAYER = "player"
    BUILDER = "builder"
    ADMIN = "admin"


Name = Annotated[str, typer.Argument(metavar="NAME", help="The account's name.")]
FromStdin = Annotated[bool, typer.Option("--password-stdin", help="Read the password from standard input.")]


def add(
    name: Name,
    role: Annotated[RoleName, typer.Option(case_sensitive=False, help="What it may do.")] = RoleName.PLAYER,
    password_stdin: FromStdin = False,
    config: ConfigOption = None,
    data_dir: DataOption = None,
) -> None:
    """Make an account. Its character is made at its first login."""
    with _opened(config, data_dir, create=True) as (database, accounts):
        accounts.check_free(name)
        change = accounts.create(name, _new_password(password_stdin), Role[role.name])
        account = _audited(database, change, f"account add {name} --role {role}")
    typer.echo(f"Added {account.name} as {indefinite(role)}.")


def show(config: ConfigOption = None, data_dir: DataOption = None) -> None:
    """List the accounts."""
    with _opened(config, data_dir) as (_, accounts):
        everyone = accounts.all()
    if not everyone:
        typer.echo("There are no accounts. `maid account add NAME` makes one.")
        return
    width = max(len("Name"), *(len(account.name) for account in everyone))
    typer.echo(f"{'Name':{width}}  Role     Created (UTC)     Last login")
    for account in everyone:
        dates = f"{_stamp(account.created)}  {_stamp(account.last_login):16}"
        typer.echo(f"{account.name:{width}}  {account.role!s:7}  {dates}  {clean(_standing(account))}".rstrip())


def passwd(
    name: Name, password_stdin: FromStdin = False, config: ConfigOption = None, data_dir: DataOption = None
) -> None:
    """Give an account a new password."""
    with _opened(config, data_dir) as (database, accounts):
        name = accounts.named(name).name
        _audited(database, accounts.set_password(name, _new_password(password_stdin)), f"account passwd {name}")
    typer.echo(f"{name} has a new password.")


def role(
    name: Name,
    role: Annotated[RoleName, typer.Argument(case_sensitive=False, help="What it may do.")],
    config: ConfigOption = None,
    data_dir: DataOption = None,
) -> None:
    """Change an account's role. A running server follows within a second."""
    with _opened(config, data_dir) as (database, accounts):
        account = _audited(database, accounts.set_role(name, Role[role.name]), f"account role {name} {role}")
    typer.echo(f"{account.name} is now {indefinite(role)}.")


def unban(name: Name, config: ConfigOption = None, data_dir: DataOption = None) -> None:
    """Lift an account's ban, and that of its address."""
    with _opened(config, data_dir) as (database, accounts):
        account = _audited(database, accounts.set_ban(name, None), f"account unban {name}")
    typer.echo(f"{account.name} may log in.")


def approve(name: Name, config: ConfigOption = None, data_dir: DataOption = None) -> None:
    """Let in an account that was made while MAID_REGISTRATION was `approve`."""
    with _opened(config, data_dir) as (database, accounts):
        account = _audited(database, accounts.approve(name), f"account approve {name}")
    typer.echo(f"{account.name} may log in.")


def audit(
    last: Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="How many entries to show.")] = 50,
    config: ConfigOption = None,
    data_dir: DataOption = None,
) -> None:
    """Show who has used builder and admin commands, and when (UTC)."""
    with _opened(config, data_dir) as (database, _):
        lines = [clean(f"{_stamp(at)}  {who}  {what}") for at, who, what in latest_audit(database, last)]
    typer.echo("\n".join(lines) or "The audit log is empty.")


@contextmanager
def _opened(config: Path | None, data_dir: Path | None, *, create: bool = False) -> Iterator[tuple[Database, Accounts]]:
    settings = load_settings(config, data_dir=data_dir)
    with (
        Database.shared(settings.data_dir, create=create) as database,
        closing(Accounts(database, settings.password)) as accounts,
    ):
        yield database, accounts


def _audited(database: Database, change: Coroutine[Any, Any, Account], what: str) -> Account:
    account = asyncio.run(change)
    asyncio.run(database.write([audit_statement("console", what)]))
    return account


def _standing(account: Account) -> str:
    if account.banned is not None:
        with_address = ""
        if account.banned_address:
            with_address = f" with {account.banned_address}"
        return f"banned{with_address}: {account.banned}".removesuffix(": ")
    if account.pending:
        return "awaits approval"
    return ""


def _new_password(from_stdin: bool) -> str:
    if from_stdin:
        return sys.stdin.buffer.readline(4096).decode("utf-8-sig", "replace")
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))


def _stamp(seconds: float | None) -> str:
    if seconds is None:
        return "never"
    return time.strftime("%Y-%m-%d %H:%M", time.gmtime(seconds))
