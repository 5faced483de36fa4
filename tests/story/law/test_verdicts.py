"""The verdict is the magistrate's belief: each kind of evidence, through a real hearing, against Wat's denial."""

import pytest

from maid_server import minds, realm
from maid_server.story import law
from maid_server.story.gems.uses.changes import PLAIN
from maid_server.story.law.watch.inquiry import DEDUCTION
from tests.perception.test_twins import lookalikes
from tests.story.law.assize import HOUR, Assize, dickon_steals_unseen


def eyewitness(npc_id, weight=1.0):
    def give(game, charge):
        game.knowledge.witness(npc_id, charge, weight)
        game.docket.get(1).add_witness(npc_id)

    return give


def hearsay(game, charge):
    for npc_id in ("maud", "tom", "osk"):
        game.knowledge.hold(game.knowledge.mind(npc_id), charge, [minds.Origin("a pedlar", 0.5, "a pedlar", 0)])
        game.docket.get(1).add_witness(npc_id)


def found_wrong_once(game, charge):
    minds.discredit(
        game.world, "avery", "maud", game.knowledge.witness("osk", game.knowledge.claim("osk", "loves", "maud")).claim
    )


def alibi(game, charge):
    game.docket.get(1).add_witness("dickon")


def goods(game, charge):
    realm.transfer(game.world, game.thimble, game["wat"])


def deduction(game, charge):
    game.knowledge.find_out(game.knowledge.mind("hale"), charge, DEDUCTION, 0.6)


def a_players_oath(game, charge):
    game.knowledge.witness("player:alba", charge)


ROWS = [
    ([eyewitness("maud")], 0.756, True),
    ([eyewitness("maud"), eyewitness("tom")], 0.986, True),
    ([hearsay], 0, False),
    ([eyewitness("maud"), found_wrong_once], 0, False),
    ([eyewitness("maud"), alibi], -0.45, False),
    ([goods], 0.756, True),
    ([goods, alibi], -0.45, False),
    ([eyewitness("maud"), goods, alibi], 0.9, True),
    ([deduction], 0.119, False),
    ([deduction, goods], 0.92, True),
    ([a_players_oath], 0.365, False),
    ([a_players_oath, deduction], 0.756, True),
    ([eyewitness("maud", PLAIN)], 0.323, False),
    ([eyewitness("maud", PLAIN), eyewitness("tom", PLAIN)], 0.819, True),
    ([eyewitness("maud", 1.0)], 0.756, True),
]


def with_a_warrant(*, in_the_barn=False, kind=Assize, **sections):
    """Wat is wanted for the thimble, and the watch has forgotten why."""
    game = kind(**sections)
    alba = game.join("Alba", room="hut")
    if in_the_barn:
        realm.teleport(game.world, game["wat"], "barn")
        realm.subdue(game.world, game["osk"], game["wat"], 30)
    game.world.tick(15)
    now = game.world.clock.tick
    charge = game.knowledge.drafts.tale("wat", "stole", game.thimble.id, "agnes", "hut", now)
    charge.happened = True  # or Agnes, who was there, would deny it
    game.knowledge.witness("hale", charge)
    game.tick()
    game.knowledge.claims.kept.add(charge.id)
    game.knowledge.hold(game.knowledge.mind("hale"), charge, [minds.Origin("a whisper", 0.01, "a whisper", now)])
    return game, alba, charge


@pytest.mark.parametrize(("evidence", "confidence", "guilty"), ROWS)
def test_each_kind_of_evidence_weighs_what_the_rules_say(evidence, confidence, guilty):
    game, alba, charge = with_a_warrant(in_the_barn=alibi in evidence)
    for give in evidence:
        give(game, charge)
    alba.go_to("green")
    game.wait_for(alba, "Now is your turn")
    if a_players_oath in evidence:
        assert "You swear" in alba.do(alba.do("testify").split("'")[-2])
    trial = game.verdict()
    assert (trial.magistrate_id, trial.guilty) == ("avery", guilty)
    assert trial.confidence == pytest.approx(confidence, abs=0.005)
    assert game.knowledge.confidence("avery", charge) == pytest.approx(confidence, abs=0.005)


def test_the_court_sends_for_a_villager_whose_word_a_player_brings():
    game, alba, charge = with_a_warrant(in_the_barn=True)
    eyewitness("maud")(game, charge)
    sighting = minds.Sighting("wat", "barn", charge.tick - 10, charge.tick + 10)
    minds.declare(game.world, "dickon", alba.id, minds.was_at(game.world, sighting))
    alba.go_to("green")
    game.wait_for(alba, "Now is your turn")
    assert "I have it from Dickon that Wat was at the Barn" in alba.do(alba.do("testify").split("'")[-2])
    assert game.verdict().weights == pytest.approx({"maud": 0.9, "dickon": -0.9, "wat": -0.45})


