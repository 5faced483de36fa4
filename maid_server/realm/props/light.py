"""Dark rooms, and what lights them.

A room with the tag `dark` is lit while a burning light lies in it, or anybody there carries one. A light in a
container, or among a shop's wares, gives none.
"""

from pydantic import Field

from maid_server.authoring import Spec
from maid_server.engine import Component, Entity, Refusal, World
from maid_server.realm.components import HeldComponent, PositionComponent
from maid_server.realm.space.places import INVISIBLE, Places

DARK = "dark"
"""The tag of a room in which nothing can be seen without a light."""
DARKNESS = "Darkness"
"""Stands for the name of a room that cannot be seen."""


class LightSpec(Spec):
    light: bool = Field(default=False, description="Whether it lights a `dark` room. It burns until it is put out.")


class LightComponent(Component, gc=False):
    burning: bool = True


def define_light(world: World, item: Entity, spec: LightSpec) -> None:
    if not spec.light:
        item.remove(LightComponent)
    elif not item.has(LightComponent):
        item.add(LightComponent())


def holds_light(world: World, holder_id: str) -> bool:
    """Whether a room or a body has a burning light in the open."""
    for item in world.resource(Places).things_in(holder_id):
        light = item.components.get(LightComponent)
        if light is not None and light.burning and not item.peek(HeldComponent).for_sale:
            return True
    return False


def is_dark(world: World, room_id: str, without: Entity | None = None) -> bool:
    """`without` is somebody whose light is not to be counted."""
    room = world.entities.get(room_id)
    if room is None or DARK not in room.tags or holds_light(world, room_id):
        return False
    for body in world.resource(Places).bodies_in(room_id):
        if body is not without and INVISIBLE not in body.tags and holds_light(world, body.id):
            return False
    return True


def is_dark_for(viewer: Entity, room_id: str | None = None) -> bool:
    """Whether a viewer can make nothing out in a room, which is by default their own. An invisible builder can."""
    position = viewer.try_peek(PositionComponent)
    if viewer.world is None or position is None or INVISIBLE in viewer.tags:
        return False
    return is_dark(viewer.world, room_id or position.room_id) and not holds_light(viewer.world, viewer.id)


def is_hidden_by_darkness(body: Entity, room_id: str | None = None) -> bool:
    """`room_id` is where it is looked for, if it has since left. Whoever carries a light away is seen to go."""
    position = body.components.get(PositionComponent)
    if room_id is None and position is not None:
        room_id = position.room_id
    if body.world is None or room_id is None:
        return False
    return is_dark(body.world, room_id) and not holds_light(body.world, body.id)


def require_light(viewer: Entity) -> None:
    if is_dark_for(viewer):
        raise Refusal("It is too dark to see.")
