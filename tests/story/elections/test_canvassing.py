"""Votes won by fame, and by foul means."""

import re

import pytest

from maid_server import minds, realm, rules
from maid_server.story.elections import polls, voters
from maid_server.story.errands.offers import Offers
from maid_server.story.secrets.feuds import FeudComponent
from tests.story.elections.test_elections import asked_every_day, backers, village
from tests.support.errands import visit


@pytest.fixture
def race():
    game = village()
    alba = game.join("Alba")
    alba.do("stand for reeve")
    realm.earn(alba.entity, 20)
    return game, alba


def work_on(game, player, voter_id, name, words):
    menu = visit(game, player, voter_id, f"canvass {name}")
    return " ".join(player.do(re.search(rf"(\d)\. {words}", menu)[1]).split())


def test_a_bought_vote_holds_until_a_rival_brings_it_out(race):
    game, alba = race
    assert "That is 1 for you" in work_on(game, alba, "thief", "pim", "Offer 5")
    assert backers(game, alba.entity) == {"thief"}
    corwin = game.join("Corwin")
    corwin.do("stand for reeve")
    assert "for a vote" in work_on(game, corwin, "thief", "pim", "Ask what hold")
    assert not backers(game, alba.entity)


def test_the_upright_do_not_sell(race):
    game, alba = race
    menu = visit(game, alba, "captain", "canvass hale")
    assert "Thank them" in menu
    assert "coins" not in menu


def test_a_voter_who_is_turned_against_a_candidate_leans_to_whoever_told_them(race):
    game, alba = race
    corwin = game.join("Corwin")
    corwin.do("stand for reeve")
    before = [voters.weigh(game.world, game["beggar"], each.entity).support for each in (alba, corwin)]
    alba.do("tell nan that avery attacked the baker")
    after = [voters.weigh(game.world, game["beggar"], each.entity).support for each in (alba, corwin)]
    assert after[0] - before[0] == pytest.approx(voters.OPENED_EYES, abs=0.03)
    assert after[1] == before[1]


def test_the_poll_says_what_would_move_a_block_and_a_won_feud_moves_it(race):
    game, alba = race
    list(polls.take_a_straw_poll(game.world, voters.roll(game.world)))
    assert "had won a 'feud'" in " ".join(alba.read().split())
    assert not backers(game, alba.entity)
    win_a_feud(game, alba)
    list(polls.take_a_straw_poll(game.world, voters.roll(game.world)))
    assert "had won a 'feud'" not in " ".join(alba.read().split())
    assert len(backers(game, alba.entity)) >= 3


def win_a_feud(game, winner):
    loser = game.join("Corwin")
    winner.do("feud corwin")
    loser.do("feud alba")
    winner.do("tell nan that corwin attacked the baker")
    for player in (winner, loser):
        player.entity.get(FeudComponent).seconds_left = 1
    game.until(lambda: not winner.entity.has(FeudComponent), 100)


def test_a_vote_can_be_had_by_blackmail(race):
    game, alba = race
    knowledge = game.world.resource(minds.KnowledgeManager)
    secret = knowledge.claim("drunk", "cheated", "baker")
    secret.happened = True
    knowledge.witness("drunk", secret)
    knowledge.find_out(knowledge.mind(alba.id), secret, alba.id, 1.0)
    game.tick()
    number = re.search(r"with (\d+)", visit(game, alba, "drunk", "blackmail jory"))[1]
    assert "That is 1 for you" in " ".join(alba.do(f"blackmail jory with {number} for vote").split())


def test_a_planted_good_deed_wins_a_vote(race):
    game, alba = race
    assert "You have the vote" in work_on(game, alba, "baker_girl", "tansy", "Let slip")


def test_accept_does_not_take_another_errand_in_place_of_one_that_has_lapsed(race):
    game, alba = race
    asked_every_day(game)
    offers = game.world.resource(Offers)
    for giver in voters.roll(game.world):
        if shown := offers.offer_to(alba.entity, giver):
            visit(game, alba, giver.id, f"talk {realm.name_of(giver)}")
            offers.withhold_today(alba.entity, giver.id, shown.quest.quest_id)
            if offers.offer_to(alba.entity, giver):
                assert "You agree" not in alba.do("accept")
                return
    pytest.fail("nobody had two errands to offer")


def test_a_blackmailed_holder_sends_over_his_voters(race):
    game, alba = race
    knowledge = game.world.resource(minds.KnowledgeManager)
    secret = knowledge.claim("reeve", "cheated", "baker")
    secret.happened = True
    knowledge.witness("reeve", secret)
    knowledge.find_out(knowledge.mind(alba.id), secret, alba.id, 1.0)
    game.tick()
    number = re.search(r"with (\d+)", visit(game, alba, "reeve", "blackmail avery"))[1]
    alba.do(f"blackmail avery with {number} for backing")
    assert len(backers(game, alba.entity)) >= 10


def test_a_reeve_on_the_line_says_how_to_use_him(race):
    game, alba = race
    rules.perform(
        (rules.Effect.read({"set": {"player.peg_reeve": 1}}),),
        rules.Scope.of(game.world, alba.entity, player=alba.entity),
    )
    assert "look pegs" in visit(game, alba, "reeve", "blackmail avery")
    assert "look pegs" not in alba.do("canvass")
