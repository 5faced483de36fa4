"""What a detective is told follows what they have done."""

from maid_server.story import law
from tests.story.law.assize import HOUR
from tests.story.law.test_confessions import caught, choose
from tests.story.law.test_fair_mysteries import Mystery


def test_a_lie_that_was_put_to_the_liar_reaches_the_court_and_the_witness_says_what_she_saw():
    game = Mystery(["light_fingered"])
    game.report()
    assert "'take case 1'" in game.alba.do("case 1")
    game.question("dickon", "nan")
    game.confront("dickon")
    assert "No unsolved case fits" in game.at("hale", "accuse dickon of slander")
    assert "stole a thimble" in game.at("hale", "accuse dickon of theft")
    assert "'summon NAME for 1'" in game.alba.do("case 1")
    assert any(line.startswith("Nan:") and "at the Lane" in line for line in game.verdict().transcript)


def test_a_case_can_be_asked_about_by_number_and_the_culprit_gives_nothing_away():
    game = Mystery()
    game.report()
    assert "Unsolved" in game.at("hale", "ask hale about case 1")
    assert "no case 9" in game.at("hale", "ask hale about case 9")
    assert "the watch" in game.at("osk", "ask osk about case 1").lower()
    assert "I stole" not in game.at("dickon", "ask dickon about case 1")
    assert game.named() == []


def test_sending_a_culprit_to_the_watch_earns_the_courts_thanks():
    game = caught()
    choose(game, game.confront("dickon"), "Go to the watch")
    game.wait_for(game.alba, "The court thanks you by name")


def test_a_case_that_was_taken_up_is_as_its_player_left_it():
    game = caught()
    case = game.report()
    game.alba.do("take case 1")
    game.dismiss(game.alba.entity)
    for _ in range(4):
        game.stay(23 * HOUR)
        game.tick(HOUR)
    game.alba = game.join("Alba", room="hut")
    assert case.stage is law.Stage.OPEN and not case.suspects
    assert "Whoever it was left" in game.alba.do("investigate")
    assert "Go to the watch" in game.confront("dickon")


def test_a_hint_points_at_a_statement_and_leaves_the_witness_to_be_found():
    game = Mystery()
    game.question("dickon")
    assert "yet to 'question'" in game.alba.do("hint")
    game.question("nan")
    hint = game.alba.do("hint")
    assert "Dickon" in hint and "Nan" not in hint


def test_a_bare_accusation_is_not_of_a_crime_that_the_player_has_traced_to_another():
    game = Mystery()
    game.report()
    game.knowledge.witness(game.alba.entity.id, game.fact)
    assert "No unsolved case fits" in game.at("hale", "accuse osk")
    assert "Osk stole a thimble" in game.at("hale", "accuse osk of case 1")
