"""Words: cleaning them, colouring them and getting the grammar right.

Text has no markup. Colour is carried as real terminal codes, which `clean` removes from all that players,
files and models supply, so nothing typed can become anything but text.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]")
_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_ARTICLE = re.compile("(?:an?|the|some) ", re.IGNORECASE)
_FIRST_LETTER = re.compile("^((?:\x1b\\[[0-9;]*m|[\"'])*)([a-z])")
_AFTERTHOUGHT = re.compile(r" \(|, | (?:full of|made of|made from|called|named|marked|labelled|bound in) ")


class Tone(StrEnum):
    """What a piece of text is, as the terminal code that shows it."""

    TITLE = "1;36"
    PERSON = "33"
    THING = "32"
    EXIT = "36"
    SPEECH = "1"
    DANGER = "1;31"
    GOOD = "1;32"
    MAGIC = "1;35"
    FAINT = "90"


def paint(text: str, tone: Tone) -> str:
    return f"\x1b[{tone}m{text}\x1b[0m"


PROSE = "\x1b[10m"
"""Starts a line that holds no player's words. It is a terminal code that does nothing, so no player can type it."""


def prose(text: str) -> str:
    """Mark paragraphs of the world's own, which wrap to the margin. The later rows of any other line are indented."""
    return "\n".join(PROSE + line if line else line for line in text.split("\n"))


def unpaint(text: str) -> str:
    return _COLOUR.sub("", text)


def clean(text: str) -> str:
    """Remove control codes and direction overrides. Line breaks stay, and a tab becomes a space."""
    if text.isprintable():
        return text
    return _UNSAFE.sub("", text.replace("\t", " "))


def capital(text: str) -> str:
    """Start with a capital, leaving the rest alone."""
    if text[:1].isalpha():
        return text[0].upper() + text[1:]
    return _FIRST_LETTER.sub(lambda match: match[1] + match[2].upper(), text)


def bare(name: str) -> str:
    """`a tin lantern` as `tin lantern`."""
    article = _ARTICLE.match(name)
    if article:
        return name[article.end() :]
    return name


@lru_cache(maxsize=4096)
def definite(name: str) -> str:
    """`a tin lantern` as `the tin lantern`; a proper name as it is."""
    if _ARTICLE.match(name):
        return f"the {bare(name)}"
    return name


def indefinite(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in tuple('aeiou') else 'a'} {noun}"


@lru_cache(maxsize=16384)
def plural(noun: str) -> str:
    """`loaf of bread` as `loaves of bread`, and `potion (red)` as `potions (red)`."""
    from inflex import Noun

    head = _AFTERTHOUGHT.split(noun, maxsplit=1)[0]
    if head.lower() == "mine":  # which inflex takes for the pronoun
        return f"{head}s{noun[len(head) :]}"
    return str(Noun(head).plural()) + noun[len(head) :]


def counted(count: int, noun: str) -> str:
    """`1 coin`, `3 coins`."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {plural(noun)}"


def several(count: int, name: str, given_plural: str = "") -> str:
    """`an apple`, `3 apples`, `Excalibur (x2)`. Content may give a plural of its own."""
    if count == 1:
        return name
    if given_plural:
        return f"{count:,} {given_plural}"
    if name.lower().startswith(("a ", "an ")):
        return counted(count, bare(name))
    return f"{name} (x{count})"


def listing(words: Iterable[str], last: str = "and", most: int | None = None, rest: str = "{} more") -> str:
    """`a`, `a and b`, `a, b and c`. Past `most`, the others are summed up as `rest`: `a, b and 7 more`."""
    named = list(words) or [""]
    if most is not None and len(named) > most:
        named[most:] = [rest.format(len(named) - most)]
    *others, final = named
    if others:
        return f"{', '.join(others)} {last} {final}"
    return final


def at_most(lines: list[str], most: int) -> list[str]:
    """The first few, and then one that counts the rest: `and 3 more`."""
    if len(lines) <= most:
        return lines
    return [*lines[:most], f"and {len(lines) - most:,} more"]


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` was most likely meant to be, if any is close."""
    from rapidfuzz import process
    from rapidfuzz.distance import DamerauLevenshtein

    best = process.extractOne(
        word,
        list(dict.fromkeys(choices)),
        scorer=DamerauLevenshtein.normalized_similarity,
        processor=str.lower,
        score_cutoff=0.6,
    )
    if not best:
        return None
    return best[0]


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to add to an error, with its leading space; empty if nothing is close."""
    guess = nearest(word, choices)
    if not guess:
        return ""
    return f" Did you mean '{guess}'?"
