"""A world's words, compiled for reading: the built-in English, its own `language`, and its predicates' phrases."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import TypeVar

from maid_server.minds import PredicateSpec
from maid_server.story.reading.words.language import LanguageSpec, english
from maid_server.story.reading.words.patterns import (
    BREAK,
    Compiler,
    Matcher,
    PatternIndex,
    Token,
    phrasings_in,
)
from maid_server.story.reading.words.spelling import Speller, is_english, lemma, split
from maid_server.story.reading.words.verbs import Verbs

K = TypeVar("K")

PRONOUNS = frozenset("i you he she they it we here there himself herself themselves".split())
INDEFINITES = frozenset("anyone anything someone something".split())


class Lexicon:
    def __init__(self, own: LanguageSpec, predicates: Iterable[PredicateSpec]) -> None:
        base = english()
        self.spellings = {typed: meant.split() for typed, meant in (base.spellings | own.spellings).items()}
        self.alike = {word: group for group in (*base.alike, *own.alike) for word in group}
        self._irregular = {form: word for word, forms in _joined(base.forms, own.forms).items() for form in forms}
        self._written: dict[str, str] = {}
        """The key of each word that the data has."""

        lists = _joined(base.lists, own.lists)
        self.articles = frozenset(lists["article"])
        self.compile = Compiler(self._keys_of, lists).compile
        self.lists = {name: frozenset(self._learn(word) for word in words) for name, words in lists.items()}
        self.kin = {self._learn(word): kin for word, kin in (base.kin | own.kin).items()}
        lists["kin"] = tuple(self.kin)
        grammar = (self.lists[name] for name in ("article", "pointer", "helper", "modal", "preposition", "asking"))
        self.grammar = frozenset(chain(*grammar, PRONOUNS, INDEFINITES, (BREAK, "and", "or", "but", "if", "no")))

        self.same = self._index(base.same, own.same)
        self.openings = self._index(base.openings, own.openings)
        self.cues = {cue: self._index({cue: lines}, {cue: own.cues.get(cue, ())}) for cue, lines in base.cues.items()}
        self.asks = self._index(base.asks, own.asks)
        self.hints = self._index(base.hints, own.hints)
        self.verbs = Verbs(self, list(predicates), own.deeds)

        for word in chain(self.grammar, self._irregular, *self.spellings.values()):
            self._learn(word)
        self.keys = frozenset(self._written.values())
        self._add_inflections()
        self.speller = Speller(self._written)

    def key(self, word: str) -> str:
        """What all the forms of a word share: `steal` for `stole`, `stolen` and `stealing`."""
        if key := self._written.get(word) or self._irregular.get(word):
            return key
        return self._written.get(lemma(word)) or lemma(word)

    def has(self, word: str) -> bool:
        return self.key(word) in self.keys

    def has_cue(self, cue: str, tokens: list[Token]) -> bool:
        return any(self.cues[cue].search(Matcher(tokens)))

    def tokens_of(self, text: str) -> list[Token]:
        """Some plain words that hold no name."""
        words = [word for word in text.split() if word not in self.articles]
        return [Token(word, BREAK if word == "?" else self.key(word)) for word in words]

    def expand(self, text: str) -> list[str]:
        """The words of some text, with contractions written out."""
        return [each for word in split(text) for each in self.spellings.get(word, (word,))]

    def _learn(self, word: str) -> str:
        if word not in self._written:
            self._written[word] = self.key(word)
        return self._written[word]

    def _keys_of(self, written: str) -> list[str]:
        if written in (BREAK, "'s"):
            return [self._learn(written)]
        return [self._learn(word) for word in self.expand(written) if word not in self.articles]

    def _index(self, base: Mapping[K, tuple[str, ...]], own: Mapping[K, tuple[str, ...]]) -> PatternIndex[K]:
        """A world's own phrasings come first, so that they win a tie."""
        return PatternIndex(
            (self.compile(phrasing), value)
            for value, lines in chain(own.items(), base.items())
            for text in lines
            for phrasing in phrasings_in(text)
        )

    def _add_inflections(self) -> None:
        """Add the other regular forms of each verb, so that a slip in any of them can be mended."""
        for word, key in list(self._written.items()):
            self._written.setdefault(key, key)
            if key not in self.verbs.keys or key in self.grammar or (key == word and not word.endswith("ed")):
                continue
            if word.endswith("ed"):
                root = word.removesuffix("ed")
            else:
                root = key.removesuffix("e")
            forms = [f"{root}ing", f"{key}s"]
            if not is_english(word):  # a world's own coinage, of which the dictionary has no forms
                forms += [root, f"{root}e", f"{root}s", f"{root}es"]
            for form in forms:
                if not is_english(form) or lemma(form) in (key, form):
                    self._written.setdefault(form, key)


def _joined(base: Mapping[str, tuple[str, ...]], own: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    return {key: base.get(key, ()) + own.get(key, ()) for key in (*base, *own)}


def lexicon_for(own: LanguageSpec, predicates: Iterable[PredicateSpec]) -> Lexicon:
    """Worlds with the same words share one, so that a reload which changes none compiles nothing."""
    wording = {"predicate_id", "says", "phrases", "denials", "object", "other_word", "goods"}
    return _compiled(own.model_dump_json(), tuple(rule.model_dump_json(include=wording) for rule in predicates))


@lru_cache(maxsize=8)
def _compiled(own: str, predicates: tuple[str, ...]) -> Lexicon:
    return Lexicon(LanguageSpec.model_validate_json(own), map(PredicateSpec.model_validate_json, predicates))
