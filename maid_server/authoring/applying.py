"""Brings a world into line with its definitions, a step at a time.

An entity is created only when its id is new to the definitions, so what was destroyed in play stays destroyed.
Every step can safely be done twice: a restart goes through all that were pending.
"""

from collections import defaultdict
from collections.abc import Iterator

from maid_server.authoring.catalog import ids_of
from maid_server.authoring.content import Content, ContentChangedEvent
from maid_server.authoring.schema import Shape
from maid_server.authoring.state import ProgressComponent, Step, save, saved
from maid_server.engine import MAX_ENTITIES, Entity, World


def apply_pending(world: World) -> Iterator[None]:
    """Do the pending steps, pausing after each entity."""
    content, progress = world.resource(Content), saved(world, ProgressComponent)
    sections = content.schema.sections
    things = [step for step in progress.pending if sections[step.section].shape is Shape.ENTITIES]
    made: dict[str, list[str]] = defaultdict(list)
    yield from _find_made_in_play(world, {step.key for step in things if step.before is not None}, made)
    arriving = {step.key for step in things if step.before is None}
    for step in things:
        if step.after is None and step.key in arriving:  # the id has moved to another section
            yield from _remove(world, step, made.pop(step.key, []))
    for step in things:
        if step.after is not None:
            yield from _place(content, step, made[step.key])
    for step in progress.pending:
        if step.after is not None and sections[step.section].shape is not Shape.ENTITIES:
            _seed(content, step)
            yield
    for step in reversed(things):
        if step.before is not None and step.key not in arriving:
            yield from _remove(world, step, made[step.key] if step.after is None else [])
    if progress.pending:
        save(world, ProgressComponent(progress.counts))
    world.events.emit(ContentChangedEvent())


def _find_made_in_play(world: World, keys: set[str], made: dict[str, list[str]]) -> Iterator[None]:
    for index, entity_id in enumerate(list(world.entities) if keys else ()):
        key, _, number = entity_id.partition("#")
        if key in keys and number.isdecimal() and int(number) > MAX_ENTITIES:
            made[key].append(entity_id)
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


def _seed(content: Content, step: Step) -> None:
    world = content.world
    facets = [facet for facet in content.schema.sections[step.section].facets if facet.create or facet.define]
    if not facets:
        return
    spec = content.catalog.spec(step.section, step.key)
    for facet in facets:
        if facet.create and step.before is None:
            facet.create(world, world.root, spec)
        if facet.define:
            facet.define(world, world.root, spec)


def _remove(world: World, step: Step, made: list[str]) -> Iterator[None]:
    if step.before == step.after:
        return
    for entity_id in _each_id(step.key, step.before or 0, made):
        if not _placed(entity_id, step.after or 0) and (entity := world.entities.get(entity_id)):
            remove_entity(world, step.section, entity)
        yield


def remove_entity(world: World, section: str, entity: Entity) -> None:
    """Take an entity out of the world in its section's way."""
    if remove := world.resource(Content).schema.sections[section].remove:
        remove(world, entity)
    if entity.world is not None:
        world.remove_entity(entity)
