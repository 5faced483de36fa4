"""Two players, and one office."""

import re

import pytest

from maid_server import minds, realm, rules
from maid_server.engine import to_ticks
from maid_server.rules import variables_of
from maid_server.rules.runner import Runner, WaitComponent
from maid_server.story import law, talk
from maid_server.story.elections import ballot, polls, view, voters
from maid_server.story.errands.rewards.friendship import note_good_turn
from maid_server.story.secrets.feuds import FeudComponent, RivalryComponent
from maid_server.story.standing.ranks import Rung, StandingComponent
from tests.story.elections.test_elections import (
    asked_every_day,
    befriend,
    electorate,
    hold_the_election,
    tell_everybody,
    village,
)
from tests.support.errands import visit


def choose(player, menu, words):
    return player.do(re.search(rf"(\d)\. {words}", menu)[1])


def feud(game, one, other, won_by=None):
    other.go_to(realm.room_id_of(one.entity))
    one.do(f"feud {realm.own_name(other.entity)}")
    challenge = other.read()
    other.do(f"feud {realm.own_name(one.entity)}")
    if won_by:
        befriend(game, won_by, game.world.existing(won_by.entity.peek(FeudComponent).regard_at_first))
    for player in (one, other):
        player.entity.get(FeudComponent).seconds_left = 1
    game.tick(to_ticks(5))
    return challenge


@pytest.fixture
def game():
    return village()


@pytest.fixture
def rivals(game):
    alba, bran = game.join("Alba"), game.join("Bran")
    law.appoint(game.world, alba.entity, "a test")
    return alba, bran


def test_the_seal_is_won_in_a_feud_once_in_a_week(game, rivals):
    alba, bran = rivals
    assert "The seal is at stake" in feud(game, bran, alba, won_by=bran)
    assert law.office_holder(game.world) is bran.entity
    assert alba.entity in ballot.candidates(game.world)
    assert "at stake" not in feud(game, alba, bran, won_by=alba)
    assert law.office_holder(game.world) is bran.entity


def test_an_order_is_torn_down_by_three_whom_it_vexed(game, rivals):
    alba, bran = rivals
    feud(game, alba, bran)
    asked_every_day(game)
    choose(alba, visit(game, alba, "smith", "talk smith", "yes"), "Lock up")
    assert re.search("fiddle is locked up.*0 of the 3.*such as", bran.do("feud"))
    game.dismiss(alba.entity)
    vexed = [npc for npc in electorate(game) if variables_of(npc).get("vexed_by")]
    for npc in vexed[:3]:
        choose(bran, visit(game, bran, npc.id, f"sway {realm.own_name(npc)}"), "Have them sign")
    assert "has torn down your order" in game.join("Alba").read()
    assert "sign against" not in visit(game, bran, vexed[3].id, f"sway {realm.own_name(vexed[3])}")


def test_a_result_says_who_changed_sides(game):
    alba = game.join("Alba")
    alba.do("stand for reeve")
    befriend(game, alba, [game["smith"]])
    assert "1 for you" in visit(game, alba, "smith", "canvass smith")
    game.world.resource(minds.Relationships).set("smith", alba.id, -20)
    hold_the_election(game)
    assert f"Since you last counted, {realm.own_name(game['smith'])} left you" in alba.read()


def test_a_canvass_weighs_few_and_keeps_the_rest_of_the_total(game, monkeypatch):
    alba = game.join("Alba")
    alba.do("stand for reeve")
    monkeypatch.setattr(view, "RECOUNTED", 2)
    friends = voters.roll(game.world)[-3:]
    befriend(game, alba, friends)
    assert "1 for you" in view.running_total(game.world, alba.entity, friends[:1])
    assert "2 for you" in view.running_total(game.world, alba.entity, friends[1:2])


@pytest.mark.parametrize(("then", "is_read"), [("look", True), ("unpin all", False)])
def test_villagers_read_a_tale_on_the_board_while_it_is_up(game, then, is_read):
    alba, bran = game.join("Alba"), game.join("Bran")
    alba.do("write Bran robbed Bess")
    alba.do(then)
    game.tick(to_ticks(11))
    assert ("reads your notice" in alba.read()) == is_read
    heard = game.world.resource(minds.KnowledgeManager).mind("beggar").about(bran.id)
    assert any(belief.source == alba.id for belief in heard) == is_read


