"""A small map of the rooms around a player."""

from itertools import takewhile

from maid_server import realm
from maid_server.engine import World
from maid_server.engine.text import Tone, paint

REACH_X = 4
REACH_Y = 3
MOST_STEPS = 7
_LINKS = {(1, 0): "-", (0, 1): "|", (1, 1): "/", (1, -1): "\\"}
_MARKS = "123456789abcdefghijklmnopqrstuvwxyz"


def map_text(world: World, room_id: str) -> str:
    """This floor as a grid, with the rooms' names beneath it."""
    rooms: dict[tuple[int, int], str] = {}
    for room, (x, y, z), _ in takewhile(lambda laid: laid[2] <= MOST_STEPS, realm.lay_out(world, room_id)):
        in_frame = z == 0 and abs(x) <= REACH_X and abs(y) <= REACH_Y
        if in_frame and len(rooms) <= len(_MARKS) and realm.is_known_from(world, room_id, room):
            rooms.setdefault((x, y), room)
    marks = dict(zip(rooms, "@" + _MARKS, strict=False))
    cells: dict[tuple[int, int], str] = {}
    for (x, y), room in rooms.items():
        cells[2 * x, 2 * y] = paint("[@]", Tone.TITLE) if room == room_id else f"[{marks[x, y]}]"
        for direction, way in realm.exits_of(world, room).items():
            if way.concealed:
                continue
            dx, dy, _ = realm.STEPS.get(direction, (0, 0, 0))
            if link := _LINKS.get((dx, dy)) or _LINKS.get((-dx, -dy)):
                cells[2 * x + dx, 2 * y + dy] = link.center(1 if dx else 3)
    xs = [x for x, _ in cells]
    ys = [y for _, y in cells]
    grid = [
        "".join(cells.get((x, y), " " if x % 2 else "   ") for x in range(min(xs), max(xs) + 1)).rstrip()
        for y in range(max(ys), min(ys) - 1, -1)
    ]
    names = [f"{marks[point]} {realm.name_of(world.entities[room])[:34]}" for point, room in rooms.items()]
    half = (len(names) + 1) // 2
    key = [f"{left:<38}{right}".rstrip() for left, right in zip(names[:half], [*names[half:], ""], strict=False)]
    return "\n".join([*grid, "", *key])


def map_in_words(world: World, room_id: str) -> str:
    """The same for a screen reader: each room within two exits, and the way there."""
    paths = world.resource(realm.Paths)
    lines = [f"You are at {realm.name_of(world.entities[room_id])}."]
    for room, distance in realm.around(world, room_id, 2):
        if distance and realm.is_known_from(world, room_id, room) and (route := paths.route(room_id, room)):
            lines.append(f"{realm.name_of(world.entities[room])}: {', then '.join(route)}.")
    return "\n".join(lines)
