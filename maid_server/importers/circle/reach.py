"""Which rooms a player can come to, and a way into the zones that only a script which was left out could reach."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from maid_server.importers.circle.records import Script, Source
from maid_server.realm import reachable

GOD_ROOM = 1024
_CARRIES_A_PLAYER = re.compile(r"^\s*(%teleport%|[mow]teleport|%force% +\S+ +goto)", re.IGNORECASE | re.MULTILINE)


class Reach:
    def __init__(self, source: Source, zone_of: Callable[[int], int]) -> None:
        self.reached: set[int] = set()
        self._source = source
        self._zone_of = zone_of
        self._jumps: defaultdict[int, set[int]] = defaultdict(set)
        self._zones: defaultdict[int, list[int]] = defaultdict(list)
        for number in sorted(source.rooms):
            self._zones[zone_of(number)].append(number)

    def add_jumps(self, room: int, reactions: Iterable[Any]) -> None:
        """Note where the rules of something in a room send players."""
        self._jumps[room].update(int(number) for number in re.findall(r"'teleport': 'room_(\d+)'", repr(reactions)))

    def spread_from(self, room: int) -> None:
        self.reached |= self._beyond(room)

    def open_stranded_zones(self, left_out: Iterable[Script], some_are_missing: bool) -> list[int]:
        """Choose rooms to give a way into, where most of a zone is out of reach and these scripts led there."""
        entrances = []
        for room in self._destinations(left_out, some_are_missing):
            zone = self._zones[self._zone_of(room)]
            if room not in self.reached and 2 * len(self.reached.intersection(zone)) < len(zone):
                entrances.append(room)
                self.spread_from(room)
        return entrances

    def _destinations(self, scripts: Iterable[Script], goes_anywhere: bool) -> Iterator[int]:
        """Any room that a teleporting script names. Then every zone, if there is no telling where some script goes."""
        rooms = self._source.rooms
        for script in scripts:
            code = re.sub(r"(?m)^\s*\*.*", "", script.text)
            if _CARRIES_A_PLAYER.search(code):
                named = [room for room in map(int, _numbers_for_rooms(code)) if room in rooms]
                yield from named
                goes_anywhere = goes_anywhere or (not named and bool(re.search("%arg|%speech", code)))
        for zone in self._zones.values() if goes_anywhere else ():
            open_to_mortals = [room for room in zone if room not in self.reached and not rooms[room].flags & GOD_ROOM]
            if open_to_mortals:
                yield max(open_to_mortals[:20], key=lambda room: len(self._beyond(room)))

    def _beyond(self, start: int) -> set[int]:
        """The rooms not yet reached that can be come to from one."""
        return reachable([start], self._onward)

    def _onward(self, room: int) -> list[int]:
        rooms = self._source.rooms
        destinations = [*(way.to for way in rooms[room].ways.values()), *self._jumps[room]]
        return [each for each in destinations if each in rooms and each not in self.reached]


def _numbers_for_rooms(code: str) -> list[str]:
    """Those that a teleport names, and, if one goes by a variable, those that variables are set to."""
    numbers = re.findall(r"(?im)(?:teleport%? +\S+|goto) +([0-9]{1,9})\s*$", code)
    if re.search(r"(?i)(?:teleport%? +\S+|goto) +%", code):
        for values in re.findall(r"(?im)^\s*(?:set|eval) +\S+ +([\w' :=,]+)$", code):
            numbers += re.findall(r"\b[0-9]{3,9}\b", values)
    return numbers


def waystone(start: int, places: dict[int, str]) -> dict[str, Any]:
    """An item that takes a player to each of these rooms, which are given with the names of their zones."""
    numbered = list(enumerate(places.items(), 1))
    advice = "Far places are cut into it. Type 'travel NUMBER' to go to one, and 'recall' to return."
    rows = [f"{number:>4}  {name}" for number, (_, name) in numbered]
    return {
        "item_id": "waystone",
        "name": "a waystone",
        "room": f"room_{start}",
        "fixed": True,
        "description": "\n".join([advice, *rows]),
        "reactions": [
            {"when": "command", "verbs": ["travel"], "words": [str(number)], "do": [{"teleport": f"room_{room}"}]}
            for number, (room, _) in numbered
        ],
    }
