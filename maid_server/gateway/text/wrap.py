"""Wrapping a line to a screen: colour takes no room, wide characters take two cells, and indents hang.

A line's later rows are always indented, unless it is marked as the world's own prose. Only the server can therefore
put words at the start of a row: no padding lets a player's words pass for a line of chat or an announcement.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from maid_server.engine.text import unpaint

_LEAST_HANG = 2
_WIDENER = "\N{VARIATION SELECTOR-16}"  # it widens the character before it
_WORD = re.compile("( *)([^ ]+)")
_CELL = re.compile("\x1b\\[[0-9;]*m|.")
_COLUMNS = re.compile(r".*[^ .!?]  +(?=[^ ])")
_INDENT = re.compile(r" *(?:(?:[-*•]|\d+[.)]) +)?")


def cells(text: str) -> int:
    """How much of a row `text` can fill. Some terminals join a sequence of emoji into one, and some do not."""
    if "\x1b" in text:
        text = unpaint(text)
    if text.isascii():
        return len(text)
    import wcwidth  # slow, so left for telnetlib3 to import while the game is loading

    apart = sum(1 if character == _WIDENER else abs(wcwidth.wcwidth(character)) for character in text)
    return max(wcwidth.wcswidth(text), apart)


@lru_cache(maxsize=2048)
def wrap(line: str, width: int, is_prose: bool = False) -> tuple[str, ...]:
    """Break `line` between words. Later rows start under its indent, its list marker's text or its last column."""
    if cells(line) <= width:
        return (line,)
    hang = _hang(unpaint(line), width)
    if not is_prose:
        hang = max(hang, _LEAST_HANG)
    rows: list[str] = []
    row = ""
    used = 0
    for gap, word in _WORD.findall(line):
        for piece, size in _pieces(word, width - hang):
            if size and used + len(gap) + size > width:
                if used:
                    rows.append(row)
                    row = ""
                used = 0
                gap = " " * hang
            if used + len(gap) <= width:
                row += gap
            row += piece
            used += len(gap) + size
            gap = ""
    return (*rows, row)


def _hang(plain: str, width: int) -> int:
    start = plain[: width // 2 + 1]
    lead = _COLUMNS.match(start) or _INDENT.match(start)
    return lead.end() if lead else 0


def _pieces(word: str, room: int) -> Iterator[tuple[str, int]]:
    """A word with its size; or, if no row can hold it, pieces of it that one can."""
    size = cells(word)
    if size <= room:
        yield word, size
        return
    piece = ""
    used = 0
    for cell in _CELL.findall(word):
        size = cells(cell)
        if used + size > room:
            yield piece, used
            piece = ""
            used = 0
        piece += cell
        used += size
    yield piece, used
