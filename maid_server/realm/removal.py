"""Taking a room, NPC or item out of the world for good, leaving nothing that dangles."""

from maid_server.engine import Entity, World
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.bodies.state import room_id_of
from maid_server.realm.components import ItemComponent, RoomComponent
from maid_server.realm.goods.things import holder_of, spill, supplied, things_in
from maid_server.realm.space.movement import stop_following, teleport
from maid_server.realm.space.places import Places


def destroy(world: World, entity: Entity) -> None:
    """What content supplied goes with it. Anyone and anything else is left nearby, or in the start room."""
    for item in list(things_in(world, entity)):
        if supplied(world, entity, item.peek(ItemComponent).template):
            destroy(world, item)
    if things_in(world, entity):
        nearby = holder_of(world, entity) or world.entities.get(room_id_of(entity) or "")
        spill(world, entity, nearby or world.entities[start_room_id(world, entity.id)])
    if entity.has(RoomComponent):
        _clear_room(world, entity)
    stop_following(world, entity)
    world.remove_entity(entity)


def _clear_room(world: World, room: Entity) -> None:
    for body in list(world.resource(Places).bodies_in(room.id)):
        teleport(world, body, start_room_id(world, room.id))
    for way in room.peek(RoomComponent).exits.values():
        if neighbour := world.having(RoomComponent).get(way.to):
            layout = neighbour.get(RoomComponent)
            layout.exits = {direction: back for direction, back in layout.exits.items() if back.to != room.id}
