"""The pieces that every Circle file is made of: `#vnum` lines, strings ended by `~`, and lines of numbers."""

import codecs
import re
import string
from collections.abc import Iterator
from pathlib import Path

from maid_server.engine import MaidError
from maid_server.engine.text import clean

LARGEST_FILE = 64_000_000
FLAG_LETTERS = string.ascii_letters
"""From the lowest bit up."""
NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
_AT_CODE = re.compile(r"(?P<kept>[\w.]+@[a-z0-9-]{2,}\.[a-z]{2,})|@(?P<sign>@)|@(?:\[[A-Za-z]\d{3}\]|[A-Za-z*0-7])")
_AMPERSAND_CODE = r"&\+?[nrgybmcwkdopxNRGYBMCWKDOPL0-7]"


class Fault(MaidError):
    """One record cannot be read."""


def plain(text: str) -> str:
    """Text less its colour codes. An e-mail address is not one, and nor is `R&D` in a text with no others."""
    text = _AT_CODE.sub(lambda code: code["kept"] or code["sign"] or "", text)
    if re.search(rf"(?<![\w&]){_AMPERSAND_CODE}|&[nN]\b", text):
        text = re.sub(_AMPERSAND_CODE, "", text)
    return clean(text).rstrip()


def codec_named(encoding: str) -> str:
    """As in browsers, Latin-1 means Windows-1252, which adds curly quotes to it."""
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise MaidError(f"There is no encoding '{encoding}'. Try cp1252, cp437, koi8-r or euc-kr.") from None
    name = codecs.lookup(encoding).name
    return {"utf-8": "utf-8-sig", "iso8859-1": "cp1252"}.get(name, name)


def read_text(path: Path, codec: str) -> str:
    if path.stat().st_size > LARGEST_FILE:
        raise MaidError(f"{path}: A world file can have 64 MB at the most.")
    try:
        return path.read_text(encoding=codec)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line = error.object.count(b"\n", 0, error.start) + 1
        else:
            line = 1
        raise MaidError(
            f"{path}:{line}: This is not {codec.removesuffix('-sig').upper()}. Name the files' encoding with "
            "--encoding; for Western European text, that is usually --encoding cp1252."
        ) from None


class Reader:
    def __init__(self, path: Path, codec: str) -> None:
        self._path = path
        self._lines = read_text(path, codec).split("\n")
        self._at = 0

    def fault(self, message: str) -> Fault:
        return Fault(f"{self._path}:{self._at}: {message}")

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
        if line[0] in "#$":
            raise self.fault(f"Expected {what}, but the record ends here.")
        self._at += 1
        return line

    def string(self, what: str) -> str:
        """Text up to a line that ends in `~`, less its colour codes."""
        return plain(self.raw_string(what))

    def raw_string(self, what: str) -> str:
        for end in range(self._at, len(self._lines)):
            if self._lines[end].rstrip().endswith("~"):
                text = "\n".join(self._lines[self._at : end + 1]).rstrip()[:-1]
                self._at = end + 1
                return text
        self._at += 1
        raise self.fault(f"No '~' ends {what}.")

    def label(self, what: str) -> str:
        """A string of one line, which a comment may follow."""
        return plain(self.line(what).partition("~")[0])

    def words(self, least: int, what: str) -> list[str]:
        words = self.line(what).partition("*")[0].split()
        if len(words) < least:
            raise self.fault(f"Expected {what}, but found '{' '.join(words)[:60]}'.")
        return words

    def numbers(self, least: int, what: str) -> list[int]:
        return [self.number(word) for word in self.words(least, what)[:least]]

    def number(self, word: str) -> int:
        if not NUMBER.fullmatch(word):
            raise self.fault(f"'{word[:60]}' should be a whole number.")
        return int(word)

    def flags(self, word: str) -> int:
        """A bitvector, written as a sum or as letters."""
        if not (word.isascii() and word.isalpha()):
            return self.number(word)
        return sum({1 << FLAG_LETTERS.index(letter) for letter in word})