def test_foul_means_run_out_for_the_day(game):
    alba = game.join("Alba")
    alba.do("stand for reeve")
    for npc in [each for each in electorate(game) if "dutiful" in each.tags and each.id != "reeve"][:4]:
        choose(alba, visit(game, alba, npc.id, f"canvass {realm.own_name(npc)}"), "Whisper")
    menu = visit(game, alba, "smith", "canvass smith")
    assert "being watched" in menu
    assert "Whisper" not in menu


def test_a_follower_keeps_their_word_until_wronged_or_the_count(game):
    alba, bran = game.join("Alba"), game.join("Bran")
    alba.do("stand for reeve")
    feud(game, alba, bran)
    choose(alba, visit(game, alba, "smith", "sway smith"), "Put your case")
    game.world.resource(minds.Relationships).set("smith", alba.id, -60)
    assert voters.leaning(game.world, game["smith"]).candidate is alba.entity

    ballot.open_a_ballot(game.world)
    assert voters.weigh(game.world, game["smith"], alba.entity).support < 0
    alba.do("stand for reeve")
    assert "You have the vote" in choose(alba, visit(game, alba, "smith", "sway smith"), "Thank them")

    knowledge = game.world.resource(minds.KnowledgeManager)
    knowledge.witness("smith", knowledge.claim(alba.id, "attacked", "smith"))
    assert voters.leaning(game.world, game["smith"]).candidate is not alba.entity


def test_a_good_turn_outweighs_a_word_and_is_proof_against_fair_speech(game):
    alba, bran = game.join("Alba"), game.join("Bran")
    for player in (alba, bran):
        player.do("stand for reeve")
    feud(game, alba, bran)
    choose(bran, visit(game, bran, "smith", "sway smith"), "Put your case")
    note_good_turn(game.world, alba.entity, game["smith"])
    assert voters.leaning(game.world, game["smith"]).candidate is alba.entity
    assert "Only a good turn" in visit(game, bran, "smith", "sway smith")


def test_a_beaten_player_is_told_who_won_and_has_one_fresh_count(game):
    alba, bran = game.join("Alba"), game.join("Bran")
    for player in (alba, bran):
        player.do("stand for reeve")
    for npc in [each for each in electorate(game) if each.id != "reeve"][:6]:
        note_good_turn(game.world, alba.entity, npc)
    hold_the_election(game)
    assert re.search("You lost to Reeve Avery. You beat Bran.*sends word.*fresh count", " ".join(alba.read().split()))
    assert "You lost to Reeve Avery and Alba" in " ".join(bran.read().split())
    assert len(voters.backers(game.world, alba.entity, electorate(game))) >= 6
    assert "1 hour" in alba.do("election")
    game.world.state(ballot.BallotComponent).result = ""
    hold_the_election(game)
    assert alba.entity not in ballot.candidates(game.world)


def test_a_whisper_can_be_aimed_at_a_player_who_does_not_lead(game):
    alba, bran = game.join("Alba"), game.join("Bran")
    for player in (alba, bran):
        player.do("stand for reeve")
    choose(alba, visit(game, alba, "weaver", "canvass agnes"), "Whisper that Bran")
    assert voters.weigh(game.world, game["weaver"], bran.entity).grievance


def test_the_timid_vote_for_a_rogue(game):
    alba = game.join("Alba")
    alba.do("stand for reeve")
    alba.entity.add(StandingComponent(infamy=Rung("rogue")))
    tell_everybody(game, alba.id, "cheated", "baker")
    polls.spread_word(game.world, alba.entity, electorate(game))
    assert len(voters.backers(game.world, alba.entity, electorate(game))) >= 5


def test_a_villager_says_who_runs_the_place_and_asks_what_a_thief_stole(game, rivals):
    alba, _ = rivals
    game.world.resource(minds.Relationships).set("beggar", alba.id, 20)
    assert re.search("'election'|stand for reeve", alba.do("ask nan who runs this place?"))
    alba.do("tell nan that Bran is a thief")
    assert "stole" in alba.do("tell nan a lantern")


