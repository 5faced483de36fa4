"""What a client can show."""

import re
from typing import NamedTuple

from maid_server.link.messages import Choices

NARROWEST = 20
WIDEST = 500

_MTTS = re.compile(r"MTTS (\d{1,9})")
_MTTS_ANSI = 1
_MTTS_UTF8 = 4
_MTTS_SCREEN_READER = 64
_WITHOUT_COLOUR = ("", "DUMB", "UNKNOWN", "NETWORK")
_WITHOUT_UTF8 = ("TINYFUGUE",)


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
