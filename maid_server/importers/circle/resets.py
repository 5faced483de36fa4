"""Running every zone's reset once, as a Circle server does when it boots, to learn what stands where."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from maid_server.importers.circle.records import DIRECTIONS, Reset, Source, Zone


@dataclass
class Loaded:
    """One object or mobile, and what it has."""

    number: int
    zone: Zone
    holds: list["Loaded"] = field(default_factory=list)
    wears: list["Loaded"] = field(default_factory=list)


class Population:
    def __init__(self, source: Source) -> None:
        self.mobiles: dict[int, list[Loaded]] = defaultdict(list)
        """By room."""
        self.things: dict[int, list[Loaded]] = defaultdict(list)
        self.doors: dict[tuple[int, str], int] = {}
        """By room and direction: 0 open, 1 closed, 2 locked."""
        self._source = source
        self._counts: Counter[tuple[bool, int]] = Counter()
        self._latest: dict[int, Loaded] = {}
        self._mobile: Loaded | None = None
        for zone in source.zones.values():
            done = False
            self._mobile = None
            for reset in zone.resets:
                if reset.depends and not done:
                    source.left_out["resets that hang on one that was left out"] += 1
                else:
                    done = self._run(reset, zone)

    def _run(self, reset: Reset, zone: Zone) -> bool:
        is_mobile = reset.command == "M"
        if is_mobile:
            self._mobile = None
        if not reset.arguments:
            return False
        if reset.command == "D":
            room, direction, state = reset.arguments
            self.doors[room, DIRECTIONS[direction % len(DIRECTIONS)]] = state
            return True
        source = self._source
        number, most = reset.arguments[:2]
        into = self._destination(reset)
        if into is None or number not in (source.mobiles if is_mobile else source.things):
            source.left_out["resets that name something not in this world"] += 1
            return False
        if self._counts[is_mobile, number] >= most:
            source.left_out["resets beyond their own limit"] += 1
            return False
        self._counts[is_mobile, number] += 1
        into.append(loaded := Loaded(number, zone))
        if is_mobile:
            self._mobile = loaded
        else:
            self._latest[number] = loaded
        return True

    def _destination(self, reset: Reset) -> list[Loaded] | None:
        where = reset.arguments[-1]
        if reset.command == "M" and where in self._source.rooms:
            return self.mobiles[where]
        if reset.command == "O" and where in self._source.rooms:
            return self.things[where]
        if reset.command == "G" and self._mobile:
            return self._mobile.holds
        if reset.command == "E" and self._mobile:
            return self._mobile.wears
        if reset.command == "P" and where in self._latest and where != reset.arguments[0]:
            return self._latest[where].holds
        return None
