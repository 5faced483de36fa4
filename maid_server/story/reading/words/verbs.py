"""The ways to say each predicate, as patterns filed by their first word.

A phrase is cut down to a `Form`: its helpers (`is`, `did not`) come off, and what is left is matched in any tense. So
`stole` also serves for `hasn't stolen` and `is stealing`. Passives and questions are put into the plain order first, by
`clauses`, so they need no forms of their own.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import TYPE_CHECKING

from maid_server.minds import PredicateSpec
from maid_server.story.reading.acts import OBJECT, OTHER, SUBJECT
from maid_server.story.reading.words.language import DeedWordsSpec, english
from maid_server.story.reading.words.patterns import Pattern, Slot, first_keys, optional, phrasings_in

if TYPE_CHECKING:
    from maid_server.story.reading.words.lexicon import Lexicon

BOTH = "both"
"""The lead of a phrase such as `{both} are lovers`."""
PRESENT = frozenset(("is", "am", "are"))
PAST = frozenset(("was", "were", "been"))
_NEGATIONS = ("not", "never")
_PLAIN_SAYING = re.compile(r"\{subject\} ([a-z {}]+?)(?: \{object\})?(?:\[.*\])?")


class Source(IntEnum):
    """Where a form came from. If two fit a line equally well, the lower wins."""

    OWN_NAME = 0
    DECLARED = 1
    LENT = 2
    BUILT_IN = 3


@dataclass(frozen=True, slots=True)
class Form:
    pattern: Pattern
    rule: PredicateSpec
    source: Source = field(compare=False)
    lead: str = SUBJECT
    """The role of whoever stands before the verb."""
    denies: bool = False
    needs_be: bool = False
    """It is like `is dead` or `was at`, and not like `stole`."""
    present: bool | None = None
    """For one that needs `be`: whether it was written with `is` or with `was`. None for both."""
    of_beasts: bool = False
    needs_ing: bool = False
    """`is seeing` means what `saw` does not."""


class Verbs:
    def __init__(self, lexicon: Lexicon, rules: list[PredicateSpec], own: Mapping[str, DeedWordsSpec]) -> None:
        built_in = english().deeds
        self._lexicon = lexicon
        self.forms: dict[str, list[Form]] = {}
        """By first key. Those that begin with a name, such as `is {object} 's lover`, are under the empty key."""
        self.meanings: dict[str, tuple[str, ...]] = {}
        """The predicates that one word may point at."""
        self.idioms: dict[str, list[tuple[Pattern, str]]] = {}
        """Runs of words that point at a predicate, such as `raised a hand against`, by their first key."""
        self.akin: dict[str, tuple[str, ...]] = {}
        self.mutual: set[str] = set()
        self.finite: set[str] = set()
        """First words as they are written. `love` is one, so `I love` is a claim; `rob` is not, so it is an order."""
        self.whole_verbs: dict[str, set[str]] = {}
        """The predicates for which a verb is a phrase by itself, as `rob` is and `lie` is not."""
        self.rules = {rule.predicate_id: rule for rule in rules}
        for rule in rules:
            self._declare(rule)
            if rule.predicate_id in own:
                self._lend(rule, own[rule.predicate_id], Source.DECLARED)
        for rule in rules:
            if rule.predicate_id in built_in:
                self._lend(rule, built_in[rule.predicate_id], Source.BUILT_IN)
        spare = [(words, self._patterns_of(words)) for key, words in built_in.items() if key not in self.rules]
        for rule in rules:
            if rule.predicate_id not in built_in:
                self._borrow(rule, spare)
        self.keys = frozenset(self.forms) - {""}

    def _declare(self, rule: PredicateSpec) -> None:
        """A predicate's own phrases, and those that its id and its wording give."""
        for number, phrase in enumerate(_own_phrases(rule)):
            telling_word = self._telling_word(phrase)
            if telling_word or rule.phrases:
                self._add(rule, phrase, Source.DECLARED if number else Source.OWN_NAME)
                self._point(telling_word, rule)
        for phrase in rule.denials:
            self._add(rule, phrase.lower(), Source.DECLARED, denies=True)

    def _lend(self, rule: PredicateSpec, words: DeedWordsSpec, source: Source) -> None:
        for denies, lines in ((False, words.say), (True, words.deny)):
            for phrase in (each for text in lines for each in phrasings_in(text)):
                self._add(rule, phrase, source, denies)
                if " " not in phrase:
                    for word in phrase.split("/"):
                        self._point(word, rule)
        for phrase in (each for text in words.of_beasts for each in phrasings_in(text)):
            pattern = (*self._lexicon.compile(phrase), Slot(OBJECT))
            self._file(Form(pattern, rule, Source.OWN_NAME, of_beasts=True))
        for noun in words.nouns:
            self._point(noun, rule)
        self.akin[rule.predicate_id] = self.akin.get(rule.predicate_id, ()) + words.akin
        if words.mutual:
            self.mutual.add(rule.predicate_id)

    def _patterns_of(self, words: DeedWordsSpec) -> list[Pattern]:
        phrases = (each for text in words.say for each in phrasings_in(text))
        return [self._lexicon.compile(_without_helpers(phrase)[1]) for phrase in phrases]

    def _borrow(self, rule: PredicateSpec, spare: list[tuple[DeedWordsSpec, list[Pattern]]]) -> None:
        """Give a world's own predicate each spare group of phrases that has one of its own."""
        own = [self._lexicon.compile(_without_helpers(phrase)[1]) for phrase in _own_phrases(rule)]
        for words, patterns in spare:
            if any(_covers(pattern, each) for pattern in patterns for each in own):
                self._lend(rule, words, Source.LENT)

    def _telling_word(self, phrase: str) -> str:
        """The word of a phrase that says most about its meaning: `affair`."""
        lexicon = self._lexicon
        dull = lexicon.grammar | lexicon.lists["light"] | lexicon.lists["money"] | lexicon.lists["news"]
        words = [word for word in lexicon.expand(re.sub(r"\{.*?\}", "", phrase)) if lexicon.key(word) not in dull]
        return max(words, key=len, default="")

    def _point(self, word: str, rule: PredicateSpec) -> None:
        for key in first_keys(self._lexicon.compile(word)) or ():
            if rule.predicate_id not in self.meanings.get(key, ()):
                self.meanings[key] = (*self.meanings.get(key, ()), rule.predicate_id)

    def _add(self, rule: PredicateSpec, phrase: str, source: Source, denies: bool = False) -> None:
        lead = SUBJECT
        if opening := re.match(r"\{(subject|object|other|both)\} ", phrase):
            lead = opening[1]
            phrase = phrase[opening.end() :]
        helpers, phrase = _without_helpers(phrase)
        verb = phrase.partition(" ")[0]
        if not denies:
            self.finite.update(re.split("[/-]", verb))
        if not helpers.isdisjoint(_NEGATIONS):
            denies = not denies
        form = Form(self._lexicon.compile(phrase), rule, source, lead, denies)
        is_progressive = verb.endswith("ing") and self._lexicon.key(verb) != verb and "/" not in verb
        if helpers & (PRESENT | PAST) and is_progressive:
            form = replace(form, needs_ing=self._lexicon.key(verb) in self._lexicon.lists["seeing"])
        elif helpers & PRESENT and helpers & PAST:
            form = replace(form, needs_be=True)
        elif helpers & (PRESENT | PAST):
            form = replace(form, needs_be=True, present=bool(helpers & PRESENT))
        if len(form.pattern) == 1 and not form.needs_be:
            for key in first_keys(form.pattern) or ():
                self.whole_verbs.setdefault(key, set()).add(rule.predicate_id)
        names_object = lead in (OBJECT, BOTH) or "{object}" in phrase
        if rule.object == "none" or names_object:
            patterns = [form.pattern]
        else:
            patterns = list(self._with_object(rule, form.pattern, "{other}" in phrase))
        for pattern in filter(None, patterns):
            self._file(replace(form, pattern=pattern))

    def _with_object(self, rule: PredicateSpec, pattern: Pattern, names_other: bool) -> Iterator[Pattern]:
        """Each place where the object may stand. A question may leave it out: `is he having an affair?`"""
        lists = self._lexicon.lists
        target = Slot(OBJECT)
        last = next(reversed(pattern), None)
        if not isinstance(last, frozenset) or last.isdisjoint(lists["preposition"] | lists["particle"]):
            yield (*pattern, optional(target))
            if rule.other_word == "to" and not names_other:
                yield (*pattern, optional(frozenset(("to",))), Slot(OTHER), target)
        elif sum(isinstance(element, frozenset) for element in pattern) > 2:
            yield (*pattern[:-1], optional(last, target))
        else:
            yield (*pattern, target)
            if len(pattern) == 2 and rule.object != "place" and last & lists["particle"]:
                yield (pattern[0], target, last & lists["particle"])

    def _file(self, form: Form) -> None:
        idiom = self._idiom_in(form)
        for key in first_keys(form.pattern) or ("",):
            alike = self.forms.setdefault(key, [])
            if form not in alike:
                alike.append(form)
                if idiom:
                    self.idioms.setdefault(key, []).append((idiom, form.rule.predicate_id))

    def _idiom_in(self, form: Form) -> Pattern:
        """The words of a form up to its object, if it has only words there and they are more than `go at`."""
        if form.lead != SUBJECT or form.needs_be or form.of_beasts or form.rule.whereabouts:
            return ()
        words = tuple(element for element in form.pattern if isinstance(element, frozenset))
        has_inner_slot = any(isinstance(element, Slot) for element in form.pattern[:-1])
        is_telling = len(words) > 2 or any(not keys <= self._lexicon.grammar for keys in words[1:])
        if has_inner_slot or form.pattern[: len(words)] != words or not is_telling:
            return ()
        return words


