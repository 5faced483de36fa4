"""Brings a world into line with its definitions, a step at a time.

An entity is created only when its id is new to the definitions, so what was destroyed in play stays destroyed.
Every step can safely be done twice: a restart goes through all that were pending.
"""

from collections.abc import Callable, Iterator

import structlog

from maid_server.authoring.catalog import Catalog, ids_of
from maid_server.authoring.content import Content, ContentChangedEvent
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.state import ProgressComponent, Step, save, saved
from maid_server.engine import MAX_ENTITIES, Component, Entity, Refusal, World

log = structlog.get_logger()

Act = Callable[[Content, Step, list[str]], Iterator[None]]


def take_up(world: World, catalog: Catalog, changed: set[str], *state: Component) -> Iterator[None]:
    """Make `catalog` the world's definitions, save `state` with it, and do its steps.

    If a facet raises, the world goes back to the definitions that it had, and this raises Refusal.
    """
    content = world.resource(Content)
    old, counts = content.catalog, saved(world, ProgressComponent).counts
    before = [saved(world, type(part)) for part in state]
    for part in state:
        save(world, part)
    content.adopt(catalog, changed)
    steps, begun = saved(world, ProgressComponent).pending, dict[Step, Act]()
    try:
        yield from apply_pending(world, begun)
    except Exception as error:
        log.exception("content could not be applied")
        last = next(reversed(begun))
        cause = f"{catalog.forms[last.section].label(last.key)}: {type(error).__name__}: {error}"
    else:
        return
    back = [_taken_back(content, old, step, begun[step]) for step in steps if step in begun]
    for part in (*before, ProgressComponent(counts, back)):
        save(world, part)
    content.adopt(old, changed)
    yield from apply_pending(world, forgiving=True)
    raise Refusal(f"That could not be applied, and has been taken back. {cause}")


def _taken_back(content: Content, old: Catalog, step: Step, reached: Act) -> Step:
    """The step that undoes one which got as far as `reached`. What was not yet removed must not be made again."""
    if reached is _seed and step.before is None:
        withdraw(content, content.catalog, step)
        return Step(step.section, step.key, None, 1 if old.has(step.section, step.key) else None)
    there = max(step.before or 0, step.after or 0) if reached is _place else step.after
    return Step(step.section, step.key, there, step.before)


def withdraw(content: Content, catalog: Catalog, step: Step) -> None:
    """Take back a seed, as `catalog` has it."""
    for facet in content.schema.sections[step.section].facets:
        if facet.withdraw:
            facet.withdraw(content.world, content.world.root, catalog.spec(step.section, step.key))


def apply_pending(world: World, begun: dict[Step, Act] | None = None, forgiving: bool = False) -> Iterator[None]:
    """Do the pending steps, pausing after each entity. Removals come last, since they cannot be taken back.

    `begun` gains each step as it is reached. If `forgiving`, one that raises is logged and passed over.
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
            if begun is not None:
                begun.pop(step, None)
                begun[step] = act
            try:
                yield from act(content, step, made.get(step.key, []) if step.before is not None else [])
            except Exception as error:
                error.add_note(f"While applying {step.key!r} in {step.section}.")
                if not forgiving:
                    raise
                log.exception("content could not be taken back")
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
    placed = ids_of(step.key, step.after or 0, world.entities)
    for index, entity_id in enumerate((*placed, *made)):
        if (entity := world.entities.get(entity_id)) is not None:
            for facet in facets:
                if facet.define:
                    facet.define(world, entity, spec)
            entity.mark_lasting()
        elif (step.before or 0) <= index < len(placed):
            entity = Entity(entity_id)
            try:
                content.build(step.section, entity, spec)
            finally:  # even half made, so that taking it back removes what it was given
                world.add_entity(entity)
        yield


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
    surplus = ids_of(step.key, step.before or 0, content.world.entities)[step.after or 0 :]
    for entity_id in (*surplus, *(made if step.after is None else ())):
        if entity := content.world.entities.get(entity_id):
            remove_entity(content, step.section, entity)
        yield


def remove_entity(content: Content, section: str, entity: Entity) -> None:
    """Take an entity out of the world in its section's way."""
    if remove := content.schema.sections[section].remove:
        remove(content.world, entity)
    if entity.world is not None:
        content.world.remove_entity(entity)
