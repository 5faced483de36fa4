"""Lighting a light, and putting it out."""

from dataclasses import dataclass

from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.state import able, check_in_reach
from maid_server.realm.components import ItemComponent
from maid_server.realm.events import ItemEvent
from maid_server.realm.looks.seeing import the
from maid_server.realm.props.light import LightComponent, is_dark


@dataclass(slots=True)
class LightEvent(ItemEvent):
    burning: bool
    changed_room: bool
    """Whether the room went from dark to light by it, or from light to dark."""


def set_burning(world: World, actor: Entity, item: Entity, burning: bool) -> None:
    """Light or put out something that is carried or lies here. A fixed light is everybody's, and stays lit."""
    room_id = able(actor).room_id
    light = item.try_peek(LightComponent)
    check_in_reach(actor, item)
    if light is None:
        raise Refusal(capital(f"{the(item)} gives no light."))
    if light.burning == burning:
        raise Refusal(capital(f"{the(item)} is already {'lit' if burning else 'out'}."))
    if item.peek(ItemComponent).fixed and not burning:
        raise Refusal(f"You cannot put out {the(item)}.")
    was_dark = is_dark(world, room_id)
    item.get(LightComponent).burning = burning
    world.events.emit(LightEvent(actor.id, item.id, room_id, burning, was_dark != is_dark(world, room_id)))
