"""Bytes as they arrive, made into clean lines."""

import re

from maid_server.engine.text import clean

MAX_LINE_BYTES = 4096

_LINE_END = re.compile(b"\r[\n\0]?|\n")
_ERASER = re.compile("[\b\x7f]")
_TERMINAL_CODE = re.compile("\x1b(?:\\[[0-9;?]*[@-~]|O[A-D])")


class LineSplitter:
    """Takes LF, CRLF, CR NUL or CR as one line end, however the packets divide them."""

    def __init__(self) -> None:
        self._partial = b""
        self._after_cr = False
        self._refused = False

    def feed(self, data: bytes) -> list[str | None]:
        """The lines that `data` completes. None stands for a line that is too long, as soon as it is."""
        if self._after_cr and data.startswith((b"\n", b"\0")):
            data = data[1:]
        self._after_cr = data.endswith(b"\r")
        *whole, self._partial = _LINE_END.split(self._partial + data)
        lines: list[str | None] = []
        for raw in whole:
            if self._refused:
                self._refused = False
            elif len(raw) > MAX_LINE_BYTES:
                lines.append(None)
            else:
                lines.append(_decode(raw))
        if len(self._partial) > MAX_LINE_BYTES and not self._refused:
            self._refused = True
            lines.append(None)
        if self._refused:
            self._partial = b""
        return lines

    def erase(self, *, whole_line: bool) -> None:
        """Take back the last character of the unfinished line, or all of it."""
        if whole_line:
            self._partial = b""
        else:
            self._partial += b"\b"


def _decode(raw: bytes) -> str:
    line = raw.decode("utf-8", "replace")
    return line if line.isprintable() else clean(_erase(_TERMINAL_CODE.sub("", line)))


def _erase(line: str) -> str:
    """Act on backspaces, which clients that send each key leave in the line."""
    kept, *pieces = _ERASER.split(line)
    for piece in pieces:
        kept = kept[:-1] + piece
    return kept
