"""`maid check`, `maid new`, `maid export` and `maid import`: a world's files, with no server."""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from maid_server.cli.configuration import ConfigOption, DataOption, FolderArgument, WorldArgument, load_settings
from maid_server.engine.text import clean, counted, listing
from maid_server.process import collector

if TYPE_CHECKING:
    from maid_server.authoring.files.sources import Problem
    from maid_server.engine import Component, World

FEW_WARNINGS = 10
"""With more of one kind than this, only EXAMPLES are listed."""
EXAMPLES = 3
STARTER = Path(__file__).parent / "starter"


@collector.paused()
def check(
    path: WorldArgument = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the JSON Schema of content, for editors.")] = False,
    show_all: Annotated[bool, typer.Option("--all", help="List every warning, however many are alike.")] = False,
    config: ConfigOption = None,
) -> None:
    """Check a world's files, and warn of what will go wrong in play. Exits 1 on errors."""
    from maid_server import authoring, classic

    settings = load_settings(config)
    world = classic.new_world(settings)
    if schema:
        typer.echo(_schema_text(world), nl=False)
        return
    path = path or settings.content_dir or classic.DEFAULT_WORLD
    try:
        authoring.load_content(world, path)
    except authoring.ContentError as error:
        typer.echo(f"{error}\n{counted(len(error.problems), 'error')}.")
        raise typer.Exit(1) from None
    world.start()
    warnings = authoring.warnings_about(world, path)
    for kind, _ in reversed(Counter(each.kind for each in warnings).most_common()):
        _print_warnings(kind, [each for each in warnings if each.kind == kind], show_all)
    total = len(warnings)
    typer.echo(f"{_census(world)}: no errors, {counted(total, 'warning') if total else 'no warnings'}.")


def _print_warnings(kind: str, warnings: list[Problem], show_all: bool) -> None:
    if len(warnings) <= FEW_WARNINGS:
        typer.echo("\n".join(map(str, warnings)))
        return
    shown = warnings if show_all else warnings[:EXAMPLES]
    typer.echo(clean(f"\n{len(warnings):,} of one kind: {kind}"))
    typer.echo("\n".join(map(str, shown)))
    if not show_all:
        typer.echo(f"... and {len(warnings) - EXAMPLES:,} more, which --all lists.")


def new(folder: FolderArgument) -> None:
    """Start a world of your own: a few rooms and people to edit."""
    from maid_server import classic
    from maid_server.authoring.files.writing import claim_folder, to_yaml

    schema = _schema_text(classic.new_world())
    claim_folder(folder)
    for file in STARTER.glob("*.yaml"):
        (folder / file.name).write_bytes(file.read_bytes())
    name = " ".join(clean(folder.resolve().name).replace("_", " ").replace("-", " ").split())[:100].title()
    fields = to_yaml({"world": {"name": name or "My World", "start_room": "green"}})
    note = "# yaml-language-server: $schema=schema.json\n# A saved game belongs to the world of this name.\n"
    (folder / "world.yaml").write_text(note + fields, encoding="utf-8")
    (folder / "schema.json").write_text(schema, encoding="utf-8")
    typer.echo(clean(f"Made a world in {folder}.\nCheck it:  maid check {folder}"))
    typer.echo(clean(f"Play it:   MAID_CONTENT_DIR={folder} MAID_DATA_DIR={folder}-data maid serve"))


@collector.paused()
def export(folder: FolderArgument, config: ConfigOption = None, data_dir: DataOption = None) -> None:
    """Write the saved world's definitions, builders' edits included, as YAML. Safe while the server runs."""
    from maid_server import authoring, classic, storage
    from maid_server.authoring.files import writing
    from maid_server.authoring.state import HOLDER_IDS

    settings = load_settings(config, data_dir=data_dir)
    world = classic.new_world(settings)
    storage.read_save(settings.data_dir, world, only=HOLDER_IDS)
    authoring.recall_content(world)
    files = writing.export(world, folder)
    typer.echo(clean(f"Wrote {listing(file.name for file in files)} in {folder}."))


def _schema_text(world: World) -> str:
    from maid_server.authoring import Schema
    from maid_server.authoring.fields.describing import json_schema
    from maid_server.authoring.fields.models import forms_of

    return json.dumps(json_schema(forms_of(world.resource(Schema))), indent=1) + "\n"


def _census(world: World) -> str:
    from maid_server.realm import ItemComponent, NPCComponent, RoomComponent

    kinds: dict[str, type[Component]] = {"room": RoomComponent, "item": ItemComponent, "NPC": NPCComponent}
    return listing(counted(len(world.having(kind)), noun) for noun, kind in kinds.items())


def circle(
    source: Annotated[Path, typer.Argument(help="The `lib/world` folder, which holds wld, mob, obj, zon and shp.")],
    folder: FolderArgument,
    encoding: Annotated[str, typer.Option(metavar="NAME", help="The files' encoding, such as cp1252.")] = "utf-8",
) -> None:
    """Convert a CircleMUD or tbaMUD world. Its licence still applies to what is written."""
    from maid_server.importers.circle import convert

    conversion = convert(source, folder, encoding)
    typer.echo(clean(f"Wrote {listing(counted(count, noun) for noun, count in conversion.made.items())} to {folder}."))
    rooms = counted(conversion.made["room"], "room")
    typer.echo(f"Players can reach {len(conversion.reach.reached):,} of the {rooms}.")
    if conversion.entrances:
        places = counted(len(conversion.entrances), "place")
        typer.echo(f"A waystone in the start room leads to {places} that no exit or imported script reaches.")
    for fault in conversion.source.faults:
        typer.echo(clean(fault))
    if conversion.left_out:
        typer.echo("Left out:")
    for what, count in conversion.left_out.items():
        typer.echo(f"{count:>7,} {what}")
    typer.echo(clean(f"Check it:  maid check {folder}"))
