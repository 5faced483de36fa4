"""Loading files into a world, whether it is new or restored from a save."""

from collections.abc import Iterator
from pathlib import Path

import structlog

from maid_server.authoring.applying import apply_pending
from maid_server.authoring.catalog import Catalog
from maid_server.authoring.content import Content
from maid_server.authoring.models import forms_of
from maid_server.authoring.planning import Plan, Request, plan
from maid_server.authoring.schema import Schema
from maid_server.authoring.state import SAVED, EditsComponent, FilesComponent, ProgressComponent, save, saved
from maid_server.engine import World

log = structlog.get_logger()


def install(world: World) -> None:
    world.provide(Schema())
    world.provide(Content(world))
    for kind, name in SAVED.items():
        world.register_component(kind, name)


def load_content(world: World, path: Path) -> None:
    """Read, check and apply the files at `path`. Raises ContentError, having changed nothing."""
    found = plan(request_for(world, path))
    world.resource(Content).path = path
    if found is None or saved(world, ProgressComponent).pending:
        recall_content(world)
        _finish(apply_pending(world))
    if found is not None:
        _finish(follow(world, found))


def recall_content(world: World) -> None:
    """Take up the definitions that a restored world was saved with, reading no files."""
    content = world.resource(Content)
    forms = forms_of(content.schema)
    catalog = Catalog(forms, saved(world, FilesComponent).entries, saved(world, EditsComponent).layer)
    content.adopt(catalog, set(forms))


def request_for(world: World, path: Path) -> Request:
    schema = world.resource(Schema)
    layer, counts = saved(world, EditsComponent).layer, saved(world, ProgressComponent).counts
    return Request(forms_of(schema), path, schema.defaults, saved(world, FilesComponent), layer, counts)


def follow(world: World, found: Plan, failures: list[str] | None = None) -> Iterator[None]:
    """Take up a plan's definitions all at once, then apply them with pauses."""
    content = world.resource(Content)
    save(world, found.files)
    save(world, found.progress)
    save(world, EditsComponent(found.layer, saved(world, EditsComponent).history))
    for note in found.notes:
        log.warning("in-game edit", note=note)
    forms = forms_of(content.schema)
    content.adopt(Catalog(forms, found.files.entries, found.layer), set(forms))
    yield
    yield from apply_pending(world, failures)


def _finish(work: Iterator[None]) -> None:
    for _ in work:
        pass
