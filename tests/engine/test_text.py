import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maid_server.engine.text import Tone, capital, clean, definite, did_you_mean, listing, paint, several, unpaint


@given(st.text())
def test_cleaned_text_has_no_control_code_but_line_breaks(text):
    assert all(char == "\n" or unicodedata.category(char) != "Cc" for char in clean(text))


def test_direction_overrides_are_removed_and_markup_is_left():
    assert clean("a\u202eb \x1b[2J{0} %s <b>") == "ab [2J{0} %s <b>"


@pytest.mark.parametrize(
    ("count", "name", "words"),
    [
        (1, "an apple", "an apple"),
        (3, "an apple", "3 apples"),
        (2, "a loaf of bread", "2 loaves of bread"),
        (2, "a watchman", "2 watchmen"),
        (2, "a tin box", "2 tin boxes"),
        (2, "a box with a red lid", "2 boxes with a red lid"),
        (2, "a potato", "2 potatoes"),
        (2, "a talisman", "2 talismans"),
        (2, "a wolf's tooth", "2 wolf's teeth"),
        (2, "a man-at-arms", "2 men-at-arms"),
        (2, "a sheep", "2 sheep"),
        (2, "a mine", "2 mines"),
        (2, "a potion (red)", "2 potions (red)"),
        (2, "a sack full of grain", "2 sacks full of grain"),
        (2, "Excalibur", "Excalibur (x2)"),
    ],
)
def test_several_things_are_counted_in_good_english(count, name, words):
    assert several(count, name) == words


def test_names_lists_and_capitals():
    assert (definite("an apple"), definite("Anna")) == ("the apple", "Anna")
    assert [listing("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert unpaint(capital(paint("a rat", Tone.PERSON))) == "A rat"


def test_only_a_close_word_is_suggested():
    assert did_you_mean("lantren", ["apple", "lantern"]) == " Did you mean 'lantern'?"
    assert did_you_mean("ogre", ["apple", "lantern"]) == ""
