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
        ("go to forge", "You set off for the Forge: west twice, then north."),
        ("go to square", "You are there already."),
        ("go to the moon", "You cannot go that way."),
        ("give nan 2 coins", "You give 2 coins to Old Nan Tuppence."),
        ("give coin to nan", "You give 1 coin to Old Nan Tuppence."),
        ("where is ysolde", "'ask NAME where"),
        ("use lantern", "'wear'"),
        ("tell nan hello", "Old Nan Tuppence says to you"),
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


def test_he_and_she_mean_whoever_was_last_spoken_of(alba):
    assert "mean" in alba.do("tell nan that he stole the lantern")
    alba.do("ask nan about jory")
    assert '"Jory Tope stole a tin lantern."' in alba.do("tell nan that he stole the lantern")
    alba.do("tell nan that Pim hit Lob")
    assert "Pim or Lob?" in alba.do("tell nan that he robbed you")


def test_someone_just_named_is_not_named_again(alba):
    assert "Old Nan Tuppence does not believe that Pim robbed her." in alba.do("tell nan that Pim robbed you")


def test_the_first_stories_heard_seem_true(alba):
    alba.do("ask nan about news")
    alba.do("ask nan about the ogre")
    assert "unproven" not in alba.do("journal")


def test_a_fight_is_not_taken_for_a_first_story():
    game = Game(None)
    alba = game.join("Alba")
    alba.do("attack nan")
    game.tick(4)
    assert "first story" not in alba.read()