def test_a_player_cannot_swear_to_a_place_where_nobody_saw_them():
    game, _, _ = with_a_warrant()
    bryn = game.join("Bryn", room="green")
    game.wait_for(bryn, "Now is your turn")
    assert "nobody saw you at the Hut" in bryn.do("testify that Wat stole the thimble from Agnes")
    assert "no bearing" in bryn.do("testify that Tom attacked Maud")


@pytest.mark.parametrize(
    ("npc_id", "cause", "seen", "guilty"),
    [
        ("tom", law.Motive.BLAME, False, True),
        ("tom", law.Motive.SHIELD, True, False),
        ("maud", law.Motive.SILENCE, True, False),
        ("wat", law.Motive.CONFESS, False, True),
    ],
)
def test_a_villager_with_cause_lies_keeps_quiet_or_confesses(npc_id, cause, seen, guilty):
    game, _, charge = with_a_warrant()
    game.knowledge.witness("wat", charge)
    if seen:
        eyewitness("maud")(game, charge)
    law.give_motive(game.world, game[npc_id], cause, "wat", "a test")
    assert game.verdict().guilty is guilty


def test_a_false_alibi_that_two_witnesses_outweigh_is_charged_as_perjury():
    game, _, charge = with_a_warrant()
    for npc_id in ("maud", "osk", "dickon"):
        eyewitness(npc_id)(game, charge)
    law.give_motive(game.world, game["tom"], law.Motive.SHIELD, "wat", "a test")
    assert game.verdict().guilty
    perjury = game.verdict(2)
    assert (perjury.accused_id, perjury.magistrate_id, perjury.guilty) == ("tom", "elwy", True)


def test_nobody_who_is_believed_on_one_count_is_called_a_liar_on_another():
    game, alba, charge = with_a_warrant()
    eyewitness("maud")(game, charge)
    for friend in ("tom", "elwy"):
        law.give_motive(game.world, game[friend], law.Motive.SHIELD, "wat", "a test")
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    other = observation.observe("wat", "tried_to_rob", "osk", "barn", witness_ids=["maud", "osk", "dickon", "hale"])
    for clue in ("@a torn pocket", "@a dropped cap", "@a clog print"):
        game.knowledge.find_out(game.knowledge.mind("avery"), other, clue, 0.9)
    alba.go_to("green")
    shown = game.wait_for(alba, "There remains the matter")
    trials = [game.docket.get(number).trials[-1] for number in (1, 2)]
    assert {trial.guilty for trial in trials} == {True, False}, shown
    assert not any(trial.shown_false for trial in trials)


def test_a_verdict_is_news_and_the_hearing_is_short():
    game, alba, charge = with_a_warrant()
    for npc_id in ("maud", "tom", "osk", "dickon"):
        eyewitness(npc_id)(game, charge)
    alba.go_to("green")
    game.wait_for(alba, "you stole a thimble")
    shown = game.wait_for(alba, "in the stocks")
    assert shown.count(" says") <= 12
    assert "found guilty of theft" in alba.do("journal")
    assert any(belief.claim.predicate == "convicted" for belief in game.knowledge.mind("maud").about("wat"))


def test_the_watch_solves_an_unseen_theft_by_traits_and_a_broken_alibi():
    game = Assize()
    game.tick(HOUR)
    dickon_steals_unseen(game)
    trial = game.verdict(ticks=8 * HOUR)
    assert game.case_events[0].accused_id == ""
    assert (trial.accused_id, trial.guilty) == ("dickon", True)
    assert set(trial.weights) == {DEDUCTION, "@a false alibi", "@a thimble on Dickon", "dickon"}


def test_who_did_an_unseen_theft_changes_nothing_that_the_law_does_or_shows():
    def play(which):
        game = Assize(world={"plots": False, "pvp": True})
        thief = lookalikes(game)[which]
        realm.transfer(game.world, game.thimble, game["cave"])
        game.world.events.emit(realm.TheftEvent(thief.id, "agnes", "hut", game.thimble.id, 0, True, ()))
        sleuth = game.join("Sleuth", room="hut")
        game.until(game.docket.live, 4 * HOUR)
        shown = []
        for line in ("cases", "case 1", "take case 1", "go to hall", f"accuse {suspect}", "case 1", "summon avery"):
            game.tick(100)
            shown.append(sleuth.read() + sleuth.do(line))
        assert game.docket.get(1).culprit_id == thief.id
        return shown, [(event.stage, event.accused_id) for event in game.case_events]

    suspect = realm.own_name(lookalikes(Assize())[0].entity)
    assert play(0) == play(1)
