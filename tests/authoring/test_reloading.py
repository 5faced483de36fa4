import asyncio

import pytest

from maid_server import classic, realm
from maid_server.authoring import Content, ContentError, Facet, Schema, Spec, load_content
from maid_server.authoring.editing import edit
from maid_server.authoring.loading import reload_content
from maid_server.engine import Refusal
from maid_server.minds import KnowledgeManager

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


@pytest.mark.parametrize("section", ["npcs", "knowledge"])
async def test_a_facet_that_raises_leaves_the_world_as_it_was(file, section):
    def fussy(world, entity, spec):
        if "bo" in (entity.id, getattr(spec, "npc", None)):
            raise ValueError("not Bo")

    world = classic.new_world()
    world.resource(Schema).extend(section, Facet(Spec, fussy))
    load_content(world, file)
    world.start()
    before, catalog = dict(world.entities), world.resource(Content).catalog
    file.write_text(
        CHANGED.replace("Bo, room: green", "Bo, room: green, carries: [pot]")
        + "items: [{item_id: pot, name: a pot}]\n"
        + "knowledge: [{npc: ann, subject: it, predicate: rains}, {npc: bo, subject: it, predicate: rains}]\n"
    )
    for _ in range(2):
        with pytest.raises(Refusal, match=r"taken back\. .* ValueError: not Bo"):
            await reload_content(world)
    assert world.entities == before and world.resource(Content).catalog is catalog
    assert [realm.name_of(world.entities[each]) for each in ("ann", "green")] == ["Ann", "The Green"]
    assert not world.resource(KnowledgeManager).mind("ann").held()
    realm.move(world, world.entities["ann"], "north")


async def test_errors_come_back_from_the_other_process_with_their_lines(file):
    world = classic.create_world(file)
    file.write_text(CHANGED.replace("Bo, room: green", "Bo, room: mill"))
    with pytest.raises(ContentError, match=r"world\.yaml:5: room: there is no room 'mill'"):
        await reload_content(world)
    assert realm.name_of(world.entities["green"]) == "The Green"
