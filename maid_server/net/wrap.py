"""Wrapping a line to a screen: colour takes no room, wide characters take two cells, and indents hang."""

import re
from collections.abc import Iterator
from functools import lru_cache

from wcwidth import wcswidth

from maid_server.engine.text import unpaint

_WORD = re.compile("( *)([^ ]+)")
_CELL = re.compile("\x1b\\[[0-9;]*m|.")
_COLUMNS = re.compile(r".*[^ .!?]  +(?=[^ ])")
_INDENT = re.compile(r" *(?:(?:[-*•]|\d+[.)]) +)?")


def cells(text: str) -> int:
    """How much of a row `text` fills."""
    if "\x1b" in text:
        text = unpaint(text)
    return len(text) if text.isascii() else max(wcswidth(text), 0) or len(text)


@lru_cache(maxsize=2048)
def wrap(line: str, width: int) -> tuple[str, ...]:
    """Break `line` between words. Later rows start under its indent, its list marker's text or its last column."""
    if cells(line) <= width:
        return (line,)
    hang = _hang(unpaint(line), width)
    rows: list[str] = []
    row, used = "", 0
    for gap, word in _WORD.findall(line):
        size = cells(word)
        for piece in (word,) if size <= width - hang else _chop(word, width - hang):
            if piece is not word:
                size = cells(piece)
            if used + len(gap) + size > width and size:
                if used:
                    rows.append(row)
                    row = ""
                used, gap = 0, " " * hang
            row += gap + piece if used + len(gap) <= width else piece
            used += len(gap) + size
            gap = ""
    return (*rows, row)


def _hang(plain: str, width: int) -> int:
    start = plain[: width // 2 + 1]
    lead = _COLUMNS.match(start) or _INDENT.match(start)
    return lead.end() if lead else 0


def _chop(word: str, room: int) -> Iterator[str]:
    """A word that no row can hold, in pieces that one can."""
    piece, used = "", 0
    for cell in _CELL.findall(word):
        size = 0 if len(cell) > 1 else max(wcswidth(cell), 0)
        if used + size > room:
            yield piece
            piece, used = "", 0
        piece += cell
        used += size
    yield piece
