"""What `maid check` warns of in a world's layout. What rules give, open and teleport to is taken into account."""

from collections import defaultdict
from collections.abc import Iterator

from maid_server.authoring import Concern, Content
from maid_server.engine import World
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.components import Door, ItemComponent, RoomComponent
from maid_server.realm.space.doors import exits_of
from maid_server.realm.specs import RecipeSpec
from maid_server.realm.vocabulary.checks import doors_opened_by_rules, items_made_by_rules, teleports


def check_layout(world: World) -> Iterator[Concern]:
    rooms = world.having(RoomComponent)
    if not rooms:
        return
    start = start_room_id(world)
    reachable = reachable_rooms(world)
    obtainable = {item.peek(ItemComponent).template for item in world.having(ItemComponent).values()}
    obtainable |= {recipe.makes for recipe in world.resource(Content).table("recipes", RecipeSpec).values()}
    obtainable |= items_made_by_rules(world)
    opened = doors_opened_by_rules(world)
    for room_id in rooms:
        if room_id not in reachable:
            yield Concern("rooms", room_id, f"cannot be reached from the start room, '{start}'")
        for direction, way in exits_of(world, room_id).items():
            if all(back.to != room_id for back in exits_of(world, way.to).values()):
                yield Concern("rooms", room_id, f"the exit {direction} is one-way: '{way.to}' has no exit back")
            if (room_id, direction) in opened or ("", direction) in opened:
                continue
            if way.key and way.key not in obtainable:
                yield Concern("rooms", room_id, f"the key '{way.key}' for the exit {direction} is nowhere to be had")
            elif way.rests is Door.LOCKED and not way.key:
                yield Concern("rooms", room_id, f"the exit {direction} is locked and has no key")


def reachable_rooms(world: World) -> set[str]:
    """The rooms that a player can come to from the start, by exits and by rules that teleport."""
    rooms = world.having(RoomComponent)
    jumps: defaultdict[str, list[str]] = defaultdict(list)
    for origin, destination in teleports(world):
        jumps[origin].append(destination)
    reached: set[str] = set()
    waiting = [start_room_id(world), *jumps[""]]
    while waiting:
        room_id = waiting.pop()
        if room_id in rooms and room_id not in reached:
            reached.add(room_id)
            waiting += [way.to for way in exits_of(world, room_id).values()]
            waiting += jumps[room_id]
    return reached
