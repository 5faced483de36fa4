"""The stems by which a journal is searched. They are saved with each record, so they must never change."""

import re
from collections.abc import Iterator
from functools import lru_cache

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
