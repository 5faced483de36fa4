"""Minds at the size of a city: tellings, memory, a tick of meetings, a great crowd, watching players, and saves."""

import gc
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.figures import show
from maid_server import authoring, minds, realm, rules
from maid_server.engine import Entity, World
from maid_server.minds import GossipPacket, GossipSystem, KnowledgeEntry, KnowledgeManager, MindComponent
from maid_server.minds.store.saving import SavedMind
from maid_server.realm import DescriptionComponent, NPCComponent, PositionComponent

BELIEFS_EACH = 15
FULL_MIND = 200
HEARERS = 50
"""How many hear each story from its witness."""
PREDICATES = ("stole", "defeated", "spotted_near", "owns", "loves")


def town(npcs: int, rooms: int) -> World:
    """Villagers who know nothing yet, and do nothing but see and gossip."""
    world = World()
    for package in (authoring, rules, realm, minds):
        package.install(world)
    with TemporaryDirectory() as folder:
        Path(folder, "town.yaml").write_text("rooms: [{room_id: r0, name: Street}]")
        authoring.load_content(world, Path(folder))
    for number in range(1, rooms):
        world.add_entity(Entity(f"r{number}", realm.RoomComponent(), DescriptionComponent("Street")))
    for number in range(npcs):
        body = DescriptionComponent("a citizen"), NPCComponent(), PositionComponent(f"r{number % rooms}")
        world.add_entity(Entity(f"n{number}", *body))
        world.resource(KnowledgeManager).mind(f"n{number}")
    world.changes.record(list(world.component_kinds.values()))
    world.start()
    return world


def spread_news(world: World, each: int = BELIEFS_EACH) -> int:
    """Have every villager hear about `each` stories, one in five of them a deed of a fellow villager."""
    knowledge, chance = world.resource(KnowledgeManager), Random(0)
    npcs, told = list(world.having(NPCComponent)), 0
    for story in range(len(npcs) * each // HEARERS):
        witness, doer, *hearers = chance.sample(npcs, HEARERS + 2)
        subject = doer if story % len(PREDICATES) == 0 else f"stranger {story}"
        belief = knowledge.add(witness, KnowledgeEntry(subject, PREDICATES[story % len(PREDICATES)], f"thing {story}"))
        assert belief is not None
        for hearer in hearers:
            told += knowledge.propagate(GossipPacket(witness, hearer, belief.claim, 0.5))
    return told


def seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def bytes_a_belief(npcs: int, each: int = BELIEFS_EACH) -> float:
    """Everything that believing allocates: beliefs, claims, indexes, feelings and ranked topics."""
    world = town(npcs, npcs // 10)
    tracemalloc.start()
    spread_news(world, each)
    world.tick(200)
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return used / sum(mind.belief_count for mind in world.resource(KnowledgeManager).minds.values())


def meetings(world: World, ticks: int) -> tuple[float, float]:
    """The median tick in ms with 400 meetings, and how many tellings a second that made."""
    gossip = world.resource(GossipSystem)
    gossip.exchanges_per_tick, before = 400, gossip.tellings
    times = sorted(seconds(world.tick) for _ in range(ticks))
    return times[ticks // 2] * 1000, (gossip.tellings - before) / sum(times)


def microseconds_a_move(world: World, bodies: list[Entity], rounds: int) -> float:
    chance, rooms = Random(1), list(world.having(realm.RoomComponent))
    moves = [(body, chance.choice(rooms)) for _ in range(rounds) for body in bodies]
    return seconds(lambda: [realm.teleport(world, *move) for move in moves]) / len(moves) * 1e6


def saving(world: World) -> dict[str, float]:
    knowledge, rows = world.resource(KnowledgeManager), dict[str, bytes]()
    beliefs = sum(mind.belief_count for mind in knowledge.minds.values())
    holders = world.having(MindComponent).items()
    encoding = seconds(lambda: rows.update((id, each.peek(MindComponent).saved.to_saved()) for id, each in holders))
    knowledge.minds.clear()
    for claim in knowledge.claims.all():
        claim.held_by.clear()

    def rebuild() -> None:
        for entity_id, row in rows.items():
            world.entities[entity_id].add(MindComponent(SavedMind.from_saved(row, world)))
        knowledge.resume()

    gc.disable()  # as the server does while it loads
    rebuilding = seconds(rebuild)
    gc.enable()
    return {
        "beliefs": beliefs,
        "saved bytes a belief": sum(map(len, rows.values())) / beliefs,
        "encoding all minds, s": encoding,
        "rebuilding all minds, s": rebuilding,
    }


def run(tiny: bool) -> dict[str, float]:
    npcs, crowd, ticks = (500, 600, 10) if tiny else (100_000, 5000, 100)
    figures = {"bytes a belief": bytes_a_belief(min(npcs, 3000))}
    figures["bytes a belief, in full minds"] = bytes_a_belief(60 if tiny else 1000, FULL_MIND)
    for size in (crowd // 10, crowd):
        room = town(size, 1)
        spread_news(room)
        figures[f"400 meetings among {size} in one room, ms"] = meetings(room, ticks)[0]
    world = town(npcs, npcs // 10)
    began = perf_counter()
    figures["tellings a second, each given its pair"] = spread_news(world) / (perf_counter() - began)
    gc.freeze()  # as the server does
    try:
        figures["400 meetings in the city, ms"], figures["tellings a second, in ticks"] = meetings(world, ticks)
        villagers = list(world.having(NPCComponent).values())[:10_000]
        figures["a villager's move, µs"] = microseconds_a_move(world, villagers, 2)
        players = [realm.create_player(world, f"P{number}") for number in range(npcs // 50)]
        figures["a player's move among witnesses, µs"] = microseconds_a_move(world, players, 5)
        return figures | saving(world)
    finally:
        gc.unfreeze()


if __name__ == "__main__":
    show(run)
