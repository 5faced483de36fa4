"""The pieces that every Circle file is made of: `#vnum` lines, strings ended by `~`, and lines of numbers."""

import re
from collections.abc import Iterator
from pathlib import Path

from maid_server.engine import MaidError
from maid_server.engine.text import clean

LARGEST_FILE = 64_000_000
_COLOUR = re.compile(r"@(?:(@)|\[[A-Za-z]\d{3}\]|[nrgybmcwdopRGYBMCWDOPul*0-7])")
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")


def _plain(text: str) -> str:
    return clean(_COLOUR.sub(lambda code: code[1] or "", text)).rstrip()


class Reader:
    def __init__(self, path: Path) -> None:
        if path.stat().st_size > LARGEST_FILE:
            raise MaidError(f"{path}: A world file can have 64 MB at the most.")
        self._path = path
        self._lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
        self._at = 0

    def fault(self, message: str) -> MaidError:
        return MaidError(f"{self._path}:{self._at}: {message}")

    def records(self) -> Iterator[int]:
        """Each record's number. The caller reads the record; what it leaves unread is passed over."""
        while not (line := self.peek()).startswith("$"):
            self._at += 1
            if number := re.match(r"#\s*([0-9]{1,9})\b", line):
                yield int(number[1])

    def peek(self) -> str:
        """The next line that is neither blank nor a comment; `$` at the end."""
        while self._at < len(self._lines):
            line = self._lines[self._at].strip()
            if line and not line.startswith("*"):
                return line
            self._at += 1
        return "$"

    def at_record_end(self) -> bool:
        return self.peek()[0] in "#$"

    def line(self, what: str) -> str:
        line = self.peek()
        self._at += 1
        if line[0] in "#$":
            raise self.fault(f"Expected {what}, but the record ends here.")
        return line

    def string(self, what: str) -> str:
        """Text up to a line that ends in `~`, less its colour codes."""
        for end in range(self._at, len(self._lines)):
            if self._lines[end].rstrip().endswith("~"):
                text = "\n".join(self._lines[self._at : end + 1]).rstrip()[:-1]
                self._at = end + 1
                return _plain(text)
        self._at += 1
        raise self.fault(f"No '~' ends {what}.")

    def label(self, what: str) -> str:
        """A string of one line, which a comment may follow."""
        return _plain(self.line(what).partition("~")[0])

    def words(self, least: int, what: str) -> list[str]:
        words = self.line(what).partition("*")[0].split()
        if len(words) < least:
            raise self.fault(f"Expected {what}, but found '{' '.join(words)[:60]}'.")
        return words

    def numbers(self, least: int, what: str) -> list[int]:
        return [self.number(word) for word in self.words(least, what)[:least]]

    def number(self, word: str) -> int:
        if not _NUMBER.fullmatch(word):
            raise self.fault(f"'{word[:60]}' should be a whole number.")
        return int(word)

    def flags(self, word: str) -> int:
        """A bitvector, written as a sum or as letters."""
        if not (word.isascii() and word.isalpha()):
            return self.number(word)
        return sum(
            {1 << (ord(letter) - ord("a") if letter.islower() else ord(letter) - ord("A") + 26) for letter in word}
        )
