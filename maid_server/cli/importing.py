"""`maid import`: other servers' worlds."""

from pathlib import Path
from typing import Annotated

import typer

from maid_server.cli.options import FolderArgument
from maid_server.engine.text import clean, counted, listing


def circle(
    source: Annotated[Path, typer.Argument(help="The `lib/world` folder, which holds wld, mob, obj, zon and shp.")],
    folder: FolderArgument,
    encoding: Annotated[str, typer.Option(metavar="NAME", help="The files' encoding, such as cp1252.")] = "utf-8",
) -> None:
    """Convert a CircleMUD or tbaMUD world. Its licence still applies to what is written."""
    from maid_server.importers.circle import convert

    conversion = convert(source, folder, encoding)
    typer.echo(clean(f"Wrote {listing(counted(count, noun) for noun, count in conversion.made.items())} to {folder}."))
    typer.echo(f"Players can reach {conversion.reachable:,} of the {counted(conversion.made['room'], 'room')}.")
    if conversion.waystone_places:
        places = counted(conversion.waystone_places, "place")
        typer.echo(f"A waystone in the start room leads to {places} that no exit or imported script reaches.")
    for fault in conversion.faults:
        typer.echo(clean(fault))
    if conversion.left_out:
        typer.echo("Left out:")
    for what, count in conversion.left_out.items():
        typer.echo(f"{count:>7,} {what}")
    typer.echo(clean(f"Check it:  maid check {folder}"))
