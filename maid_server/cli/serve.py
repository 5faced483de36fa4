"""`maid serve` and `maid reboot`."""

import gc
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from maid_server.cli.configuration import ConfigOption, DataOption, load_settings
from maid_server.engine.text import clean
from maid_server.gateway.control import ask_for_reboot
from maid_server.storage.files import DataFolder

_LAST_GAME_SECONDS = 30
"""How long to wait for a game whose gateway was killed, and which is still saving."""


def serve(
    config: ConfigOption = None,
    data_dir: DataOption = None,
    content: Annotated[
        Path | None, typer.Option("--content", "--content-dir", help="The world's YAML: a file or a folder.")
    ] = None,
    host: Annotated[str | None, typer.Option(help="Address to listen on; 0.0.0.0 lets other machines in.")] = None,
    port: Annotated[int | None, typer.Option(help="Telnet port; 0 picks a free one.")] = None,
    web_port: Annotated[int | None, typer.Option(help="Port of the browser client; 0 picks a free one.")] = None,
    http_port: Annotated[int | None, typer.Option(help="Port of /healthz and /metrics; 0 picks a free one.")] = None,
) -> None:
    """Run the server. The first start creates the world."""
    settings = load_settings(
        config,
        data_dir=data_dir,
        content_dir=content,
        telnet_host=host,
        telnet_port=port,
        web_host=host,
        web_port=web_port,
        http_port=http_port,
    )
    gc.disable()  # nearly all that importing makes lives for good; the gateway collects again once it listens
    from maid_server.gateway.process import run

    folder = DataFolder(settings.data_dir)
    with closing(folder.lock("gateway.lock")):
        folder.lock(patience=_LAST_GAME_SECONDS).close()
        run(settings)


def reboot(config: ConfigOption = None, data_dir: DataOption = None) -> None:
    """Have a running server start its game afresh, on whatever code is installed. Players stay connected."""
    typer.echo(clean(ask_for_reboot(load_settings(config, data_dir=data_dir).data_dir)))
