"""Searching a journal. Each record keeps the stems of its words, so a search reads no claim.

The stems are saved, so `stem` must never change.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from maid_server import minds, realm
from maid_server.engine import World
from maid_server.minds import Claim
from maid_server.minds.reasoning.recall import word_forms
from maid_server.story.reading import Reader
from maid_server.story.reading.words import TABLES

MOST_WORDS = 6
_ENDING = re.compile("(?<=..)(?:ing|ed|es|s)$")
_IRREGULAR = {form: verb for verb, forms in TABLES["journal_stems"].items() for form in forms}


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """What all the forms of a word share: `rob` for `robbed`, `robs` and `robbing`."""
    word = _ENDING.sub("", _IRREGULAR.get(word, word))
    if len(word) > 2:
        word = word.removesuffix("e")
    if word.endswith("y"):
        word = word[:-1] + "i"
    if word[-1:] == word[-2:-1]:
        word = word[:-1]
    return word


class JournalSearch:
    def __init__(self, world: World) -> None:
        self._world = world
        self._reader = world.resource(Reader)
        self._names = world.resource(realm.Names).filed
        self._last: tuple[Claim | None, str] = (None, "")
        """A crowd of players learn one claim one after another."""

    def words_for(self, claim: Claim) -> str:
        if claim is not self._last[0]:
            words = [*realm.words_of(minds.word(self._world, claim))]
            for part in (*claim.characters, claim.place):
                words += self._names.get(part, ())
            self._last = claim, f" ={claim.predicate} {' '.join(dict.fromkeys(map(stem, words)))} "
        return self._last[1]

    def tests(self, topic: str, player_id: str) -> list[Callable[[str], object]]:
        """One for each word of a topic. `murder` finds a killing, `wolves` a wolf, and `me` the player."""
        tests: list[Callable[[str], object]] = []
        for word in realm.words_of(topic)[:MOST_WORDS] or topic.split():
            spellings = sorted(word_forms(word))
            if word in ("me", "i", "myself"):
                spellings = list(self._names[player_id])
            wanted = [f"{stem(each)} " for each in spellings]
            wanted += [f"={predicate} " for predicate in self._reader.predicates_for(word)]
            tests.append(re.compile(f" (?:{'|'.join(map(re.escape, dict.fromkeys(wanted)))})").search)
        return tests
