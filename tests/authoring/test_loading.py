from collections.abc import Mapping

import pytest

from maid_server.authoring import ContentChangedEvent, Facet, Schema, Section, Shape, Spec, loading, planning


def test_an_npc_takes_its_archetypes_fields_and_mappings_merge_by_key(toy, hamlet):
    toy.load(hamlet)
    hand = toy.fields("hand#1")
    assert hand["gossip_tendency"] == 0.8
    assert hand["schedule"][0]["start_hour"] == 6.5
    assert hand["needs"] == {"rest": {"value": 0.1, "weight": 2}, "food": {"value": 0.5, "weight": 1}}


def test_null_sets_aside_what_an_archetype_says_and_an_empty_value_does_not(toy, hamlet):
    toy.load(hamlet.replace("count: 2", "count: 2\n    home: ~\n    schedule: null\n    gossip_tendency:"))
    hand = toy.fields("hand#1")
    assert (hand["home"], hand["schedule"], hand["gossip_tendency"]) == (None, [], 0.8)


@pytest.mark.parametrize(("count", "ids"), [(0, []), (1, ["cow"]), (3, ["cow#1", "cow#2", "cow#3"])])
def test_count_says_how_many_are_placed(toy, count, ids):
    toy.load(f"rooms: [{{room_id: r, name: R}}]\nnpcs: [{{npc_id: cow, name: a cow, room: r, count: {count}}}]")
    assert toy.ids() == ["r", *ids]
    assert [entity.id for entity in toy.content.placed("cow")] == ids


def test_a_restart_with_the_same_files_parses_and_defines_nothing(toy, hamlet, monkeypatch):
    toy.load(hamlet)
    monkeypatch.delattr(planning, "Sources")
    toy.restart()
    assert {toy.times_defined(each) for each in toy.ids()} == {1}
    assert toy.content.whole("npcs", "ann").name == "Ann"


def test_a_changed_entry_is_defined_again_and_keeps_its_state(toy, hamlet):
    toy.load(hamlet)
    toy.purse("ann").coins = 1
    toy.restart(hamlet.replace("name: Ann", "name: Anne").replace("coins: 5", "coins: 50"))
    assert (toy.fields("ann")["name"], toy.purse("ann").coins) == ("Anne", 1)
    assert toy.times_defined("green") == 1
    assert toy.bonds() == ["ann>hand#2"]


def test_a_changed_archetype_reaches_its_heirs_and_their_copies_made_in_play(toy, hamlet):
    toy.load(hamlet)
    extra = toy.world.add_entity(toy.content.make("npcs", "hand"))
    toy.restart(hamlet.replace("0.8", "0.2"))
    assert [toy.fields(each)["gossip_tendency"] for each in ("hand#1", extra.id, "ann")] == [0.2, 0.2, 0.5]
    assert toy.content.key_of(extra) == "hand"


def test_what_was_destroyed_stays_destroyed(toy, hamlet):
    toy.load(hamlet)
    toy.world.remove_entity(toy.world.entities["hand#1"])
    toy.restart(hamlet.replace("count: 2", "count: 3"))
    assert toy.ids() == ["green", "mill", "ann", "hand#2", "hand#3"]


def test_the_first_copy_lives_on_when_a_count_changes_to_or_from_one(toy, hamlet):
    toy.load(hamlet)
    ann, hand = toy.world.entities["ann"], toy.world.entities["hand#1"]
    toy.load(hamlet.replace("coins: 5", "count: 2").replace("hand#2", "hand").replace("    count: 2\n", ""))
    assert toy.ids() == ["green", "mill", "ann", "hand#1", "ann#2"]
    assert (toy.content.placed("ann#1"), toy.content.placed("hand")) == ([ann], [hand])
    assert len(toy.content.placed("ann")) == 2
    toy.restart(hamlet)
    assert toy.ids() == ["green", "mill", "ann", "hand#1", "hand#2"]


def test_an_entry_that_is_gone_takes_its_entities_with_it(toy, hamlet):
    toy.load(hamlet)
    toy.world.add_entity(toy.content.make("npcs", "hand"))
    removed = []
    toy.content.schema.sections["npcs"].set_aside = lambda world, entity: removed.append(entity.id)
    toy.load(hamlet[: hamlet.index("  - npc_id: hand")])
    assert toy.ids() == ["green", "mill", "ann"]
    assert len(removed) == len(toy.world.aside) == 3


def test_an_id_can_move_to_another_section(toy):
    toy.load("rooms: [{room_id: r, name: R}, {room_id: x, name: X}]")
    toy.restart("rooms: [{room_id: r, name: R}]\nnpcs: [{npc_id: x, name: Xan, room: r, coins: 3}]")
    assert toy.purse("x").coins == 3


def test_a_new_version_defines_everything_again_and_creates_nothing(toy, hamlet, monkeypatch):
    toy.load(hamlet)
    toy.purse("ann").coins = 1
    monkeypatch.setattr("maid_server.authoring.fields.models.version", lambda name: "99")
    toy.restart()
    assert {toy.times_defined(each) for each in toy.ids()} == {2}
    assert (toy.purse("ann").coins, toy.bonds()) == (1, ["ann>hand#2"])


def test_a_restart_finishes_a_load_that_was_cut_short(toy, hamlet, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(loading, "run_through", lambda work: [next(work) for _ in range(3)])
        toy.load(hamlet)
    assert "hand#2" not in toy.ids()
    toy.restart()
    assert toy.ids() == ["green", "mill", "ann", "hand#1", "hand#2"]


def test_a_save_refuses_another_world(toy, hamlet):
    toy.load(hamlet)
    (error,) = toy.errors(hamlet.replace("Hamlet", "Town"))
    assert error.startswith("world.yaml:1: The saved game belongs to the world 'Hamlet', and these files define")
    assert toy.content.single("world", Spec).name == "Hamlet"


def test_a_table_is_live_and_a_worlds_entries_replace_a_packs_defaults(toy, tmp_path):
    class RankSpec(Spec):
        rank: str
        points: int

    (tmp_path / "ranks.yaml").write_text("ranks: [{rank: low, points: 1}, {rank: high, points: 9}]")
    schema = toy.world.resource(Schema)
    schema.add_section(Section("ranks", Shape.TABLE, ("rank",)), Facet(RankSpec))
    schema.add_defaults(tmp_path / "ranks.yaml")
    ranks, events = toy.content.table("ranks", RankSpec), []
    toy.world.events.subscribe(ContentChangedEvent, events.append)
    assert isinstance(ranks, Mapping) and not ranks
    toy.load("ranks: [{rank: top, points: 20}, {rank: low, points: 2}]")
    assert [(key, spec.points) for key, spec in ranks.items()] == [("low", 2), ("high", 9), ("top", 20)]
    assert len(events) == 1


def test_a_changed_copy_of_a_spec_leaves_what_others_count_as_written():
    class Hat(Spec):
        colour: str = ""
        size: int = 0

    red, blue = Hat(colour="red"), Hat(colour="blue")
    assert red.model_copy(update={"size": 3}).model_fields_set == {"colour", "size"}
    assert blue.model_dump(exclude_unset=True) == {"colour": "blue"}
