"""What a detective is told follows what they have done."""

from maid_server import minds
from tests.story.law.assize import HOUR
from tests.story.law.test_confessions import caught, choose
from tests.story.law.test_fair_mysteries import Mystery


def test_the_advice_follows_the_inquiry_and_the_witness_says_what_she_saw():
    game = Mystery()
    game.report()
    assert "'ask NAME who has" in game.alba.do("case 1")
    assert "lied to you: Nan saw them at the Lane" in game.question("dickon", "nan")
    assert "Answer with a number" in game.at("dickon", "confront dickon")
    assert "You have evidence against Dickon" in game.alba.do(f"journal {game.entry}")
    assert "'accuse Dickon of case 1'" in game.alba.do("case 1")
    assert "No unsolved case fits" in game.at("hale", "accuse dickon of slander")
    assert "stole a thimble" in game.at("hale", "accuse dickon of theft")
    assert "To make it stick" in game.alba.do("case 1")
    assert "To clear the accused" in game.join("Bea").do("case 1")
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


def test_an_alibi_lasts_as_long_as_the_case_that_was_taken_up():
    game = caught()
    case = game.report()
    game.alba.do("take case 1")
    game.stay(30 * HOUR)
    game.docket.keep_fresh(case)
    alibis = game.knowledge.mind(game.alba.id).held(lambda claim: claim.predicate == minds.WAS_AT)
    assert min(each.claim.expires for each in alibis) >= game.docket.matter(case).expires
