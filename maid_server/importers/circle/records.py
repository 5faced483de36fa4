"""A Circle world as its files have it. Both the three-field flags of CircleMUD and tbaMUD's wider ones are read."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from maid_server.engine import MaidError
from maid_server.importers.circle.reader import FLAG_LETTERS, Fault, Reader, codec_named, read_text

T = TypeVar("T")
DIRECTIONS = ("north", "east", "south", "west", "up", "down", "northwest", "northeast", "southeast", "southwest")
_RESET_ARGUMENTS = {"M": 3, "O": 3, "E": 2, "P": 3, "D": 3, "G": 2}
_NEW_EXIT = re.compile(r"^\s*(?:%door%|[mow]door) +(\d{1,9}) +([a-z]+) +room +(\d{1,9})", re.MULTILINE)


@dataclass
class Way:
    description: str
    keywords: str
    has_door: bool
    key: int
    to: int
    is_made_by_script: bool = False


@dataclass(kw_only=True)
class Record:
    """The lettered fields that end a room, a mobile or an object."""

    extras: dict[str, str] = field(default_factory=dict)
    scripts: list[int] = field(default_factory=list)


@dataclass
class Room(Record):
    name: str
    description: str
    flags: int
    sector: int
    ways: dict[str, Way] = field(default_factory=dict)


@dataclass
class Mobile(Record):
    keywords: str
    name: str
    description: str
    flags: int
    level: int
    gold: int
    sex: int
    """0 for neither, 1 for male and 2 for female."""
    attack: int = 0
    """How it fights bare-handed."""


@dataclass
class Thing(Record):
    keywords: str
    name: str
    description: str
    kind: int
    wear: int
    values: list[int]
    cost: int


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


@dataclass
class Script:
    """A DG trigger."""

    attaches_to: str
    """mob, obj or wld."""
    types: str
    """A letter for each thing that sets it off."""
    number: int
    """Most often a chance in a hundred."""
    argument: str
    text: str


class Source:
    """Everything in a `lib/world` folder, by number."""

    def __init__(self, folder: Path, encoding: str = "utf-8") -> None:
        _check_format(folder)
        self.folder = folder
        self.codec = codec_named(encoding)
        self.left_out: Counter[str] = Counter()
        self.faults: list[str] = []
        """What is wrong with the files, each with its place."""
        self.rooms = self._read("wld", self._room)
        if not self.rooms:
            raise MaidError("\n".join([*self.faults[:10], f"{folder / 'wld'} holds no rooms that can be read."]))
        self.mobiles = self._read("mob", self._mobile)
        self.things = self._read("obj", self._thing)
        self.zones = self._read("zon", self._zone)
        self.shops = self._read("shp", self._shop)
        self.scripts = self._read("trg", self._script)
        self.left_out["quests"] += len(self._read("qst", lambda reader: None))
        self._note_missing_folders()
        self._add_scripts_exits()

    def _note_missing_folders(self) -> None:
        expected = {"mob": "mobiles", "obj": "objects", "zon": "zones", "shp": "shops"}
        records: list[Record] = [*self.rooms.values(), *self.mobiles.values(), *self.things.values()]
        if any(record.scripts for record in records):
            expected["trg"] = "scripts"
        for kind, what in expected.items():
            if not (self.folder / kind).is_dir():
                self.faults.append(f"{self.folder} has no '{kind}' folder, so there are no {what}.")

    def _add_scripts_exits(self) -> None:
        """An exit that a script makes becomes a hidden one, which its rule opens or a search finds."""
        for script in self.scripts.values():
            for origin, typed, destination in _NEW_EXIT.findall(script.text.lower()):
                room = self.rooms.get(int(origin))
                direction = next((each for each in DIRECTIONS if each.startswith(typed)), None)
                if room and direction and (direction not in room.ways or room.ways[direction].to < 0):
                    room.ways[direction] = Way("", "", False, -1, int(destination), is_made_by_script=True)

    def _files(self, kind: str) -> list[Path]:
        """Those that the index lists, as the server would load them; with no index, all."""
        folder = self.folder / kind
        present = {path.name: path for path in sorted(folder.glob("*")) if path.is_file()}
        if "index" not in present:
            return [path for path in present.values() if path.suffix == f".{kind}"]
        listed = dict.fromkeys(read_text(present["index"], self.codec).partition("$")[0].split())
        self.faults += [f"{present['index']} lists {name}, which is missing." for name in listed if name not in present]
        return [present[name] for name in listed if name in present]

    def _read(self, kind: str, parse: Callable[[Reader], T]) -> dict[int, T]:
        records: dict[int, T] = {}
        for path in self._files(kind):
            reader = Reader(path, self.codec)
            for number in reader.records():
                try:
                    if number in records:
                        raise reader.fault("An earlier record has this number.")
                    records[number] = parse(reader)
                except Fault as fault:
                    self.faults.append(f"{fault} #{number} is left out.")
        return records

    def _finish(self, reader: Reader, record: Record) -> None:
        while not reader.at_record_end():
            line = reader.line("a field")
            if line == "E" and not reader.at_record_end() and "~" in reader.peek():
                keywords = reader.string("the keywords")
                record.extras[keywords] = reader.string("the extra description")
            elif isinstance(record, Room) and (direction := re.fullmatch(r"D ?([0-9])", line)):
                record.ways[DIRECTIONS[int(direction[1])]] = self._way(reader)
            elif script := re.fullmatch(r"T +([0-9]{1,9})", line):
                record.scripts.append(int(script[1]))
            elif isinstance(record, Mobile) and (attack := re.fullmatch(r"BareHandAttack: *([0-9]{1,2})", line)):
                record.attack = int(attack[1])
            elif line == "A":
                self.left_out["magical effects of objects"] += 1

    def _way(self, reader: Reader) -> Way:
        description = reader.string("the exit's description")
        keywords = reader.string("the door's keywords")
        door, key, to = reader.numbers(3, "a door flag, a key and a room")
        return Way(description, keywords, door > 0, key, to)

    def _script(self, reader: Reader) -> Script:
        reader.string("the trigger's name")
        words = reader.words(2, "what the trigger attaches to, and its types")
        attaches_to = {0: "mob", 1: "obj", 2: "wld"}.get(reader.number(words[0]), "")
        bits = reader.flags(words[1])
        types = "".join(letter for bit, letter in enumerate(FLAG_LETTERS) if bits >> bit & 1)
        number = reader.number(words[2]) if len(words) > 2 else 0
        argument = reader.string("the trigger's argument")
        return Script(attaches_to, types, number, argument, reader.raw_string("the script").replace("\t", " "))

    def _room(self, reader: Reader) -> Room:
        name = reader.string("the room's name")
        description = reader.string("the room's description")
        words = reader.words(3, "a zone, flags and a sector type")
        room = Room(name, description, reader.flags(words[1]), reader.number(words[5 if len(words) > 5 else 2]))
        self._finish(reader, room)
        return room

    def _mobile(self, reader: Reader) -> Mobile:
        keywords, name, long, detailed = (reader.string("one of the mobile's four texts") for _ in range(4))
        flags = reader.flags(reader.words(4, "flags, an alignment and a type")[0])
        (level,) = reader.numbers(1, "a level")
        (gold,) = reader.numbers(1, "gold and experience")
        sex = reader.numbers(3, "two positions and a sex")[2]
        mobile = Mobile(keywords, name, detailed or long, flags, level, gold, sex if sex in (1, 2) else 0)
        self._finish(reader, mobile)
        return mobile

    def _thing(self, reader: Reader) -> Thing:
        keywords, name, long, action = (reader.string("one of the object's four texts") for _ in range(4))
        words = reader.words(3, "a type and flags")
        kind = reader.number(words[0])
        wear = reader.flags(words[5 if len(words) > 5 else 2])
        values = reader.numbers(3, "four values")
        _, cost = reader.numbers(2, "a weight, a cost and a rent")
        thing = Thing(keywords, name, long if "$" in action else action or long, kind, wear, values, cost)
        self._finish(reader, thing)
        return thing

    def _zone(self, reader: Reader) -> Zone:
        builders = ""
        name = reader.label("the zone's name")
        if "~" in reader.peek():
            builders = name
            name = reader.label("the zone's name")
        words = reader.words(3, "the zone's rooms, lifespan and reset mode")
        top, minutes, mode = map(reader.number, words[1:4] if len(words) > 3 else words)
        zone = Zone(builders, name, top, max(1, minutes) if mode else None)
        while not reader.at_record_end() and (line := reader.line("a reset")) != "S":
            if line[0] in _RESET_ARGUMENTS:
                zone.resets.append(self._reset(reader, line))
            elif line[0] != "R":
                self.left_out["resets that attach a script, or set its variables"] += 1
        return zone

    def _reset(self, reader: Reader, line: str) -> Reset:
        """One that cannot be read is kept with no arguments, so that those which hang on it fail too."""
        command = line[0]
        words = line[1:].split()
        count = _RESET_ARGUMENTS[command] + 1
        try:
            if len(words) < count:
                raise reader.fault(f"The reset '{command}' needs {count} numbers.")
            depends, *arguments = map(reader.number, words[:count])
        except Fault as fault:
            self.faults.append(f"{fault} This reset is left out.")
            return Reset(command, False, [])
        return Reset(command, bool(depends), arguments)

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


def _check_format(folder: Path) -> None:
    if (folder / "wld").is_dir():
        return
    advice = "Name the 'lib/world' folder of a CircleMUD or tbaMUD."
    if folder.suffix == ".are":
        areas = [folder]
    else:
        areas = [*folder.glob("*.are"), *folder.glob("area/*.are")]
    if areas:
        raise MaidError(f"{areas[0]} is an area in the format of ROM, Merc or SMAUG, which cannot be read. {advice}")
    raise MaidError(f"{folder} has no 'wld' folder. {advice}")
