"""Circle's objects as items."""

from collections import Counter
from typing import Any

from maid_server.importers.circle import prose
from maid_server.importers.circle.records import Source, Thing, Zone
from maid_server.importers.circle.resets import Loaded
from maid_server.realm import WEAPON_SLOT, words_of

WEAPON, ARMOUR, POTION, CONTAINER, DRINK, FOOD, MONEY = 5, 9, 10, 15, 17, 19, 20
MAGIC = (2, 3, 4, POTION)
TAKE = 1
MOST = 1000
_SLOTS = "finger neck body head legs feet hands arms shield shoulders waist wrist".split()


def bounded(number: int, most: int = 1_000_000_000) -> int:
    return max(0, min(most, number))


def respawn(zone: Zone) -> int | str:
    return "never" if zone.minutes is None else bounded(zone.minutes * 60)


class Items:
    """One item for each object, and one more for each different filling of a container."""

    def __init__(self, source: Source) -> None:
        self.entries = {f"obj_{number}": _item(number, thing) for number, thing in source.things.items()}
        self._fillings: dict[tuple[int, str], str] = {}
        source.left_out["spells in scrolls, wands, staves and potions"] += sum(
            thing.kind in MAGIC for thing in source.things.values()
        )

    def tally(self, things: list[Loaded], depth: int = 0) -> dict[str, int]:
        return {key: min(MOST, count) for key, count in Counter(self._id(each, depth) for each in things).items()}

    def _id(self, loaded: Loaded, depth: int) -> str:
        plain = f"obj_{loaded.number}"
        self.entries[plain].setdefault("respawn_seconds", respawn(loaded.zone))
        if not loaded.holds or depth > 8:
            return plain
        contains = self.tally(loaded.holds, depth + 1)
        item_id = self._fillings.setdefault((loaded.number, repr(contains)), f"{plain}_{len(self._fillings) + 1}")
        self.entries[item_id] = {**self.entries[plain], "item_id": item_id, "contains": contains}
        return item_id


def _item(number: int, thing: Thing) -> dict[str, Any]:
    extras = prose.details(thing.extras)
    keywords = list(words_of(thing.keywords))
    own = next((words for words in extras if not set(keywords).isdisjoint(words.split())), None)
    first, second, third = thing.values
    return {
        "item_id": f"obj_{number}",
        "name": prose.noun(thing.name, "something"),
        "keywords": keywords,
        "description": extras.pop(own) if own else prose.paragraphs(thing.description),
        "details": extras,
        "value": bounded(2 * first if thing.kind == MONEY else thing.cost),
        "slot": WEAPON_SLOT
        if thing.kind == WEAPON
        else next((s for n, s in enumerate(_SLOTS, 1) if thing.wear >> n & 1), ""),
        "damage": max(1, bounded(second * third // 2, 20)) if thing.kind == WEAPON else 0,
        "armour": bounded((first + 3) // 4, 5) if thing.kind == ARMOUR else 0,
        "food": {FOOD: max(1, bounded(first, 40)), DRINK: 2, POTION: 20}.get(thing.kind, 0),
        "capacity": max(1, bounded(first // 5, 50)) if thing.kind == CONTAINER else 0,
        "fixed": not thing.wear & TAKE,
    }
