"""A command's grammar, declared once for parsing, errors and help.

    attack|kill <target:body>               `|` parts the spellings of a verb or a fixed word
    put <items:held*> in|into <box:thing>   `<name:kind>` is an argument, which `slots` turns into a value
    talk [to] <npc:npc> [<words>]           `[...]` may be left out; an argument with no kind is free text

A line may fit a pattern in several ways (`talk old wren hello`). All are listed, those that give a name the most
words first, and the first whose arguments can all be found is taken.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

TEXT, WORD = "text", "word"
LONGEST_NAME = 8
"""In words."""

_OPTIONAL = re.compile(r"\[([^\]]*)\]")
_SPELLINGS = re.compile(r"\|\w+")
_SLOT = re.compile(r"<(\w+)(?::([\w*]+))?>")


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    kind: str


Element = Slot | frozenset[str]
Split = tuple[tuple[Slot, str], ...]


class Pattern:
    def __init__(self, declared: str) -> None:
        verbs, _, rest = declared.partition(" ")
        self.verbs = verbs.split("|")
        shown = _SPELLINGS.sub("", _SLOT.sub(lambda slot: slot[1].upper(), rest))
        self.usage = f"{self.verbs[0]} {shown}".strip()
        pieces = _OPTIONAL.split(rest)
        choices = [(piece, "") if index % 2 else (piece,) for index, piece in enumerate(pieces)]
        if rest.endswith(">]") and pieces[-2].startswith("<"):
            choices[-2] = choices[-2][::-1]  # so that a name keeps its last word: `talk old wren`
        self._forms = [tuple(map(_element, " ".join(chosen).split())) for chosen in product(*choices)]

    def splits(self, words: Sequence[str]) -> Iterator[Split]:
        """Each way to share out the words after the verb among the arguments."""
        for form in self._forms:
            yield from _splits(form, words)


def _element(token: str) -> Element:
    slot = _SLOT.fullmatch(token)
    return Slot(slot[1], slot[2] or TEXT) if slot else frozenset(token.split("|"))


def _splits(form: Sequence[Element], words: Sequence[str]) -> Iterator[Split]:
    if not form or len(words) < len(form):
        if not form and not words:
            yield ()
        return
    first, rest = form[0], form[1:]
    if not isinstance(first, Slot):
        if words[0].lower() in first:
            yield from _splits(rest, words[1:])
        return
    for length in _lengths(first, rest, words):
        for others in _splits(rest, words[length:]):
            yield ((first, " ".join(words[:length])), *others)


def _lengths(slot: Slot, rest: Sequence[Element], words: Sequence[str]) -> Sequence[int]:
    spare = len(words) - len(rest)
    if slot.kind == WORD:
        return (1,)
    if not rest:
        return (spare,)
    if slot.kind == TEXT and not isinstance(rest[0], Slot):
        return [length for length in range(1, spare + 1) if words[length].lower() in rest[0]][:LONGEST_NAME]
    return range(min(spare, LONGEST_NAME), 0, -1)
