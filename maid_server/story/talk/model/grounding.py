"""Keeps a model from stating anything.

Looking for bad words cannot do that: "the miller did it" holds no name, and "if you like fairy tales" no denial. So a
reply is checked against the words that it may use, which leave it no way to mention a third person, a place or a
deed. Facts come only from the rules' answer, put in whole sentences where the model wrote the mark.
"""

import re
from functools import cache
from itertools import islice
from pathlib import Path

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.story.talk.words import PROMPTS

MARK = "[ANSWER]"
MOST_WORDS = 40

_TIDY = str.maketrans({"’": "'", "‘": "'", "“": None, "”": None, '"': None, "…": "...", "—": ", ", "–": ", "})
_MARK = re.compile(re.escape(MARK) + "[.!]?", re.IGNORECASE)
_PLAIN = re.compile(r"[A-Za-z ,.!?;:'-]*")
_WORD = re.compile("[a-z]+(?:'[a-z]+)?")
_PATTERNS = PROMPTS["grounding"]
_IDIOMS = re.compile("|".join(_PATTERNS["idioms"]))
_ASSERTIONS = re.compile("|".join(_PATTERNS["assertions"]).format(clause_end=_PATTERNS["clause_end"]))
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ing", ""), ("ing", "e"), ("ly", ""), ("ily", "y"), ("ly", "le"))


class Ungrounded(Exception):
    """A reply may not be shown. The message says why, without quoting it."""


@cache
def _vocabulary() -> frozenset[str]:
    lines = Path(__file__).with_name("vocabulary.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def is_harmless(word: str) -> bool:
    """Whether a lower-case word is in the vocabulary, as it stands or with a common ending."""
    vocabulary = _vocabulary()
    if word in vocabulary or (word.endswith("ing") and word[-4:-3] == word[-5:-4] and word[:-4] in vocabulary):
        return True
    stems = (word.removesuffix(ending) + stem for ending, stem in _ENDINGS if word.endswith(ending))
    return any(len(stem) > 2 and stem in vocabulary for stem in stems)


def grounded(world: World, reply: str, answer: str, listener: Entity | None) -> str:
    """The reply with `answer` at its mark, or after it if it has none. Raises Ungrounded."""
    before, *after = (" ".join(part.split()) for part in _MARK.split(reply.translate(_TIDY)))
    own = " ".join((before, *after)).strip()
    if len(after) > 1 or not _PLAIN.fullmatch(own) or len(own.split()) > MOST_WORDS:
        raise Ungrounded("broke form")
    if (after and before[-1:].isalpha()) or (after and after[0][:1] in tuple(",.;:?!'-")):
        raise Ungrounded("broke form")  # the answer would be part of the model's sentence
    if not _WORD.search(own.lower()):
        raise Ungrounded("added nothing")
    before = _sentence(before)
    ending = _sentence("".join(after))
    _check_words(world, f"{before} {ending}".strip(), listener)
    return " ".join(filter(None, (before, answer, ending)))


def remark_in(text: str, answer: str) -> str:
    """The model's own share of what was said."""
    return " ".join(text.replace(answer, "", 1).split())


def _sentence(text: str) -> str:
    text = capital(text.rstrip(",:;- "))
    if not text or text[-1] in ".!?":
        return text
    return f"{text}."


def _check_words(world: World, text: str, listener: Entity | None) -> None:
    listener_name = "friend"
    if listener:
        listener_name = realm.name_of(listener).lower()
    words = re.sub(_PATTERNS["address"].format(name=re.escape(listener_name)), "dear", text.lower())
    words = _IDIOMS.sub("oh", words)
    if not all(map(is_harmless, _WORD.findall(words))):
        raise Ungrounded("word not allowed")
    if _ASSERTIONS.search(words):
        raise Ungrounded("asserted something")
    for capitalised in re.finditer(r"\b[A-Z][A-Za-z]+", text):
        name = capitalised[0]
        in_mid_sentence = re.search("[a-z,;:] $", text[: capitalised.start()])
        if name.lower() != listener_name and (in_mid_sentence or _is_someone(world, name)):
            raise Ungrounded("named someone")


def _is_someone(world: World, name: str) -> bool:
    """Whether an everyday word is also a whole name, as it is where a villager is called Hope."""
    namesakes = islice(world.resource(realm.Names).called(name.lower()), 20)
    return any(realm.own_name(entity) == name for entity in namesakes)
