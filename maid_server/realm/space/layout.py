"""Where rooms lie on a grid, going by their exits."""

from collections.abc import Iterator

from maid_server.engine import World
from maid_server.realm.space.doors import exits_of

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