def test_followers_leave_out_candidates_and_those_who_owe_the_rival(game, rivals):
    alba, bran = rivals
    feud(game, alba, bran)
    bran.entity.get(RivalryComponent).follower_ids = ["smith", "baker", "miller"]
    assert "Followers: you 3" in bran.do("feud")
    ballot.stand(game.world, game["baker"])
    note_good_turn(game.world, alba.entity, game["smith"])
    assert "Followers: you 1" in bran.do("feud")
    refusal = visit(game, bran, "baker", f"sway {realm.own_name(game['baker'])}")
    assert "standing myself" in refusal
    assert "1." not in refusal


def test_an_earlier_win_does_not_put_the_seal_at_stake_again_too_soon(game):
    alba, bran = game.join("Alba"), game.join("Bran")
    feud(game, alba, bran, won_by=alba)
    (wait,) = (each for each in game.world.having(WaitComponent).values() if "a feud" in str(each.peek(WaitComponent)))
    scope = rules.Scope.of(game.world, alba.entity, player=alba.entity)
    rules.perform([rules.Effect.read({"set": {"world.seal_fought_for": "1"}})], scope)
    game.world.resource(Runner).agenda.add(game.world.clock.tick + 1, wait)
    game.tick(2)
    assert not variables_of(alba.entity).get("feuds_won")
    law.appoint(game.world, alba.entity, "a test")
    assert "at stake" not in feud(game, bran, alba)


def ignore_a_challenge(game, challenger, holder):
    holder.go_to(realm.room_id_of(challenger.entity))
    challenger.do(f"feud {realm.own_name(holder.entity)}")
    challenger.entity.get(FeudComponent).seconds_left = 1
    game.tick(to_ticks(5))
    return game.world.peek_state(ballot.BallotComponent).poll_at


def test_a_holder_who_ignores_a_challenge_faces_an_early_count_once(game, rivals):
    alba, bran = rivals
    assert ignore_a_challenge(game, bran, alba) == ballot.count_in(game.world, 2)
    assert bran.entity in ballot.candidates(game.world)
    assert "unanswered, so the village votes" in alba.read()
    ballot.open_a_ballot(game.world)
    assert ignore_a_challenge(game, bran, alba) == ballot.count_in(game.world, 7)


def test_the_name_of_the_office_goes_with_the_seal(game, rivals):
    alba, _ = rivals
    game.tick()
    assert "Reeve Alba" in talk.line(game.world, game["smith"], "greet", alba.entity)
    assert realm.own_name(game["reeve"]) == "Avery"
    law.appoint(game.world, game["reeve"], "a test")
    game.tick()
    assert "Reeve" not in talk.line(game.world, game["smith"], "greet_friend", alba.entity)
    assert realm.own_name(game["reeve"]) == "Reeve Avery"


@pytest.mark.parametrize(("predicate", "can_clear"), [("threatened", True), ("stole", False)])
def test_refuting_sends_a_player_only_to_one_who_can_clear_them(game, predicate, can_clear):
    alba = game.join("Alba")
    knowledge = game.world.resource(minds.KnowledgeManager)
    if can_clear:
        tale = knowledge.claim(alba.id, predicate, "chandler")
    else:
        theft = knowledge.drafts.deed("thief", predicate, "a goblet", "chandler", "green")
        knowledge.witness("thief", theft)
        tale = minds.naming(game.world, theft, alba.id)
    knowledge.witness("beggar", tale)
    minds.tell(game.world, "beggar", alba.id, tale)
    game.tick()
    number = re.search(r"'refute (\d+)'", alba.read())[1]
    assert ("can say so" in visit(game, alba, "beggar", f"refute {number}")) == can_clear


def test_nobody_asks_about_the_toll_once_the_fund_has_been_tried(game):
    asked_every_day(game)
    alba = game.join("Alba")
    alba.do("stand for reeve")
    knowledge, docket = game.world.resource(minds.KnowledgeManager), game.world.resource(law.Docket)
    theft = next(each.claim for each in knowledge.mind("reeve").about("reeve") if each.claim.predicate == "stole")
    knowledge.witness("captain", theft)
    game.until(lambda: docket.covering(theft), to_ticks(60))
    docket.move(docket.covering(theft), law.Stage.CONVICTED)
    game.tick(to_ticks(31))
    assert "toll" not in visit(game, alba, "carter", "talk dickon")
    alba.go_to("forge_corner")
    assert "found him guilty" in alba.do("look hollow")