def _own_phrases(rule: PredicateSpec) -> list[str]:
    """A predicate with no phrases cannot be claimed, but it can still be asked about in the words that tell it."""
    phrases = [phrase.lower() for phrase in rule.phrases]
    saying = _PLAIN_SAYING.fullmatch(rule.says.lower())
    if saying and "{other}" not in saying[1]:
        phrases.append(re.sub(r"\{(is|was|has|does|s)\}", r"\1", saying[1]))
    elif not rule.says:
        phrases.append(rule.predicate_id.lower().replace("_", " "))
    return phrases


def _without_helpers(phrase: str) -> tuple[frozenset[str], str]:
    """`is not in debt to` as `is` and `not`, and `in debt to`. In `had an affair` the helper is the verb, and stays."""
    words = phrase.replace("n't ", " not ").split()
    helpers: set[str] = set()
    while words:
        choices = set(words[0].split("/"))
        following = "".join(words[1:2])
        is_be = not choices.isdisjoint(PRESENT | PAST)
        before_negation = words[0] in ("do", "does", "did", "has", "have", "had") and following in _NEGATIONS
        before_participle = words[0] in ("has", "have", "had") and following.endswith(("ed", "en"))
        if not (is_be or before_negation or before_participle or words[0] in _NEGATIONS):
            break
        helpers |= choices
        del words[0]
    return frozenset(helpers), " ".join(words)


def _covers(pattern: Pattern, plain: Pattern) -> bool:
    """Whether a pattern matches a phrase of plain words."""
    return len(pattern) == len(plain) and all(
        isinstance(element, frozenset) and isinstance(word, frozenset) and word <= element
        for element, word in zip(pattern, plain, strict=True)
    )
