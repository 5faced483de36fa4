"""Loading files into a world, at the start and while it runs. Both go the same way."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import msgspec
import structlog

from maid_server.authoring.applying import apply_pending, paced
from maid_server.authoring.catalog import Catalog
from maid_server.authoring.content import Content
from maid_server.authoring.models import forms_of
from maid_server.authoring.planning import Plan, Request, packed_plan, plan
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
    found = plan(_request(world, path))
    world.resource(Content).path = path
    if found is None or saved(world, ProgressComponent).pending:
        recall_content(world)
        _finish(apply_pending(world))
    if found is not None:
        _finish(_follow(world, found))


@dataclass(frozen=True)
class Reloaded:
    """What a reload did: the keys that it `added`, `changed` or `removed`, by that word and section."""

    entries: dict[tuple[str, str], list[str]]
    notes: list[str]


async def reload_content(world: World) -> Reloaded:
    """Apply changed files to a running world, which goes on meanwhile. Raises ContentError, having changed nothing."""
    return await asyncio.shield(_reload(world))


async def _reload(world: World) -> Reloaded:
    content = world.resource(Content)
    async with content.turn:
        assert content.path is not None
        packed = await asyncio.to_thread(_plan_apart, _request(world, content.path))
        found: Plan | None = msgspec.msgpack.decode(packed, type=Plan | None)
        if found is None:
            return Reloaded({}, [])
        failures: list[str] = []
        await paced(_follow(world, found, failures))
    entries: dict[tuple[str, str], list[str]] = {}
    for step in found.progress.pending:
        verb = "added" if step.before is None else "removed" if step.after is None else "changed"
        entries.setdefault((verb, step.section), []).append(step.key)
    return Reloaded(entries, found.notes + [f"Could not apply {failure}" for failure in failures])


def _plan_apart(request: Request) -> bytes:
    """Plan in a process of its own: in a thread, parsing would keep the interpreter from the players."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(packed_plan, request).result()


def recall_content(world: World) -> None:
    """Take up the definitions that a restored world was saved with, reading no files."""
    content = world.resource(Content)
    forms = forms_of(content.schema)
    catalog = Catalog(forms, saved(world, FilesComponent).entries, saved(world, EditsComponent).layer)
    content.adopt(catalog, set(forms))


def _request(world: World, path: Path) -> Request:
    schema = world.resource(Schema)
    layer, counts = saved(world, EditsComponent).layer, saved(world, ProgressComponent).counts
    return Request(forms_of(schema), path, schema.defaults, saved(world, FilesComponent), layer, counts)


def _follow(world: World, found: Plan, failures: list[str] | None = None) -> Iterator[None]:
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
