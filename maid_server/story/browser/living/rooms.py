"""The rooms of the living map, a neighbourhood at a time, and finding things on it by name."""

from itertools import islice

import msgspec

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.story.browser.visits import MapRoom, map_room, number_of

WHOLE_WORLD = 1000
"""A world of up to so many rooms is sent whole, with any that no exit leads to."""
NEIGHBOURHOOD = 400
MOST_FOUND = 12


class Rooms(msgspec.Struct):
    rooms: list[MapRoom]
    total: int


class Found(msgspec.Struct):
    id: str
    """Empty for a room."""
    name: str
    room: int


class Atlas:
    """Knows by number the rooms that a page has been told of, so that nothing need index the whole world."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rooms = world.having(realm.RoomComponent)
        self._ids: dict[int, str] = {}

    def room(self, number: int) -> Entity | None:
        return self._rooms.get(self._ids.get(number, ""))

    def number(self, room_id: str | None) -> int:
        """0 for nowhere."""
        room = self._rooms.get(room_id or "")
        if room is None:
            return 0
        number = number_of(room)
        self._ids[number] = room.id
        return number

    def around(self, centre: Entity) -> Rooms:
        nearby = islice(realm.around(self._world, centre.id, NEIGHBOURHOOD), NEIGHBOURHOOD)
        room_ids = dict.fromkeys(room_id for room_id, _ in nearby)
        if len(self._rooms) <= WHOLE_WORLD:
            room_ids.update(dict.fromkeys(self._rooms))
        drawn = []
        for room_id in room_ids:
            self.number(room_id)
            drawn.append(map_room(self._world, self._rooms[room_id], realm.exits_of(self._world, room_id)))
        return Rooms(drawn, len(self._rooms))

    def find(self, name: str) -> list[Found]:
        named = self._world.resource(realm.Names).find(name)
        if name in self._world.entities:
            named = [self._world.entities[name]]
        found = []
        for entity in named:
            label = capital(realm.own_name(entity))
            if entity.has(realm.RoomComponent):
                found.append(Found("", label, self.number(entity.id)))
            elif entity.has(realm.NPCComponent):
                found.append(Found(entity.id, label, self.number(realm.room_id_of(entity))))
        return found[:MOST_FOUND]
