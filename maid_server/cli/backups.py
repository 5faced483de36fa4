"""`maid backup`, `maid restore` and `maid reset`."""

from pathlib import Path
from typing import Annotated

import typer

from maid_server.cli.configuration import ConfigOption, DataOption, complain, load_settings
from maid_server.storage import back_up, reset_world, restore_backup


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    config: ConfigOption = None,
    data_dir: DataOption = None,
) -> None:
    """Copy the saved game to one file. Safe while the server runs."""
    back_up(load_settings(config, data_dir=data_dir).data_dir, file, replace=force)
    typer.echo(f"Backed up to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    with_accounts: Annotated[
        bool, typer.Option("--with-accounts", help="Take bans, passwords, roles and the audit log back too.")
    ] = False,
    config: ConfigOption = None,
    data_dir: DataOption = None,
) -> None:
    """Put a backup's world in place of the saved one, which is kept. Accounts stay as they are now."""
    folder = load_settings(config, data_dir=data_dir).data_dir
    kept = restore_backup(folder, file, with_accounts=with_accounts, warn=complain)
    typer.echo(f"Restored {file}.")
    if kept:
        typer.echo(f"The game that it replaced is kept as {kept}.")


def reset(
    forget_building: Annotated[
        bool, typer.Option("--forget-building", help="Drop what was built in the game too.")
    ] = False,
    config: ConfigOption = None,
    data_dir: DataOption = None,
) -> None:
    """Back up, then start the world afresh, keeping accounts and what was built in the game."""
    kept = reset_world(load_settings(config, data_dir=data_dir).data_dir, keep_building=not forget_building)
    building = "without" if forget_building else "with"
    typer.echo(f"The next start makes a new world, with the same accounts and {building} what was built in the game.")
    typer.echo(f"The old one is kept as {kept}.")
