"""The `maid` command.

Every module here is imported at every start, so they import the game only inside their functions.
"""

import os
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer

from maid_server.cli import accounts, backups, configuration, content, serve, simulate, voices
from maid_server.cli.configuration import ConfigOption, complain
from maid_server.engine import MaidError, Refusal
from maid_server.process import explain

_COMMANDS: list[Callable[..., None]] = [
    serve.serve, serve.reboot, accounts.audit, backups.backup, backups.restore, backups.reset,
    content.new, content.check, content.export, simulate.simulate, voices.voices, voices.wording,
]  # fmt: skip


def main() -> None:
    """Run the command line. A mistake ends it with a short message, not a traceback."""
    try:
        build_app()(prog_name="maid")
    except (MaidError, Refusal, OSError) as mistake:
        complain(explain(mistake))
        sys.exit(1)


def build_app() -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(_maid)
    for command in _COMMANDS:
        app.command()(command)
    app.command("config")(configuration.print_config)

    account = typer.Typer(no_args_is_help=True, help="Manage accounts, whether or not the server is running.")
    account.command("list")(accounts.show)
    for change in (accounts.add, accounts.passwd, accounts.role, accounts.unban, accounts.approve):
        account.command()(change)
    app.add_typer(account, name="account")

    formats = typer.Typer(no_args_is_help=True, help="Convert another server's world into content.")
    formats.command()(content.circle)
    app.add_typer(formats, name="import")
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"maid {version('maid-server')}")
        raise typer.Exit


def _maid(
    config: ConfigOption = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """MAID: a MUD server whose villagers live their own lives, see what happens, and pass it on."""
    if config:  # so that it may stand before the subcommand as well as after
        os.environ["MAID_CONFIG"] = str(config)
