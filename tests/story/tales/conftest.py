import pytest

from maid_server import realm, rules
from maid_server.engine import Role
from tests.support.game import Game


class Reader:
    """A player of the default world who is spared the walking and the waiting, and does all else by commands."""

    def __init__(self, game, name):
        self.game = game
        self.name = name
        self.player = game.join(name)

    def do(self, line):
        shown = self.player.do(line)
        self.game.tick(6)
        return f"{shown}\n{self.player.read()}"

    def at(self, room_id, line):
        self.player.go_to(room_id)
        return self.do(line)

    def talk(self, npc_id, *answers):
        npc = self.game[npc_id]
        realm.wake(self.game.world, npc)
        shown = self.at(realm.room_id_of(npc), f"talk {realm.own_name(npc)}")
        return "\n".join([shown, *map(self.choose, answers)])

    def choose(self, words):
        options = rules.options_before(self.player.entity)
        numbers = [number for number, text in enumerate(options, 1) if words in text]
        assert len(numbers) == 1, options
        return self.do(str(numbers[0]))

    def open_chapter(self, tale, number):
        self.arrange(f"@vars {self.name} {tale} {number}")

    def arrange(self, line):
        builder = self.game.join("Builder", Role.BUILDER)
        builder.do(line)
        self.game.dismiss(builder.entity)
        self.game.tick(8)


@pytest.fixture
def game():
    return Game(None, 5)


@pytest.fixture
def alba(game):
    return Reader(game, "Alba")


@pytest.fixture
def corin(game):
    return Reader(game, "Corin")
