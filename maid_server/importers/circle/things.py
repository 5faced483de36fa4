"""Circle's objects as items."""

from collections import Counter
from typing import Any

from maid_server.importers.circle import prose
from maid_server.importers.circle.records import Source, Thing, Zone
from maid_server.importers.circle.resets import Loaded
from maid_server.importers.circle.scripts import Owner, Scripts
from maid_server.realm import WEAPON_SLOT, words_of

LIGHT = 1
WEAPON = 5
ARMOUR = 9
POTION = 10
CONTAINER = 15
DRINK = 17
FOOD = 19
MONEY = 20
FOUNTAIN = 23
MAGIC = (2, 3, 4, POTION)
TAKE = 1
HAS_LID = 1
LID_CLOSED = 4
LID_LOCKED = 8
MOST = 1000
_SLOTS = "finger neck body head legs feet hands arms shield shoulders waist wrist".split()


def bounded(number: int, most: int = 1_000_000_000) -> int:
    return max(0, min(most, number))


def respawn(zone: Zone) -> int | str:
    if zone.minutes is None:
        return "never"
    return bounded(zone.minutes * 60)


class Items:
    """One item for each object, and one more for each different filling of a container."""

    def __init__(self, source: Source, scripts: Scripts) -> None:
        self.entries = {f"obj_{number}": _item(number, thing, source) for number, thing in source.things.items()}
        self._fillings: dict[tuple[int, str], str] = {}
        for number, thing in source.things.items():
            entry = self.entries[f"obj_{number}"]
            entry["reactions"] = scripts.reactions_for(Owner("obj", number), thing.scripts)
            _count_losses(thing, entry, source.left_out)

    def tally(self, things: list[Loaded], depth: int = 0) -> dict[str, int]:
        return {key: min(MOST, count) for key, count in Counter(self._id(each, depth) for each in things).items()}

    def _id(self, loaded: Loaded, depth: int) -> str:
        plain = f"obj_{loaded.number}"
        self.entries[plain].setdefault("respawn_seconds", respawn(loaded.zone))
        if not loaded.holds or depth > 8:
            return plain
        contains = self.tally(loaded.holds, depth + 1)
        item_id = self._fillings.setdefault((loaded.number, repr(contains)), f"{plain}_{len(self._fillings) + 1}")
        self.entries[item_id] = {**self.entries[plain], "item_id": item_id, "contains": contains, "coins": 0}
        return item_id


def _count_losses(thing: Thing, entry: dict[str, Any], left_out: Counter[str]) -> None:
    if thing.kind in MAGIC:
        left_out["spells in scrolls, wands, staves and potions"] += 1
    if thing.kind == DRINK:
        left_out["refills of drink containers (a full one is one drink)"] += 1
    if thing.kind == LIGHT and thing.values[2] > 0:
        left_out["limits on how long a light burns"] += 1
    if entry.get("locked") and not entry["key"]:
        left_out["ways into locked containers that have no key (locks cannot be picked)"] += 1


def _item(number: int, thing: Thing, source: Source) -> dict[str, Any]:
    extras = prose.details(thing.extras)
    keywords = list(words_of(thing.keywords))
    is_board = not thing.wear & TAKE and ("gen_boards" in thing.keywords or {"bulletin", "board"} <= set(keywords))
    if is_board:
        extras = {}  # they tell of the old server's commands
    own = next((words for words in extras if not set(keywords).isdisjoint(words.split())), None)
    return {
        "item_id": f"obj_{number}",
        "name": prose.noun(thing.name, "something"),
        "keywords": keywords,
        "description": extras.pop(own) if own else prose.paragraphs(thing.description),
        "details": extras,
        "value": bounded(thing.cost),
        "slot": next((slot for bit, slot in enumerate(_SLOTS, 1) if thing.wear >> bit & 1), ""),
        "fixed": not thing.wear & TAKE,
        "board": is_board,
        **_by_kind(thing, source),
    }


def _by_kind(thing: Thing, source: Source) -> dict[str, Any]:
    """What an object's values mean depends on its type."""
    first, second, third = thing.values
    is_locked = bool(second & LID_LOCKED)
    has_key = (is_locked or second & HAS_LID) and third > 0 and third in source.things
    fields: dict[int, dict[str, Any]] = {
        LIGHT: {"light": third != 0},
        WEAPON: {"slot": WEAPON_SLOT, "damage": max(1, bounded(second * third // 2, 20))},
        ARMOUR: {"armour": bounded((first + 3) // 4, 5)},
        POTION: {"drink": 20},
        DRINK: {"drink": 2 if second else 0},
        FOUNTAIN: {"drink": 2, "fixed": True},
        FOOD: {"food": max(1, bounded(first, 40))},
        MONEY: {"coins": bounded(first), "value": 0},
        CONTAINER: {
            "capacity": max(1, bounded(first // 5, 50)),
            "closed": bool(second & LID_CLOSED) and not is_locked,
            "locked": is_locked,
            "key": f"obj_{third}" if has_key else None,
        },
    }
    return fields.get(thing.kind, {})
