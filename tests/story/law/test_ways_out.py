"""What a player who has done wrong can do about it, and what builders can make of the law."""

import pytest

from maid_server import minds, realm
from maid_server.authoring import ContentError
from maid_server.story import law
from maid_server.view import Panels
from tests.story.law.assize import HOUR, Assize, people, villager


def wanted_for_theft(room="gate", **sections):
    game = Assize(**sections)
    alba = game.join("Alba", room=room)
    realm.transfer(game.world, game.thimble, alba.entity).stolen_from = "agnes"
    game.theft(alba.id, ["agnes"])
    minds.tell(game.world, "agnes", "hale", game.knowledge.claim(alba.id, "stole", game.thimble.id))
    game.tick(8)
    return game, alba


def test_a_petty_charge_is_settled_by_paying():
    game, alba = wanted_for_theft()
    assert "'pay' 12 coins" in alba.read()
    assert "debt is paid" in alba.do("pay")
    assert realm.coins_of(alba.entity) == 48
    assert realm.holder_of(game.world, game.thimble) is game["agnes"]
    game.tick(HOUR)
    assert not game.docket.live()
    assert "owe the law nothing" in alba.do("pay")


def test_an_accusation_may_name_the_victim_or_the_goods_in_place_of_a_number():
    game = Assize()
    alba = game.join("Alba", room="gate")
    game.knowledge.witness("hale", game.knowledge.claim(realm.SOMEONE, "robbed", "agnes"))
    game.tick(8)
    assert "No unsolved case fits that" in alba.do("accuse avery of murder")
    assert "robbed Agnes" in alba.do("accuse avery of picking agnes's pocket")


def test_amends_to_the_victim_end_a_petty_case():
    game, alba = wanted_for_theft("hut")
    assert "Case 1 is dropped" in alba.do("apologise to agnes")
    assert not minds.opinion(game.world, "agnes", alba.id).calls_guard
    game.tick(HOUR)
    assert not game.docket.live()


def test_one_who_stands_still_is_seized_and_one_who_runs_and_hides_is_not():
    game, alba = wanted_for_theft()
    game.until(lambda: game.hold_of(alba.id), 80)
    game, alba = wanted_for_theft()
    alba.do("west;west;west;down")
    game.docket.get(1).idle_hours = 68
    game.tick(4 * HOUR)
    assert game.stages() == ["opened", "dropped"]


def test_a_disguise_walks_past_the_guard():
    game, alba = wanted_for_theft("cave")
    alba.do("get hood;wear hood;up;go to gate")
    game.tick(HOUR)
    alba.go_to(game.room_of("hale"))
    game.tick(80)
    assert "wanted" not in alba.read()
    alba.go_to(game.room_of("hale"))
    alba.do("remove hood")
    game.wait_for(alba, "'surrender'", ticks=8)


def test_a_masked_attacker_is_unmasked_and_convicted():
    game = Assize()
    alba = game.join("Alba", room="cave")
    alba.do("get hood;wear hood;up;go to gate")
    realm.teleport(game.world, game["tom"], "gate")
    alba.do("attack tom")
    trial = game.verdict()
    assert (trial.accused_id, trial.guilty) == (alba.id, True)
    assert len(game.docket.all()) == 1


def test_a_bribed_witness_forgets_and_an_honest_guard_adds_a_charge():
    game, alba = wanted_for_theft("hut")
    alba.do("drop thimble")
    assert "will report nothing" not in alba.do("bribe agnes 5")
    assert "will report nothing" in alba.do("bribe agnes with 20 coins")
    alba.go_to(game.room_of("hale"))
    alba.do("bribe hale 30")
    game.tick()
    alba.do("surrender")
    game.verdict()
    assert {case.crime: case.stage for case in game.docket.all()} == {
        "stole": "acquitted",
        "tried_to_bribe": "convicted",
    }


def test_owning_up_halves_the_sentence_and_coin_buys_off_the_rest():
    game, alba = wanted_for_theft()
    alba.do("surrender")
    game.wait_for(alba, "Say nothing")
    alba.do("apologise")
    assert "50 seconds" in game.wait_for(alba, "seconds of play")
    assert "debt is paid" in alba.do("pay")
    assert "Hall" in alba.do("north")


def test_breaking_out_is_a_new_crime():
    game, alba = wanted_for_theft()
    alba.do("surrender")
    game.verdict()
    while game.hold_of(alba.id):
        game.tick(33)
        alba.do("escape")
    game.tick(2)
    assert [case.crime for case in game.docket.against(alba.id, law.Stage.WANTED)] == ["escaped"]


def test_a_sentence_is_content_and_banishment_ends():
    crimes = [{"predicate": "stole", "name": "larceny", "sentences": [{"do": [{"say": "Begone."}, {"banish": 0.1}]}]}]
    game = Assize(crimes=crimes)
    alba = game.join("Alba")
    game.theft("wat", ["hale"])
    assert "larceny" in game.wait_for(alba, "Begone")
    game.until(lambda: game.room_of("wat") is None, 20)
    game.until(lambda: game.room_of("wat") == "field", 4 * HOUR)


def test_rules_can_ask_about_cases():
    rule = {
        "when": "talk",
        "if": [{"case": "any rogue", "stage": "wanted", "crime": "stole"}, {"not": {"in_custody": "rogue"}}],
        "do": [{"say": "They want {rogue}."}],
    }
    game = Assize([*people(), villager("crier", "green", ["a bell"], reactions=[rule])])
    alba = game.join("Alba")
    assert "They want" not in alba.do("talk crier")
    game.theft("wat", ["hale"])
    game.tick()
    assert "They want Wat." in alba.do("talk crier")


def test_half_a_law_is_refused():
    with pytest.raises(ContentError, match="'court' and 'gaol'"):
        Assize(law={"magistrate": "avery"})


def test_a_player_is_shown_no_witness_and_no_truth_and_a_builder_is():
    game = Assize()
    alba = game.join("Alba")
    game.knowledge.witness("osk", minds.naming(game.world, game.theft("tom"), "wat"))
    minds.tell(game.world, "osk", "hale", game.knowledge.claim("wat", "stole", game.thimble.id))
    game.tick()
    panels = game.world.resource(Panels)
    shown = alba.do("cases") + alba.do("case 1") + repr(list(panels.for_players["Cases"](alba.entity)))
    assert "Wat is wanted" in shown
    assert "Osk" not in shown
    assert "Tom" not in shown
    assert "Tom did it" in next(iter(panels.for_builders["Cases"]())).note
