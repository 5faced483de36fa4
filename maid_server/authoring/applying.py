"""Brings a world into line with its definitions, a step at a time.

An entity is created only when its id is new to the definitions, so what was destroyed in play stays destroyed.
One whose entry goes is set aside (`aside.py`).
Every step can safely be done twice: a restart goes through all that were pending.
"""

from collections.abc import Callable, Iterator

import structlog

from maid_server.authoring import aside
from maid_server.authoring.catalog import Catalog, ids_of, is_made_in_play
from maid_server.authoring.content import Content, ContentChangedEvent
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.renaming import rename_entities, renamed_key
from maid_server.authoring.state import ProgressComponent, Step, save, saved
from maid_server.engine import Component, Entity, Refusal, World, template_id_of

log = structlog.get_logger()

Act = Callable[[Content, Step, list[str]], Iterator[None]]


def take_up(world: World, catalog: Catalog, changed: set[str], *state: Component) -> Iterator[None]:
    """Make `catalog` the world's definitions, save `state` with it, and do its steps.

    If a facet raises, the world goes back to the definitions that it had, and this raises Refusal.
    """
    content = world.resource(Content)
    old = content.catalog
    counts = saved(world, ProgressComponent).counts
    before = [saved(world, type(part)) for part in state]
    for part in state:
        save(world, part)
    content.adopt(catalog, changed)
    progress = saved(world, ProgressComponent)
    begun: dict[Step, Act] = {}
    try:
        yield from apply_pending(world, begun)
    except Exception as error:
        log.exception("content could not be applied")
        last = next(reversed(begun))
        cause = f"{catalog.label(last.section, last.key)}: {type(error).__name__}: {error}"
    else:
        return
    old_ids = {new: former for former, new in progress.renames.items()}
    back = [_taken_back(content, old, step, begun[step], old_ids) for step in progress.pending if step in begun]
    for part in (*before, ProgressComponent(counts, back, old_ids)):
        save(world, part)
    content.adopt(old, changed)
    yield from apply_pending(world, forgiving=True)
    raise Refusal(f"That could not be applied, and has been taken back. {cause}")


def _taken_back(content: Content, old: Catalog, step: Step, reached: Act, old_ids: dict[str, str]) -> Step:
    """The step that undoes one which got as far as `reached`. What was not yet removed must not be made again."""
    key = renamed_key(step.key, old_ids)
    if reached is _seed and step.before is None:
        if aside.placed_before(content.world, step.section, step.key) is None:
            withdraw(content, content.catalog, step)
        return Step(step.section, key, None, 1 if old.has(step.section, key) else None)
    there = step.after
    if reached is _place:
        there = max(step.before or 0, step.after or 0)
    return Step(step.section, key, there, step.before)


def withdraw(content: Content, catalog: Catalog, step: Step) -> None:
    """Take back a seed, as `catalog` has it."""
    if content.schema.sections[step.section].shape is Shape.SEEDS:
        aside.forget_retirement(content.world, {step.key})
    for facet in content.schema.sections[step.section].facets:
        if facet.withdraw:
            facet.withdraw(content.world, content.world.root, catalog.spec(step.section, step.key))


