"""News that touches a villager, grievances, and lines that are given a rest."""

import pytest

from maid_server import autonomy, minds
from maid_server.story.talk import Conversations, Phrasebook
from maid_server.story.talk.phrasebook import FLOURISH_GAP
from maid_server.story.talk.tact import AIRING_GAP
from tests.story.talk.test_tact import is_worded_as


@pytest.fixture
def guest(game):
    return game.join("Alba", room="inn")


@pytest.mark.parametrize(
    ("tie", "occasion"), [("husband", "told_betrayed"), ("son", "told_kin_courting"), ("", "told_replaced")]
)
def test_news_of_a_love_is_taken_by_what_the_lover_is_to_the_hearer(game, guest, tie, occasion):
    game.world.resource(minds.Kin).set(game["maud"], game["garrick"], tie)
    said = guest.do("tell maud that garrick loves edda")
    assert is_worded_as(game, said, "maud", occasion, kin=tie, name="Edda")


@pytest.mark.parametrize(("line", "occasion"), [("edda", "told_jilted"), ("her", "told_loved_back")])
def test_a_secret_love_shows(game, guest, line, occasion):
    game.knows("maud", "maud", "loves", "garrick", secret=True)
    said = guest.do(f"tell maud that garrick loves {line}")
    name = {"edda": "Edda", "her": "Garrick"}[line]
    assert is_worded_as(game, said, "maud", occasion, name=name)
    assert "maud loves garrick" not in game.held_by(guest)


def test_a_victim_reproaches_the_player_once(game, guest):
    game.hears("maud", "wren", 0.6, guest.id, "insulted", "maud")
    assert is_worded_as(game, guest.do("talk maud"), "maud", "reproach", fact="you insulted me", you="Alba")
    assert "insulted" not in guest.do("talk maud")


def test_a_reproach_is_not_repeated_days_later_but_a_new_wrong_earns_one(game, guest):
    def reproaches():
        return game.world.resource(Conversations).answering(game["maud"], guest.entity).add_reproach()

    game.knows("maud", guest.id, "robbed", "maud")
    assert reproaches()
    game.world.clock.tick += AIRING_GAP + 1
    assert minds.grievance(game.world, "maud", guest.id)
    assert not reproaches()
    game.knows("maud", guest.id, "attacked", "maud")
    assert reproaches()


def test_a_liar_is_told_which_tale_was_false(game, guest):
    game.knows("maud", "garrick", "robbed", "maud", confidence=-1.0)
    guest.do("tell maud that garrick robbed you")
    assert is_worded_as(game, guest.do("talk maud"), "maud", "reproach_tale", fact="Garrick robbed me", you="Alba")
    said = guest.do("tell maud that wren robbed edda")
    assert is_worded_as(game, said, "maud", "told_false_before", fact="Garrick robbed me")


def test_a_confrontation_says_what_it_is_about_and_a_late_rescuer_says_nothing(game, guest):
    game.hears("maud", "wren", 0.9, guest.id, "robbed", "edda")
    guest.read()
    game.world.events.emit(autonomy.NPCBarkEvent("maud", "inn", "rescue", guest.id))
    assert guest.read() == ""
    game.world.events.emit(autonomy.NPCBarkEvent("maud", "inn", "confront", guest.id))
    assert "robbed Edda" in guest.read()


def test_a_flourish_is_heard_once(game, guest):
    game.hears("maud", "garrick", 0.9, "goblins", "robbed", "edda")
    said = ""
    for _ in range(8):
        said += guest.do("ask maud about goblins")
        game.tick(FLOURISH_GAP)
    assert said.lower().count("goblins robbed edda") >= 8
    for line in game.world.resource(Phrasebook).lines(game["maud"], "fact_sure"):
        assert said.lower().count(line.format(fact="goblins robbed Edda", source="Garrick").lower()) == 1


def test_nobody_has_their_own_doings_from_another(game, guest):
    game.hears("maud", "garrick", 0.9, "maud", "helped", "edda")
    said = guest.do("ask maud about edda")
    assert "I helped Edda" in said
    assert "Garrick" not in said


def test_a_statement_with_an_unknown_place_is_not_made(game, guest):
    assert "no place called 'castle'" in guest.do("tell maud that garrick robbed edda at the castle")
    assert "garrick robbed edda" not in game.held_by(game["maud"])


def test_a_line_that_opens_with_a_long_name_is_said(game, alba):
    assert "Old Wren says to you" in alba.do("Old Wren, who are you?")


def test_nobody_is_ashamed_to_have_believed_that_their_kin_was_wronged(game, guest):
    game.world.resource(minds.Kin).set(game["maud"], game["edda"], "daughter")
    assert is_worded_as(
        game, guest.do("tell maud that wren robbed edda"), "maud", "told_kin_wronged", kin="daughter", name="Old Wren"
    )
    said = guest.do("tell maud that wren did not rob edda")
    assert not is_worded_as(game, said, "maud", "told_kin_cleared", kin="daughter", name="Old Wren")


def test_a_confrontation_with_no_charge_promises_none(game, guest):
    guest.read()
    game.world.events.emit(autonomy.NPCBarkEvent("maud", "inn", "confront", guest.id))
    assert is_worded_as(game, guest.read(), "maud", "warn_off", you="Alba")
