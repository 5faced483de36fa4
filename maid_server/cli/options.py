"""What the subcommands have in common."""

from pathlib import Path
from typing import Annotated

import typer

from maid_server.engine.text import clean

ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="A YAML file of settings. [env: MAID_CONFIG]")
]
DataOption = Annotated[
    Path | None, typer.Option("--data-dir", metavar="DIR", help="Folder of the saved game. [env: MAID_DATA_DIR]")
]
WorldArgument = Annotated[
    Path | None, typer.Argument(help="A YAML file or a folder of them. [default: the world that would be served]")
]
FolderArgument = Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]


def complain(message: str) -> None:
    """Write a message to standard error, without any control codes that it quotes."""
    typer.echo(clean(message), err=True)
