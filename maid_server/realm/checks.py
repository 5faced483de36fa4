"""What `maid check` warns of in a world's layout."""

from collections.abc import Iterator

from maid_server.authoring import Concern, Content
from maid_server.engine import MAX_ENTITIES, World
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.components import Door, ItemComponent, RoomComponent
from maid_server.realm.space.doors import exits_of
from maid_server.realm.space.paths import around
from maid_server.realm.specs import RecipeSpec


def check_layout(world: World) -> Iterator[Concern]:
    rooms = world.having(RoomComponent)
    if not rooms:
        return
    start = start_room_id(world)
    reachable = dict(around(world, start, MAX_ENTITIES))
    obtainable = {item.peek(ItemComponent).template for item in world.having(ItemComponent).values()}
    obtainable |= {recipe.makes for recipe in world.resource(Content).table("recipes", RecipeSpec).values()}
    for room_id in rooms:
        if room_id not in reachable:
            yield Concern("rooms", room_id, f"cannot be reached from the start room, '{start}'")
        for direction, way in exits_of(world, room_id).items():
            if all(back.to != room_id for back in exits_of(world, way.to).values()):
                yield Concern("rooms", room_id, f"the exit {direction} is one-way: '{way.to}' has no exit back")
            if way.key and way.key not in obtainable:
                yield Concern("rooms", room_id, f"the key '{way.key}' for the exit {direction} is nowhere to be had")
            elif way.rests is Door.LOCKED and not way.key:
                yield Concern("rooms", room_id, f"the exit {direction} is locked and has no key")
