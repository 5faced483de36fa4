"""A deed is tried once, in front of those who have a part in it, and the verdict counts afterwards."""

import re

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, to_ticks
from maid_server.story.law.custody import release
from maid_server.story.law.following import LONGEST_WAIT
from maid_server.story.law.offices import fine_of
from tests.story.law.assize import HOUR, Assize, people, with_a_thief
from tests.story.law.test_confessions import caught
from tests.story.law.test_verdicts import alibi, eyewitness, goods, with_a_warrant
from tests.story.law.test_ways_out import wanted_for_theft
from tests.support.village import npc


@pytest.mark.parametrize("deeds", [("subdued", "forced_gem_on"), ("forced_gem_on", "subdued")])
def test_overpowering_somebody_to_force_a_gem_on_them_is_tried_once(deeds):
    game = Assize()
    alba = game.join("Alba", room="inn")
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    claims = [observation.observe(alba.id, deed, "tom", "inn", witness_ids=["maud"]) for deed in deeds]
    for claim in claims:
        minds.tell(game.world, "maud", "hale", claim)
        game.tick(4)
    alba.go_to("gate")
    assert game.verdict().guilty
    game.wait_for(alba, "Your debt is paid")
    assert [case.crime for case in game.docket.all()] == ["forced_gem_on"]
    assert all(claim.atoned for claim in claims)


def test_a_prisoner_who_is_marched_off_does_not_vanish():
    game, alba = wanted_for_theft("cave")
    bea = game.join("Bea", room="cave")
    cora = game.join("Cora", room="green")
    realm.teleport(game.world, game["hale"], "cave")
    alba.do("surrender")
    realm.stop_following(alba.entity)
    arrival = game.wait_for(cora, "Alba is brought in")
    departure = bea.read()
    assert "Alba is hustled away" in departure
    assert "vanishes" not in departure
    assert "Alba arrives" not in arrival


