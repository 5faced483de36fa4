import random

import pytest

from maid_server.authoring import Facet, Spec, editing
from maid_server.authoring.files.writing import export
from maid_server.engine import MaidError, Refusal

ANN, HAND, MILL, GREEN = ("npcs", "ann"), ("npcs", "hand"), ("rooms", "mill"), ("rooms", "green")


@pytest.fixture(autouse=True)
def loaded(toy, hamlet):
    toy.load(hamlet)


async def change(toy, address, trail, value, author="Bea"):
    await editing.edit(toy.world, author, "a change", lambda draft: draft.set(address, trail, value))


async def destroy(toy, address):
    def remove(draft):
        draft.put(address, None)
        return draft.unlink(address[1])

    await editing.edit(toy.world, "Bea", "destroying", remove)


async def test_an_edit_applies_at_once_and_outlives_changes_to_other_fields(toy, hamlet):
    await change(toy, GREEN, ("exits", "up"), "mill")
    assert list(toy.fields("green")["exits"]) == ["north", "up"]
    toy.restart(hamlet.replace("{north: mill}", "{east: mill}"))
    assert list(toy.fields("green")["exits"]) == ["east", "up"]


async def test_an_edit_is_checked_as_a_file_is(toy):
    with pytest.raises(Refusal, match=r"no room 'mil'\. Did you mean 'mill'"):
        await change(toy, ANN, ("home",), "mil")
    with pytest.raises(Refusal, match="That would break bond ann/hand#2"):
        await change(toy, HAND, ("count",), "1")
    with pytest.raises(Refusal, match="at most 1,000,000"):
        await change(toy, HAND, ("count",), "1000001")
    assert not editing.history(toy.world)


async def test_editing_an_archetype_reaches_its_heirs(toy):
    await change(toy, ("archetypes", "hand"), ("needs", "food", "weight"), "3")
    assert toy.fields("hand#2")["needs"]["food"] == {"value": 0.5, "weight": 3}


async def test_editing_within_an_inherited_list_makes_it_the_npcs_own(toy):
    await change(toy, HAND, ("schedule", 1, "location"), "green")
    assert [block["location"] for block in toy.fields("hand#1")["schedule"]] == ["mill", "green"]


async def test_an_edit_is_dropped_once_the_files_match_it(toy, hamlet):
    await change(toy, ANN, ("name",), "Anne")
    toy.restart(hamlet.replace("name: Ann", "name: Anne"))
    toy.restart(hamlet.replace("name: Ann", "name: Annie"))
    assert toy.fields("ann")["name"] == "Annie"


async def test_each_builder_undoes_their_own_edits_latest_first(toy):
    await change(toy, ANN, ("name",), "Anne")
    await change(toy, ANN, ("name",), "Annie")
    await change(toy, MILL, ("name",), "The Old Mill", author="Cy")
    toy.restart()
    await editing.undo(toy.world, "Bea")
    assert (toy.fields("ann")["name"], toy.fields("mill")["name"]) == ("Anne", "The Old Mill")
    await change(toy, ANN, ("home",), "mill", author="Cy")
    with pytest.raises(Refusal, match="NPC ann has changed since"):
        await editing.undo(toy.world, "Bea")
    with pytest.raises(Refusal, match="no edits"):
        await editing.undo(toy.world, "Di")


async def test_destroying_a_room_clears_every_mention_and_undo_brings_them_back(toy):
    before = toy.definitions()
    await destroy(toy, MILL)
    hand = toy.fields("hand#1")
    assert (hand["room"], hand["home"], len(hand["schedule"])) == ("green", None, 1)
    assert "mill" not in toy.ids() and not toy.fields("green")["exits"]
    await editing.undo(toy.world, "Bea")
    assert toy.definitions() == before and "mill" in toy.ids()


async def test_destroying_an_npc_removes_the_entries_that_are_about_it(toy):
    await destroy(toy, HAND)
    toy.restart()
    assert toy.ids() == ["green", "mill", "ann"]
    assert not toy.content.table("bonds", Spec)


async def test_an_edit_that_a_pack_cannot_apply_is_taken_back(toy):
    def fussy(world, entity, spec):
        if spec.name == "Bad":
            raise ValueError("no such name")

    toy.content.schema.sections["npcs"].facets.append(Facet(Spec, fussy))
    with pytest.raises(Refusal, match=r"taken back\. NPC ann: ValueError: no such name"):
        await change(toy, ANN, ("name",), "Bad")
    assert toy.fields("ann")["name"] == "Ann" and not editing.history(toy.world)


async def test_what_an_edit_says_of_a_room_goes_when_the_files_drop_that_room(toy, hamlet):
    toy.load(hamlet.replace("rooms:\n", "rooms:\n  - {room_id: pond, name: Pond}\n"))
    await change(toy, ("rooms", "hut"), (), {"room_id": "hut", "name": "Hut", "exits": {"out": "pond", "up": "mill"}})
    await change(toy, ("rooms", "pond"), ("exits", "in"), "hut")
    toy.restart(hamlet)
    assert list(toy.fields("hut")["exits"]) == ["up"] and "pond" not in toy.ids()


async def test_files_that_would_strand_an_npc_made_in_the_game_are_refused(toy, hamlet):
    toy.load(hamlet.replace("rooms:\n", "rooms:\n  - {room_id: pond, name: Pond}\n"))
    await change(toy, ("npcs", "frog"), (), {"npc_id": "frog", "name": "a frog", "room": "pond"})
    (error,) = toy.errors(hamlet)
    assert error.startswith("NPC frog, as edited in the game: room: there is no room 'pond'.")


TEXTS = ["null", "~", "", "No", "010", "22:00", "a: b", "# c", "- d", "*e", "'f", "two\n  lines\n\nmore", "é 龍", "[g]"]


async def test_an_export_loads_back_to_the_same_world(toy, other_toy):
    chance = random.Random(7)
    await change(toy, HAND, ("home",), "\0")
    await change(toy, MILL, ("keywords",), TEXTS)
    for number, text in enumerate([*TEXTS, "word " * 60 + "end"]):
        room = {"room_id": f"0{number}", "name": chance.choice(TEXTS), "description": text, "exits": {"up": "mill"}}
        await change(toy, ("rooms", room["room_id"]), (), room)
    await destroy(toy, ANN)
    export(toy.world, other_toy.folder)
    other_toy.load()
    assert list(other_toy.definitions().items()) == list(toy.definitions().items())

    toy.folder = other_toy.folder
    toy.restart()
    assert not any(toy.content.catalog.layer.values())
    with pytest.raises(MaidError, match="not an empty folder"):
        export(toy.world, other_toy.folder)
