from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maid_server.gateway.text.lines import MAX_LINE_BYTES, LineSplitter


def split(*packets):
    splitter = LineSplitter()
    return [line for packet in packets for line in splitter.feed(packet)]


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r\0", b"\r"])
def test_each_line_end_makes_one_line_wherever_the_packets_divide(end):
    data = b"look" + end + end + b"north" + end
    for cut in range(1, len(data)):
        assert split(data[:cut], data[cut:]) == ["look", "", "north"]


@pytest.mark.parametrize("eraser", [b"\b", b"\x7f"])
def test_backspace_erases_one_character(eraser):
    assert split(b"lp" + eraser + b"ook\n") == ["look"]
    assert split(eraser * 3 + "café".encode() + eraser + b"e\n") == ["cafe"]


def test_bytes_that_are_not_utf8_become_replacement_characters():
    assert split(b"say caf\xe9\n") == ["say caf\ufffd"]


def test_a_character_may_be_split_between_packets():
    assert split(b"caf\xc3", b"\xa9\n") == ["café"]


def test_control_codes_arrow_keys_and_direction_overrides_are_dropped():
    assert split("say a\x1b[2Jb\x07c\x9bd\u202ee\x1b[A\x1b\n".encode()) == ["say abcde"]


def test_a_long_line_is_refused_once_and_before_it_ends():
    assert split(b"x" * MAX_LINE_BYTES + b"\n") == ["x" * MAX_LINE_BYTES]
    assert split(b"x" * (MAX_LINE_BYTES + 1)) == [None]
    assert split(b"x" * (MAX_LINE_BYTES + 1) + b"\nlook\n") == [None, "look"]
    assert split(*[b"x" * 2000] * 50, b"\r", b"\nlook\n") == [None, "look"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([b"\r", b"\n", b"\0", b"a", b"\b", b"\xc3", b"\xa9", b"x" * 3000])), st.data())
def test_how_input_is_divided_never_matters(pieces, data):
    whole = b"".join(pieces)
    cuts = sorted({0, len(whole), *data.draw(st.lists(st.integers(0, len(whole))))})
    assert split(*(whole[start:end] for start, end in pairwise(cuts))) == split(whole)
