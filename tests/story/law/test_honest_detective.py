"""Somebody who follows the clues to the right door is not punished for it."""

import re

import pytest

from maid_server import minds, realm
from maid_server.realm.space.doors import set_door, way_back
from maid_server.story import errands
from maid_server.story.law.cases import Stage, span_of
from maid_server.story.law.following import seen_elsewhere
from maid_server.story.law.people import the_watch
from maid_server.story.law.watch import charges
from tests.story.law.assize import Assize
from tests.story.law.test_verdicts import a_players_oath, alibi, deduction, eyewitness, goods, with_a_warrant
from tests.support.errands import visit
from tests.support.game import Game


@pytest.mark.parametrize("seed", [11, 12])
def test_the_thief_of_a_staged_burglary_has_no_true_alibi(seed):
    game = Game(None, seed)
    game.tick(150)
    alba = game.join("Alba")
    victim = errands.first_lead(game.world, alba.entity).giver
    mind = game.world.resource(minds.KnowledgeManager).mind(victim.id)
    theft = next(each.claim for each in mind.about(realm.SOMEONE) if each.claim.predicate == "stole")
    thief_id = minds.culprit_of(game.world, theft)
    game.tick(60)
    villagers = game.world.having(realm.NPCComponent).values()
    assert not any(seen_elsewhere(game.world, npc, thief_id, theft) for npc in villagers)
    assert minds.account(game.world, game[thief_id], *span_of(theft)).main.room_id != theft.place


def test_naming_somebody_who_had_the_goods_is_not_false_witness():
    game, alba, charge = with_a_warrant(in_the_barn=True)
    for give in (goods, alibi, a_players_oath):
        give(game, charge)
    game.docket.get(1).add_witness("osk")
    alba.go_to("green")
    game.wait_for(alba, "Now is your turn")
    assert "You swear" in alba.do(alba.do("testify").split("'")[-2])
    trial = game.verdict()
    assert (trial.guilty, trial.shown_false) == (False, [])


def test_the_acquitted_do_not_take_a_new_suspects_place_on_the_old_evidence():
    game, _, charge = with_a_warrant()
    deduction(game, charge)
    assert not game.verdict().guilty
    case = game.docket.get(1)
    other = minds.naming(game.world, charge, "dickon")
    charges.take_note(game.world, game["elwy"], game.knowledge.witness("elwy", other))
    charges.take_note(game.world, game["hale"], game.knowledge.belief("hale", charge))
    assert (case.stage, case.accused_id) == (Stage.WANTED, "dickon")
    eyewitness("hale")(game, charge)
    charges.take_note(game.world, game["hale"], game.knowledge.belief("hale", charge))
    assert case.accused_id == "wat"


def test_the_court_thanks_whoever_names_the_guilty_first_and_nobody_after():
    game = Assize()
    alba, bryn = game.join("Alba", room="gate"), game.join("Bryn", room="gate")
    realm.teleport(game.world, game["agnes"], "inn")
    realm.teleport(game.world, game["wat"], "hut")
    realm.transfer(game.world, game.thimble, game["wat"])
    observation = game.world.resource(minds.KnowledgeObservationSystem)
    theft = observation.observe("wat", "stole", game.thimble.id, "hut", "agnes", [])
    game.knowledge.witness("hale", minds.perception.traces.mystery_of(game.world, theft))
    game.tick()
    for player in (alba, bryn):
        player.do("accuse wat of case 1")
    assert game.verdict().guilty
    assert "The court thanks you" in alba.read()
    assert "you brought Wat to justice" in alba.do("notoriety")
    assert "The court thanks you" not in bryn.read()


def test_a_scene_behind_a_locked_door_shows_its_clues_at_the_door():
    game = Game(None, 38)
    game.tick(150)
    alba = game.join("Alba")
    victim = errands.first_lead(game.world, alba.entity).giver
    step = visit(game, alba, victim.id, f"talk {realm.own_name(victim)}", "accept")
    mind = game.world.resource(minds.KnowledgeManager).mind(victim.id)
    scene = next(each.claim.place for each in mind.about(realm.SOMEONE) if each.claim.predicate == "stole")
    for way in realm.exits_of(game.world, scene).values():  # whose house is burgled is chance, and few have locks
        _, way_in = way_back(game.world, scene, way)
        way.door = way_in.door = "door"
        set_door(game.world, scene, way, realm.Door.LOCKED)
    assert "is locked" in alba.do(re.search(r"'(go to .+?)' and", step)[1])
    assert "Whoever it was left" in alba.do("investigate")


def test_a_victim_who_has_the_name_already_does_not_ask_who_it_was():
    game = Game(None, 11)
    game.tick(150)
    alba = game.join("Alba")
    victim = errands.first_lead(game.world, alba.entity).giver
    name = realm.own_name(victim)
    visit(game, alba, victim.id, f"talk {name}", "accept")
    knowledge = game.world.resource(minds.KnowledgeManager)
    theft = next(
        each.claim for each in knowledge.mind(victim.id).about(realm.SOMEONE) if each.claim.victim == victim.id
    )
    charge = minds.naming(game.world, theft, minds.culprit_of(game.world, theft))
    guard = the_watch(game.world)[0]
    heard_from_the_watch = [minds.Origin(guard.id, 0.9, guard.id, game.world.clock.tick)]
    knowledge.hold(knowledge.mind(victim.id), charge, heard_from_the_watch)
    assert "They tell me that it was" in visit(game, alba, victim.id, f"talk {name}")
    knowledge.witness(guard.id, charge)
    minds.tell(game.world, guard.id, alba.id, charge)
    game.tick()
    shown = visit(game, alba, victim.id, f"talk {name}")
    assert "was going round before you had it" in shown
    assert "Errand done" not in shown
