"""Loading changed files into a running world without holding it up.

Files are parsed and checked in a process of their own, since a thread would keep the interpreter from the
players. The large parts cross as msgpack, which is several times quicker than pickle, and one at a time.
"""

import asyncio
import pickle
import sys
from collections.abc import Collection
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from typing import Any

from maid_server.authoring.applying import take_up
from maid_server.authoring.catalog import Catalog, pack, unpack
from maid_server.authoring.content import Content, in_turn
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.files.sources import ContentError
from maid_server.authoring.loading import request_for
from maid_server.authoring.planning import Plan, Request, differs, plan, removals_in
from maid_server.authoring.state import FilesComponent, ProgressComponent, Step
from maid_server.engine import Refusal, World, paced
from maid_server.process import call_apart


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
    request = request_for(world, content.path)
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
