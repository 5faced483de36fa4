"""The main calls of the Python API, on a world that is running."""

from collections.abc import Callable
from time import perf_counter

from benchmarks.commands.stage import HOST, ROOM, SHOPKEEPER
from maid_server import autonomy, minds, realm
from maid_server.authoring import Content
from maid_server.engine import World


def time_calls(world: World) -> dict[str, float]:
    """In milliseconds, for one call of each."""
    knowledge, npcs = world.resource(minds.KnowledgeManager), list(world.having(realm.NPCComponent).values())
    host, rooms = world.entities[HOST], [realm.room_id_of(npc) or ROOM for npc in (npcs[0], npcs[len(npcs) // 2])]
    entry = minds.KnowledgeEntry(npcs[0].id, "helped", HOST)
    claim = knowledge.claim(npcs[0].id, "helped", HOST)
    calls: dict[str, Callable[[], object]] = {
        "KnowledgeManager.add": lambda: knowledge.add(HOST, entry),
        "KnowledgeManager.claim": lambda: knowledge.claim(npcs[0].id, "helped", HOST),
        "KnowledgeManager.propagate": lambda: knowledge.propagate(minds.GossipPacket(HOST, SHOPKEEPER, claim, 0.1)),
        "KnowledgeManager.expire_stale": knowledge.expire_stale,
        "KnowledgeObservationSystem.observe": lambda: world.resource(minds.KnowledgeObservationSystem).observe(
            HOST, "insulted", SHOPKEEPER, rooms[0]
        ),
        "minds.tell": lambda: minds.tell(world, HOST, SHOPKEEPER, knowledge.claim(npcs[0].id, "helped", HOST)),
        "minds.word": lambda: minds.word(world, claim),
        "minds.beliefs_about": lambda: minds.beliefs_about(world, HOST, "helped"),
        "minds.memories": lambda: minds.memories(world, HOST),
        "minds.opinion": lambda: minds.opinion(world, HOST, npcs[0].id),
        "Notoriety.of": lambda: world.resource(minds.Notoriety).of(npcs[0].id),
        "Notoriety.said_of": lambda: world.resource(minds.Notoriety).said_of(npcs[0].id),
        "Relationships.friends": lambda: world.resource(minds.Relationships).friends(HOST),
        "Names.find": lambda: world.resource(realm.Names).find(realm.name_of(npcs[0])),
        "Paths.route": lambda: world.resource(realm.Paths).route(*rooms),
        "Content.make": lambda: world.resource(Content).make("npcs", SHOPKEEPER),
        "realm.create_player": lambda: realm.create_player(world, "Latecomer"),
        "realm.teleport": lambda: realm.teleport(world, host, rooms[0]),
        "autonomy.send": lambda: autonomy.send(world, host, "move_to", rooms[1]),
        "World.having": lambda: world.having(realm.NPCComponent),
        "World.tick": world.tick,
    }
    spent = {}
    for name, call in calls.items():
        began = perf_counter()
        call()
        spent[name] = 1000 * (perf_counter() - began)
    return spent
