"""Giving each mobile a part to play: an archetype and, unless it is a sentinel, a day."""

import re
from collections.abc import Iterator
from typing import Any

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

_ANIMALS = """
    alligator ant ape badger bat beagle bear beaver bee beetle bird boar buck bull bunny butterfly calf camel cat
    centipede chick chicken cow crab crocodile crow cub deer doe dog dolphin donkey dove duck duckling eagle eel
    elephant elk falcon fawn fido fish fly fox frog goat goose hare hawk hen horse hound insect kitten lamb leech
    lion lizard mare monkey mosquito moth mouse mule octopus otter owl ox panther parrot pets pig pigeon pony puppy
    rabbit raccoon ram rat raven rooster rottweiler scorpion seagull shark sheep snail snake sparrow spider squirrel
    stag stallion swan tiger toad trout turtle vulture wasp whale wolf worm
""".split()
_MONSTERS = """
    bandit basilisk beast blob brigand bugbear cyclops demon devil dragon elemental gargoyle ghost ghoul giant gnoll
    goblin golem harpy hobgoblin hydra imp kobold lich minotaur mold monster mummy ogre ooze orc skeleton slime
    spectre troll vampire wight wraith wyvern zombie
""".split()
_GUARDS = "captain cityguard guard guardsman guildguard knight peacekeeper sentry sheriff soldier watchman".split()
_THIEVES = "cutpurse pickpocket rogue thief".split()
_CLERGY = "abbot acolyte bishop cleric monk nun priest priestess sexton".split()
_TALKERS = "barkeep barmaid bartender beggar crier drunk innkeeper receptionist waiter waitress".split()
_PEOPLE = """
    adventurer apprentice baby boy child citizen clerk cook dwarf elf farmer girl gnome halfling handler herder human
    hunter keeper king lady lord mage maid man master mayor merchant peasant person porter queen rider sailor seller
    servant slave student trainer traveler traveller villager warrior wizard woman worker
""".split()

ARCHETYPES: dict[str, dict[str, Any]] = {
    "animal": {"kind": "animal"},
    "monster": {"kind": "monster"},
    "guard": {"gossip_tendency": 0.5},
    "thief": {"gossip_tendency": 0.4},
    "cleric": {"gossip_tendency": 0.3},
    "talker": {"gossip_tendency": 0.9},
    "trader": {"gossip_tendency": 0.7},
    "townsfolk": {"gossip_tendency": 0.6},
}
_TAGS = {"guard": ["guard", "dutiful"], "thief": ["light_fingered"], "cleric": ["pious"], "talker": ["sociable"]}


def archetype_of(mobile: Mobile, keeps_shop: bool) -> str:
    words = {*words_of(mobile.keywords), *words_of(mobile.name)}
    a_person = keeps_shop or not words.isdisjoint([*_PEOPLE, *_GUARDS, *_THIEVES, *_CLERGY, *_TALKERS])
    if not keeps_shop and _is_animal_word(_head_noun(mobile.name)):
        return "animal"
    if not a_person and not words.isdisjoint(_ANIMALS):
        return "animal"
    if not keeps_shop and (mobile.flags & AGGRESSIVE or not words.isdisjoint(_MONSTERS)):
        return "monster"
    if not a_person and _seems_a_beast(mobile):
        return "animal"
    trades = {"guard": _GUARDS, "thief": _THIEVES, "cleric": _CLERGY, "talker": _TALKERS}
    fitting = (name for name, known in trades.items() if not words.isdisjoint(known))
    return next(fitting, "trader" if keeps_shop else "townsfolk")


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
    return [*_TAGS.get(archetype, []), *(tag for flag, tag in flagged.items() if flags & flag)]


def day_of(archetype: str, beat: list[str], tavern: str | None) -> Iterator[dict[str, Any]]:
    """A schedule for one who roams the rooms of `beat`."""
    evening = tavern is not None and archetype not in ("animal", "monster", "guard")
    activity = "patrol" if archetype == "guard" else "wander"
    yield {"start_hour": 6, "end_hour": 18 if evening else 23, "activity": activity, "location": "home", "route": beat}
    if evening:
        yield {"start_hour": 18, "end_hour": 23, "activity": "socialize", "location": tavern}
    yield {"start_hour": 23, "end_hour": 6, "activity": "sleep", "location": "home"}
