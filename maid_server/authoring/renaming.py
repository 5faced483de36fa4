"""Carrying a rename, which an entry declares with `was:`, through a world that has been played.

Every saved component is searched for the old id (`engine/renaming.py`). Then every definition is applied again, so a
word that only happened to match does not stay changed. Whatever keeps ids elsewhere listens for `EntitiesRenamedEvent`.
"""

from typing import Any

from maid_server.authoring.aside import set_aside
from maid_server.authoring.catalog import Catalog, pack, unpack
from maid_server.authoring.content import Content
from maid_server.authoring.fields.models import Forms
from maid_server.authoring.fields.schema import Shape
from maid_server.authoring.state import SAVED, RetiredComponent, save, saved
from maid_server.engine import EntitiesRenamedEvent, Entity, Saving, World, renamed_id, template_id_of, with_ids_renamed

Renames = dict[str, str]
"""New ids by old ones."""

SUPERSEDED = "#superseded"
_WAS = pack("was")


def declared_renames(old: Catalog, filed: Catalog, retired: dict[str, dict[str, int]]) -> Renames:
    """Each `was` in the files that names an id which the save has, and the files no longer do."""
    renames: Renames = {}
    for section, form in filed.forms.items():
        if form.shape is not Shape.ENTITIES:
            continue
        for key, packed in filed.files.get(section, {}).items():
            was = None
            if _WAS in packed:
                was = unpack(packed).get("was")
            if not isinstance(was, str) or filed.section_of(was):
                continue
            if old.has(section, was) or was in retired.get(section, ()):
                renames.setdefault(was, key)
    return renames


def renamed_key(key: str, renames: Renames) -> str:
    """An entry's id, or a seed's key, which is made of the ids that it names."""
    return renames.get(key) or "/".join(renamed_id(part, renames) for part in key.split("/"))


def rekeyed(forms: Forms, sections: dict[str, dict[str, Any]], renames: Renames) -> dict[str, dict[str, Any]]:
    """Entries, or changes to them, as if they had always been filed under their new ids."""
    renamed = dict(sections)
    for section, entries in sections.items():
        if section in forms and forms[section].shape in (Shape.ENTITIES, Shape.SEEDS):
            renamed[section] = {renamed_key(key, renames): entry for key, entry in entries.items()}
    return renamed


def rename_entities(content: Content, renames: Renames) -> None:
    """Change the ids of entities, and all mention of them, in one deed."""
    world = content.world
    moving = [each for each in _everything(world) if renamed_id(each.id, renames) != each.id]
    for entity in moving:
        _make_way(content, renamed_id(entity.id, renames))
    retired = saved(world, RetiredComponent)
    retired.placed = rekeyed(content.catalog.forms, retired.placed, renames)
    save(world, retired)
    searched = {kind.type for kind in world.component_kinds.values() if kind.saving is not Saving.NEVER} - SAVED.keys()
    for entity in _everything(world):
        for kind, component in list(entity.components.items()):
            if kind in searched and (renamed := with_ids_renamed(component, renames)) is not component:
                entity.add(renamed)
                world.changes.rewrite(entity)
    world.events.emit(EntitiesRenamedEvent(renames))
    for entity in moving:
        _change_id(world, entity, renamed_id(entity.id, renames))


def _everything(world: World) -> list[Entity]:
    return [*world.entities.values(), *world.aside.values()]


def _make_way(content: Content, entity_id: str) -> None:
    """If `was` comes late, the new id has been placed afresh. That stand-in is set aside, under an id nothing wants."""
    world = content.world
    if stand_in := world.entities.get(entity_id):
        set_aside(content, content.catalog.section_of(template_id_of(entity_id)) or "", stand_in)
    if stand_in := world.aside.get(entity_id):
        _change_id(world, stand_in, world.new_id(entity_id + SUPERSEDED))


def _change_id(world: World, entity: Entity, new_id: str) -> None:
    successor = Entity(new_id, *entity.components.values(), tags=entity.tags)
    successor.shared = entity.shared
    if world.aside.get(entity.id) is entity:
        del world.aside[entity.id]
        world.changes.forget(entity)
        world.aside[new_id] = successor
        world.changes.rewrite(successor)
    else:
        world.remove_entity(entity)
        world.add_entity(successor)
