"""A Circle world as content files."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from maid_server.authoring.files.trees import Tree
from maid_server.authoring.files.writing import claim_folder, to_yaml
from maid_server.engine.text import listing
from maid_server.importers.circle import casting, prose
from maid_server.importers.circle.records import Room, Source, Way
from maid_server.importers.circle.resets import Loaded, Population
from maid_server.importers.circle.things import DRINK, FOOD, Items, bounded, respawn
from maid_server.realm import words_of

DEATH, NO_MOB, INDOORS, PEACEFUL = 2, 4, 8, 16
TEMPLE = 3001
"""Where players start in the stock world."""
ROAMING_STEPS, BEAT_ROOMS, STOCK = 8, 5, 5
ORIGINS = (
    "Built for CircleMUD, by Jeremy Elson, which derives from DikuMUD, by Hans Henrik Staerfeldt, Katja Nyboe, "
    "Tom Madsen, Michael Seifert and Sebastian Hammer."
)
Entry = dict[str, Any]


@dataclass(frozen=True)
class Conversion:
    made: dict[str, int]
    """How many of each thing, by its name in the singular."""
    left_out: dict[str, int]


def convert(source: Path, folder: Path) -> Conversion:
    """Write the world in `source`, a `lib/world` folder, as content in the new `folder`."""
    converter = _Converter(Source(source))
    files = converter.files()
    claim_folder(folder)
    for name, sections in files.items():
        (folder / f"{name}.yaml").write_text(to_yaml(_tree(sections)), encoding="utf-8")
    for licence in sorted(source.glob("LICENSE*")):
        (folder / licence.name).write_bytes(licence.read_bytes())
    return Conversion(converter.census(), dict(+converter.source.left_out))


def _tree(value: Any) -> Tree:
    """As text, less what is empty, zero or off and so the default."""
    if isinstance(value, dict):
        return {key: _tree(part) for key, part in value.items() if part or key in ("autonomous", "buys")}
    if isinstance(value, list):
        return [_tree(part) for part in value]
    return str(value).lower() if isinstance(value, bool) else str(value)


class _Converter:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.population = Population(source)
        self.items = Items(source)
        self.shops = {shop.keeper: shop for shop in source.shops.values()}
        self.zones = sorted(source.zones, key=lambda number: source.zones[number].top)
        self.taverns = {
            room for room, mobiles in self.population.mobiles.items() if any(map(self._sells_food, mobiles))
        }
        self.placed: Counter[int] = Counter()

    def census(self) -> dict[str, int]:
        mobiles = [mobile for mobiles in self.population.mobiles.values() for mobile in mobiles]
        shops = sum(mobile.number in self.shops for mobile in mobiles)
        return {
            "room": len(self.source.rooms),
            "NPC": len(mobiles),
            "kind of item": len(self.source.things),
            "shop": shops,
        }

    def files(self) -> dict[str, Entry]:
        files: dict[str, Entry] = defaultdict(lambda: {"rooms": [], "npcs": []})
        for number, room in self.source.rooms.items():
            zone = self._zone_of(number)
            files[f"zone_{zone}"]["rooms"].append(self._room(number, room, zone))
            files[f"zone_{zone}"]["npcs"] += self._npcs(number)
        self.source.left_out["mobiles that no reset places"] += len(self.source.mobiles.keys() - self.placed.keys())
        archetypes = [{"archetype_id": name, **fields} for name, fields in casting.ARCHETYPES.items()]
        world = {"world": self._world(), "archetypes": archetypes}
        return {**files, "world": world, "items": {"items": list(self.items.entries.values())}}

    def _zone_of(self, room: int) -> int:
        index = bisect_left(self.zones, room, key=lambda number: self.source.zones[number].top)
        return self.zones[index] if index < len(self.zones) else room // 100

    def _zone_name(self, zone: int) -> str:
        return prose.title(self.source.zones[zone].name if zone in self.source.zones else "", f"Zone {zone}")

    def _world(self) -> Entry:
        source = self.source
        start = TEMPLE if TEMPLE in source.rooms else min(source.rooms)
        candidates = (source.folder / "credits", source.folder.resolve().parent / "text" / "credits")
        texts = [path.read_text(encoding="utf-8-sig", errors="replace") for path in candidates if path.is_file()]
        builders = dict.fromkeys(prose.title(zone.builders, "") for zone in source.zones.values())
        zones_by = f"Zones by {listing(filter(None, builders))}." if any(builders) else ""
        return {
            "name": self._zone_name(self._zone_of(start)),
            "start_room": f"room_{start}",
            "start_coins": 500,
            "greeting": f"{ORIGINS} Type 'credits' in the game for more.",
            "credits": "\n\n".join(filter(None, [(texts or [ORIGINS])[0].strip(), zones_by])),
        }

    def _sells_food(self, mobile: Loaded) -> bool:
        products = self.shops[mobile.number].products if mobile.number in self.shops else ()
        return any(each in self.source.things and self.source.things[each].kind in (FOOD, DRINK) for each in products)

    def _room(self, number: int, room: Room, zone: int) -> Entry:
        left_out = self.source.left_out
        left_out["death traps (the rooms are kept, and harmless)"] += bool(room.flags & DEATH)
        ways = {direction: way for direction, way in room.ways.items() if way.to in self.source.rooms}
        left_out["exits to rooms not in this world"] += sum(way.to > 0 for way in room.ways.values()) - sum(
            way.to > 0 for way in ways.values()
        )
        tags = {"outdoors": room.sector and not room.flags & INDOORS, "peaceful": room.flags & PEACEFUL}
        views = {direction: way.description for direction, way in room.ways.items()}
        return {
            "room_id": f"room_{number}",
            "name": prose.title(room.name, f"Room {number}"),
            "zone": self._zone_name(zone),
            "tags": [tag for tag, applies in {**tags, "food": number in self.taverns}.items() if applies],
            "description": prose.paragraphs(room.description),
            "details": prose.details({**room.extras, **views}),
            "exits": {direction: self._exit(number, direction, way) for direction, way in ways.items()},
            "contains": self.items.tally(self.population.things.get(number, [])),
        }

    def _exit(self, number: int, direction: str, way: Way) -> Entry | str:
        if not way.has_door:
            return f"room_{way.to}"
        state = self.population.doors.get((number, direction), 0)
        return {
            "to": f"room_{way.to}",
            "door": (way.keywords.split() or ["door"])[0].lower(),
            "closed": state == 1,
            "locked": state == 2,
            "key": f"obj_{way.key}" if way.key in self.source.things else None,
        }

    def _npcs(self, room: int) -> list[Entry]:
        """Mobiles that are alike in all ways share one entry."""
        entries: dict[str, Entry] = {}
        for loaded in self.population.mobiles.get(room, []):
            entry = self._npc(room, loaded)
            if repr(entry) in entries:
                entries[repr(entry)]["count"] += 1
                continue
            nth = self.placed[loaded.number] = self.placed[loaded.number] + 1
            npc_id = f"mob_{loaded.number}" + (f"_{nth}" if nth > 1 else "")
            entries[repr(entry)] = {"npc_id": npc_id, "count": 1, **entry}
        return [{**entry, "count": entry["count"] > 1 and entry["count"]} for entry in entries.values()]

    def _npc(self, room: int, loaded: Loaded) -> Entry:
        mobile, shop = self.source.mobiles[loaded.number], self.shops.get(loaded.number)
        archetype, level = casting.archetype_of(mobile, shop is not None), bounded(mobile.level, 100)
        entry = {
            "name": prose.noun(mobile.name, "someone"),
            "keywords": list(words_of(mobile.keywords)),
            "archetype": archetype,
            "tags": casting.tags_of(mobile, archetype),
            "room": f"room_{room}",
            "description": prose.paragraphs(mobile.description),
            "health": 6 + 4 * level,
            "damage": 1 + level // 3,
            "coins": bounded(mobile.gold) + (2000 if shop else 0),
            "respawn_seconds": respawn(loaded.zone),
            "wears": list(self.items.tally(loaded.wears)),
        }
        goods = self.items.tally(loaded.holds)
        if shop:
            products = {f"obj_{each}": STOCK for each in shop.products if each in self.source.things}
            entry["shop"] = {"wares": goods | products, "markup": shop.markup, "buys": shop.buys}
        else:
            entry["carries"] = goods
        if shop or mobile.flags & casting.SENTINEL:
            return {**entry, "autonomous": False}
        rooms = self._range(room)
        beat = [room, *Random(room * 100_003 + loaded.number).sample(rooms[1:], min(BEAT_ROOMS, len(rooms) - 1))]
        tavern = next((f"room_{each}" for each in rooms if each in self.taverns), None)
        return {**entry, "schedule": list(casting.day_of(archetype, [f"room_{each}" for each in beat], tavern))}

    def _range(self, home: int) -> list[int]:
        """The rooms of its zone where a mobile may roam and find its way back, nearest first."""
        rooms, zone = self.source.rooms, self._zone_of(home)
        steps = {home: 0}
        found = [home]
        for here in found:
            for direction, way in rooms[here].ways.items():
                there = rooms.get(way.to)
                if there is None or way.to in steps or steps[here] == ROAMING_STEPS or self._zone_of(way.to) != zone:
                    continue
                returns = [back for back, other in there.ways.items() if other.to == here]
                locked = any(
                    self.population.doors.get(side) == 2
                    for side in [(here, direction), *((way.to, b) for b in returns)]
                )
                if returns and not locked and not there.flags & (DEATH | NO_MOB):
                    steps[way.to] = steps[here] + 1
                    found.append(way.to)
        return found
