"""Loading files into a world, whether it is new or restored from a save."""

from collections.abc import Iterator
from pathlib import Path

import structlog

from maid_server.authoring.applying import apply_pending
from maid_server.authoring.catalog import Catalog
from maid_server.authoring.content import Content
from maid_server.authoring.fields.models import forms_of
from maid_server.authoring.fields.schema import Schema
from maid_server.authoring.planning import Plan, Request, plan
from maid_server.authoring.state import SAVED, EditsComponent, FilesComponent, ProgressComponent, save, saved
from maid_server.engine import Component, World

log = structlog.get_logger()


def install(world: World) -> None:
    world.provide(Schema())
    world.provide(Content(world))
    for kind, name in SAVED.items():
        world.register_component(kind, name)


def load_content(world: World, path: Path) -> None:
    """Read, check and apply the files at `path`. Raises ContentError, having changed nothing."""
    found = plan(request_for(world, path))
    content = world.resource(Content)
    content.path = path
    if found is None or saved(world, ProgressComponent).pending:
        recall_content(world)
        _finish(apply_pending(world))
    if found is not None:
        catalog, state = outcome_of(world, found)
        for part in state:
            save(world, part)
        content.adopt(catalog, set(catalog.forms))
        for note in found.notes:
            log.warning("in-game edit", note=note)
        _finish(apply_pending(world))


def recall_content(world: World) -> None:
    """Take up the definitions that a restored world was saved with, reading no files."""
    content = world.resource(Content)
    forms = forms_of(content.schema)
    catalog = Catalog(forms, saved(world, FilesComponent).entries, saved(world, EditsComponent).layer)
    content.adopt(catalog, set(forms))


def request_for(world: World, path: Path) -> Request:
    schema = world.resource(Schema)
    layer, counts = saved(world, EditsComponent).layer, saved(world, ProgressComponent).counts
    fresh = f"@{SAVED[ProgressComponent]}" not in world.entities
    return Request(forms_of(schema), path, schema.defaults, saved(world, FilesComponent), layer, counts, fresh)


def outcome_of(world: World, found: Plan) -> tuple[Catalog, list[Component]]:
    """A plan's definitions, and what is to be saved with them."""
    catalog = Catalog(forms_of(world.resource(Schema)), found.files.entries, found.layer)
    return catalog, [found.files, found.progress, EditsComponent(found.layer, saved(world, EditsComponent).history)]


def _finish(work: Iterator[None]) -> None:
    for _ in work:
        pass
