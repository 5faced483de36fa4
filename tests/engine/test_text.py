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
