"""What a client can show, and text made fit for it."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from maid_server.engine.text import PROSE, unpaint
from maid_server.gateway.text.wrap import wrap
from maid_server.link.messages import Choices

NARROWEST = 20
WIDEST = 500
_LONGEST_CACHED = 2000

_MTTS = re.compile(r"MTTS (\d{1,9})")
_MTTS_ANSI = 1
_MTTS_UTF8 = 4
_MTTS_SCREEN_READER = 64
_WITHOUT_COLOUR = ("", "DUMB", "UNKNOWN", "NETWORK")
_WITHOUT_UTF8 = ("TINYFUGUE",)

_DRAWING = re.compile("[\u2500-\u259f]+")
_LOOK_ALIKES = {
    "‘’": "'",
    "“”«»": '"',
    "–−─━═": "-",
    "—": "--",
    "•·★": "*",
    "×": "x",
    "→": "->",
    "←": "<-",
    "≤": "<=",
    "≥": ">=",
    "│┃║": "|",
    "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╰╯": "+",
    "█▓▒": "#",
    "░": ".",
    "ß": "ss",
    "æ": "ae",
    "ø": "o",
}
_TO_ASCII = {ord(char): plain for chars, plain in _LOOK_ALIKES.items() for char in chars}
_TO_ASCII.update(dict.fromkeys(range(0x300, 0x370), ""))  # accents, once they stand apart from their letters


class Display(NamedTuple):
    """A client that has told us nothing gets plain UTF-8 in 80 columns."""

    colour: bool = False
    ascii: bool = False
    screenreader: bool = False
    width: int = 80
    wraps_itself: bool = False
    """As the browser client does."""

    def with_terminal(self, name: str) -> "Display":
        """What one answer to TTYPE adds: a client's name, a terminal's, or a set of MTTS flags."""
        name = name.upper()
        if mtts := _MTTS.fullmatch(name):
            flags = int(mtts[1])
            return Display(
                colour=bool(flags & _MTTS_ANSI),
                ascii=not flags & _MTTS_UTF8,
                screenreader=bool(flags & _MTTS_SCREEN_READER),
                width=self.width,
            )
        return self._replace(colour=name not in _WITHOUT_COLOUR, ascii=self.ascii or name in _WITHOUT_UTF8)

    def with_width(self, width: int) -> "Display":
        """A width of 0 is how clients say that they do not know."""
        return self._replace(width=min(max(width, NARROWEST), WIDEST)) if width else self

    def overruled_by(self, choices: Choices) -> "Display":
        display = self.with_width(choices.width or 0)
        if choices.screenreader is not None:
            display = display._replace(screenreader=choices.screenreader)
        if display.screenreader:
            display = display._replace(colour=False)
        if choices.colour is not None:
            display = display._replace(colour=choices.colour)
        if choices.ascii is not None:
            display = display._replace(ascii=choices.ascii)
        return display

    def for_wrapping(self, choices: Choices) -> "Display":
        """Speech pauses at the end of each row, so a screen reader gets long ones unless a width was chosen."""
        display = self.overruled_by(choices)
        if display.screenreader and not choices.width:
            return display._replace(width=WIDEST)
        return display


def render(text: str, display: Display, end: str = "\r\n") -> bytes:
    """`text` as bytes for the wire. UTF-8 never holds the byte 255, so telnet has nothing to escape."""
    if len(text) > _LONGEST_CACHED:
        return _render(text, display, end)
    return _remembered(text, display, end)


def _render(text: str, display: Display, end: str) -> bytes:
    if display.screenreader:
        text = _DRAWING.sub("", text)
    if display.ascii and not text.isascii():
        text = unicodedata.normalize("NFKD", text).translate(_TO_ASCII).encode("ascii", "replace").decode()
    rows: list[str] = []
    for line in text.split("\n"):
        is_prose = line.startswith(PROSE)
        line = line.removeprefix(PROSE)
        if not display.colour:
            line = unpaint(line)
        if display.wraps_itself or (len(line) <= display.width and line.isascii()):
            rows.append(line)
        else:
            rows += wrap(line, display.width, is_prose)
    return ("\r\n".join(rows) + end).encode("utf-8", "replace")


_remembered = lru_cache(maxsize=8192)(_render)
