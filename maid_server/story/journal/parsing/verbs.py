"""Finding a predicate's verb in a sentence, in any tense or voice.

Content lists a few phrases for each predicate. Each is cut down to a `Form`: the stem of its first real word and the
words that follow. A sentence is cut down in the same way, so `stole` also serves for `hasn't stolen`, `is stealing`
and `was stolen by`. Words such as `will` and `might` are not known here, so a sentence with one is never a claim.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from maid_server.minds import PredicateSpec

Words = tuple[str, ...]

_PRESENT = frozenset(("is", "am", "are"))
_BE = _PRESENT | {"was", "were", "been", "being", "got"}
_NEGATIONS = frozenset(("not", "never"))
_EMPHASIS = frozenset(("just", "really", "actually", "also", "definitely", "certainly", "truly", "ever", "still"))
_HELPERS = _BE | _NEGATIONS | _EMPHASIS | {"has", "have", "had", "do", "does", "did"}
_ARTICLES = frozenset(("a", "an", "the"))
_IRREGULAR = {
    form: forms[0]
    for forms in map(
        str.split,
        (
            "beat beaten", "break broke broken", "bring brought", "burn burnt", "buy bought", "catch caught",
            "do did does done", "eat ate eaten", "fight fought", "find found", "flee fled", "give gave given",
            "go went gone", "have has had", "hide hid hidden", "leave left", "lose lost", "make made", "meet met",
            "pay paid", "run ran", "see saw seen", "sell sold", "shoot shot", "slay slew slain", "speak spoke spoken",
            "steal stole stolen", "strike struck", "take took taken", "tell told", "win won",
        ),
    )
    for form in forms[1:]
}  # fmt: skip
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_CONTRACTIONS = (
    (re.compile("[\u2018\u2019\u02bc`]"), "'"),
    (re.compile(r"\b(is|are|was|were|has|have|had|do|does|did)n'?t\b"), r"\1 not"),
    (re.compile(r"\bi'm\b"), "i am"),
    (re.compile(r"\b(i|you)'ve\b"), r"\1 have"),
    (re.compile(r"\byou're\b"), "you are"),
    (re.compile(r"\bit's\b"), "it is"),
)


@dataclass(frozen=True, slots=True)
class Form:
    """One way to say a predicate, after its first real word."""

    rule: PredicateSpec
    rest: Words
    denies: bool
    needs_be: bool
    """It is like `is dead` or `was at`, and not like `stole`."""
    present: bool


@dataclass(frozen=True, slots=True)
class Clause:
    """A sentence, split at a verb."""

    before: Words
    rule: PredicateSpec
    after: Words
    true: bool
    passive: bool


def spelled_out(text: str) -> str:
    """In lower case, with no contractions."""
    text = text.lower()
    for pattern, replacement in _CONTRACTIONS:
        text = pattern.sub(replacement, text)
    return text


def split(text: str) -> Words:
    return tuple(_WORD.findall(text))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """What all the forms of a word share: `rob` for `robbed`, `robs` and `robbing`."""
    word = re.sub(r"(?<=..)(?:ing|ed|es|s)$", "", _IRREGULAR.get(word, word))
    return re.sub(r"(.)\1$", r"\1", re.sub("y$", "i", re.sub("(?<=..)e$", "", word)))


class Verbs:
    """The forms of every predicate that players may claim, by stem. It follows changes to the content."""

    def __init__(self, predicates: Mapping[str, PredicateSpec]) -> None:
        self._predicates = predicates
        self._built_from: list[PredicateSpec] = []
        self._forms: dict[str, list[Form]] = {}

    def forms(self) -> dict[str, list[Form]]:
        if (rules := list(self._predicates.values())) != self._built_from:
            self._built_from, self._forms = rules, {}
            for rule in filter(lambda rule: rule.phrases, rules):
                for phrase in (*rule.phrases, *rule.denials):
                    self._add(rule, split(spelled_out(phrase)), denies=phrase not in rule.phrases)
        return self._forms

    def clauses(self, words: Words) -> list[Clause]:
        """Each way to read the words as a claim: the right tense first, then the longest phrase."""
        return [clause for _, clause in sorted(self._ranked(words), key=lambda ranked: ranked[0])]

    def _ranked(self, words: Words) -> Iterator[tuple[tuple[bool, int], Clause]]:
        forms = self.forms()
        for at in range(1, len(words)):
            start = at
            while start > 1 and words[start - 1] in _HELPERS:
                start -= 1
            helpers, verb = words[start:at], words[at]
            negations = sum(word in _NEGATIONS for word in helpers)
            has_be = not _BE.isdisjoint(helpers)
            for form in forms.get(stem(verb), ()) if negations < 2 else ():
                end = at + 1 + len(form.rest)
                if words[at + 1 : end] == form.rest and has_be >= form.needs_be:
                    passive = has_be and not form.needs_be and not verb.endswith("ing")
                    other_tense = form.needs_be and form.present == _PRESENT.isdisjoint(helpers)
                    clause = Clause(words[:start], form.rule, words[end:], form.denies == bool(negations), passive)
                    yield (other_tense, -len(form.rest)), clause

    def _add(self, rule: PredicateSpec, words: Words, denies: bool) -> None:
        at = 0
        while at < len(words) - 1 and words[at] in _HELPERS:
            if words[at + 1] in _ARTICLES and words[at] not in _BE | _NEGATIONS:
                break  # in `had an affair`, the helper is the verb
            at += 1
        helpers, verb = words[:at], "".join(words[at : at + 1])
        needs_be = not _BE.isdisjoint(helpers) and not verb.endswith("ing")
        present = needs_be and not _PRESENT.isdisjoint(helpers)
        form = Form(rule, words[at + 1 :], denies == _NEGATIONS.isdisjoint(helpers), needs_be, present)
        if form not in (alike := self._forms.setdefault(stem(verb), [])):
            alike.append(form)
