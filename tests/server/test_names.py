"""Names that pass for somebody else's."""

import pytest

from maid_server import minds, realm
from tests.support.server import PASSWORD, serving

WORLD = """
rooms:
  - {room_id: square, name: The Square, exits: {north: lane}}
  - {room_id: lane, name: The Lane, exits: {south: square}}
items:
  - {item_id: lantern, name: a tin lantern, room: square}
npcs:
  - {npc_id: goodwife, name: Nan Tuck, keywords: [baker], room: square, autonomous: false}
  - {npc_id: tam, name: Tam, room: square, autonomous: false}
  - {npc_id: ogre, name: an ogre, room: lane, autonomous: false}
"""


@pytest.fixture
async def game(tmp_path):
    async with serving(tmp_path, WORLD) as game:
        yield game


async def test_a_name_that_reads_as_another_is_refused(game):
    await game.join("Alba")
    client = await game.connect()
    for name in ("Nan_", "ogre_", "baker-", "The_Ogre", "Nan-Tuck", "Old-Nan", "Nan2", "Alba_", "north_", "Figure"):
        await client.do(f"create {name} {PASSWORD}")
        assert client.prompts[-1] == "Name: ", name
    for name in ("Nancy", "Mary-Jane", "Alba2"):
        await game.log_in(name)


@pytest.mark.parametrize("name", ["Nan_", "Nan"])
async def test_where_such_an_account_exists_the_villager_gets_the_gift(game, name):
    alba, impostor = await game.join("Alba"), await game.join(name)
    await alba.do("get lantern")
    assert "to Nan Tuck" in await alba.do("give lantern to nan")
    assert "You carry nothing" in await impostor.do("inventory")


async def test_a_gift_for_an_absent_villager_goes_to_nobody_and_the_player_can_still_be_named(game):
    alba, impostor = await game.join("Alba"), await game.join("ogre_")
    await alba.do("get lantern")
    assert "Nobody here" in await alba.do("give lantern to ogre")
    await alba.do("give lantern to ogre_")
    await impostor.read()
    assert "lantern" in await impostor.do("inventory")


async def test_a_story_about_a_villager_is_about_the_villager(game):
    alba, _, _ = await game.join("Alba"), await game.join("Nan_"), await game.join("ogre_")
    await alba.do("tell tam that Nan killed the ogre")
    tam = realm.npc_called(game.world, "tam")
    mind = game.world.resource(minds.KnowledgeManager).minds[tam.id]
    (claim,) = (each for each in mind.claims() if each.predicate == "defeated")
    assert (claim.subject.partition("#")[0], claim.object.partition("#")[0]) == ("goodwife", "ogre")
