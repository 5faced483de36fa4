"""Searching a journal. Each record keeps the stems of its words, so a search reads no claim.

The stems are saved, so `stem` must never change.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from maid_server import minds, realm
from maid_server.engine import World
from maid_server.minds import Claim
from maid_server.story.reading import Reader

MOST_WORDS = 6
_ENDING = re.compile("(?<=..)(?:ing|ed|es|s)$")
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


def singulars(word: str) -> Iterator[str]:
    for ending, singular in (("s", ""), ("es", ""), ("ves", "f"), ("ves", "fe"), ("ies", "y"), ("men", "man")):
        if word.endswith(ending) and word != ending:
            yield word.removesuffix(ending) + singular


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
            if word in ("me", "i", "myself"):
                spellings = self._names[player_id]
            else:
                spellings = (word, *singulars(word))
            wanted = [f"{stem(each)} " for each in spellings]
            wanted += [f"={predicate} " for predicate in self._reader.predicates_for(word)]
            tests.append(re.compile(f" (?:{'|'.join(map(re.escape, dict.fromkeys(wanted)))})").search)
        return tests
