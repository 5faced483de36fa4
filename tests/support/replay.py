"""A seeded run of the default world with scripted players, as text: every event, screen line and GMCP packet.

A change that should change nothing gives the same text:

    python -m tests.support.replay > before.txt     # then make the change
    python -m tests.support.replay | diff before.txt -
"""

import dataclasses
import sys
from random import Random

from maid_server import realm
from maid_server.engine import Event, Role
from tests.support.dale import ensnare, refresh, with_gem
from tests.support.game import Game

TICKS_BETWEEN_LINES = 6
HOST = "weaver"
WORKING_A_GEM = ["plant {host} that the miller stole a lantern", "scry {host}", "erase {host} lantern"]
"""Typed first, since the host may soon lose the gem."""
LINES = [
    *["{exit}"] * 5,
    "look",
    "look {npc}",
    "talk {npc}",
    "ask {npc} about news",
    "ask {npc} about {other}",
    "ask {npc} about me",
    "say hello {npc}",
    "tell {npc} that {other} stole a lantern",
    "tell {npc} that I killed the ogre",
    "tell {npc} entry {number}",
    "tell Alba well met",
    "compare {npc}",
    "confront {npc} about {number}",
    "journal",
    "journal {number}",
    "investigate",
    "get all",
    "drop all",
    "give 3 coins to {npc}",
    "steal from {npc}",
    "attack {npc}",
    "flee",
    "go to the inn",
    "list",
    "hint",
    "gems",
    "quests",
    "score",
    "notoriety",
    "errands",
    "accept",
    "cases",
    "case {number}",
    "take case {number}",
    "wear hood",
    "unmask",
    "scry {host}",
    "plant {host} that {other} stole a lantern",
    "erase {host} {number}",
    "election",
    "canvass",
    "@cases",
    "@cases {number}",
    "@plots",
    "@why {npc}",
    "@knowledge {npc}",
    "@trace {other}",
]


def scripted_line(game, player, host, chance):
    """Something that a player might type where they now stand."""
    world = game.world
    room_id = realm.room_id_of(player.entity) or realm.start_room_id(world)
    here = [body for body in world.resource(realm.Places).bodies_in(room_id) if not realm.is_player(body)]
    everyone = world.query(realm.NPCComponent)
    return chance.choice(LINES).format(
        exit=chance.choice(list(realm.exits_of(world, room_id)) or ["look"]),
        npc=realm.name_of(chance.choice(here or everyone)).split()[-1],
        other=realm.name_of(chance.choice(everyone)),
        host=realm.name_of(host),
        number=chance.randint(1, 6),
    )


def give_a_host(game, player):
    """Put the player's gem on a villager, so that the commands that work a gem get past their first refusal."""
    host = game[HOST]
    player.go_to(realm.room_id_of(host))
    ensnare(game, with_gem(player), HOST)
    return host


def keep_a_hood(game, player):
    if not realm.things_like(game.world, player.entity, "hood"):
        realm.make_item(game.world, "hood", player.entity)


def describe(event):
    """The event's name and its plain fields. Objects are left out, since their text may hold an address."""
    values = [getattr(event, field.name) for field in dataclasses.fields(event)]
    plain = [round(value, 4) if isinstance(value, float) else value for value in values]
    return f"{type(event).__name__} {[value for value in plain if isinstance(value, str | int | float)]}"


def event_kinds(base=Event):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("maid_server."):
            yield kind
        yield from event_kinds(kind)


def replay(seed, rounds):
    """Yield the run, a line at a time."""
    game = Game(None, seed)
    events = []
    for kind in dict.fromkeys(event_kinds()):
        game.world.events.subscribe(kind, events.append)
    players = [game.join("Alba"), game.join("Bran"), game.join("Cora", Role.BUILDER)]
    host = give_a_host(game, players[0])
    for line in WORKING_A_GEM:
        yield players[0].do(line.format(host=realm.name_of(host)))
        refresh(players[0])
    chance = Random(seed)
    for _ in range(rounds):
        keep_a_hood(game, players[1])
        for player in players:
            waiting = player.read()
            line = scripted_line(game, player, host, chance)
            yield f"{waiting}\n{player.id}> {line}\n{player.do(line)}"
            yield from map(str, player.screen.packets)
            player.screen.packets.clear()
        game.tick(TICKS_BETWEEN_LINES)
        yield from map(describe, events)
        events.clear()


if __name__ == "__main__":
    for seed in map(int, sys.argv[1:] or ["1", "2"]):
        for text in replay(seed, rounds=800):
            print(text)
