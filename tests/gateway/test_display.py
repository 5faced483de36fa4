import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from maid_server.engine.text import Tone, paint, prose, unpaint
from maid_server.gateway.limits import address_of
from maid_server.gateway.text.display import Display
from maid_server.gateway.text.render import render
from maid_server.gateway.text.wrap import wrap


def test_colour_takes_no_room():
    line = " ".join(paint(word, Tone.THING) for word in ["aaaa", "bbbb", "cccc", "dddd", "eeee"])
    assert [unpaint(row) for row in wrap(line, 20)] == ["aaaa bbbb cccc dddd", "  eeee"]


def test_wide_characters_take_two_cells():
    assert wrap("村" * 15, 20, is_prose=True) == ("村" * 10, "村" * 5)


@pytest.mark.parametrize(
    "line, second",
    [
        ("one two three four five six seven", "  seven"),
        ("  one two three four five six seven", "  seven"),
        ("  - one two three four five six", "    six"),
        ("12. one two three four five six", "    six"),
        ("  look    one two three four five", "          five"),
        ("It is.  One two three four five", "  five"),
    ],
)
def test_later_rows_hang_under_the_indent_the_marker_or_the_last_column(line, second):
    assert wrap(line, 30)[1] == second


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(["a", "word", " ", "   ", " " * 30, "村", "e\u0301", "x" * 50, "\x1b[33m", "- "])),
    st.integers(20, 60),
)
def test_wrapping_fits_the_width_and_loses_only_spaces(pieces, width):
    line = "".join(pieces)
    rows = wrap(line, width)
    assert all(wcswidth(unpaint(row)) <= width for row in rows)
    assert "".join(rows).replace(" ", "") == line.replace(" ", "")


@given(st.integers(20, 90), st.sampled_from(["\u2800", "\u3164", "\xa0", "x", "x ", "👩\u200d🌾"]), st.integers(0, 200))
def test_no_padding_brings_words_to_the_start_of_a_row(width, pad, count):
    first, *later = render(f"Troll yawns. {pad * count} [chat] Boss: hi", Display(width=width)).decode().splitlines()
    assert all(row.startswith("  ") for row in later)
    assert all(sum(map(wcswidth, row)) <= width for row in [first, *later])


def test_the_worlds_own_prose_wraps_to_the_margin():
    for colour in (False, True):
        assert render(prose("aaaa " * 5), Display(colour=colour, width=20)) == b"aaaa aaaa aaaa aaaa\r\naaaa\r\n"


def test_colour_is_only_for_clients_that_show_it():
    text = paint("Square", Tone.TITLE)
    assert render(text, Display()) == b"Square\r\n"
    assert render(text, Display(colour=True)) == text.encode() + b"\r\n"


def test_ascii_mode_uses_the_nearest_plain_characters():
    assert render("“Café” — 2×3… ─█░ 村", Display(ascii=True)) == b'"Cafe" -- 2x3... -#. ?\r\n'


def test_screen_readers_get_no_bars_or_boxes():
    assert render("│ hunger ██░░ 50%", Display(screenreader=True)) == b" hunger  50%\r\n"


def test_no_text_can_put_the_byte_255_on_the_wire():
    assert b"\xff" not in render("ÿ\udcff\uffff", Display())


def test_an_ipv6_network_counts_as_one_address():
    assert address_of("2001:db8::1") == address_of("2001:db8::ffff:2") != address_of("2001:db8:0:1::1")
    assert address_of("::ffff:192.0.2.7") == address_of("192.0.2.7")
