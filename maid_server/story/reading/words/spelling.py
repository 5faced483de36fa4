"""Words: splitting a line into them, finding the form that a dictionary lists, and mending slips of typing.

A slip is mended only if what was typed is not itself English, so that `billed` never becomes `killed`.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from maid_server.story.reading.words import TABLES

SHORTEST_MENDED = 3
SHORTEST_WITH_A_WRONG_LETTER = 4
SHORTEST_WITH_TWO_SLIPS = 7

_WORD = re.compile(r"[0-9]{1,2}[:.][0-9]{2}(?:[ap]m)?|[^\W_]+(?:'[^\W_]+)*|[,.;:!?(]|(?<= )-+(?= )|[\u2013\u2014]")
_OWNER = re.compile(r"(?<=\w)(?:'s\b|(?<=s)'(?!\w))")
_TIDYING = {re.compile(pattern): tidy for pattern, tidy in TABLES["tidying"].items()}
_REPEAT = re.compile(r"(.)\1+")


def split(text: str) -> list[str]:
    """The words and stops of a line, in lower case. `'s` is a word of its own."""
    text = unicodedata.normalize("NFC", text).lower()
    for pattern, tidy in _TIDYING.items():
        text = pattern.sub(tidy, text)
    words: list[str] = []
    for number, stretch in enumerate(_OWNER.split(text)):
        if number:
            words.append("'s")
        words += _WORD.findall(stretch)
    return words


@lru_cache(maxsize=16384)
def lemma(word: str) -> str:
    import simplemma  # Its dictionary is loaded when the first line is read, and never by a world with no players.

    if not word.isalpha():
        return word
    return simplemma.lemmatize(word, "en", low_memory=True).lower()


@lru_cache(maxsize=16384)
def is_english(word: str) -> bool:
    import simplemma

    return bool(word) and simplemma.is_known(word, "en", low_memory=True)


class Speller:
    """Finds which of some words a slip was meant to be. It looks only among those that begin with the same letter."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._words: set[str] = set()
        self._shelves: dict[tuple[str, int], list[str]] = {}
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        if word.isalpha() and word not in self._words:
            self._words.add(word)
            self._shelves.setdefault((word[0], len(word)), []).append(word)

    def completions(self, start: str) -> list[str]:
        shelves = (words for (letter, _), words in self._shelves.items() if letter == start[0])
        return [word for words in shelves for word in words if word.startswith(start)]

    def near(self, typed: str) -> list[str]:
        """The words that are a slip away from what was typed, or two slips if it is long."""
        from rapidfuzz import process  # as with simplemma, a world with no players never needs it
        from rapidfuzz.distance import OSA

        if len(typed) < SHORTEST_MENDED:
            return []
        slips = 2 if len(typed) >= SHORTEST_WITH_TWO_SLIPS - 1 else 1
        shelves = [(typed[0], length) for length in range(len(typed) - slips, len(typed) + slips + 1)]
        shelves.append((typed[1], len(typed)))  # the first two letters may be swapped
        found = []
        for shelf in shelves:
            close = process.extract(typed, self._shelves.get(shelf, ()), scorer=OSA.distance, score_cutoff=slips)
            found += [word for word, distance, _ in close if distance < 2 or len(word) >= SHORTEST_WITH_TWO_SLIPS]
        if len(typed) < SHORTEST_WITH_A_WRONG_LETTER:
            return [word for word in found if len(word) > len(typed) or sorted(word) == sorted(typed)]
        return found


def unlikeliness(typed: str, word: str) -> tuple[int, ...]:
    """Orders the words that a slip may stand for. Doubled and swapped letters are the commonest slips."""
    from rapidfuzz.distance import OSA

    return (
        not differ_in_doubling(typed, word),
        OSA.distance(typed, word),
        sorted(typed) != sorted(word),
        len(word) <= len(typed),
    )


def differ_in_doubling(one: str, other: str) -> bool:
    """As `robed` and `robbed` do."""
    return _REPEAT.sub(r"\1", one) == _REPEAT.sub(r"\1", other)