def apply_pending(world: World, begun: dict[Step, Act] | None = None, forgiving: bool = False) -> Iterator[None]:
    """Do the pending steps, pausing after each entity: renames, returns, new and changed entries, then removals.

    `begun` gains each step as it is reached. If `forgiving`, the steps take back a failed change: one that raises is
    logged and passed over, and what that change made is destroyed.
    """
    content = world.resource(Content)
    progress = saved(world, ProgressComponent)
    if begun is None:
        begun = {}
    placing = {name for name, section in content.schema.sections.items() if section.shape is Shape.ENTITIES}
    things = [step for step in progress.pending if step.section in placing]
    others = [step for step in progress.pending if step.section not in placing]
    yield
    if progress.renames:
        begun.update((step, _place) for step in things if step.key in progress.renames.values())
        rename_entities(content, progress.renames)
        save(world, ProgressComponent(progress.counts, progress.pending))
    returning = [step for step in things if aside.placed_before(world, step.section, step.key) is not None]
    back = [step for step in returning if step.after is not None]
    aside.set_removed_by_builders(world, aside.removed_by_builders(world) - {step.key for step in back})
    if world.aside and back:
        begun.update((step, _place) for step in back)
        yield from aside.bring_back(content)
    made: dict[str, list[str]] = {}
    if returning or any(step.before is not None for step in things):
        yield from _find_made_in_play(world, made)
    arriving = {step.key for step in things if step.before is None}
    remove = _unmake if forgiving else _remove
    phases = (
        (remove, (step for step in things if step.after is None and step.key in arriving)),  # ids that change section
        (_place, (step for step in things if step.after is not None)),
        (_seed, others),
        (remove, (step for step in reversed(things) if step.removes and step.key not in arriving)),
    )
    for act, steps in phases:
        for step in steps:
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
        if is_made_in_play(entity_id):
            made.setdefault(template_id_of(entity_id), []).append(entity_id)
        if index % 500 == 0:
            yield


def _place(content: Content, step: Step, made: list[str]) -> Iterator[None]:
    world = content.world
    spec = content.catalog.spec(step.section, step.key)
    placed = ids_of(step.key, step.after or 0, world.entities)
    already_placed = max(step.before or 0, aside.placed_before(world, step.section, step.key) or 0)
    last_built = None
    for index, entity_id in enumerate((*placed, *made)):
        if (entity := world.entities.get(entity_id)) is not None:
            content.define(step.section, entity, spec)
        elif already_placed <= index < len(placed):
            if entity_id in world.aside:  # the id has gone to another kind of thing
                aside.purge(content, [step.key])
            entity = Entity(entity_id)
            try:
                content.build(step.section, entity, spec)
                if last_built:
                    entity.share_with(last_built)
                last_built = entity
            finally:  # even half made, so that taking it back removes what it was given
                world.add_entity(entity)
        yield


def _seed(content: Content, step: Step, made: list[str]) -> Iterator[None]:
    world = content.world
    facets = [facet for facet in content.schema.sections[step.section].facets if facet.create or facet.define]
    is_seed = content.schema.sections[step.section].shape is Shape.SEEDS
    if is_seed and step.before is not None and step.after is None:
        aside.retire(world, step.section, step.key, 1)
    if facets and step.after is not None:
        spec = content.catalog.spec(step.section, step.key)
        is_new = step.before is None and aside.placed_before(world, step.section, step.key) is None
        for facet in facets:
            if facet.create and is_new:
                facet.create(world, world.root, spec)
            if facet.define:
                facet.define(world, world.root, spec)
        yield


def _remove(content: Content, step: Step, made: list[str]) -> Iterator[None]:
    aside.retire(content.world, step.section, step.key, step.before or 0)
    for entity in _surplus(content.world, step, made):
        aside.set_aside(content, step.section, entity)
        yield


def _unmake(content: Content, step: Step, made: list[str]) -> Iterator[None]:
    """Remove what a failed change placed. What it only brought back is set aside again."""
    world = content.world
    earlier = aside.placed_before(world, step.section, step.key)
    played = set()
    if earlier is not None:
        played = {*ids_of(step.key, earlier, world.entities), *made}
    for entity in _surplus(world, step, made):
        if entity.id in played:
            aside.set_aside(content, step.section, entity)
        else:
            remove_entity(content, step.section, entity)
        yield


def _surplus(world: World, step: Step, made: list[str]) -> Iterator[Entity]:
    """The entities that a step leaves no place for."""
    entity_ids = ids_of(step.key, step.before or 0, world.entities)[step.after or 0 :]
    if step.after is None:
        entity_ids += made
    return filter(None, map(world.entities.get, entity_ids))


def remove_entity(content: Content, section: str, entity: Entity) -> None:
    """Take an entity out of the world for good, in its section's way."""
    if remove := content.schema.sections[section].remove:
        remove(content.world, entity)
    if entity.world is not None:
        content.world.remove_entity(entity)
