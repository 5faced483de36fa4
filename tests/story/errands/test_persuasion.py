"""Winning somebody over by what the player has found out, and whether it holds."""

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.story import law, plots
from maid_server.story.errands.offers import Offers
from maid_server.story.errands.records import edit_record
from maid_server.story.errands.view import varied_leads
from maid_server.story.law.court.motives import motive_of
from tests.support.errands import visit
from tests.support.game import Game

SORRY = "Take the apology to Jory"


@pytest.fixture
def alba(game):
    """She has agreed to end Jory's quarrel with Silas, who is vengeful."""
    ties = game.world.resource(minds.Relationships)
    ties.set("debtor", "cheat", -50)
    ties.set("cheat", "debtor", -50)
    game.world.resource(Offers)._asks_today = lambda npc, quest_id, share: quest_id == "make_peace"
    player = game.join("Alba")
    assert "You agree to end the quarrel" in visit(game, player, "debtor", "talk jory", "yes")
    return player


def test_a_neighbour_tells_what_sort_the_mark_is_and_the_giver_does_not(game, alba):
    assert "on top" not in visit(game, alba, "debtor", "ask jory about silas")
    assert "Silas has to come out on top" in visit(game, alba, "keeper", "ask maud about silas")


def test_the_right_appeal_makes_a_peace_that_keeps_both_out_of_court(game, alba):
    knowledge = game.world.resource(minds.KnowledgeManager)
    wrong = knowledge.witness("debtor", knowledge.claim("cheat", "cheated", "debtor")).claim
    assert SORRY in visit(game, alba, "cheat", "talk silas", "2")
    assert "Errand done" in visit(game, alba, "debtor", "talk jory", "1")
    assert wrong.atoned
    for one, other in (("debtor", "cheat"), ("cheat", "debtor")):
        assert motive_of(game.world, game[one], other) is law.Motive.SILENCE
        assert game.world.resource(minds.Relationships).tie(one, other).usual_friendliness >= 20


@pytest.mark.parametrize("appeal", ["1", "3", "4"])
def test_a_wrong_appeal_or_money_is_the_last_until_a_friend_has_been_helped(game, alba, appeal):
    assert SORRY not in visit(game, alba, "cheat", "talk silas", appeal)
    assert realm.coins_of(alba.entity) == 30
    assert "the bigger of the two" not in visit(game, alba, "cheat", "talk silas", "1")
    game.world.resource(minds.Relationships).set("cheat", "keeper", 60)
    edit_record(alba.entity).helped = ["keeper"]
    assert SORRY in visit(game, alba, "cheat", "talk silas", "1")


def test_nobody_but_the_two_of_them_hears_of_a_love_letter(game):
    game.world.resource(minds.Relationships).set("beloved", "suitor", 0, 0)
    realm.teleport(game.world, game["keeper"], "mill")
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "yes")
    visit(game, alba, "beloved", "talk wren", "1")
    assert "Errand done" in visit(game, alba, "suitor", "talk osk", "1")
    game.world.resource(minds.Relationships).set("suitor", "keeper", 80, 80)
    assert not plots.start_scheme(game.world, game["suitor"], "confide")
    knowledge = game.world.resource(minds.KnowledgeManager)
    for npc_id in ("keeper", "suitor", "beloved"):
        beliefs = knowledge.mind(npc_id).involving(alba.id)
        assert all(each.secret for each in beliefs if "letter" in minds.word(game.world, each.claim))


def test_leads_keep_their_order_on_a_walk_and_change_with_the_day():
    game = Game(None)
    alba = game.join("Alba")
    edit_record(alba.entity).kinds_taken = ["find_who", "love_letter"]

    def leads():
        game.world.resource(Offers).forget()
        return tuple((offer.giver.id, offer.quest.quest_id) for offer in varied_leads(game.world, alba.entity))

    first = leads()
    alba.go_to("mill")
    assert leads() == first
    week = set()
    for _ in range(7):
        game.world.clock.epoch += TICKS_PER_DAY
        week.add(leads())
    assert len(week) >= 5
