"""Going outward from a room by its exits: what is near, what can be reached, and where it lies on a grid."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from maid_server.engine import World
from maid_server.realm.space.doors import exits_of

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
