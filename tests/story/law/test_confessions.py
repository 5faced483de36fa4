"""Dickon has stolen the thimble from Agnes, and Nan saw him on the way."""

import re

from maid_server import minds, realm, rules
from maid_server.story import law
from tests.story.law.assize import HOUR
from tests.story.law.test_fair_mysteries import Mystery


def caught(tags=()):
    game = Mystery(tags)
    thimble = game[game.fact.object]
    realm.transfer(game.world, thimble, game["dickon"])
    thimble.get(realm.HeldComponent).stolen_from = "agnes"
    game.question("dickon", "nan")
    return game


def choose(game, shown, words):
    return game.alba.do(re.search(rf"(\d)\. .*{words}", shown)[1])


def has_thimble(game, npc_id):
    return any("thimble" in item.id for item in realm.things_in(game.world, game[npc_id]))


def test_a_culprit_gives_the_belief_that_moved_them_and_gives_it_again():
    game = caught()
    scope = rules.Scope.of(game.world, game["dickon"])
    rules.perform([rules.Effect.read({"news": {"subject": "self", "predicate": "owes", "object": "tom"}})], scope)
    in_debt = rules.check([rules.Condition.read({"believes": {"subject": "self", "predicate": "owes"}})], scope)
    rules.perform([rules.Effect.read({"burgle": "agnes", "goods": ["thimble"]})], in_debt.scope)
    assert "I owe money to Tom" in game.confront("dickon")
    for asking in (
        "ask dickon why",
        "ask dickon why he stole the thimble",
        "ask dickon why did you do it?",
        "say but why?",
    ):
        assert "I owe money to Tom" in game.alba.do(asking)


def test_a_confession_is_not_taken_back():
    game = caught()
    game.confront("dickon")
    for line in (
        "tell dickon that dickon stole the thimble",
        f"question dickon about {game.entry}",
        "confront dickon about " + game.entry,
    ):
        assert re.search("You know that I did|owned to it", game.alba.do(line))
    assert "told you the worst" in game.alba.do("search dickon")


def test_mercy_gives_the_thing_back_ends_the_case_and_makes_a_friend():
    game = caught()
    case = game.report()
    assert not has_thimble(game, "agnes")
    choose(game, game.confront("dickon"), "Make it good")
    assert has_thimble(game, "agnes")
    assert case.stage is law.Stage.DROPPED
    assert minds.confides(game.world, "dickon", game.alba.id)
    assert "Answer with a number" not in game.confront("dickon")
    game.stay(12 * 600)
    game.wait_for(game.alba, "carrying water for Agnes")


def test_one_who_is_turned_in_goes_to_the_watch_and_is_convicted():
    game = caught()
    choose(game, game.confront("dickon"), "Go to the watch")
    trial = game.verdict()
    assert (trial.accused_id, trial.guilty, trial.confessed) == ("dickon", True, True)


def test_blackmail_pays_and_leaves_no_room_for_mercy():
    game = caught()
    realm.earn(game["dickon"], 10)
    before = realm.coins_of(game.alba.entity)
    choose(game, game.confront("dickon"), "Blackmail")
    assert realm.coins_of(game.alba.entity) > before
    assert "Make it good" not in game.confront("dickon")
    assert "stole a thimble" in game.alba.do("blackmail dickon")


def test_a_grasping_culprit_buys_silence_once():
    game = caught(["greedy"])
    realm.earn(game["dickon"], 40)
    before = realm.coins_of(game.alba.entity)
    game.confront("dickon")
    game.alba.do("search dickon")
    choose(game, game.alba.do("confront dickon"), "Take the 15 coins")
    assert realm.coins_of(game.alba.entity) == before + 15
    assert "Answer with a number" not in game.confront("dickon")


def test_a_shifty_culprit_points_at_another_suspect():
    game = caught(["cowardly"])
    assert re.search("Wat|Osk|Lob", game.confront("dickon"))
    assert game.named() == []


def test_a_hardened_culprit_gives_in_when_the_goods_are_found():
    game = caught(["light_fingered"])
    assert "it will take more" in game.confront("dickon")
    game.alba.do("search dickon")
    assert "Go to the watch" in game.confront("dickon")


def test_a_culprit_waits_for_the_answer():
    game = caught()
    realm.teleport(game.world, game["dickon"], "cave")
    game.confront("dickon")
    game.tick(150)
    assert game.room_of("dickon") == "cave"


def test_a_culprit_still_waits_while_the_player_sees_to_something_else():
    game = caught()
    realm.teleport(game.world, game["dickon"], "barn")
    shown = game.confront("dickon")
    game.alba.do("talk osk")
    game.tick(HOUR)
    assert "You choose" in choose(game, shown, "Go to the watch")


def test_a_choice_is_refused_in_words_once_the_culprit_has_gone():
    game = caught()
    shown = game.confront("dickon")
    realm.teleport(game.world, game["dickon"], "cave")
    assert "no longer" in choose(game, shown, "Go to the watch")


def test_a_confession_to_the_watch_takes_back_the_alibi_that_it_was_given():
    game = caught()
    case = game.report()
    game.alba.do("take case 1")
    alibi = minds.alibi_in(game.world, minds.account(game.world, game["dickon"], game.fact.tick))
    minds.assert_to(game.world, game["dickon"], game["hale"], alibi)
    realm.teleport(game.world, game["dickon"], game.room_of("hale"))
    choose(game, game.confront("dickon"), "Go to the watch")
    game.tick(200)
    assert case.accused_id == "dickon"


def test_a_hearing_is_put_off_for_an_absent_detective_only_once():
    game = caught()
    case = game.report()
    game.alba.do("take case 1")
    choose(game, game.confront("dickon"), "Go to the watch")
    game.wait_for(game.alba, "arrested for")
    for news in ("put off until you were back", "thanks you by name"):
        game.dismiss(game.alba.entity)
        game.stay(law.custody_of(game["dickon"]).heard_at - game.world.clock.tick)
        game.tick(2 * HOUR)
        game.alba = game.join("Alba")
        assert news in game.alba.read()
        if case.is_live:
            game.wait_for(game.alba, "fetched back")
    assert case.stage is law.Stage.CONVICTED


def test_a_villager_who_pleads_guilty_is_not_acquitted_on_the_oaths_of_friends():
    game = caught()
    case = game.report()
    choose(game, game.confront("dickon"), "Go to the watch")
    game.wait_for(game.alba, "arrested for")
    for friend_id in ("maud", "tom", "wat"):
        minds.assert_to(game.world, game[friend_id], game["avery"], game.fact, -1.0)
    game.wait_for(game.alba, "guilty of theft")
    assert case.stage is law.Stage.CONVICTED
