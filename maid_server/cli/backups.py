"""`maid backup`, `maid restore` and `maid reset`."""

from pathlib import Path
from typing import Annotated

import typer

from maid_server.cli.configuration import load_settings
from maid_server.cli.options import ConfigOption, DataOption


def register(app: typer.Typer) -> None:
    for command in (backup, restore, reset):
        app.command()(command)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    config: ConfigOption = None,
    data_dir: DataOption = None,
) -> None:
    """Copy the saved game to one file. Safe while the server runs."""
    from maid_server.storage import back_up

    back_up(load_settings(config, data_dir=data_dir).data_dir, file, replace=force)
    typer.echo(f"Backed up to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    config: ConfigOption = None,
    data_dir: DataOption = None,
) -> None:
    """Put a backup in place of the saved game, which is kept."""
    from maid_server.storage import restore_backup

    kept = restore_backup(load_settings(config, data_dir=data_dir).data_dir, file)
    typer.echo(f"Restored {file}." + (f" The game that it replaced is kept as {kept}." if kept else ""))


def reset(config: ConfigOption = None, data_dir: DataOption = None) -> None:
    """Back up, then start the world afresh, keeping accounts."""
    from maid_server.storage import reset_world

    kept = reset_world(load_settings(config, data_dir=data_dir).data_dir)
    typer.echo(f"The next start makes a new world, with the same accounts. The old one is kept as {kept}.")
