"""A Circle world as content files."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from typing import Any

from maid_server import classic
from maid_server.authoring.files.trees import as_text
from maid_server.authoring.files.writing import claim_folder, to_yaml
from maid_server.commands import CommandTable
from maid_server.engine.text import listing
from maid_server.importers.circle import casting, prose
from maid_server.importers.circle.reach import Reach, waystone
from maid_server.importers.circle.reader import read_text
from maid_server.importers.circle.records import DIRECTIONS, Room, Source, Way
from maid_server.importers.circle.resets import Loaded, Population
from maid_server.importers.circle.scripts import Owner, Scripts
from maid_server.importers.circle.scripts.actions import SPAWNED
from maid_server.importers.circle.things import DRINK, FOOD, Items, bounded, respawn
from maid_server.realm import words_of

DARK = 1
DEATH = 2
NO_MOB = 4
INDOORS = 8
PEACEFUL = 16
TEMPLE = 3001
"""Where players start in the stock world."""
ROAMING_STEPS = 8
BEAT_ROOMS = 5
STOCK = 5
ORIGINS = (
    "Built for CircleMUD, by Jeremy Elson, which derives from DikuMUD, by Hans Henrik Staerfeldt, Katja Nyboe, "
    "Tom Madsen, Michael Seifert and Sebastian Hammer."
)
Entry = dict[str, Any]


def convert(source: Path, folder: Path, encoding: str = "utf-8") -> "Conversion":
    """Write the world in `source`, a `lib/world` folder, as content in the new `folder`."""
    conversion = Conversion(Source(source, encoding))
    files = conversion.files()
    claim_folder(folder)
    for name, sections in files.items():
        (folder / f"{name}.yaml").write_text(to_yaml(as_text(_without_defaults(sections))), encoding="utf-8")
    for licence in sorted(source.glob("LICENSE*")):
        (folder / licence.name).write_bytes(licence.read_bytes())
    return conversion


def _without_defaults(value: Any) -> Any:
    """Less what is empty, zero or off."""
    if isinstance(value, dict):
        return {key: _without_defaults(part) for key, part in value.items() if part or key in ("autonomous", "buys")}
    if isinstance(value, list):
        return [_without_defaults(part) for part in value]
    return value


class Conversion:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.population = Population(source)
        self.scripts = Scripts(source, {*classic.new_world().resource(CommandTable).verbs, *DIRECTIONS})
        self.items = Items(source, self.scripts)
        self.shops = {shop.keeper: shop for shop in source.shops.values()}
        self.zones = sorted(source.zones, key=lambda number: source.zones[number].top)
        self.taverns = {
            room for room, mobiles in self.population.mobiles.items() if any(map(self._sells_food, mobiles))
        }
        self.placed: Counter[int] = Counter()
        self.start = TEMPLE if TEMPLE in source.rooms else min(source.rooms)
        self.reach = Reach(source, self._zone_of)
        self.entrances: list[int] = []
        """The rooms that the waystone leads to."""

    @property
    def left_out(self) -> Counter[str]:
        return self.source.left_out + self.scripts.left_out()

    @property
    def made(self) -> dict[str, int]:
        """How many of each thing, by its name in the singular."""
        mobiles = [mobile for mobiles in self.population.mobiles.values() for mobile in mobiles]
        shops = sum(mobile.number in self.shops for mobile in mobiles)
        return {
            "room": len(self.source.rooms),
            "NPC": len(mobiles),
            "kind of item": len(self.source.things),
            "shop": shops,
            "script": len(self.scripts.translated),
        }

    def files(self) -> dict[str, Entry]:
        files: dict[str, Entry] = defaultdict(lambda: {"rooms": [], "npcs": []})
        for number, room in self.source.rooms.items():
            zone = self._zone_of(number)
            entry = self._room(number, room, zone)
            npcs = self._npcs(number)
            files[f"zone_{zone}"]["rooms"].append(entry)
            files[f"zone_{zone}"]["npcs"] += npcs
            self.reach.add_jumps(number, self._reactions_within([entry, *npcs]))
        spawned = self._spawned_npcs(repr([files, self.items.entries]))
        if spawned:
            files["spawned"] = {"npcs": list(spawned.values())}
        unused = self.source.mobiles.keys() - self.placed.keys() - spawned.keys()
        self.source.left_out["mobiles that no reset places"] += len(unused)
        self._open_stranded_zones()
        world = {"world": self._world(), "archetypes": casting.ARCHETYPES}
        return {**files, "world": world, "items": {"items": list(self.items.entries.values())}}

    def _reactions_within(self, entries: list[Entry]) -> list[Entry]:
        """Those of some entries, and of all the items that they hold or sell."""
        reactions = []
        for entry in entries:
            held = [*entry.get("contains", ()), *entry.get("carries", ()), *entry.get("wears", ())]
            held += entry.get("shop", {}).get("wares", ())
            reactions += entry["reactions"] + self._reactions_within([self.items.entries[each] for each in held])
        return reactions

    def _spawned_npcs(self, written: str) -> dict[int, Entry]:
        """An entry for each mobile that the rules in `written` make, and for those that theirs make in turn."""
        entries: dict[int, Entry] = {}
        pattern = re.compile(rf"'spawn': 'mob_(\d+){SPAWNED}'")
        waiting = pattern.findall(written)
        while waiting:
            number = int(waiting.pop())
            if number not in entries:
                body = self._body(number, keeps_shop=False, is_spawned=True)
                placing = {"count": "0", "room": f"room_{self.start}", "autonomous": False}
                entries[number] = {"npc_id": f"mob_{number}{SPAWNED}", **placing, **body}
                waiting += pattern.findall(repr(body))
        return entries

    def _open_stranded_zones(self) -> None:
        self.reach.spread_from(self.start)
        left_out = [self.source.scripts[number] for number in self.scripts.failures]
        self.entrances = self.reach.open_stranded_zones(left_out, some_are_missing=bool(self.scripts.missing))
        if self.entrances:
            places = {room: self._zone_name(self._zone_of(room)) for room in self.entrances}
            self.items.entries["waystone"] = waystone(self.start, places)

    def _zone_of(self, room: int) -> int:
        index = bisect_left(self.zones, room, key=lambda number: self.source.zones[number].top)
        if index < len(self.zones):
            return self.zones[index]
        return room // 100

    def _zone_name(self, zone: int) -> str:
        return prose.title(self.source.zones[zone].name if zone in self.source.zones else "", f"Zone {zone}")

    def _world(self) -> Entry:
        source = self.source
        start = self.start
        candidates = (source.folder / "credits", source.folder.resolve().parent / "text" / "credits")
        texts = [read_text(path, source.codec) for path in candidates if path.is_file()]
        builders = dict.fromkeys(prose.title(zone.builders, "") for zone in source.zones.values())
        zones_by = ""
        if any(builders):
            zones_by = f"Zones by {listing(filter(None, builders))}."
        return {
            "name": self._zone_name(self._zone_of(start)),
            "start_room": f"room_{start}",
            "start_coins": 500,
            "greeting": f"{ORIGINS} Type 'credits' in the game for more.",
            "credits": "\n\n".join(filter(None, [(texts or [ORIGINS])[0].strip(), zones_by])),
        }

    def _sells_food(self, mobile: Loaded) -> bool:
        if mobile.number not in self.shops:
            return False
        products = self.shops[mobile.number].products
        return any(each in self.source.things and self.source.things[each].kind in (FOOD, DRINK) for each in products)

    def _room(self, number: int, room: Room, zone: int) -> Entry:
        left_out = self.source.left_out
        left_out["death traps (the rooms are kept, and harmless)"] += bool(room.flags & DEATH)
        ways = {direction: way for direction, way in room.ways.items() if way.to in self.source.rooms}
        lost = [way for direction, way in room.ways.items() if way.to > 0 and direction not in ways]
        left_out["exits to rooms not in this world"] += len(lost)
        tags = {
            "outdoors": room.sector and not room.flags & INDOORS,
            "peaceful": room.flags & PEACEFUL,
            "dark": room.flags & DARK,
        }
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
            "reactions": self.scripts.reactions_for(Owner("wld", number), room.scripts),
        }

    def _exit(self, number: int, direction: str, way: Way) -> Entry | str:
        if way.is_made_by_script:
            return {"to": f"room_{way.to}", "hidden": True}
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

    def _body(self, number: int, keeps_shop: bool, is_spawned: bool = False) -> Entry:
        """What a mobile is, wherever it stands."""
        mobile = self.source.mobiles[number]
        archetype = casting.archetype_of(mobile, keeps_shop)
        level = bounded(mobile.level, 100)
        return {
            "name": prose.noun(mobile.name, "someone"),
            "keywords": list(words_of(mobile.keywords)),
            "archetype": archetype,
            "tags": casting.tags_of(mobile, archetype),
            "description": prose.paragraphs(mobile.description),
            "health": 6 + 4 * level,
            "damage": 1 + level // 3,
            "coins": bounded(bounded(mobile.gold) + (2000 if keeps_shop else 0)),
            "reactions": self.scripts.reactions_for(Owner("mob", number, mobile.sex, is_spawned), mobile.scripts),
        }

    def _count_losses(self, flags: int, can_help: bool) -> None:
        left_out = self.source.left_out
        if flags & casting.HELPER and not can_help:
            left_out["helper flags of sentinels, shopkeepers and beasts, who stay out of others' fights"] += 1
        if flags & casting.AGGRESSIVE_BY_ALIGNMENT and not flags & casting.AGGRESSIVE:
            left_out["flags that make a mobile attack the good, the evil or the neutral"] += 1

    def _npc(self, room: int, loaded: Loaded) -> Entry:
        mobile = self.source.mobiles[loaded.number]
        shop = self.shops.get(loaded.number)
        entry = {
            **self._body(loaded.number, keeps_shop=shop is not None),
            "room": f"room_{room}",
            "respawn_seconds": respawn(loaded.zone),
            "wears": list(self.items.tally(loaded.wears)),
        }
        archetype = entry["archetype"]
        stays_put = bool(shop or mobile.flags & casting.SENTINEL)
        self._count_losses(mobile.flags, can_help=not stays_put and archetype not in ("animal", "monster"))
        goods = self.items.tally(loaded.holds)
        if shop:
            products = {f"obj_{each}": STOCK for each in shop.products if each in self.source.things}
            entry["shop"] = {"wares": goods | products, "markup": shop.markup, "buys": shop.buys}
        else:
            entry["carries"] = goods
        if stays_put and archetype not in ("animal", "monster"):
            entry["tags"] = [*entry.get("tags", ()), "neighbour"]
        if stays_put:
            return {**entry, "autonomous": False}
        rooms = self._range(room)
        beat = [room, *Random(room * 100_003 + loaded.number).sample(rooms[1:], min(BEAT_ROOMS, len(rooms) - 1))]
        tavern = next((f"room_{each}" for each in rooms if each in self.taverns), None)
        return {**entry, "schedule": list(casting.day_of(archetype, [f"room_{each}" for each in beat], tavern))}

    def _range(self, home: int) -> list[int]:
        """The rooms of its zone where a mobile may roam and find its way back, nearest first."""
        rooms = self.source.rooms
        zone = self._zone_of(home)
        steps = {home: 0}
        found = [home]
        for here in found:
            for direction, way in rooms[here].ways.items():
                there = rooms.get(way.to)
                if there is None or way.to in steps or steps[here] == ROAMING_STEPS or self._zone_of(way.to) != zone:
                    continue
                returns = [back for back, other in there.ways.items() if other.to == here]
                sides = [(here, direction), *((way.to, back) for back in returns)]
                locked = any(self.population.doors.get(side) == 2 for side in sides)
                if returns and not locked and not there.flags & (DEATH | NO_MOB):
                    steps[way.to] = steps[here] + 1
                    found.append(way.to)
        return found
