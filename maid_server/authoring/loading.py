"""Loading files into a world: a new one, one restored from a save, or one that is running.

For a running world, files are parsed and checked in a process of their own, since a thread would keep the interpreter
from the players. The large parts cross as msgpack, which is several times quicker than pickle, and one at a time.
"""

import asyncio
import pickle
import sys
from collections.abc import Callable, Collection
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import structlog

from maid_server.authoring import state
from maid_server.authoring.applying import apply_pending, take_up
from maid_server.authoring.aside import SetAsideWithComponent
from maid_server.authoring.catalog import Catalog, pack, unpack
from maid_server.authoring.content import Content, in_turn
from maid_server.authoring.fields.models import forms_of
from maid_server.authoring.fields.schema import Schema, Shape
from maid_server.authoring.files.sources import ContentError
from maid_server.authoring.planning import Plan, Request, differs, plan, removals_in
from maid_server.authoring.state import FilesComponent, ProgressComponent, Step, save, saved
from maid_server.engine import Refusal, World, paced, run_through
from maid_server.process import call_apart

log = structlog.get_logger()


def install(world: World) -> None:
    world.provide(Schema())
    world.provide(Content(world))
    for kind, name in state.SAVED.items():
        world.register_component(kind, name)
    world.register_component(SetAsideWithComponent, "set_aside_with")


def load_content(world: World, path: Path, before_removing: Callable[[], object] | None = None) -> None:
    """Read, check and apply the files at `path`. Raises ContentError, having changed nothing.

    `before_removing` is called first if the files lack something that the world has.
    """
    found = plan(_request_for(world, path))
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
    catalog = Catalog(forms, saved(world, FilesComponent).entries, saved(world, state.EditsComponent).layer)
    content.adopt(catalog, set(forms))


def _request_for(world: World, path: Path) -> Request:
    schema = world.resource(Schema)
    return Request(
        forms=forms_of(schema),
        path=path,
        defaults=schema.defaults,
        files=saved(world, FilesComponent),
        edits=saved(world, state.EditsComponent),
        counts=saved(world, ProgressComponent).counts,
        retired=saved(world, state.RetiredComponent).placed,
        fresh=f"@{state.SAVED[ProgressComponent]}" not in world.entities,
    )


@dataclass(frozen=True)
class Reloaded:
    """The keys that a reload `added`, `changed`, `renamed` or `removed`, by that word and their section."""

    entries: dict[tuple[str, str], list[str]]
    notes: list[str]


class RemovalsNotAgreed(Refusal):
    """The files lack something that the world has, and nobody has said that it may go."""

    def __init__(self, removals: list[Step]) -> None:
        super().__init__("Nothing was changed: the files would remove more than was agreed.")
        self.removals = removals


class CheckerCrashed(RuntimeError):
    """The process that reads the files has failed, as it may when other code has been installed since the start."""


@in_turn
async def reload_content(world: World, agreed: Collection[Step] | None = None) -> Reloaded:
    """Apply the files as they now are. Raises ContentError or Refusal, having changed nothing.

    If `agreed` is given, only those removals may be made.
    """
    content = world.resource(Content)
    assert content.path is not None
    request = _request_for(world, content.path)
    parts = await asyncio.to_thread(_plan_apart, replace(request, files=FilesComponent()), pack(request.files))
    if not parts:
        return Reloaded({}, [])
    fields: list[Any] = []
    for part, kind in zip(parts, Plan.__annotations__.values(), strict=True):
        await asyncio.sleep(0.001)
        fields.append(unpack(part, type=kind))
    found = Plan(*fields)
    filed = Catalog(request.forms, found.files.entries, {})
    removals = [step for step in removals_in(request.forms, found.progress) if not _has_new_key(filed, step)]
    if agreed is not None and not set(removals) <= set(agreed):
        raise RemovalsNotAgreed(removals)
    old = content.catalog
    catalog = Catalog(request.forms, found.files.entries, found.edits.layer)
    await paced(take_up(world, catalog, set(catalog.forms), found.files, found.progress, found.edits))
    return Reloaded(_report(old, catalog, found.progress), found.notes)


def _has_new_key(filed: Catalog, step: Step) -> bool:
    """Whether what leaves a table, such as a quest, lives on in an entry that has its key as `was`."""
    if filed.forms[step.section].shape is not Shape.TABLE:
        return False
    return any(filed.written(step.section, key).get("was") == step.key for key in filed.keys(step.section))


def _report(old: Catalog, new: Catalog, progress: ProgressComponent) -> dict[tuple[str, str], list[str]]:
    entries: dict[tuple[str, str], list[str]] = {}
    for former, key in progress.renames.items():
        entries.setdefault(("renamed", new.section_of(key) or ""), []).append(f"{former} to {key}")
    for step in progress.pending:
        if step.before is None:
            verb = "added"
        elif step.after is None:
            verb = "removed"
        elif progress.renames and not (old.has(step.section, step.key) and differs(old, new, (step.section, step.key))):
            continue  # a rename applies every entry again
        else:
            verb = "changed"
        entries.setdefault((verb, step.section), []).append(step.key)
    return entries


def _plan_apart(request: Request, files: bytes) -> list[bytes]:
    done = call_apart(answer, given=pickle.dumps((request, files)))
    if done.returncode:
        complaint = done.stderr.decode(errors="replace")
        raise CheckerCrashed(f"Checking the files ended with {done.returncode}: {complaint}")
    outcome: list[bytes] | ContentError = pickle.loads(done.stdout)
    if isinstance(outcome, ContentError):
        raise outcome
    return outcome


def answer() -> None:
    """The other process's whole work: a request on standard input, and a plan or the errors on standard output."""
    outcome: list[bytes] | ContentError
    with redirect_stdout(sys.stderr):  # whatever a pack prints
        request, files = pickle.load(sys.stdin.buffer)
        try:
            found = plan(replace(request, files=unpack(files, type=FilesComponent)))
            outcome = [pack(part) for part in found or ()]
        except ContentError as error:
            outcome = error
    pickle.dump(outcome, sys.stdout.buffer)
