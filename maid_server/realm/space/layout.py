"""Going outward from a room by its exits: what is near, what can be reached, and where it lies on a grid.

The public map is the rooms that any local knows of. A `hidden` room is not on it, nor is what lies only beyond one.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from maid_server.engine import World
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.components import RoomComponent
from maid_server.realm.space.doors import exits_of
from maid_server.realm.space.places import HIDDEN, Places

T = TypeVar("T")
Point = tuple[int, int, int]

STEPS: dict[str, Point] = {
    "north": (0, 1, 0), "south": (0, -1, 0), "east": (1, 0, 0), "west": (-1, 0, 0),
    "northeast": (1, 1, 0), "southwest": (-1, -1, 0), "northwest": (-1, 1, 0), "southeast": (1, -1, 0),
    "up": (0, 0, 1), "down": (0, 0, -1),
}  # fmt: skip


def lay_out(world: World, origin: str) -> Iterator[tuple[str, Point, int]]:
    """Each room that compass exits lead to, nearest first, with its point and distance. Points may coincide."""
    placed = {origin}
    rooms = [(origin, (0, 0, 0), 0)]
    for room_id, (x, y, z), distance in rooms:
        yield room_id, (x, y, z), distance
        for direction, way in exits_of(world, room_id).items():
            if direction in STEPS and way.to not in placed and way.to in world.entities:
                dx, dy, dz = STEPS[direction]
                placed.add(way.to)
                rooms.append((way.to, (x + dx, y + dy, z + dz), distance + 1))


def around(world: World, room_id: str, reach: int) -> Iterator[tuple[str, int]]:
    """The rooms within `reach` exits, nearest first, each with its distance."""
    distances = {room_id: 0}
    rooms = [room_id]
    for room in rooms:
        distance = distances[room]
        yield room, distance
        if distance < reach:
            for way in exits_of(world, room).values():
                if way.to not in distances and way.to in world.entities:
                    distances[way.to] = distance + 1
                    rooms.append(way.to)


def reachable(starts: Iterable[T], onward: Callable[[T], Iterable[T]]) -> set[T]:
    """The rooms that can be come to from `starts`, those included, given where each one leads."""
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        new = set(onward(waiting.pop())) - reached
        reached |= new
        waiting += new
    return reached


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
