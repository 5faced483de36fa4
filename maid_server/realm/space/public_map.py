"""The public map: the rooms that any local knows of. A `hidden` room is not on it, nor is what lies only beyond one."""

from maid_server.engine import World
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.components import RoomComponent
from maid_server.realm.space.doors import exits_of
from maid_server.realm.space.layout import reachable
from maid_server.realm.space.places import HIDDEN, Places


class PublicMap:
    """Knows which rooms are off the map, and works that out again when rooms change."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rooms = world.having(RoomComponent)
        self.secret_rooms = world.resource(Places).cached(self._chart)

    def _chart(self) -> set[str]:
        hidden = {room_id for room_id in self._world.having(HIDDEN) if room_id in self._rooms}
        ways = (way for room in self._rooms.values() for way in room.peek(RoomComponent).exits.values())
        behind_hidden_exits = {way.to for way in ways if way.hidden}
        if not hidden and not behind_hidden_exits:
            return set()
        start = start_room_id(self._world)
        in_the_open = self._reachable({start}, barred=hidden)
        if start in hidden:  # players begin in a hideaway, whose doors are no secret
            in_the_open.discard(start)
        return self._reachable(hidden | (behind_hidden_exits - in_the_open), barred=in_the_open)

    def _reachable(self, starts: set[str], barred: set[str]) -> set[str]:
        def onward(room_id: str) -> list[str]:
            ways = exits_of(self._world, room_id).values()
            return [way.to for way in ways if way.to in self._rooms and way.to not in barred and not way.hidden]

        return reachable(starts, onward)


def on_public_map(world: World, room_id: str) -> bool:
    return room_id not in world.resource(PublicMap).secret_rooms()


def is_known_from(world: World, here: str, room_id: str) -> bool:
    """Whether somebody in one room would know of another. Those who are off the public map know their way there."""
    return on_public_map(world, room_id) or not on_public_map(world, here)
