"""Answering an offer in words, and what lasts of an errand."""

import pytest

from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR
from maid_server.story.errands.offers import Offers
from maid_server.story.errands.records import edit_record
from maid_server.story.errands.rewards.friendship import SEQUEL_AFTER
from maid_server.story.quests import Undertaking, progress
from maid_server.story.standing.ranks import Side, StandingComponent
from tests.support.errands import renown, visit


def collect_the_debt(game, player):
    visit(game, player, "keeper", "talk maud", "accept")
    visit(game, player, "debtor", "talk jory", "1")
    return visit(game, player, "keeper", "talk maud", "1")


@pytest.mark.parametrize("answer", ["yes", "I will", "say Yes, of course!", "talk maud I'll do it"])
def test_a_yes_takes_the_errand(game, answer):
    assert "You agree to" in visit(game, game.join("Alba"), "keeper", "talk maud", answer)


def test_a_no_is_the_last_that_is_heard_of_it_that_day(game):
    alba = game.join("Alba")
    assert "Fame" not in visit(game, alba, "keeper", "talk maud", "no")
    assert "debt" not in alba.do("errands")
    assert "You agree to" not in alba.do("yes")
    game.world.clock.epoch += TICKS_PER_DAY
    assert "debt" in alba.do("errands")


def test_an_abandoned_errand_is_not_taken_up_by_accident(game):
    alba = game.join("Alba")
    visit(game, alba, "keeper", "talk maud", "accept", "abandon")
    game.tick(TICKS_PER_HOUR + 1)
    assert "You agree to" not in visit(game, alba, "debtor", "accept")
    assert "You agree to" in visit(game, alba, "keeper", "talk maud", "accept")


def test_a_player_leaves_with_a_thread_open_and_returns_to_what_came_of_it(audited):
    alba = audited.join("Alba")
    collect_the_debt(audited, alba)
    parting = alba.do("quit")
    assert "yet to hear what came of your dealings with Maud" in parting
    assert "Noticed takes 4" in parting
    audited.tick(SEQUEL_AFTER + 2 * TICKS_PER_HOUR)
    welcome = audited.join("Alba").read()
    assert "Jory no longer hides from Maud" in welcome
    assert "yet to hear" not in welcome


def test_a_second_good_turn_makes_a_friend_who_will_confide(game):
    alba = game.join("Alba")
    edit_record(alba.entity).helped = ["keeper"]
    game.world.resource(minds.Relationships).set("keeper", "beloved", 40)
    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.remove("keeper", "debtor", "owes", "keeper")
    assert "troubling Wren" in visit(game, alba, "keeper", "talk maud", "yes")
    visit(game, alba, "beloved", "talk wren", "2")
    assert "Maud now counts you a friend" in visit(game, alba, "keeper", "talk maud", "1")
    assert "Friends: Maud" in alba.do("score")
    assert game.world.resource(minds.Relationships).tie("keeper", alba.id).usual_trust >= 60


@pytest.mark.parametrize(("ways", "is_trusted"), [(("1", "1"), False), (("1", "2"), True)])
def test_a_confidence_is_asked_only_of_one_who_has_helped_and_can_be_kept_or_betrayed(game, ways, is_trusted):
    alba = game.join("Alba")
    assert "troubling" not in visit(game, alba, "beloved", "talk wren")
    edit_record(alba.entity).helped = ["beloved"]
    assert "troubling Osk" in visit(game, alba, "beloved", "talk wren", "yes")
    assert "It's Wren" in visit(game, alba, "suitor", "talk osk", ways[0])
    assert "Errand done" in visit(game, alba, "beloved", "talk wren", ways[1])
    assert (game.world.resource(minds.Relationships).trust("suitor", alba.id) > 0) == is_trusted
    assert realm.coins_of(alba.entity) == 40


@pytest.mark.parametrize(("advice", "reply"), [("1", "Friends. Well"), ("3", "It is better to know")])
def test_the_bearer_of_a_letter_has_a_say_in_a_refusal(game, advice, reply):
    game.world.resource(minds.Relationships).set("beloved", "suitor", 0, 0)
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "yes")
    assert "You have the answer" not in visit(game, alba, "beloved", "talk wren")
    assert "a hasty reply" in alba.do(advice)
    assert reply in visit(game, alba, "suitor", "talk osk", "1")


@pytest.mark.parametrize(("ruling", "is_at_peace"), [("1", False), ("2", False), ("3", True)])
def test_only_the_admired_are_asked_to_judge_and_the_ruling_decides_the_quarrel(game, ruling, is_at_peace):
    ties = game.world.resource(minds.Relationships)
    ties.set("debtor", "cheat", -40, 0)
    alba = game.join("Alba")
    while not any(
        offer.quest.quest_id == "give_judgement" for offer in Offers(game.world).wants_of(game["debtor"], True)
    ):
        game.world.clock.epoch += TICKS_PER_DAY
    assert "pig" not in visit(game, alba, "debtor", "talk jory")
    alba.entity.get_or_add(StandingComponent).rung(Side.FAME).rank_id = "admired"
    ties.set("cheat", alba.id, 30)
    assert "pig" in visit(game, alba, "debtor", "talk jory", "yes")
    shown = visit(game, alba, "cheat", "talk silas", ruling) + visit(game, alba, "debtor", "look")
    assert "Errand done" in shown
    assert (ties.friendliness("debtor", "cheat") > 0) == is_at_peace


def test_working_out_who_wants_help_draws_no_lots(game):
    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.witness("suitor", knowledge.claim(minds.SOMEONE, "robbed", "beloved"))
    alba = game.join("Alba")
    before = game.world.chance("plots").getstate()
    Offers(game.world).leads(alba.entity)
    assert game.world.chance("plots").getstate() == before


def test_a_pardon_that_is_begged_mends_both_sides(game):
    alba = game.join("Alba")
    cast = rules.SavedScope({"self": "debtor", "mark": "keeper"}, "quest second_chance")
    progress.begin(game.world, alba.entity, Undertaking(cast, "second_chance"))
    shown = visit(game, alba, "keeper", "talk maud", "1") + visit(game, alba, "debtor", "look")
    assert "Errand done" in shown
    ties = game.world.resource(minds.Relationships)
    assert min(ties.friendliness("keeper", "debtor"), ties.friendliness("debtor", "keeper")) > 20
    assert renown(game, alba).fame > 0
