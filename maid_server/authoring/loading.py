"""Loading files into a world, whether it is new or restored from a save."""

from collections.abc import Callable
from pathlib import Path

import structlog

from maid_server.authoring.applying import apply_pending
from maid_server.authoring.aside import SetAsideWithComponent
from maid_server.authoring.catalog import Catalog
from maid_server.authoring.content import Content
from maid_server.authoring.fields.models import forms_of
from maid_server.authoring.fields.schema import Schema
from maid_server.authoring.planning import Request, plan, removals_in
from maid_server.authoring.state import (
    SAVED,
    EditsComponent,
    FilesComponent,
    ProgressComponent,
    RetiredComponent,
    save,
    saved,
)
from maid_server.engine import World, run_through

log = structlog.get_logger()


def install(world: World) -> None:
    world.provide(Schema())
    world.provide(Content(world))
    for kind, name in SAVED.items():
        world.register_component(kind, name)
    world.register_component(SetAsideWithComponent, "set_aside_with")


def load_content(world: World, path: Path, before_removing: Callable[[], object] | None = None) -> None:
    """Read, check and apply the files at `path`. Raises ContentError, having changed nothing.

    `before_removing` is called first if the files lack something that the world has.
    """
    found = plan(request_for(world, path))
    if found is None:
        keep_saved_content(world, path)
        return
    content = world.resource(Content)
    content.path = path
    catalog = Catalog(forms_of(content.schema), found.files.entries, found.edits.layer)
    removed = [step.key for step in removals_in(catalog.forms, found.progress)]
    if before_removing and (removed or found.progress.renames):
        before_removing()
    if removed:
        log.warning("gone from the files, and set aside until it is back", count=len(removed), entries=removed[:50])
    if saved(world, ProgressComponent).pending:  # finish the reload that was cut short
        keep_saved_content(world, path)
    for note in found.notes:
        log.warning("in-game edit", note=note)
    for part in (found.files, found.progress, found.edits):
        save(world, part)
    content.adopt(catalog, set(catalog.forms))
    run_through(apply_pending(world))


def keep_saved_content(world: World, path: Path) -> None:
    """Go on with the definitions that a restored world was saved with. `path` is kept for `@reload`."""
    world.resource(Content).path = path
    recall_content(world)
    run_through(apply_pending(world))


def recall_content(world: World) -> None:
    """Take up the definitions that a restored world was saved with, reading no files."""
    content = world.resource(Content)
    forms = forms_of(content.schema)
    catalog = Catalog(forms, saved(world, FilesComponent).entries, saved(world, EditsComponent).layer)
    content.adopt(catalog, set(forms))


def request_for(world: World, path: Path) -> Request:
    schema = world.resource(Schema)
    return Request(
        forms=forms_of(schema),
        path=path,
        defaults=schema.defaults,
        files=saved(world, FilesComponent),
        edits=saved(world, EditsComponent),
        counts=saved(world, ProgressComponent).counts,
        retired=saved(world, RetiredComponent).placed,
        fresh=f"@{SAVED[ProgressComponent]}" not in world.entities,
    )
