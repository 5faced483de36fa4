"""Where each player has been, for their map."""

import msgspec

from maid_server import realm
from maid_server.engine import Component, Entity, World

MOST_REMEMBERED = 500
"""After this many rooms, the one first visited drops off the map."""


class VisitsComponent(Component):
    room_ids: dict[str, None] = {}
    """In the order first visited."""


class MapRoom(msgspec.Struct):
    """A room as the page draws it. Rooms go by their numbers, as in `Room.Info`."""

    id: int
    name: str
    exits: dict[str, int]


def number_of(room: Entity) -> int:
    return room.peek(realm.RoomComponent).number


def map_room(world: World, room: Entity, exits: dict[str, realm.Exit]) -> MapRoom:
    rooms = world.having(realm.RoomComponent)
    numbers = {direction: number_of(rooms[way.to]) for direction, way in exits.items() if way.to in rooms}
    return MapRoom(number_of(room), realm.name_of(room), numbers)


def as_a_player_sees(world: World, player: Entity, room: Entity) -> MapRoom:
    return map_room(world, room, realm.known_exits(world, player, room.id))


def visited_rooms(world: World, player: Entity) -> list[MapRoom]:
    visits = player.peek_or_blank(VisitsComponent)
    rooms = world.having(realm.RoomComponent)
    return [as_a_player_sees(world, player, rooms[room_id]) for room_id in visits.room_ids if room_id in rooms]


def note_visit(world: World, event: realm.RoomEnterEvent) -> None:
    player = world.having(realm.PlayerComponent).get(event.entity_id)
    if player is None:
        return
    visits = player.try_peek(VisitsComponent) or player.add(VisitsComponent())
    if event.room_id in visits.room_ids or realm.is_dark_for(player, event.room_id):
        return
    visits.room_ids[event.room_id] = None
    if len(visits.room_ids) > MOST_REMEMBERED:
        del visits.room_ids[next(iter(visits.room_ids))]
    player.mark(VisitsComponent)
