"""The notation in which phrasings are written, and matching it against a line.

  stole            a word, in any of its forms
  took/nicked      one of several words
  (go on|carry on) one of several phrases
  [secret|love]    the same, or none of them
  <rude>           any entry of a named list
  {person}         a name, or a pronoun, of that kind
  ...              up to four words of any sort
  ^ and $          the start and the end of a sentence
  a b | c d        two separate phrasings

Articles are dropped from lines and phrasings alike.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from maid_server.story.reading.acts import PERSON, Mention, Sort
from maid_server.story.reading.words.slots import fills

V = TypeVar("V")

BREAK = ","
"""The key of any mark that ends a sentence or a part of one."""
LONGEST_GAP = 4
_LINKS = frozenset("from off to with at on for of in up out down over away into against by".split())
_PIECE = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(slots=True)
class Token:
    """A word, or a whole name. An everyday word that is also a name has both a `key` and a `mention`."""

    word: str
    key: str
    """What all the forms of the word share. A name that is nothing else has none."""
    mention: Mention | None = None
    article: str = ""
    """The `a` or `the` that stood before it."""

    @property
    def is_sure_name(self) -> bool:
        return self.mention is not None and self.mention.is_sure_name

    @property
    def is_adjective(self) -> bool:
        """Whether it may be one: it is a word that names nothing, after `a` or `the`."""
        return bool(self.article) and self.mention is not None and self.mention.sort is Sort.UNKNOWN

    @property
    def person(self) -> str:
        """The id of the likeliest person whom it may mean, or nothing."""
        if self.mention is None:
            return ""
        return self.mention.first(PERSON)


def token_at(tokens: Sequence[Token], at: int) -> Token:
    """For looking ahead or behind. Beyond either end of the line there is a break."""
    if 0 <= at < len(tokens):
        return tokens[at]
    return Token("", BREAK)


@dataclass(frozen=True, slots=True)
class Slot:
    name: str


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple["Pattern", ...]


Element = frozenset[str] | Slot | Choice | str
"""The keys that one word may have; a slot; a choice of phrases; or one of `^`, `$` and `...`."""
Pattern = tuple[Element, ...]
Filled = dict[str, Mention]


def optional(*elements: Element) -> Choice:
    return Choice((elements, ()))


def phrasings_in(text: str) -> list[str]:
    """`a b | c (d|e)` as `a b` and `c (d|e)`."""
    found: list[list[str]] = [[]]
    depth = 0
    for piece in _PIECE.findall(text):
        if piece in _CLOSERS:
            depth += 1
        elif piece in _CLOSERS.values():
            depth -= 1
        if piece == "|" and depth == 0:
            found.append([])
        else:
            found[-1].append(piece)
    return [" ".join(pieces) for pieces in found if pieces]


class Compiler:
    """Turns the notation into patterns. `keys_in` gives the keys of a written word: none for an article."""

    def __init__(self, keys_in: Callable[[str], list[str]], lists: Mapping[str, Sequence[str]]) -> None:
        self._keys_in = keys_in
        self._lists = lists

    def compile(self, text: str) -> Pattern:
        (pattern, *_) = self._options(iter(_PIECE.findall(text)), closer="")
        return pattern

    def _options(self, pieces: Iterator[str], closer: str) -> list[Pattern]:
        options: list[Pattern] = [()]
        for piece in pieces:
            if piece == closer:
                break
            if piece == "|":
                options.append(())
            elif piece in _CLOSERS:
                inner = self._options(pieces, _CLOSERS[piece])
                if piece == "[":
                    inner.append(())
                options[-1] += _one_of(inner)
            else:
                options[-1] += _one_of([each for part in piece.split("/") for each in self._meanings(part)])
        return options

    def _meanings(self, written: str) -> list[Pattern]:
        if written in ("^", "$", "..."):
            return [(written,)]
        if written.startswith("{"):
            return [(Slot(written.strip("{}")),)]
        if written.startswith("<"):
            return [self.compile(entry) for entry in self._lists.get(written.strip("<>"), ())]
        return [tuple(frozenset((key,)) for key in self._keys_in(written))]


def _one_of(options: list[Pattern]) -> Pattern:
    """The simplest pattern that matches any of these. Single words are gathered into one set."""
    keys: set[str] = set()
    longer = []
    for option in options:
        if len(option) == 1 and isinstance(option[0], frozenset):
            keys |= option[0]
        else:
            longer.append(option)
    if keys:
        longer.insert(0, (frozenset(keys),))
    if len(longer) == 1:
        return longer[0]
    return (Choice(tuple(longer)),)


def first_keys(pattern: Pattern) -> frozenset[str] | None:
    """The keys that a match can begin with; None if it can begin with anything."""
    if not pattern or isinstance(pattern[0], Slot) or pattern[0] in ("$", "..."):
        return None
    head = pattern[0]
    if isinstance(head, frozenset):
        return head
    if not isinstance(head, Choice):
        return first_keys(pattern[1:])
    keys: frozenset[str] = frozenset()
    for option in head.options:
        starts = first_keys(option + pattern[1:])
        if starts is None:
            return None
        keys |= starts
    return keys


@dataclass(slots=True)
class Matcher:
    """Matches patterns against one line."""

    tokens: Sequence[Token]
    fits: Callable[[str, Mention], bool] = fills
    """Whether a mention may fill a slot."""
    closers: frozenset[str] = frozenset()
    """Words such as `mate`, which may follow the end of a sentence."""

    def matches(self, pattern: Pattern, at: int) -> Iterator[tuple[int, Filled]]:
        """Each way in which the pattern matches from `at`: where it ends, and what fills its slots."""
        tokens = self.tokens
        filled: Filled = {}
        for number, element in enumerate(pattern):
            if isinstance(element, frozenset):
                if number and token_at(tokens, at).is_adjective and token_at(tokens, at + 1).key in element - _LINKS:
                    at += 1  # `has a hopeless crush on` is `has a crush on`
                if at == len(tokens) or tokens[at].key not in element:
                    return
                at += 1
            elif isinstance(element, Slot):
                mention = token_at(tokens, at).mention
                if mention is None or not self.fits(element.name, mention):
                    return
                filled.setdefault(element.name, mention)
                at += 1
            elif element == "^":
                if token_at(tokens, at - 1).key != BREAK:
                    return
            elif element == "$":
                if not self._ends_sentence(at):
                    return
            else:
                for rest, start in self._branches(element, pattern[number + 1 :], at):
                    for end, more in self.matches(rest, start):
                        yield end, more | filled
                return
        yield at, filled

    def _ends_sentence(self, at: int) -> bool:
        for token in self.tokens[at:]:
            if token.key not in self.closers:
                return token.key == BREAK
        return True

    def _branches(self, element: Choice | str, rest: Pattern, at: int) -> Iterator[tuple[Pattern, int]]:
        if isinstance(element, Choice):
            for option in element.options:
                yield option + rest, at
            return
        for start in range(at, at + LONGEST_GAP + 1):
            yield rest, start
            if token_at(self.tokens, start).key == BREAK:
                return


@dataclass(frozen=True, slots=True)
class Found(Generic[V]):
    value: V
    start: int
    end: int
    filled: Filled


class PatternIndex(Generic[V]):
    """Many patterns, each filed under one of the words that it needs, so that a line is tried against few."""

    def __init__(self, entries: Iterable[tuple[Pattern, V]]) -> None:
        self._entries: list[tuple[Pattern, V, list[frozenset[str]], frozenset[str] | None]] = []
        """Each pattern, its value, the words that it needs, and those that it may start with."""
        self._filed: dict[str, list[int]] = {}
        """Positions in `_entries`, by key. A pattern that needs no word is under the empty key."""
        for pattern, value in entries:
            needs = [element for element in pattern if isinstance(element, frozenset)]
            starts = first_keys(pattern)
            for key in min(needs, key=self._crowding, default=starts) or ("",):
                self._filed.setdefault(key, []).append(len(self._entries))
            self._entries.append((pattern, value, needs, starts))

    def _crowding(self, keys: frozenset[str]) -> int:
        return max(len(self._filed.get(key, ())) for key in keys)

    def search(self, matcher: Matcher) -> Iterator[Found[V]]:
        """Every match in the line, in the order in which the patterns were given."""
        keys = {token.key for token in matcher.tokens}
        for position in sorted({each for key in (*keys, "") for each in self._filed.get(key, ())}):
            pattern, value, needs, starts = self._entries[position]
            if any(map(keys.isdisjoint, needs)):
                continue
            for start, token in enumerate(matcher.tokens):
                if starts is None or token.key in starts:
                    for end, filled in matcher.matches(pattern, start):
                        yield Found(value, start, end, filled)


def keys_of(tokens: Iterable[Token]) -> list[str]:
    return [token.key for token in tokens]


def last_part(tokens: list[Token], *joints: str) -> list[Token]:
    """The tokens after the last break, or the last of these joining words."""
    starts = [at + 1 for at, token in enumerate(tokens) if token.key in (BREAK, *joints)]
    return tokens[max(starts, default=0) :]
