"""Text made fit for one client's display."""

import re
import unicodedata
from functools import lru_cache

from maid_server.engine.text import PROSE, unpaint
from maid_server.gateway.text.display import Display
from maid_server.gateway.text.wrap import wrap

_LONGEST_CACHED = 2000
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
