"""Two players' feud, prying for secrets, and hard words."""

import re
from pathlib import Path

import pytest

from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_HOUR, to_ticks
from maid_server.story.elections import voters
from maid_server.story.secrets.feuds import FeudComponent
from tests.support.errands import renown, visit
from tests.support.game import Game

BEAT = 20


@pytest.fixture
def rivals(game):
    alba = game.join("Alba")
    bran = game.join("Bran")
    alba.do("feud bran")
    assert "You 0, Alba 0" in bran.do("feud alba")
    for player in (alba, bran):
        realm.earn(player.entity, 50)
    return alba, bran


def choose(player, menu, words):
    return player.do(re.search(rf"(\d)\. {words}", menu)[1])


def score(game, player):
    game.tick(BEAT)
    player.read()
    return player.do("feud")


def run_out(game, *players):
    for player in players:
        player.entity.get(FeudComponent).seconds_left = 1
    game.tick(BEAT)


def test_a_feud_needs_the_consent_of_both(game):
    alba = game.join("Alba")
    bran = game.join("Bran")
    alba.do("feud bran")
    assert "challenges you" in bran.read()
    assert "for them to take it up" in alba.do("feud bran")
    assert "That is for a feud" in visit(game, alba, "keeper", "sway maud")
    assert not bran.entity.has(FeudComponent)


def test_a_lie_wins_a_judge_and_the_forfeit(game, rivals):
    alba, bran = rivals
    visit(game, alba, "keeper", "tell maud that bran robbed jory")
    assert re.search("For you: .*Maud", score(game, alba))
    purse = realm.coins_of(bran.entity)
    support = voters.weigh(game.world, game["keeper"], alba.entity).support
    run_out(game, alba, bran)
    assert re.search("Time is up.*For you: .*Maud.*takes your part", alba.read(), re.DOTALL)
    assert voters.weigh(game.world, game["keeper"], alba.entity).support > support + 0.2
    assert realm.coins_of(bran.entity) == purse - 20
    assert "return match" in bran.read()
    assert not alba.entity.has(FeudComponent)


def test_whoever_is_behind_can_win_a_judge_back(game, rivals):
    alba, bran = rivals
    visit(game, alba, "keeper", "tell maud that bran robbed jory")
    game.tick(BEAT)
    choose(bran, visit(game, bran, "keeper", "sway maud"), "Wonder aloud")
    assert "Against you" not in score(game, bran)
    assert "Alba has lost" in alba.read()
    assert "heard enough" in bran.do("sway maud")


def test_a_bribe_can_be_dug_up(game, rivals):
    alba, bran = rivals
    choose(alba, visit(game, alba, "debtor", "sway jory"), "Slip")
    assert re.search("For you: .*Jory", score(game, alba))
    assert "to take sides" in choose(bran, visit(game, bran, "debtor", "sway jory"), "Fish") + bran.read()


def test_a_backer_goes_and_speaks_for_you(game, rivals):
    alba, _ = rivals
    choose(alba, visit(game, alba, "debtor", "sway jory"), "Slip")
    game.tick(BEAT)
    alba.entity.get(FeudComponent).deaf_until.clear()
    choose(alba, visit(game, alba, "debtor", "sway jory"), "Have them")
    game.tick(2 * TICKS_PER_HOUR)
    assert "has been speaking up for you" in alba.read()
    assert len(alba.entity.peek(FeudComponent).backer_ids) == 2


def test_nothing_moves_while_a_rival_is_away(game, rivals):
    alba, bran = rivals
    visit(game, alba, "keeper", "tell maud that bran robbed jory")
    purse = realm.coins_of(bran.entity)
    game.dismiss(bran.entity)
    run_out(game, alba, bran)
    assert "waits until you are both here" in alba.do("feud")
    assert "drop" in alba.do("peace")
    assert realm.coins_of(bran.entity) == purse
    assert not bran.entity.has(FeudComponent)


