"""Bells and criers. They carry only so far, so a city does not hear of every funeral."""

from itertools import islice
from typing import Final

from maid_server import realm
from maid_server.engine import World
from maid_server.view import Audience

EARSHOT: Final = 7
"""How many exits a bell carries."""
MOST_ROOMS: Final = 120


def rooms_in_earshot(world: World, room_id: str) -> list[str]:
    """Those that have a player in them."""
    occupied = world.resource(realm.Places).players
    nearby = islice(realm.around(world, room_id, EARSHOT), MOST_ROOMS)
    return [each for each, _ in nearby if each in occupied]


def cry(world: World, room_id: str, text: str) -> None:
    """Tell the players within earshot of a room."""
    for each in rooms_in_earshot(world, room_id):
        world.resource(Audience).tell_room(each, text)
