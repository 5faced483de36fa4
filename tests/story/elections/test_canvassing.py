"""Votes won by fame, and by foul means."""

import re

import pytest

from maid_server import realm
from maid_server.story.elections import polls, voters
from maid_server.story.secrets.feuds import FeudComponent
from tests.story.elections.test_elections import backers, village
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