def test_a_held_case_goes_back_to_the_watch_however_often_it_is_taken():
    game, _ = with_a_thief()
    case = game.until(lambda: game.docket.get(1), 6 * HOUR)
    case.opened_at -= LONGEST_WAIT - 3 * HOUR
    case.idle_hours = 70
    bea = game.join("Bea", room="cave")
    for _ in range(3):
        assert "You take up" in bea.do("take case 1")
        game.tick(HOUR - HOUR // 4)
    assert not case.suspects
    game.until(lambda: not case.followers, 2 * HOUR)
    assert "long enough" in bea.do("take case 1")
    assert "long enough" in game.join("Cora").do("take case 1")
    assert "take case" not in bea.do("case 1")
    assert case.is_live
    assert game.until(lambda: case.suspects, 6 * HOUR)


def test_a_pickpocket_lies_low_after_a_conviction():
    sly = npc("sly", "inn", "socialize", tags=["light_fingered"])
    game = Assize([*people(), sly, npc("mark", "inn", "socialize", coins=30)])
    thefts = game.record(realm.TheftEvent)
    game.theft("sly", ["agnes", "hale"])
    assert game.verdict().guilty
    release(game.world, game["sly"])
    thefts.clear()
    game.world.clock.tick += 12 * TICKS_PER_DAY - 12 * HOUR
    game.tick(10 * HOUR)
    assert not thefts
    game.until(lambda: thefts, 14 * HOUR)


def test_nobody_who_saw_an_acquittal_cries_out_over_that_deed_but_they_do_over_the_next():
    game = Assize(world={"plots": False, "start_room": "green", "pvp": True})
    alba = game.join("Alba", room="cave")
    tale = game.knowledge.claim(alba.id, "attacked", "tom")
    for hearer in ("hale", "avery"):
        game.knowledge.find_out(game.knowledge.mind(hearer), tale, "@a torn sleeve", 0.85)
    game.tick(8)
    alba.go_to("gate")
    assert not game.verdict().guilty
    for believer in ("avery", "wat"):
        game.knowledge.hold(game.knowledge.mind(believer), tale, [minds.Origin(believer, 1.0, believer, 0)])
    assert minds.opinion(game.world, "wat", alba.id).raises_alarm
    assert not minds.opinion(game.world, "avery", alba.id).raises_alarm
    game.world.resource(minds.KnowledgeObservationSystem).observe(alba.id, "attacked", "osk", "barn", "", ["avery"])
    assert minds.opinion(game.world, "avery", alba.id).raises_alarm


@pytest.mark.parametrize("part", ["accuser", "witness"])
def test_the_court_calls_a_player_who_has_a_part_and_waits_for_them(part):
    game, alba = wanted_for_theft()
    bea = game.join("Bea", room="gate")
    if part == "accuser":
        bea.do("accuse alba of case 1")
    else:
        game.knowledge.witness(bea.id, game.docket.matter(game.docket.get(1)))
    bea.go_to("cave")
    alba.do("surrender")
    game.wait_for(bea, "You are called")
    game.tick(to_ticks(28))
    assert "it is taken that you deny it" not in alba.read()
    bea.go_to("green")
    game.wait_for(alba, "it is taken that you deny it", to_ticks(4))


def test_a_latecomer_is_given_a_whole_turn():
    game, alba = wanted_for_theft()
    bea = game.join("Bea", room="inn")
    alba.do("surrender")
    game.wait_for(alba, "Now is your turn")
    game.tick(to_ticks(22))
    bea.do("north")
    bea.do("testify")
    game.tick(to_ticks(20))
    assert not game.docket.get(1).trials


def test_listing_ones_oaths_does_not_use_up_the_turn_and_cannot_stall_the_court():
    game, alba = wanted_for_theft()
    alba.do("surrender")
    game.wait_for(alba, "Now is your turn")
    game.tick(to_ticks(22))
    alba.do("testify")
    game.tick(to_ticks(20))
    assert not game.docket.get(1).trials
    for _ in range(8):
        alba.do("testify")
        game.tick(to_ticks(10))
    assert game.docket.get(1).trials


@pytest.mark.parametrize("sureness", [1.0, 0.8])
def test_one_alibi_does_not_outweigh_an_eyewitness_and_the_goods(sureness):
    game, _, charge = with_a_warrant(in_the_barn=True)
    for give in (eyewitness("maud", sureness), goods, alibi):
        give(game, charge)
    trial = game.verdict()
    assert trial.weights["dickon"] < 0
    assert trial.guilty


def test_a_culprit_who_has_confessed_denies_it_no_more():
    game = caught()
    deed = minds.naming(game.world, game.fact, "dickon")
    minds.declare(game.world, "nan", "dickon", deed)
    assert minds.professed(game.world, "dickon", game.knowledge.belief("dickon", deed)) < 0
    game.confront("dickon")
    assert minds.professed(game.world, "dickon", game.knowledge.belief("dickon", deed)) == 0
    for topic in ("the thimble", game.entry):
        assert re.search("You know that I did|owned to it", game.alba.do(f"ask dickon about {topic}"))


def test_a_long_purse_pays_more_to_settle_and_in_fines():
    game, alba = wanted_for_theft()
    realm.earn(alba.entity, 600 - realm.coins_of(alba.entity))
    alba.do("pay")
    assert realm.coins_of(alba.entity) == 480
    game, alba = wanted_for_theft()
    realm.earn(alba.entity, 600 - realm.coins_of(alba.entity))
    alba.do("surrender")
    assert game.verdict().fine_paid >= 49


def test_a_long_purse_can_pay_whatever_a_shorter_one_could():
    game, alba = wanted_for_theft()
    realm.earn(alba.entity, 600 - realm.coins_of(alba.entity))
    assert [fine_of(game.world, usual, alba.entity) for usual in (30, 90, 700)] == [300, 600, 700]


def test_no_refusal_tells_a_disguised_player_from_a_disguised_villager():
    game = Assize()
    alba = game.join("Alba", room="cave")
    realm.transfer(game.world, game.thimble, alba.entity)
    game.knowledge.witness(alba.id, game.knowledge.drafts.tale(realm.SOMEONE, "attacked", "osk", "", "barn", 0))
    hood = next(each for each in game.world.entities.values() if each.id.startswith("hood"))
    verbs = ("talk", "question", "search", "confront", "show thimble to", "bribe", "blackmail", "summon", "feud")
    for wearer in (game.join("Bea").entity, game["tom"]):
        realm.transfer(game.world, hood, wearer).worn = True
        realm.teleport(game.world, wearer, "cave")
        alba.read()
        for line in (*(f"{verb} figure" for verb in verbs), "tell figure 1"):
            assert alba.do(line) == "The hooded figure turns away without a word.", line
        realm.teleport(game.world, wearer, "inn")


def test_bare_questions_and_searches_keep_to_the_crime_in_hand():
    game = Assize()
    game.tick(HOUR)
    alba = game.join("Alba", room="inn")
    for victim, place in (("osk", "barn"), ("wat", "field")):
        game.knowledge.witness(alba.id, game.knowledge.drafts.tale(realm.SOMEONE, "attacked", victim, "", place, 300))
    assert "entry 2" in alba.do("question tom")
    alba.do("question tom about 1")
    assert "entry 1" in alba.do("question maud")
    assert "entry 1" in alba.do("investigate")


def test_the_wrongly_convicted_resent_the_magistrate():
    game, _, charge = with_a_warrant()
    eyewitness("maud")(game, charge)
    ties = game.world.resource(minds.Relationships)
    before = ties.tie("wat", "avery").friendliness
    assert game.verdict().guilty
    game.tick(to_ticks(10))
    assert ties.tie("wat", "avery").friendliness < before - 30
