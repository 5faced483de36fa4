"""Giving each mobile a part to play: an archetype and, unless it is a sentinel, a day."""

from collections.abc import Iterator
from typing import Any

from maid_server.importers.circle.records import Mobile
from maid_server.realm import words_of

SENTINEL, SCAVENGER, AGGRESSIVE, WIMPY, MEMORY = 2, 4, 32, 128, 2048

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
_PEOPLE = "boy farmer girl handler herder hunter keeper man master merchant rider seller trainer woman".split()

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
    a_person = keeps_shop or not words.isdisjoint([*_PEOPLE, *_GUARDS, *_CLERGY, *_TALKERS])
    if not a_person and not words.isdisjoint(_ANIMALS):
        return "animal"
    if not keeps_shop and (mobile.flags & AGGRESSIVE or not words.isdisjoint(_MONSTERS)):
        return "monster"
    trades = {"guard": _GUARDS, "thief": _THIEVES, "cleric": _CLERGY, "talker": _TALKERS}
    fitting = (name for name, known in trades.items() if not words.isdisjoint(known))
    return next(fitting, "trader" if keeps_shop else "townsfolk")


def tags_of(mobile: Mobile, archetype: str) -> list[str]:
    flagged = {AGGRESSIVE: "aggressive", WIMPY: "cowardly", MEMORY: "vengeful", SCAVENGER: "curious"}
    return [*_TAGS.get(archetype, []), *(tag for flag, tag in flagged.items() if mobile.flags & flag)]


def day_of(archetype: str, beat: list[str], tavern: str | None) -> Iterator[dict[str, Any]]:
    """A schedule for one who roams the rooms of `beat`."""
    evening = tavern is not None and archetype not in ("animal", "monster", "guard")
    activity = "patrol" if archetype == "guard" else "wander"
    yield {"start_hour": 6, "end_hour": 18 if evening else 23, "activity": activity, "location": "home", "route": beat}
    if evening:
        yield {"start_hour": 18, "end_hour": 23, "activity": "socialize", "location": tavern}
    yield {"start_hour": 23, "end_hour": 6, "activity": "sleep", "location": "home"}
