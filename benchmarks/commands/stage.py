"""What is added to any world so that every command has something to work on: props, a long journal and a gem."""

from itertools import islice
from pathlib import Path
from random import Random

from benchmarks.city import DEEDS
from benchmarks.worlds import write
from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.story import gems, journal

ROOM, HOST, SHOPKEEPER = "bench_hall", "bench_host", "bench_keeper"
HOSTS_BELIEFS = 150


def write_props(folder: Path) -> None:
    door = {"door": "hatch", "closed": True, "key": "bench_key"}
    rooms = [
        {"room_id": ROOM, "name": "The Hall", "tags": ["food"], "exits": {"north": {"to": "bench_loft", **door}}},
        {"room_id": "bench_loft", "name": "The Loft", "exits": {"south": {"to": ROOM, **door}}},
    ]
    things = {
        "key": {},
        "sack": {"capacity": 5},
        "cap": {"slot": "head"},
        "pie": {"food": 2},
        "lamp": {"light": True},
        "cordial": {"drink": 2},
        "board": {"board": True},
        "twig": {"count": 6, "value": 10},
    }
    items = [{"item_id": f"bench_{name}", "name": f"a {name}", "room": ROOM, **more} for name, more in things.items()]
    still = {"room": ROOM, "autonomous": False, "coins": 50, "health": 60}
    npcs = [
        {"npc_id": HOST, "name": "Quillon", "room": ROOM},
        {"npc_id": SHOPKEEPER, "name": "Zedra", "shop": {"wares": {"bench_twig": 5}}, **still},
        {"npc_id": "bench_dupe", "name": "Yorvin", **still},
        {"npc_id": "bench_vole", "name": "a vole", "kind": "animal", **still},
    ]
    recipes = [{"recipe_id": "bench_sack", "makes": "bench_sack", "uses": {"bench_twig": 1}}]
    write(folder, "zz_bench", rooms=rooms, items=items, npcs=npcs, recipes=recipes)


def change_a_file(folder: Path) -> None:
    write(folder, "zz_bench_later", items=[{"item_id": "bench_stool", "name": "a stool", "room": ROOM}])


def equip(world: World, player: Entity, entries: int) -> None:
    """Bring a player on, with a journal of so many entries, a captive who carries their gem, and a corpse to loot."""
    knowledge, host, chance = world.resource(minds.KnowledgeManager), world.entities[HOST], Random(0)
    people = list(islice(world.having(realm.NPCComponent), 1000))
    realm.teleport(world, player, ROOM)
    realm.earn(player, 100)
    book = journal.journal_of(world, player.id)
    with book.quietly():
        for number in range(entries):
            story = minds.KnowledgeEntry(chance.choice(people), DEEDS[number % len(DEEDS)], chance.choice(people))
            book.learn(knowledge.add(player.id, story).claim.id)
            if number < HOSTS_BELIEFS:
                knowledge.add(HOST, story)
    knowledge.add(HOST, minds.KnowledgeEntry(SHOPKEEPER, "insulted", "bench_dupe"))
    knowledge.add(HOST, minds.KnowledgeEntry("bench_dupe", "cheated", SHOPKEEPER))
    gems.cut_gem(world, player, None)
    realm.kill(world, world.entities["bench_vole"], None)
    realm.subdue(world, player, host, 10_000)
