"""What a viewer takes a body for. Observation, screens and the matching of typed names all ask here.

A body is seen in one of three ways, each with its own id, which is the id that claims about it then use:

    by its face     its own id          `Silas Grice`
    as a figure     its disguise's id   `a hooded figure`
    not at all      SOMEONE             `someone`

So `name_of` is safe to show to anybody in the room. `own_name` is for a person who is spoken of rather than looked
at, for what is out of character, and for builders.
"""

from typing import Final

import msgspec

from maid_server.engine import Entity, World
from maid_server.engine.text import definite
from maid_server.realm.bodies.names import DescriptionComponent
from maid_server.realm.components import HeldComponent, ItemComponent, PositionComponent, RoomComponent
from maid_server.realm.looks.traits import Traits, disguise_of, figure_name, traits_of
from maid_server.realm.props.light import DARK, is_hidden_by_darkness
from maid_server.realm.space.places import INVISIBLE, Places

SOMEONE: Final = "someone"
"""Stands for the id and the name of a doer who is not known."""


class Appearance(msgspec.Struct, gc=False, frozen=True):
    id: str
    name: str
    title: str = ""
    description: str = ""
    plural: str = ""
    recognised: bool = True
    """Whether the viewer can tell who it is."""


_UNSEEN: Final = Appearance(SOMEONE, SOMEONE, recognised=False)


def appearance(viewer: Entity | None, entity: Entity, room_id: str | None = None) -> Appearance:
    """How an entity looks to a viewer, or with None to any bystander. `room_id` is where, if it has since moved."""
    if mask := _mask(viewer, entity, room_id):
        return mask
    description = entity.components.get(DescriptionComponent)
    if description is None:
        return Appearance(entity.id, entity.id)
    return Appearance(entity.id, description.name, description.short_desc, description.long_desc, description.plural)


def _mask(viewer: Entity | None, entity: Entity, room_id: str | None = None) -> Appearance | None:
    """What is seen in place of a body that cannot be recognised. None for the usual case, which is tested first."""
    parts = entity.components
    if entity is viewer or ItemComponent in parts or RoomComponent in parts:
        return None
    world = entity.world
    if world is not None and PositionComponent in parts and INVISIBLE not in entity.tags:
        room = world.entities.get(room_id or parts[PositionComponent].room_id)
        if room and DARK not in room.tags and entity.id not in world.resource(Places).may_hold_clothes:
            return None
    if _is_out_of_sight(viewer, entity, room_id):
        return _UNSEEN
    return _figure(entity)


def _figure(body: Entity) -> Appearance | None:
    if disguise := disguise_of(body):
        return Appearance(disguise.id, figure_name(disguise), recognised=False)
    return None


def appearance_by_light(entity: Entity) -> Appearance:
    """As `appearance`, but whatever the light. The dark hides who does a thing, and not to whom it is done."""
    if INVISIBLE in entity.tags:
        return _UNSEEN
    return _figure(entity) or appearance(entity, entity)


def _is_out_of_sight(viewer: Entity | None, body: Entity, room_id: str | None) -> bool:
    """Whether not even a figure can be made out. An invisible builder sees in the dark."""
    if INVISIBLE in body.tags:
        return True
    if viewer is not None and INVISIBLE in viewer.tags:
        return False
    return is_hidden_by_darkness(body, room_id)


def is_in_sight(body: Entity, room_id: str) -> bool:
    """Whether a body in a room can be made out at all, by its face or as a figure."""
    return not _is_out_of_sight(None, body, room_id)


def body_seen_as(world: World, viewer: Entity, seen_as: str) -> Entity | None:
    """The body in the viewer's room that it takes for this person or figure."""
    entity = world.entities.get(seen_as)
    if entity is not None and (held := entity.try_peek(HeldComponent)):
        entity = world.entities.get(held.holder_id)
    here = viewer.try_peek(PositionComponent)
    there = entity.try_peek(PositionComponent) if entity else None
    if entity and here and there and here.room_id == there.room_id and seen_id(entity, viewer) == seen_as:
        return entity
    return None


def seen_id(entity: Entity, viewer: Entity | None = None) -> str:
    """The id under which a viewer knows what is before them."""
    return (_mask(viewer, entity) or entity).id


def seen_traits(entity: Entity, viewer: Entity | None = None) -> list[str]:
    """All of a body's traits if its face shows, and one if it is disguised."""
    seen = appearance(viewer, entity)
    world = entity.world
    if world is None or seen.id == SOMEONE:
        return []
    traits = traits_of(world, entity)
    if seen.recognised:
        return traits
    return world.resource(Traits).showing_in_disguise(traits)


def name_of(entity: Entity, viewer: Entity | None = None) -> str:
    """What somebody who looks at it would call it: `Odile`, `a hooded figure`, `a tin lantern`."""
    return appearance(viewer, entity).name


def the(entity: Entity, viewer: Entity | None = None) -> str:
    """As `name_of`, at a second mention: `Odile`, `the hooded figure`."""
    return definite(name_of(entity, viewer))


def own_name(entity: Entity) -> str:
    """Its name, whatever it looks like."""
    description: DescriptionComponent | None = entity.components.get(DescriptionComponent)
    if description is None:
        return entity.id
    return description.name


def the_real(entity: Entity) -> str:
    """As `own_name`, at a second mention: `Odile`, `the ogre`, though they are hooded or in the dark."""
    return definite(own_name(entity))
