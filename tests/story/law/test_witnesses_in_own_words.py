"""Questions put as a detective would put them get the answer that was asked for, from whoever was asked."""

import re

import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story.journal.mysteries.notes import Statement
from maid_server.story.journal.mysteries.witnesses import in_words
from tests.perception.combe import COMBE, rob_the_sleeping_hermit
from tests.story.law.test_verdicts import eyewitness, goods, with_a_warrant
from tests.support.game import Game


@pytest.fixture
def inquiry():
    """Pim robbed the hermit at 09:30. It is hours later, and Bo has the clues."""
    game = Game(COMBE)
    game.tick(TICKS_PER_HOUR // 2)
    rob_the_sleeping_hermit(game.world, game["pim"])
    game.tick(4 * TICKS_PER_HOUR)
    bo = game.join("Bo", room=realm.room_id_of(game["hermit"]))
    for line in ("investigate", "ask hermit who has red hair", "ask hermit who has hobnailed boots"):
        bo.do(line)
    number = re.search(r"(\d+)  Someone stole", bo.do("journal"))[1]
    return game, bo, f"journal {number}"


def question(game, player, npc_id, words):
    player.go_to(realm.room_id_of(game[npc_id]))
    return player.do(f"say {npc_id}, {words}")


def test_the_time_of_a_named_theft_is_the_time_asked_about(inquiry):
    game, bo, page = inquiry
    question(game, bo, "wat", "where were you at noon?")
    question(game, bo, "wat", "where were you when the spoon was stolen?")
    assert "Wat: at the Inn" in bo.do(page)


def test_asking_after_a_suspect_tests_their_alibi(inquiry):
    game, bo, page = inquiry
    question(game, bo, "wat", "where were you at 9:30?")
    question(game, bo, "keeper", "did you see Wat at 9:30?")
    question(game, bo, "pim", "where were you at 9:30?")
    question(game, bo, "dickon", "did you see Pim at 9:30?")
    assert re.search("Keeper: at the Inn.*, and saw Wat", bo.do(page))
    assert "Dickon was at the Stable, and you were not" in bo.do("confront pim with dickon")


def test_a_sighting_is_noted_before_the_suspect_has_given_an_account(inquiry):
    game, bo, page = inquiry
    question(game, bo, "keeper", "did you see Wat at 9:30?")
    assert re.search("Wat: no statement yet.*Keeper: at the Inn.*saw Wat", bo.do(page), re.DOTALL)


def test_somebody_who_is_still_here_has_been_seen(inquiry):
    game, bo, _ = inquiry
    assert "Wat was at the Inn" in question(game, bo, "keeper", "was Wat here all morning?")


def test_no_bystander_answers_for_somebody_absent_or_asleep(inquiry):
    game, bo, _ = inquiry
    assert "Nobody here answers to 'pim'" in bo.do("pim, did you steal the spoon?")
    realm.sleep(game.world, game["hermit"])
    assert "is asleep" in bo.do("hermit, who robbed you?")


@pytest.mark.parametrize("confesses", [True, False])
def test_only_somebody_who_confessed_in_court_owns_to_it_after(confesses):
    game, alba, charge = with_a_warrant()
    game.knowledge.witness("wat", charge)
    if confesses:
        game["wat"].add_tag("cowardly")
    goods(game, charge)
    eyewitness("hale")(game, charge)
    assert game.verdict().guilty
    answer = question(game, alba, "wat", "did you steal the thimble?")
    assert bool(re.search("You know that I did|owned to it", answer)) is confesses


def test_a_companion_on_the_road_is_named_once_and_a_suspect_at_every_turn():
    game = Game(COMBE)
    rooms = [realm.room_id_of(game[each]) for each in ("hermit", "dickon", "keeper")]
    saw = tuple(minds.Sighting(who, room, 10, 11) for room in rooms for who in ("wat", "pim"))
    statement = Statement("keeper", 0, 600, (minds.Stop(rooms[2], 300, 600, True, ()),), saw)
    words = in_words(game.world, statement, ["wat", "pim"], ["pim"])
    assert words.count("Wat") == 1
    assert words.count("Pim") == 3


def test_a_name_put_to_a_theft_is_of_the_stolen_spoon_and_points_to_the_clues(inquiry):
    _, bo, page = inquiry
    bo.do("tell hermit that pim stole the spoon from hermit at 9:30")
    number = re.search(r"(\d+)  Pim stole", bo.do("journal"))[1]
    assert re.search(rf"Clues in: +{page.split()[1]}: Someone stole", bo.do(f"journal {number}"))
