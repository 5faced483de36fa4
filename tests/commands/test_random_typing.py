"""Thousands of made-up lines, from three players and a builder."""

from pathlib import Path
from random import Random

import pytest
from structlog.testing import capture_logs

from maid_server import realm
from maid_server.engine import Role
from maid_server.realm.goods.items import hands_full
from tests.support.dale import ensnare, with_gem
from tests.support.game import HAMLET, Game
from tests.support.typist import Typist

MARKET = Path(__file__).with_name("market.yaml")
ROLES = {"Alba": Role.PLAYER, "Bryn": Role.PLAYER, "Cyra": Role.PLAYER, "Bea": Role.BUILDER}
SLOW = {"@reload", "@time"}
"""These start a process, or run the world for hours. They have tests of their own."""
SHORTCUTS = ["!", "2n", "3e2w", ".nsew", "n;s;look", "1", "2"]


def equip(game, player, chance):
    """Hand over something from the world, so that there is always something to wear, sell or hide behind."""
    templates = sorted({item.peek(realm.ItemComponent).template for item in game.world.query(realm.ItemComponent)})
    template = chance.choice(templates)
    if realm.template_name(game.world, template) != template and not hands_full(game.world, player.entity):
        realm.make_item(game.world, template, player.entity)


def give_a_host(game, player):
    """So that the gems' commands have somebody to work on."""
    host = next(npc for npc in game.world.query(realm.NPCComponent) if realm.kind_of(npc) is realm.Kind.VILLAGER)
    player.go_to(realm.room_id_of(host))
    ensnare(game, with_gem(player), host.id)


def somewhere_with_things_to_do(game, chance):
    """The start room, where the others gather, or a shop, or a room with a door."""
    world = game.world
    shops = [realm.room_id_of(keeper) for keeper in world.query(realm.ShopComponent, realm.PositionComponent)]
    rooms = world.having(realm.RoomComponent)
    doors = [room for room in rooms if any(way.door for way in realm.exits_of(world, room).values())]
    start = [realm.start_room_id(world)]
    return chance.choice(chance.choice([start, start, shops or start, doors or start]))


def play(content, seed, count):
    """Gives each line typed, with its reply."""
    game = Game(content, seed)
    chance = Random(seed)
    typist = Typist(game.world, chance)
    players = {name: game.join(name, role) for name, role in ROLES.items()}
    give_a_host(game, players["Alba"])
    for _ in range(count):
        name = chance.choice([*ROLES, "Bea"])
        if players[name].ctx not in game.sessions:
            players[name] = game.join(name, ROLES[name])
        player = players[name]
        if chance.random() < 0.5:
            realm.wake(game.world, player.entity)
        if chance.random() < 0.03:
            equip(game, player, chance)
        if chance.random() < 0.04 and realm.room_id_of(player.entity):
            player.go_to(somewhere_with_things_to_do(game, chance))
        commands = [each for each in typist.commands_for(player) if not each.secret]
        command = chance.choice([each for each in commands if SLOW.isdisjoint(each.patterns[0].verbs)])
        line = typist.line(player, command)
        if chance.random() < 0.05:
            line = chance.choice([*SHORTCUTS, f"{line};{line}"])
        yield line, player.do(line, *chance.choices(["yes", "no", ".", "Some text.", ""], k=3), *["."] * 3)
        game.tick(chance.choice([0, 0, 1]))


RUNS = [(None, 0, 5000), (HAMLET, 1, 2000), (MARKET, 2, 2000)]
LONG_RUNS = [pytest.param(None, seed, 10_000, marks=pytest.mark.soak) for seed in range(3, 9)]


@pytest.mark.parametrize(("content", "seed", "count"), [*RUNS, *LONG_RUNS])
def test_nothing_goes_wrong(content, seed, count):
    done = 0
    with capture_logs() as logs:
        for line, reply in play(content, seed, count):
            errors = [entry for entry in logs if entry["log_level"] == "error"]
            assert not errors, f"after {line!r}"
            assert "Something went wrong" not in reply, line
            logs.clear()
            done += not reply.startswith(("Try:", "There is no", "Nobody", "You have no", "You see no"))
    assert done > count / 3, "too few lines were plausible enough to run"
