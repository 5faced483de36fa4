"""`maid serve`."""

import gc
from pathlib import Path
from typing import Annotated

import typer

from maid_server.cli.configuration import load_settings
from maid_server.cli.options import ConfigOption, DataOption


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    config: ConfigOption = None,
    data_dir: DataOption = None,
    content: Annotated[
        Path | None, typer.Option("--content", "--content-dir", help="The world's YAML: a file or a folder.")
    ] = None,
    host: Annotated[str | None, typer.Option(help="Address to listen on; 0.0.0.0 lets other machines in.")] = None,
    port: Annotated[int | None, typer.Option(help="Telnet port; 0 picks a free one.")] = None,
    http_port: Annotated[int | None, typer.Option(help="Port of /healthz and /metrics; 0 picks a free one.")] = None,
) -> None:
    """Run the server. The first start creates the world."""
    settings = load_settings(
        config, data_dir=data_dir, content_dir=content, telnet_host=host, telnet_port=port, http_port=http_port
    )
    gc.disable()  # nearly all that loading makes lives for good; the server collects again once it listens
    from maid_server.server import run

    run(settings)