def test_peace_with_an_old_rival_leaves_their_challenge_to_another(game, rivals):
    alba, bran = rivals
    run_out(game, alba, bran)
    corin = game.join("Corin")
    corin.go_to(realm.room_id_of(bran.entity))
    bran.do("feud corin")
    assert "drop" in alba.do("peace")
    assert bran.entity.peek(FeudComponent).rival_id == corin.id


def test_peace_takes_two(game, rivals):
    alba, bran = rivals
    alba.do("peace")
    assert "Your offer stands" in alba.do("peace")
    assert "have made peace" in bran.do("make peace")
    assert not alba.entity.has(FeudComponent)


def test_a_secret_can_be_bought_once(game):
    alba = game.join("Alba")
    realm.earn(alba.entity, 50)
    knowledge = game.world.resource(minds.KnowledgeManager)
    secret = knowledge.claim("suitor", "cheated", "keeper")
    knowledge.witness("debtor", secret)
    knowledge.set_secret("debtor", secret)
    home = realm.room_id_of(game["suitor"])
    realm.teleport(game.world, game["suitor"], realm.room_id_of(game["debtor"]))
    assert "when they are apart" in visit(game, alba, "debtor", "pry jory")
    realm.teleport(game.world, game["suitor"], home)
    choose(alba, visit(game, alba, "debtor", "pry jory"), "Hold out")
    assert knowledge.confidence(alba.id, secret) > 0
    assert "Hold out" not in alba.do("pry jory")


@pytest.mark.parametrize("verb", ["insult", "threaten"])
def test_hard_words_cannot_be_repeated_at_once(game, verb):
    alba = game.join("Alba")
    assert "You say to" in visit(game, alba, "keeper", f"{verb} maud")
    assert "stopped listening" in alba.do(f"{verb} maud")


def test_a_menu_that_is_not_answered_does_not_cost_the_turn(game, rivals):
    alba, _ = rivals
    visit(game, alba, "debtor", "sway jory")
    choose(alba, alba.do("sway jory"), "Flatter")
    assert "heard enough" in alba.do("sway jory")


def test_both_are_told_what_tale_moved_a_judge(game, rivals):
    alba, bran = rivals
    visit(game, alba, "keeper", "tell maud that bran robbed jory")
    game.tick(BEAT)
    assert "The talk is that Bran robbed Jory" in bran.read()


def test_whoever_is_convicted_of_slandering_their_rival_loses():
    game = Game(Path("content"))
    alba = game.join("Alba")
    bran = game.join("Bran")
    alba.do("feud bran")
    bran.do("feud alba")
    visit(game, bran, "innkeeper", "tell bess that alba attacked nan")
    visit(game, alba, "innkeeper", "ask bess about me")
    number = re.search(r"(\d+)  You attacked", alba.do("journal"))[1]
    assert "knows it for slander" in visit(game, alba, "beggar", f"refute {number}")
    game.until(lambda: not bran.entity.has(FeudComponent), 3000)
    assert re.search("Bran stands guilty of wronging Alba.*takes your part", alba.read(), re.DOTALL)


def test_making_peace_over_and_over_does_not_wash_away_a_grudge(game, rivals):
    alba, bran = rivals
    ties = game.world.resource(minds.Relationships)
    ties.move("keeper", alba.id, friendliness=-60)
    for _ in range(3):
        alba.do("peace")
        assert "have made peace" in bran.do("peace")
        alba.do("feud bran")
        bran.do("feud alba")
    assert ties.friendliness("keeper", alba.id) == pytest.approx(-60)
    assert ties.friendliness("debtor", alba.id) > 0


def test_a_challenge_that_is_not_taken_up_lapses(audited):
    alba = audited.join("Alba")
    bran = audited.join("Bran")
    alba.do("feud bran")
    audited.skip(to_ticks(14 * 60))
    assert alba.entity.has(FeudComponent)
    audited.skip(to_ticks(60) + BEAT)
    bran.do("feud alba")
    assert "challenges you" in alba.read()


