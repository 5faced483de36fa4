"""What someone types who has read nothing, in the default world."""

import pytest

from tests.support.game import Game


@pytest.fixture
def alba():
    return Game(None).join("Alba")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("hello", "Old Nan Tuppence says to you"),
        ("hi nan", "Old Nan Tuppence says to you"),
        ("say where is the inn?", "southeast"),
        ("ask nan", "[Journal 1:"),
        ("ask nan for help", "go and see Ysolde"),
        ("ask nan what should I do", "go and see Ysolde"),
        ("talk nan how do I become famous?", "who's looking"),
        ("help start", "Hear things"),
        ("go to the magpie", "Low beams"),
        ("enter inn", "Low beams"),
        ("go to forge", "For the Forge, go west twice, then north."),
        ("go to square", "You are there already."),
        ("go to the moon", "You cannot go that way."),
        ("give nan 2 coins", "You give 2 coins to Old Nan Tuppence."),
        ("give coin to nan", "You give 1 coin to Old Nan Tuppence."),
        ("where is ysolde", "'ask NAME where"),
        ("use lantern", "'wear'"),
        ("tell nan hello", "use 'talk'"),
        ("tell nan there is an ogre at the square", "The ogre was spotted near the Square."),
    ],
)
def test_a_natural_line_works_or_says_what_does(alba, line, reply):
    assert reply in alba.do(line)


def test_a_gift_can_name_its_receiver_first(alba):
    alba.do("get lantern")
    assert "You give a tin lantern to Old Nan Tuppence." in alba.do("give nan lantern")


def test_talk_between_players_is_left_alone_unless_it_names_a_villager():
    game = Game(None)
    alba, _ = game.join("Alba"), game.join("Bo")
    assert alba.do("say where is the inn?") == 'You say, "where is the inn?"'
    assert "southeast" in alba.do("say Nan, where is the inn?")


def test_an_entry_can_be_named_by_its_words_if_only_one_has_them(alba):
    alba.do("ask nan about the ogre")
    assert 'You tell Old Nan Tuppence, "The ogre was spotted' in alba.do("tell nan about the ogre")
    alba.do("tell nan that I killed the ogre")
    assert alba.do("tell nan about the ogre").startswith("Which one?")


def test_a_bad_entry_number_is_not_whispered_to_a_player():
    game = Game(None)
    alba, bo = game.join("Alba"), game.join("Bo")
    bo.read()
    assert "no entries" in alba.do("tell bo entry 9")
    assert bo.read() == ""
