"""Newer files, such as an upgrade brings, never keep a world with builders' edits from starting."""

import pytest

from maid_server import realm
from maid_server.engine import Role
from tests.support.server import serving

OLDER = """\
rooms:
  - {room_id: green, name: The Green, exits: {north: mill}}
  - {room_id: mill, name: The Mill, exits: {south: green}}
npcs:
  - {npc_id: ann, name: Ann, room: green}
  - {npc_id: bo, name: Bo, room: green}
"""
NEWER = (
    OLDER
    + """\
  - {npc_id: cy, name: Cy, room: mill, carries: [hood]}
world: {start_room: mill}
items:
  - {item_id: hood, name: a hood}
relationships:
  - {from: ann, to: bo, friendliness: 50}
fates:
  mortal: [ann, bo]
"""
)


@pytest.mark.parametrize("destroyed", ["bo", "mill"])
async def test_what_a_builder_destroyed_stays_destroyed_when_the_files_say_more_of_it(tmp_path, destroyed):
    async with serving(tmp_path, OLDER) as game:
        bea = await game.join("Bea", Role.BUILDER)
        assert "Destroyed" in await bea.do(f"@destroy {destroyed}\r\nyes")
    async with serving(tmp_path, NEWER) as game:
        assert destroyed not in game.world.entities
        assert realm.room_id_of(game.world.entities["cy"]) in game.world.entities
        bea = await game.join("Bea", Role.BUILDER)
        assert "is as the files have it" in await bea.do(f"@revert {destroyed}")
        assert destroyed in game.world.entities


async def test_a_builders_room_keeps_an_id_that_the_files_give_to_an_item(tmp_path):
    async with serving(tmp_path, OLDER) as game:
        bea = await game.join("Bea", Role.BUILDER)
        await bea.do("@dig south hood The Neighbourhood")
    async with serving(tmp_path, NEWER) as game:
        bea = await game.join("Bea", Role.BUILDER)
        assert "The Neighbourhood" in await bea.do("south")
        assert "cy" in game.world.entities


async def test_a_builders_item_takes_nothing_from_a_different_one_that_the_files_give_its_id(tmp_path):
    async with serving(tmp_path, OLDER) as game:
        bea = await game.join("Bea", Role.BUILDER)
        await bea.do("@create item hood a monk's cowl")
    async with serving(tmp_path, NEWER.replace("name: a hood", "name: a hood, description: Two eyeholes.")) as game:
        bea = await game.join("Bea", Role.BUILDER)
        await bea.do("@goto green")
        seen = await bea.do("look cowl")
        assert "A monk's cowl" in seen
        assert "eyeholes" not in seen