def test_feuds_that_are_arranged_earn_no_more_fame_than_one(game, rivals):
    alba, bran = rivals
    fame = []
    for _ in range(3):
        judge_id = next(iter(alba.entity.peek(FeudComponent).regard_at_first))
        game.world.resource(minds.Relationships).move(judge_id, alba.id, friendliness=20)
        run_out(game, alba, bran)
        assert "takes your part" in alba.read()
        fame.append(renown(game, alba)[0])
        alba.do("feud bran")
        bran.do("feud alba")
    assert 0 < fame[0] == pytest.approx(fame[-1], rel=0.2)


def test_an_appeal_shows_its_effect(game, rivals):
    alba, _ = rivals
    assert re.search(
        r"With .*: you \+[1-9]\d*, Bran \+0", choose(alba, visit(game, alba, "debtor", "sway jory"), "Slip")
    )


def test_a_rival_hears_at_login_who_was_won_and_what_was_said(game, rivals):
    alba, bran = rivals
    run_out(game, alba, bran)
    game.dismiss(bran.entity)
    assert "Followers: you 1, Bran 0" in choose(alba, visit(game, alba, "debtor", "sway jory"), "Slip")
    visit(game, alba, "keeper", "tell maud that bran robbed jory")
    news = game.join("Bran").read()
    assert re.search("Newly won by Alba: .*Jory", news)
    assert "had it from Alba that you robbed Jory" in news
    assert "to take sides" not in news


def test_an_appeal_counts_with_a_judge_who_is_already_fond_but_only_so_far(game):
    alba, bran = game.join("Alba"), game.join("Bran")
    ties = game.world.resource(minds.Relationships)
    ties.set(game["debtor"].id, alba.id, 70)
    realm.earn(alba.entity, 50)
    alba.do("feud bran")
    bran.do("feud alba")
    rises = []
    for _ in range(5):
        alba.entity.get(FeudComponent).deaf_until.clear()
        shown = choose(alba, visit(game, alba, "debtor", "sway jory"), "Slip")
        rises.append(int(re.search(r"you ([+-]\d+)", shown)[1]))
    assert 8 <= rises[0] < rises[1]
    assert rises[-1] <= rises[-2] < 60
    assert ties.tie(game["debtor"].id, alba.id).friendliness <= 70
    assert re.search("For you: .*Jory", score(game, alba))


@pytest.mark.parametrize("lie", ["defamed", "slandered", "lied_to"])
def test_flattery_is_lost_on_whoever_believes_the_speaker_a_liar(game, rivals, lie):
    alba, bran = rivals
    game["keeper"].add_tag("sociable")
    story = {"learn": {"subject": "player", "predicate": lie, "object": "debtor"}}
    rules.perform([rules.Effect.read(story)], rules.Scope.of(game.world, "keeper", player=bran.entity))
    ties = game.world.resource(minds.Relationships)
    for player, is_moved in ((alba, True), (bran, False)):
        menu = visit(game, player, "keeper", "sway maud")
        before = ties.friendliness("keeper", player.id)
        assert ("liar" in choose(player, menu, "Flatter")) != is_moved
        assert (ties.friendliness("keeper", player.id) > before) == is_moved


def test_accusing_the_teller_of_a_tale_charges_the_slander_and_not_the_deed():
    game = Game(Path("content"))
    alba = game.join("Alba")
    bran = game.join("Bran")
    visit(game, bran, "innkeeper", "tell bess that alba attacked nan")
    visit(game, alba, "innkeeper", "ask bess about me")
    number = re.search(r"(\d+)  You attacked", alba.do("journal"))[1]
    for words in (f"entry {number}", number):
        assert f"'refute {number}'" in " ".join(visit(game, alba, "reeve", f"accuse bran of {words}").split())
    visit(game, alba, "beggar", f"refute {number}")
    assert "Bran made up a wicked lie" in visit(game, alba, "reeve", "accuse bran of slander")
