import asyncio

import pytest

from maid_server import classic, realm
from maid_server.authoring import ContentError
from maid_server.authoring.editing import edit
from maid_server.authoring.reloading import reload_content

WORLD = """\
rooms:
  - {room_id: green, name: The Green, exits: {north: mill}}
  - {room_id: mill, name: The Mill, exits: {south: green}}
npcs:
  - {npc_id: ann, name: Ann, room: green, coins: 5}
"""
CHANGED = """\
rooms:
  - {room_id: green, name: The Common}
npcs:
  - {npc_id: ann, name: Annie, room: green, coins: 5}
  - {npc_id: bo, name: Bo, room: green}
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "world.yaml").write_text(WORLD)
    return tmp_path / "world.yaml"


async def test_a_reload_says_what_changed_keeps_edits_and_lets_the_loop_run(file):
    world = classic.create_world(file)
    ann = world.entities["ann"]
    realm.move(world, ann, "north")
    realm.earn(ann, 2)
    await edit(world, "Bea", "naming", lambda draft: draft.set(("npcs", "ann"), ("name",), "Anne"))
    file.write_text(CHANGED)
    reload, turns = asyncio.ensure_future(reload_content(world)), 0
    while not reload.done():
        await asyncio.sleep(0.005)
        turns += 1
    assert turns > 3
    assert reload.result().entries == {
        ("changed", "rooms"): ["green"],
        ("removed", "rooms"): ["mill"],
        ("added", "npcs"): ["bo"],
    }
    assert reload.result().notes[0].startswith("Clash: the files changed name of NPC ann")
    assert (realm.name_of(ann), realm.room_id_of(ann), realm.coins_of(ann)) == ("Anne", "green", 7)


async def test_errors_come_back_from_the_other_process_with_their_lines(file):
    world = classic.create_world(file)
    file.write_text(CHANGED.replace("Bo, room: green", "Bo, room: mill"))
    with pytest.raises(ContentError, match=r"world\.yaml:5: room: there is no room 'mill'"):
        await reload_content(world)
    assert realm.name_of(world.entities["green"]) == "The Green"
