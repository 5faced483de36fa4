"""Generated worlds of any size: streets, homes, crowded taverns, long commutes and steady news."""

import json
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random

import yaml

HOUSEHOLD, HOUSES_ON_A_STREET, STREETS_TO_A_TAVERN = 5, 12, 8
SYLLABLES = "ba bel cor dun el fen gar hal is jor kel lor mar nor os pel quin ros sel tam ul ver wyn yar".split()
COMPASS = {"east": (1, 0), "west": (-1, 0), "north": (0, 1), "south": (0, -1)}
TRADES = {"weaver": "work", "cooper": "work", "porter": "work", "clerk": "work", "grocer": "trade", "warden": "guard"}
CHARACTERS = ([], [], [], [], ["curious"], ["sociable"], ["lazy"], ["greedy"], ["brave", "dutiful"], ["pious"])
PROSE = (
    "Tall houses lean together over the gutter, their upper storeys hung with washing. Carts have worn two ruts "
    "down the middle, and the smell of bread and smoke lies over everything."
)


def name_for(number: int) -> str:
    """A different pronounceable name for each number."""
    syllables = []
    for _ in range(4):
        number, digit = divmod(number, len(SYLLABLES))
        syllables.append(SYLLABLES[digit])
    return "".join(syllables).capitalize()


def street(x: int, y: int) -> str:
    return f"s{x}_{y}"


def write(folder: Path, name: str, as_json: bool = False, **sections: object) -> None:
    """JSON is YAML too, and far quicker to write."""
    folder.mkdir(parents=True, exist_ok=True)
    text = json.dumps(sections) if as_json else yaml.dump(sections, Dumper=yaml.CSafeDumper, default_flow_style=None)
    (folder / f"{name}.yaml").write_text(text)


@dataclass(frozen=True)
class City:
    """A square grid of streets, each with its houses, a workshop and a hawker; and here and there a tavern."""

    npcs: int
    seed: int = 0
    start_time: str = "06:20"
    plots: bool = True

    @property
    def side(self) -> int:
        return max(3, round((self.npcs / HOUSEHOLD / HOUSES_ON_A_STREET) ** 0.5))

    @property
    def is_vast(self) -> bool:
        """Whether it is built by short cuts."""
        return self.npcs > 100_000

    def has_tavern(self, x: int, y: int) -> bool:
        return (x + 3 * y) % STREETS_TO_A_TAVERN == 0

    def write(self, folder: Path) -> None:
        chance, side = Random(self.seed), self.side
        points = list(product(range(side), repeat=2))
        households = -(-(self.npcs - len(points)) // HOUSEHOLD)
        taverns = [point for point in points if self.has_tavern(*point)]
        world = {"name": "City", "start_room": street(side // 2, side // 2), "start_time": self.start_time}
        world["plots"] = str(self.plots).lower()
        items = [
            {"item_id": "pebble", "name": "a pebble", "respawn_seconds": "never"},
            {"item_id": "bun", "name": "a bun", "value": 1, "food": 4},
        ]
        write(folder, "world", world=world, archetypes=list(_archetypes()), items=items)
        for x in range(side):
            rooms, npcs = [], []
            near = [point for point in taverns if abs(point[0] - x) <= STREETS_TO_A_TAVERN]
            for y in range(side):
                numbers = range(x * side + y, households, len(points))
                rooms += self._rooms(x, y, len(numbers))
                tavern = min(near, key=lambda point: abs(point[0] - x) + abs(point[1] - y))
                npcs.append(
                    {"npc_id": f"hawker_{x}_{y}", "name": "a hawker", "archetype": "hawker", "room": street(x, y)}
                )
                npcs += [self._household(chance, x, y, door, number, tavern) for door, number in enumerate(numbers)]
            write(folder, f"ward_{x}", self.is_vast, rooms=rooms, npcs=[npc for npc in npcs if npc.get("count") != 0])

    def _rooms(self, x: int, y: int, houses: int) -> list[dict]:
        here, zone = street(x, y), f"Ward {x // 5}-{y // 5}"
        doors = {"shop": "Workshop", **{f"house{door}": "House" for door in range(houses)}}
        doors |= {"tavern": "Tavern"} if self.has_tavern(x, y) else {}
        ways = {way: (x + dx, y + dy) for way, (dx, dy) in COMPASS.items()}
        exits = {way: street(*to) for way, to in ways.items() if min(to) >= 0 and max(to) < self.side}
        exits |= {door: f"{here}_{door}" for door in doors}
        name = f"{name_for(x * self.side + y)} Street"
        rooms = [
            {"room_id": here, "name": name, "zone": zone, "tags": ["outdoors"], "description": PROSE, "exits": exits}
        ]
        for door, kind in doors.items():
            room = {"room_id": exits[door], "name": f"A {kind}", "zone": zone, "exits": {"out": here}}
            rooms.append(room | ({} if kind == "House" else {"tags": ["food"]}))
        return rooms

    def _household(self, chance: Random, x: int, y: int, door: int, number: int, tavern: tuple[int, int]) -> dict:
        """Most work within a few streets of home, and one in ten across the city."""
        reach = 20 if chance.random() < 0.1 else 4
        work = street(*(min(self.side - 1, max(0, each + chance.randint(-reach, reach))) for each in (x, y)))
        trade = chance.choice(list(TRADES))
        household = {
            "npc_id": f"house{number}",
            "name": f"a {name_for(number + 5000)} {trade}",
            "archetype": trade,
            "count": min(HOUSEHOLD, self.npcs - self.side**2 - number * HOUSEHOLD),
            "room": f"{street(x, y)}_house{door}",
            "workplace": f"{work}_shop",
            "tags": ["light_fingered"] if chance.random() < 0.01 else list(chance.choice(CHARACTERS)),
            "gossip_tendency": round(chance.uniform(0.2, 1), 1),
        }
        if chance.random() < 0.4:
            household["schedule"] = _day(TRADES[trade], f"{street(*tavern)}_tavern")
        return household


def _day(activity: str, evening: str) -> list[dict]:
    blocks = [(7, 12, activity, "workplace"), (12, 13, "eat", "workplace"), (13, 18, activity, "workplace")]
    blocks += [(18, 22, "socialize", evening), (22, 7, "sleep", "home")]
    return [dict(zip(("start_hour", "end_hour", "activity", "location"), block, strict=True)) for block in blocks]


def _archetypes():
    for trade, activity in TRADES.items():
        yield {"archetype_id": trade, "keywords": ["citizen"], "coins": 8, "schedule": _day(activity, "home")}
    hours = [{"start_hour": 5, "end_hour": 23, "activity": "trade", "location": "workplace"}]
    yield {
        "archetype_id": "hawker",
        "keywords": ["citizen"],
        "coins": 20,
        "shop": {"wares": {"bun": 3}},
        "schedule": hours,
    }
