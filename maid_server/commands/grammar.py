"""A command's grammar, declared once for parsing, errors and help.

    attack|kill <target:body>               `|` parts the spellings of a verb or a fixed word
    put <items:held*> in|into <box:thing>   `<name:kind>` is an argument, which `slots` turns into a value
    talk [to] <npc:npc> [<words>]           `[...]` may be left out; an argument with no kind is free text
    buy <items:name>                        a `name` is passed on as typed, like free text, but a `;` ends it

A line may fit a pattern in several ways (`talk old wren hello`). All are listed, those that give a name the most
words first, and the first whose arguments can all be found is taken.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

TEXT = "text"
WORD = "word"
NAME = "name"
_OPENS_TEXT = ("a", "an", "the", "some", "my")
_OPENS_CLAUSE = re.compile(r" (?:about|that|if|whether|who|what|where|when|why|how)\b", re.IGNORECASE)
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
        in_capitals = _SLOT.sub(lambda slot: slot[1].upper(), rest)
        self.usage = f"{self.verbs[0]} {_SPELLINGS.sub('', in_capitals)}".strip()
        self.forms = _forms(rest)
        self.kinds = {element.kind for form in self.forms for element in form if isinstance(element, Slot)}
        """The kinds of its arguments."""
        self.can_stand_alone = () in self.forms

    def splits(self, words: Sequence[str]) -> list[Split]:
        """Each way to share out the words after the verb among the arguments."""
        splits: list[Split] = []
        for form in self.forms:
            _share_out(form, words, (), splits)
        if len(splits) > 1 and TEXT in self.kinds:
            splits.sort(key=_has_overlong_name)
        return splits


def _has_overlong_name(split: Split) -> bool:
    """Whether a name seems to run on into the text, as `smith about` does. Such a split is tried last."""
    return any(slot.kind != TEXT and _OPENS_CLAUSE.search(typed) for slot, typed in split)


def _forms(declared: str) -> list[tuple[Element, ...]]:
    """The pattern with each choice of its optional parts, in the order in which to try them."""
    pieces = _OPTIONAL.split(declared)  # required and optional pieces, by turns
    choices = [[piece] for piece in pieces]
    for optional in choices[1::2]:
        optional.append("")
    ends_in_optional_argument = declared.endswith(">]") and pieces[-2].startswith("<")
    if ends_in_optional_argument:
        choices[-2].reverse()  # try without it first, so that a name keeps its last word: `talk old wren`
    return [tuple(map(_element, " ".join(chosen).split())) for chosen in product(*choices)]


def _element(token: str) -> Element:
    slot = _SLOT.fullmatch(token)
    if slot:
        return Slot(slot[1], slot[2] or TEXT)
    return frozenset(token.split("|"))


def _share_out(form: Sequence[Element], words: Sequence[str], so_far: Split, splits: list[Split]) -> None:
    """Add to `splits` each way in which these words can complete `so_far`."""
    if not form and not words:
        splits.append(so_far)
    if not form or len(words) < len(form):
        return
    first = form[0]
    rest = form[1:]
    if not isinstance(first, Slot):
        if words[0].lower() in first:
            _share_out(rest, words[1:], so_far, splits)
    elif rest:
        for length in _lengths(first, rest, words):
            _share_out(rest, words[length:], (*so_far, (first, " ".join(words[:length]))), splits)
    elif first.kind != WORD or len(words) == 1:
        splits.append((*so_far, (first, " ".join(words))))


def _lengths(slot: Slot, rest: Sequence[Element], words: Sequence[str]) -> Sequence[int]:
    """How many words an argument might take, when something follows it."""
    spare = len(words) - len(rest)
    if slot.kind == WORD:
        return (1,)
    if slot.kind == TEXT and not isinstance(rest[0], Slot):
        return [length for length in range(1, spare + 1) if words[length].lower() in rest[0]][:LONGEST_NAME]
    longest = min(spare, LONGEST_NAME)
    if slot.kind == NAME and isinstance(rest[0], Slot):
        return range(1, longest + 1)  # it takes anything, so what follows it chooses first: `get all flour bag`
    lengths = range(longest, 0, -1)
    if isinstance(rest[0], Slot) and rest[0].kind == TEXT:  # in `tell ann my hat is lost`, `my` is no part of the name
        return [length for length in lengths if length == 1 or words[length - 1].lower() not in _OPENS_TEXT]
    return lengths
