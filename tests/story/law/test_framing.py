"""Stolen goods are left on a sleeper, and the court says truly what it went by."""

from maid_server import minds, realm
from tests.story.law.assize import with_a_thief
from tests.story.law.test_verdicts import with_a_warrant


def test_goods_slipped_on_a_sleeper_are_found_and_convict_them():
    game, alba, _ = with_a_warrant()
    realm.transfer(game.world, game.thimble, alba.entity).stolen_from = "agnes"
    alba.go_to("field")
    realm.sleep(game.world, game["wat"])
    assert "sleeps on" in alba.do("slip thimble on wat")
    realm.wake(game.world, game["wat"])
    assert game.verdict().guilty
    assert [exhibit.found_on for exhibit in game.docket.get(1).exhibits] == ["wat"]


def test_nothing_is_slipped_on_the_waking_before_a_witness_or_on_a_player():
    game, alba = with_a_thief()
    alba.go_to("inn")
    assert "sleeping villager" in alba.do("slip thimble on maud")
    realm.sleep(game.world, game["maud"])
    assert "somebody watching" in alba.do("slip thimble on maud")
    realm.sleep(game.world, game["tom"])
    realm.sleep(game.world, game.join("Bo", room="inn").entity)
    assert "sleeping villager" in alba.do("slip thimble on bo")
    assert game.thimble in realm.things_in(game.world, alba.entity)


def test_a_disguise_can_be_slipped_but_honest_goods_cannot():
    game, alba, _ = with_a_warrant()
    realm.transfer(game.world, game.thimble, alba.entity)
    alba.go_to("cave")
    alba.do("get hood;up")
    realm.sleep(game.world, game["wat"])
    assert "Only stolen goods" in alba.do("slip thimble on wat")
    assert "sleeps on" in alba.do("slip hood on wat")


def test_an_acquittal_does_not_cite_as_a_witness_somebody_who_never_spoke():
    game, alba, charge = with_a_warrant()
    denial = minds.Origin(alba.entity.id, -0.9, alba.entity.id, game.world.clock.tick)
    game.knowledge.hold(game.knowledge.mind("avery"), charge, [denial])
    alba.go_to("green")
    game.wait_for(alba, "what Alba said out of court")
    assert not game.docket.get(1).trials[-1].guilty
