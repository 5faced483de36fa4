"""Brings a world into line with its definitions, a step at a time.

An entity is created only when its id is new to the definitions, so what was destroyed in play stays destroyed.
Every step can safely be done twice: a restart goes through all that were pending.
"""

import asyncio
from collections.abc import Iterator
from time import perf_counter

import structlog

from maid_server.authoring.catalog import ids_of
from maid_server.authoring.content import Content, ContentChangedEvent
from maid_server.authoring.schema import Shape
from maid_server.authoring.state import ProgressComponent, Step, save, saved
from maid_server.engine import MAX_ENTITIES, Entity, World
from maid_server.engine.loop import SLICE_SECONDS

log = structlog.get_logger()


async def paced(work: Iterator[None]) -> None:
    """Do long work on the event loop, letting players and ticks in at its pauses."""
    began = perf_counter()
    for _ in work:
        if perf_counter() - began > SLICE_SECONDS:
            await asyncio.sleep(0)
            began = perf_counter()


def apply_pending(world: World, failures: list[str] | None = None) -> Iterator[None]:
    """Do the pending steps, pausing after each entity.

    A running world must go on, so with `failures` a step that raises is logged and listed there.
    """
    content, progress = world.resource(Content), saved(world, ProgressComponent)
    placing = {name for name, section in content.schema.sections.items() if section.shape is Shape.ENTITIES}
    things = [step for step in progress.pending if step.section in placing]
    others = [step for step in progress.pending if step.section not in placing]
    yield
    made: dict[str, list[str]] = {}
    if any(step.before is not None for step in things):
        yield from _find_made_in_play(world, made)
    arriving = {step.key for step in things if step.before is None}
    phases = (
        (_remove, (step for step in things if step.after is None and step.key in arriving)),  # ids that change section
        (_place, (step for step in things if step.after is not None)),
        (_seed, others),
        (_remove, (step for step in reversed(things) if step.before is not None and step.key not in arriving)),
    )
    for act, steps in phases:
        for step in steps:
            try:
                yield from act(content, step, made.get(step.key, []) if step.before is not None else [])
            except Exception as error:
                if failures is None:
                    error.add_note(f"While applying {step.key!r} in {step.section}.")
                    raise
                log.exception("content failed", section=step.section, key=step.key)
                failures.append(f"{content.catalog.forms[step.section].label(step.key)}: {error}")
            yield
    if progress.pending:
        save(world, ProgressComponent(progress.counts))
    world.events.emit(ContentChangedEvent())


def _find_made_in_play(world: World, made: dict[str, list[str]]) -> Iterator[None]:
    for index, entity_id in enumerate(list(world.entities)):
        key, _, number = entity_id.partition("#")
        if number.isdecimal() and int(number) > MAX_ENTITIES:
            made.setdefault(key, []).append(entity_id)
        if index % 500 == 0:
            yield


def _place(content: Content, step: Step, made: list[str]) -> Iterator[None]:
    world, spec = content.world, content.catalog.spec(step.section, step.key)
    facets = content.schema.sections[step.section].facets
    for entity_id in _each_id(step.key, step.after or 0, made):
        if (entity := world.entities.get(entity_id)) is not None:
            for facet in facets:
                if facet.define:
                    facet.define(world, entity, spec)
            entity.mark_lasting()
        elif not _placed(entity_id, step.before or 0) and entity_id not in made:
            world.add_entity(content.build(step.section, entity_id, spec))
        yield


def _each_id(key: str, count: int, made: list[str]) -> Iterator[str]:
    yield from ids_of(key, count)
    yield from made


def _placed(entity_id: str, count: int) -> bool:
    """Whether an entry with this `count` places the entity."""
    number = entity_id.partition("#")[2]
    return count > 1 and int(number) <= count if number else count == 1


def _seed(content: Content, step: Step, made: list[str]) -> Iterator[None]:
    world = content.world
    facets = [facet for facet in content.schema.sections[step.section].facets if facet.create or facet.define]
    if facets and step.after is not None:
        spec = content.catalog.spec(step.section, step.key)
        for facet in facets:
            if facet.create and step.before is None:
                facet.create(world, world.root, spec)
            if facet.define:
                facet.define(world, world.root, spec)
        yield


def _remove(content: Content, step: Step, made: list[str]) -> Iterator[None]:
    if step.before == step.after:
        return
    for entity_id in _each_id(step.key, step.before or 0, made if step.after is None else []):
        if not _placed(entity_id, step.after or 0) and (entity := content.world.entities.get(entity_id)):
            remove_entity(content.world, step.section, entity)
        yield


def remove_entity(world: World, section: str, entity: Entity) -> None:
    """Take an entity out of the world in its section's way."""
    if remove := world.resource(Content).schema.sections[section].remove:
        remove(world, entity)
    if entity.world is not None:
        world.remove_entity(entity)
