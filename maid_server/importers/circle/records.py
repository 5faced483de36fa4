"""A Circle world as its files have it. Both the three-field flags of CircleMUD and tbaMUD's wider ones are read."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from maid_server.engine import MaidError
from maid_server.importers.circle.reader import Reader

T = TypeVar("T")
DIRECTIONS = ("north", "east", "south", "west", "up", "down", "northwest", "northeast", "southeast", "southwest")
_RESET_ARGUMENTS = {"M": 3, "O": 3, "E": 2, "P": 3, "D": 3, "G": 2}


@dataclass
class Way:
    description: str
    keywords: str
    has_door: bool
    key: int
    to: int


@dataclass
class Room:
    name: str
    description: str
    flags: int
    sector: int
    ways: dict[str, Way] = field(default_factory=dict)
    extras: dict[str, str] = field(default_factory=dict)


@dataclass
class Mobile:
    keywords: str
    name: str
    description: str
    flags: int
    level: int
    gold: int


@dataclass
class Thing:
    keywords: str
    name: str
    description: str
    kind: int
    wear: int
    values: list[int]
    cost: int
    extras: dict[str, str] = field(default_factory=dict)


@dataclass
class Reset:
    command: str
    depends: bool
    arguments: list[int]


@dataclass
class Zone:
    builders: str
    name: str
    top: int
    minutes: int | None
    """Between resets; None if it never resets."""
    resets: list[Reset] = field(default_factory=list)


@dataclass
class Shop:
    products: list[int]
    markup: float
    buys: bool
    keeper: int


class Source:
    """Everything in a `lib/world` folder, by number."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "wld").is_dir():
            raise MaidError(f"{folder} has no 'wld' folder. Name the 'lib/world' folder of a CircleMUD or tbaMUD.")
        self.folder = folder
        self.left_out: Counter[str] = Counter()
        self.rooms = self._read("wld", self._room)
        self.mobiles = self._read("mob", self._mobile)
        self.things = self._read("obj", self._thing)
        self.zones = self._read("zon", self._zone)
        self.shops = self._read("shp", self._shop)
        for kind, what in (("trg", "scripts"), ("qst", "quests")):
            self.left_out[what] += sum(len(list(Reader(path).records())) for path in self._files(kind))
        if not self.rooms:
            raise MaidError(f"{folder / 'wld'} holds no rooms.")

    def _files(self, kind: str) -> list[Path]:
        """Those that the index lists, as the server would load them; with no index, all."""
        folder = self.folder / kind
        present = {path.name: path for path in sorted(folder.glob("*")) if path.is_file()}
        if "index" not in present:
            return [path for path in present.values() if path.suffix == f".{kind}"]
        listed = present["index"].read_text(encoding="utf-8-sig", errors="replace").partition("$")[0].split()
        self.left_out["files that an index lists and that are missing"] += len(set(listed) - present.keys())
        return [present[name] for name in listed if name in present]

    def _read(self, kind: str, parse: Callable[[Reader], T]) -> dict[int, T]:
        return {number: parse(reader) for reader in map(Reader, self._files(kind)) for number in reader.records()}

    def _extras(self, reader: Reader, extras: dict[str, str], ways: dict[str, Way]) -> None:
        """The lettered fields that end a room, a mobile or an object."""
        while not reader.at_record_end():
            line = reader.line("a field")
            if line == "E" and not reader.at_record_end() and "~" in reader.peek():
                keywords = reader.string("the keywords")
                extras[keywords] = reader.string("the extra description")
            elif direction := re.fullmatch(r"D ?([0-9])", line):
                description, keywords = reader.string("the exit's description"), reader.string("the door's keywords")
                door, key, to = reader.numbers(3, "a door flag, a key and a room")
                ways[DIRECTIONS[int(direction[1])]] = Way(description, keywords, door > 0, key, to)
            elif line.startswith("T "):
                self.left_out["attachments of scripts"] += 1
            elif line == "A":
                self.left_out["magical effects of objects"] += 1

    def _room(self, reader: Reader) -> Room:
        name, description = reader.string("the room's name"), reader.string("the room's description")
        words = reader.words(3, "a zone, flags and a sector type")
        room = Room(name, description, reader.flags(words[1]), reader.number(words[5 if len(words) > 5 else 2]))
        self._extras(reader, room.extras, room.ways)
        return room

    def _mobile(self, reader: Reader) -> Mobile:
        keywords, name, long, detailed = (reader.string("one of the mobile's four texts") for _ in range(4))
        flags = reader.flags(reader.words(4, "flags, an alignment and a type")[0])
        (level,) = reader.numbers(1, "a level")
        (gold,) = reader.numbers(1, "gold and experience")
        self._extras(reader, {}, {})
        return Mobile(keywords, name, detailed or long, flags, level, gold)

    def _thing(self, reader: Reader) -> Thing:
        keywords, name, long, action = (reader.string("one of the object's four texts") for _ in range(4))
        words = reader.words(3, "a type and flags")
        kind, wear = reader.number(words[0]), reader.flags(words[5 if len(words) > 5 else 2])
        values = reader.numbers(3, "four values")
        _, cost = reader.numbers(2, "a weight, a cost and a rent")
        thing = Thing(keywords, name, long if "$" in action else action or long, kind, wear, values, cost)
        self._extras(reader, thing.extras, {})
        return thing

    def _zone(self, reader: Reader) -> Zone:
        builders, name = "", reader.label("the zone's name")
        if "~" in reader.peek():
            builders, name = name, reader.label("the zone's name")
        words = reader.words(3, "the zone's rooms, lifespan and reset mode")
        top, minutes, mode = map(reader.number, words[1:4] if len(words) > 3 else words)
        zone = Zone(builders, name, top, max(1, minutes) if mode else None)
        while not reader.at_record_end() and (line := reader.line("a reset")) != "S":
            command, words = line[0], line[1:].split()
            if command in _RESET_ARGUMENTS:
                count = _RESET_ARGUMENTS[command] + 1
                if len(words) < count:
                    raise reader.fault(f"The reset '{command}' needs {count} numbers.")
                depends, *arguments = map(reader.number, words[:count])
                zone.resets.append(Reset(command, bool(depends), arguments))
            elif command != "R":
                self.left_out["attachments of scripts"] += 1
        return zone

    def _shop(self, reader: Reader) -> Shop:
        """Old shops have five products and five kinds bought; newer ones end each list with -1."""
        fields = []
        while not reader.peek().endswith("~"):
            fields.append(reader.line("the shop's lists").split()[0])
        ended = fields.index("-1") if "-1" in fields else len(fields)
        old = len(fields) == 12 and "." in fields[5] and (ended >= 5 or fields[ended + 1] == "-1")
        prices = 5 if old else ended + 1
        try:
            markup = float(fields[prices])
        except (IndexError, ValueError):
            raise reader.fault("Expected the shop's products, -1, and then its two rates of profit.") from None
        products = [reader.number(word) for word in fields[:prices] if word != "-1"]
        for _ in range(7):
            reader.string("one of the shop's seven messages")
        _, _, keeper = (reader.words(1, "the shop's temper, flags and keeper")[0] for _ in range(3))
        buys = any(kind not in ("-1", "0") for kind in fields[prices + 2 :])
        return Shop(products, markup if 1 <= markup <= 1000 else 1, buys, reader.number(keeper))
