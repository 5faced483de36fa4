"""The court and its witnesses say what they mean."""

from unittest.mock import patch

from maid_server import minds
from maid_server.story.law.court import testimony
from tests.story.law.assize import HOUR, Assize, dickon_steals_unseen
from tests.story.law.test_verdicts import eyewitness, with_a_warrant


def test_the_list_of_oaths_shows_a_denial_as_a_denial():
    game, alba, charge = with_a_warrant()
    game.knowledge.witness(alba.id, charge)
    alba.go_to("green")
    game.wait_for(alba, "Now is your turn")
    command = alba.do("testify").split("'")[-2]
    assert "Wat stole" in alba.do("testify")
    alba.do(command.replace("testify", "dispute"))
    assert "Wat did not steal" in alba.do("testify")
    assert "Wat did not steal" in alba.do(command)


def test_a_witness_against_the_convicted_is_not_said_to_be_grounds_for_appeal():
    game, alba, charge = with_a_warrant()
    eyewitness("maud")(game, charge)
    assert game.verdict().guilty
    game.knowledge.witness("osk", charge)
    alba.go_to(game.room_of("osk"))
    answer = alba.do("summon osk for 1")
    assert "will not reopen the case" in answer and "'appeal 1'" not in answer


def test_a_witness_who_saw_the_accused_for_part_of_the_time_does_not_swear_that_they_never_came():
    game = Assize()
    game.tick(HOUR)
    dickon_steals_unseen(game)
    game.verdict(ticks=8 * HOUR)
    case = game.docket.get(1)
    charge = testimony.charge_in(game.world, case)

    def sworn(sightings):
        with patch.object(minds, "sightings", return_value=sightings):
            said = testimony.Testimony("nothing")
            testimony._add_where_the_accused_was(game.world, game["osk"], case, game.docket.matter(case), said)
        return testimony.in_words(game.world, game["osk"], case, charge, said)

    assert "Dickon was not there." in sworn([])
    assert "Dickon was not there the whole time." in sworn([minds.Sighting("dickon", "barn", 0, 1)])


def test_what_a_player_found_out_is_not_sworn_as_somebodys_word():
    game, alba, charge = with_a_warrant()
    game.knowledge.find_out(game.knowledge.mind(alba.id), charge, "@a false alibi", 0.75)
    alba.go_to("green")
    game.wait_for(alba, "Now is your turn")
    assert 'You swear, "Wat stole' in alba.do(alba.do("testify").split("'")[-2])
