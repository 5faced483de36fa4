"""Rumours that should not stick, and wrongs that have been paid for."""

from maid_server import autonomy, minds, realm
from tests.story.law.assize import HOUR, Assize
from tests.story.law.test_ways_out import wanted_for_theft


def test_a_tale_of_murder_lasts_until_the_victim_is_seen_alive():
    game = Assize()
    game.tick(HOUR)
    tale = game.knowledge.claim(realm.SOMEONE, "defeated", "wat")
    for hearer in ("hale", "tom"):
        game.knowledge.find_out(game.knowledge.mind(hearer), tale, "osk", 0.8)
    game.tick(HOUR // 2)
    assert game.docket.get(1) is not None
    assert game.knowledge.confidence("tom", tale) >= minds.ACCEPTED
    realm.teleport(game.world, game["wat"], game.room_of("hale"))
    game.tick(2 * HOUR)
    assert game.knowledge.confidence("hale", tale) <= -minds.ACCEPTED
    assert "nobody was killed" in game.docket.get(1).ending


def test_only_a_witness_of_a_theft_cries_out_at_the_sight_of_the_thief():
    game = Assize()
    alba = game.join("Alba")
    game.theft(alba.id, ["dickon"])
    minds.tell(game.world, "dickon", "tom", game.knowledge.claim(alba.id, "stole", game.thimble.id))
    assert minds.opinion(game.world, "tom", alba.id).calls_guard
    barks = game.record(autonomy.NPCBarkEvent)
    alba.do("south")
    game.tick(20)
    assert "call_for_help" not in repr(barks)
    assert minds.opinion(game.world, "dickon", alba.id).raises_alarm


def test_a_victim_who_has_been_paid_remembers_the_wrong_and_takes_an_apology():
    game, alba = wanted_for_theft()
    alba.do("pay")
    relationships = game.world.resource(minds.Relationships)
    assert relationships.friendliness("agnes", alba.id) < 0
    alba.go_to(game.room_of("agnes"))
    assert "you stole a thimble from me" in alba.do("confess to agnes")
    alba.do("apologise to agnes")
    assert relationships.friendliness("agnes", alba.id) == 0


def test_a_prisoner_who_is_let_out_is_told_of_a_warrant_that_still_stands():
    game, alba = wanted_for_theft()
    alba.do("surrender")
    game.wait_for(alba, "seconds of play")
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    observation.observe(alba.id, "attacked", "tom", "inn", witness_ids=["hale"])
    shown = game.wait_for(alba, "debt is paid")
    assert "the watch still wants you for assault: see 'case 2'" in shown
