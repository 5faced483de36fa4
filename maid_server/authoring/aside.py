"""What loses its definition is set aside, and comes back with it.

The entity leaves the world for `world.aside`, where it is still saved. `RetiredComponent` remembers how many entities
its entry had placed, so that the entry's return makes nothing twice and revives nothing that was destroyed in play.
Seeds are remembered in the same way, so that they are not sown again over what has been played.
"""

from collections import ChainMap
from collections.abc import Iterator

from maid_server.authoring.catalog import ids_of, is_made_in_play
from maid_server.authoring.content import Content
from maid_server.authoring.state import ProgressComponent, RetiredComponent, save, saved
from maid_server.engine import Component, Entity, World, template_id_of


class SetAsideWithComponent(Component):
    """On what was set aside only because its holder was. It is purged with that holder."""

    holder_id: str


def placed_before(world: World, section: str, key: str) -> int | None:
    """How many an entry had placed when it went or shrank. None if it never did."""
    return saved(world, RetiredComponent).placed.get(section, {}).get(key)


def retire(world: World, section: str, key: str, count: int) -> None:
    retired = saved(world, RetiredComponent)
    placed = retired.placed.setdefault(section, {})
    placed[key] = max(count, placed.get(key, 0))
    save(world, retired)


def forget_retirement(world: World, keys: set[str]) -> None:
    """Of these entries, and of the seeds that name them: a seed's key is made of ids."""
    retired = saved(world, RetiredComponent)
    for placed in retired.placed.values():
        for key in [each for each in placed if not keys.isdisjoint((each, *each.split("/")))]:
            del placed[key]
            retired.by_builders.discard(key)
            save(world, retired)


def removed_by_builders(world: World) -> set[str]:
    return saved(world, RetiredComponent).by_builders


def set_removed_by_builders(world: World, keys: set[str]) -> None:
    retired = saved(world, RetiredComponent)
    if keys != retired.by_builders:
        retired.by_builders = keys
        save(world, retired)


def set_aside(content: Content, section: str, entity: Entity) -> None:
    """Take an entity out of the world in its section's way, keeping it."""
    if prepare := content.schema.sections[section].set_aside:
        prepare(content.world, entity)
    if entity.world is not None:
        content.world.set_aside(entity)


def bring_back(content: Content) -> Iterator[None]:
    """Return all that has a definition again, each thing after its holder, and then apply the definitions."""
    world = content.world
    order = list(content.schema.sections)
    waiting = sorted(_defined(content).items(), key=lambda pair: order.index(pair[1]))
    returned: list[tuple[Entity, str]] = []
    while waiting:
        before = len(waiting)
        for entity, section in waiting:
            restore = content.schema.sections[section].bring_back or World.bring_back
            restore(world, entity)
            if entity.world is not None:
                entity.remove(SetAsideWithComponent)
                returned.append((entity, section))
            yield
        waiting = [(entity, section) for entity, section in waiting if entity.id in world.aside]
        if len(waiting) == before:
            break
    for entity, section in returned:
        spec = content.whole(section, template_id_of(entity.id))
        if spec and entity.world is not None:
            content.define(section, entity, spec)
        yield


def set_aside_by_key(content: Content) -> dict[str, list[Entity]]:
    """What waits for a definition, by the id of its entry."""
    defined = _defined(content)
    found: dict[str, list[Entity]] = {}
    for entity in content.world.aside.values():
        if entity not in defined:
            found.setdefault(template_id_of(entity.id), []).append(entity)
    return found


def purge(content: Content, keys: list[str]) -> None:
    """Destroy what is set aside of these entries. Should one come back, it starts afresh."""
    world = content.world
    by_key = set_aside_by_key(content)
    doomed = [entity for key in keys for entity in by_key.get(key, ())]
    held: dict[str, list[Entity]] = {}
    for entity in world.aside.values():
        if link := entity.try_peek(SetAsideWithComponent):
            held.setdefault(link.holder_id, []).append(entity)
    while doomed:
        entity = doomed.pop()
        doomed += held.pop(entity.id, [])
        if entity.id in world.aside:
            world.purge(entity)
    forget_retirement(world, set(keys))


def _defined(content: Content) -> dict[Entity, str]:
    """The entities set aside for which the definitions have a place, each with its section."""
    world = content.world
    counts = saved(world, ProgressComponent).counts
    retired = saved(world, RetiredComponent).placed
    known = ChainMap(world.entities, world.aside)
    places: dict[str, set[str]] = {}
    found = {}
    for entity in world.aside.values():
        key = template_id_of(entity.id)
        section = content.catalog.section_of(key)
        if section is None or any(key in placed for other, placed in retired.items() if other != section):
            continue
        if key not in places:
            places[key] = set(ids_of(key, counts.get(key, 1), known))
        if entity.id in places[key] or is_made_in_play(entity.id):
            found[entity] = section
    return found
