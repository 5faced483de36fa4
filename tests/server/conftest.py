import pytest

from tests.support.server import serving

HAMLET = """
world: {name: Hamlet, greeting: Welcome to the hamlet.}
rooms:
  - {room_id: square, name: The Square, description: A café stands here., exits: {north: lane}}
  - {room_id: lane, name: The Lane, exits: {south: square}}
items:
  - {item_id: lantern, name: a tin lantern, room: square}
npcs:
  - {npc_id: odile, name: Odile, room: lane, autonomous: false}
  - {npc_id: ox, name: an ox, room: square, health: 5000, damage: 1, autonomous: false}
"""


@pytest.fixture
def hamlet():
    return HAMLET


@pytest.fixture
async def game(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        yield game
