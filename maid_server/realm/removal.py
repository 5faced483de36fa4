"""Taking a room, NPC or item out of the world for good or until its definition is back. Nothing dangles."""

from maid_server.authoring import SetAsideWithComponent
from maid_server.engine import Component, Entity, World
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.bodies.state import room_id_of
from maid_server.realm.components import (
    FightingComponent,
    HeldComponent,
    ItemComponent,
    PositionComponent,
    RoomComponent,
    SubduedComponent,
)
from maid_server.realm.goods.items import worn_by
from maid_server.realm.goods.things import holder_of, spill, supplied, things_in
from maid_server.realm.space.movement import stop_following, teleport
from maid_server.realm.space.places import Places


class LeftBehindComponent(Component):
    """What something held when it was set aside, and where that was left."""

    place_id: str
    things: dict[str, HeldComponent]


def destroy(world: World, entity: Entity) -> None:
    """Remove an entity, with the things that content gave it. Its other contents move nearby, or to the start room."""
    for item in _supplied_things(world, entity):
        destroy(world, item)
    _empty(world, entity)
    world.remove_entity(entity)


def set_aside(world: World, entity: Entity) -> None:
    """As `destroy`, but `bring_back` can undo it."""
    for item in _supplied_things(world, entity):
        item.add(SetAsideWithComponent(entity.id))
        set_aside(world, item)
    things = {item.id: item.peek(HeldComponent) for item in things_in(world, entity)}
    if things:
        entity.add(LeftBehindComponent(_nearby(world, entity).id, things))
    _empty(world, entity)
    entity.remove(FightingComponent)
    entity.remove(SubduedComponent)
    world.set_aside(entity)


def bring_back(world: World, entity: Entity) -> None:
    """Return an entity that was set aside, with whatever it left behind that nobody has moved.

    An item whose holder is still set aside stays there too.
    """
    held = entity.try_peek(HeldComponent)
    if held and not _put_in_reach(world, entity, held):
        return
    position = entity.try_peek(PositionComponent)
    if position and position.room_id not in world.entities:
        entity.add(PositionComponent(start_room_id(world), since=world.clock.tick))
    world.bring_back(entity)
    left = entity.try_peek(LeftBehindComponent)
    if left is None:
        return
    entity.remove(LeftBehindComponent)
    for item_id, as_it_was in left.things.items():
        item = world.entities.get(item_id) or world.aside.get(item_id)
        if item and item.peek(HeldComponent).holder_id == left.place_id and not _is_within(world, entity, item):
            item.add(as_it_was)


def _put_in_reach(world: World, item: Entity, held: HeldComponent) -> bool:
    """Settle where a returning item goes. False if its holder is set aside."""
    holder = world.entities.get(held.holder_id)
    if holder is None and held.holder_id in world.aside:
        return False
    if holder is None:
        item.add(HeldComponent(start_room_id(world), stolen_from=held.stolen_from))
    elif held.worn:
        taken = [other.peek(ItemComponent).slot for other in worn_by(world, holder)]
        held.worn = item.peek(ItemComponent).slot not in taken
    return True


def _is_within(world: World, entity: Entity, container: Entity) -> bool:
    holder = holder_of(world, entity)
    return holder is not None and (holder is container or _is_within(world, holder, container))


def _supplied_things(world: World, holder: Entity) -> list[Entity]:
    return [item for item in things_in(world, holder) if supplied(world, holder, item.peek(ItemComponent).template)]


def _nearby(world: World, entity: Entity) -> Entity:
    nearby = holder_of(world, entity) or world.entities.get(room_id_of(entity) or "")
    return nearby or world.entities[start_room_id(world, entity.id)]


def _empty(world: World, entity: Entity) -> None:
    if things_in(world, entity):
        spill(world, entity, _nearby(world, entity))
    if entity.has(RoomComponent):
        _clear_room(world, entity)
    stop_following(entity)


def _clear_room(world: World, room: Entity) -> None:
    for body in list(world.resource(Places).bodies_in(room.id)):
        teleport(world, body, start_room_id(world, room.id))
    for way in room.peek(RoomComponent).exits.values():
        if neighbour := world.having(RoomComponent).get(way.to):
            layout = neighbour.get(RoomComponent)
            layout.exits = {direction: back for direction, back in layout.exits.items() if back.to != room.id}
