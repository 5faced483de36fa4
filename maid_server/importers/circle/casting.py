"""Giving each mobile a part to play: an archetype and, unless it is a sentinel, a day."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from maid_server.importers.circle.records import Mobile
from maid_server.realm import PROTECTED, words_of

SENTINEL = 1 << 1
SCAVENGER = 1 << 2
AGGRESSIVE = 1 << 5
WIMPY = 1 << 7
AGGRESSIVE_BY_ALIGNMENT = 0b111 << 8
MEMORY = 1 << 11
HELPER = 1 << 12
NO_KILL = 1 << 18
BEASTS_ATTACKS = (1, 4, 8, 9)
"""Sting, bite, claw and maul."""

_PARTS = yaml.load(Path(__file__).with_name("casting.yaml").read_bytes(), yaml.CBaseLoader)
ARCHETYPES = _PARTS["archetypes"]
_ANIMALS = _PARTS["animals"].split()


def archetype_of(mobile: Mobile, keeps_shop: bool) -> str:
    words = {*words_of(mobile.keywords), *words_of(mobile.name)}
    trades = [trade for trade, names in _PARTS["trades"].items() if not words.isdisjoint(names.split())]
    a_person = keeps_shop or trades or not words.isdisjoint(_PARTS["people"].split())
    if not keeps_shop and _is_animal_word(_head_noun(mobile.name)):
        return "animal"
    if not a_person and not words.isdisjoint(_ANIMALS):
        return "animal"
    if not keeps_shop and (mobile.flags & AGGRESSIVE or not words.isdisjoint(_PARTS["monsters"].split())):
        return "monster"
    if not a_person and _seems_a_beast(mobile):
        return "animal"
    if trades:
        return str(trades[0])
    return "trader" if keeps_shop else "townsfolk"


def _head_noun(name: str) -> str:
    """`dog` in `a guard dog of the watch`. Empty for a proper name, such as `Captain Fox`."""
    phrase = re.split(r" (?:of|with|in|on|from) |,", name)[0]
    if not re.match(r"(?i)(an?|the|some) ", phrase):
        return ""
    return "".join(words_of(phrase)[-1:])


def _is_animal_word(word: str) -> bool:
    """Also `rats`, and `hellhound`."""
    singular = word.removesuffix("s")
    return singular in _ANIMALS or any(len(animal) > 3 and singular.endswith(animal) for animal in _ANIMALS)


def _seems_a_beast(mobile: Mobile) -> bool:
    """For one whose name settles nothing: it bites or claws, or is an `it`."""
    words = set(words_of(mobile.description))
    if not words.isdisjoint(("he", "she", "his", "her")):
        return mobile.attack in BEASTS_ATTACKS
    return mobile.attack in BEASTS_ATTACKS or mobile.sex == 0 or "its" in words


def tags_of(mobile: Mobile, archetype: str) -> list[str]:
    flagged = {
        AGGRESSIVE: "aggressive",
        WIMPY: "cowardly",
        MEMORY: "vengeful",
        SCAVENGER: "curious",
        HELPER: "brave",
        NO_KILL: PROTECTED,
    }
    flags = mobile.flags
    if flags & NO_KILL:
        flags &= ~AGGRESSIVE  # nobody could strike back
    return [*_PARTS["tags"].get(archetype, []), *(tag for flag, tag in flagged.items() if flags & flag)]


def day_of(archetype: str, beat: list[str], tavern: str | None) -> Iterator[dict[str, Any]]:
    """A schedule for one who roams the rooms of `beat`."""
    evening = tavern is not None and archetype not in ("animal", "monster", "guard")
    activity = "patrol" if archetype == "guard" else "wander"
    yield {"start_hour": 6, "end_hour": 18 if evening else 23, "activity": activity, "location": "home", "route": beat}
    if evening:
        yield {"start_hour": 18, "end_hour": 23, "activity": "socialize", "location": tavern}
    yield {"start_hour": 23, "end_hour": 6, "activity": "sleep", "location": "home"}
