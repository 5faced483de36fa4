"""The world that both servers are given, and what a player does in it."""

from typing import NamedTuple

from benchmarks.bots import Step
from benchmarks.city import player_name
from benchmarks.probe import PASSWORD
from benchmarks.worlds import PROSE, name_for
from maid_server import realm
from maid_server.engine import Entity, World

TO_A_ROOM = 4
ROOM_SHOWN = b"Exits:"


class Ring(NamedTuple):
    """Rooms in a circle, joined east and west, with a few people in each."""

    name: str
    people: int

    def room_of(self, person: int) -> str:
        return self._room(person // TO_A_ROOM)

    def rooms(self) -> list[dict]:
        return [
            {
                "room_id": self._room(number),
                "name": f"{name_for(number)} Street",
                "description": PROSE,
                "exits": {"east": self._room(number + 1), "west": self._room(number - 1)},
            }
            for number in range(self.people // TO_A_ROOM)
        ]

    def tokens(self) -> list[dict]:
        return [{"item_id": each, "name": f"a {each}"} for each in dict.fromkeys(map(token, range(self.people)))]

    def settle(self, world: World, number: int) -> Entity:
        """Make one of MAID's players."""
        player = realm.create_player(world, player_name(number))
        player.get(realm.PlayerComponent).last_room = self.room_of(number)
        realm.make_item(world, token(number), player)
        return player

    def _room(self, number: int) -> str:
        return f"{self.name}{number % (self.people // TO_A_ROOM)}"


def token(player: int) -> str:
    """What a player carries. No two within reach of each other have the same."""
    return f"{name_for(player % 100).lower()}stone"


def login(player: int) -> Step:
    return _step(f"connect {player_name(player)} {PASSWORD}", ROOM_SHOWN)


def script(player: int) -> list[Step]:
    """Both servers happen to word these replies alike, and neither uses the words when it refuses."""
    stay = [
        _step("look", ROOM_SHOWN),
        _step("say Fine morning for it!", b"You say"),
        _step(f"drop {token(player)}", b"You drop"),
        _step(f"get {token(player)}", b"You pick up"),
    ]
    return [*stay, _step("east", ROOM_SHOWN), *stay, _step("west", ROOM_SHOWN)]


def _step(line: str, mark: bytes) -> Step:
    return Step(line.split()[0], line.encode() + b"\r\n", mark)
