"""Autonomy at the size of a city: starting, a morning rush, deciding flat out, memory, and a village's day."""

import gc
import tracemalloc
from collections import Counter, defaultdict, deque
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from benchmarks.figures import show
from maid_server import authoring, autonomy, minds, realm, rules
from maid_server.autonomy import PERIODS, ActivityType, AutonomySystem, Brains, ScheduleBlock, ScheduleComponent
from maid_server.autonomy.needs.state import Levels
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, World
from maid_server.process.collector import settle

SYSTEMS = ("autonomy", "walking", "performing", "schedules", "needs", "tiers")
HOUSES_ON_A_STREET, HOUSEHOLD = 10, 5
COMMUTE = 4
"""The most streets that a citizen walks to work, each way across the grid."""
RATES = (0.04, 0.01, 0.015, 0.025)
CHARACTERS = ([], [], [], ["curious"], ["sociable"], ["lazy"], ["greedy"], ["brave", "dutiful"])
DAYS = [
    [
        ScheduleBlock(7, 12, trade, "workplace"),
        ScheduleBlock(12, 13, ActivityType.EAT, "workplace"),
        ScheduleBlock(13, 18, trade, "workplace"),
        ScheduleBlock(18, 21, ActivityType.SOCIALIZE, "home"),
        ScheduleBlock(22, 7, ActivityType.SLEEP, "home"),
    ]
    for trade in (ActivityType.WORK, ActivityType.WORK, ActivityType.TRADE, ActivityType.GUARD)
]


def streets(npcs: int) -> tuple[World, int]:
    """A square grid of streets at half past five, each with its houses and a workshop; and the length of its side."""
    world = World()
    for package in (authoring, rules, realm, minds, autonomy):
        package.install(world)
    with TemporaryDirectory() as folder:
        Path(folder, "city.yaml").write_text("world: {start_time: '5:30'}\nrooms: [{room_id: gate, name: Gate}]")
        authoring.load_content(world, Path(folder))
    side = max(2, round((npcs / HOUSEHOLD / HOUSES_ON_A_STREET) ** 0.5))
    for x, y in ((x, y) for x in range(side) for y in range(side)):
        ways = {"east": (x + 1, y), "west": (x - 1, y), "north": (x, y + 1), "south": (x, y - 1)}
        exits = {way: realm.Exit(f"{a},{b}") for way, (a, b) in ways.items() if 0 <= a < side and 0 <= b < side}
        for door in ("shop", *map(str, range(HOUSES_ON_A_STREET))):
            exits[door] = realm.Exit(f"{x},{y}/{door}")
            inside = realm.RoomComponent(exits={"out": realm.Exit(f"{x},{y}")})
            world.add_entity(Entity(exits[door].to, inside, tags=[realm.FOOD] if door == "shop" else []))
        world.add_entity(Entity(f"{x},{y}", realm.RoomComponent(exits=exits), tags=[realm.OUTDOORS]))
    return world, side


def populate(world: World, side: int, npcs: int) -> list[Entity]:
    chance, bodies = Random(0), []
    for number in range(npcs):
        x, y = chance.randrange(side), chance.randrange(side)
        a, b = (min(side - 1, max(0, each + chance.randint(-COMMUTE, COMMUTE))) for each in (x, y))
        home, work = (world.entities[room].id for room in (f"{x},{y}/{number % HOUSES_ON_A_STREET}", f"{a},{b}/shop"))
        parts = realm.NPCComponent(home=home, workplace=work), realm.PositionComponent(home), realm.PurseComponent(5)
        bodies.append(world.add_entity(Entity(f"n{number}", *parts, tags=[realm.NPC, *chance.choice(CHARACTERS)])))
    return bodies


def bring_to_life(bodies: list[Entity]) -> None:
    chance = Random(1)
    for body in bodies:
        values = (chance.uniform(0.35, 1), chance.uniform(0.5, 1), chance.uniform(0.5, 1), chance.uniform(0.6, 1))
        body.add(autonomy.NeedsComponent(Levels(values, RATES)))
        body.add(autonomy.GoalsComponent())
        body.add(ScheduleComponent(chance.choice(DAYS)))


def city(npcs: int) -> World:
    world, side = streets(npcs)
    bring_to_life(populate(world, side, npcs))
    return world


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def rush(world: World, ticks: int) -> dict[str, float]:
    """Run the hours in which everyone gets up and walks to work, with one player to fifty NPCs roaming."""
    system, chance = world.resource(AutonomySystem), Random(2)
    roads = list(world.having(realm.OUTDOORS))
    players = [realm.create_player(world, f"P{number}") for number in range(len(system.brains.of) // 50)]
    for player in players:
        realm.teleport(world, player, chance.choice(roads))
    system.stopwatch = thread_time
    costs: dict[str, list[float]] = defaultdict(list)
    for _ in range(ticks):
        gc.collect()  # as the server does between ticks
        gc.freeze()
        for player in chance.sample(players, len(players) // 24):
            realm.move(world, player, chance.choice(list(realm.exits_of(world, realm.room_id_of(player) or ""))))
        spent: dict[str, float] = defaultdict(float)
        last = thread_time()
        for name in world.steps():
            before, last = last, thread_time()
            spent[name] += (last - before) * 1000
        for name in SYSTEMS:
            costs[name].append(spent[name])
        costs["all together"].append(sum(spent[name] for name in SYSTEMS))
    figures = {}
    for name, each in costs.items():
        figures[f"rush: {name}, mean ms a tick"] = sum(each) / ticks
        figures[f"rush: {name}, p99 ms a tick"] = percentile(each, 0.99)
    timely = Counter[bool]()
    for tier, delays in system.delays.items():
        for waited, count in delays.items():
            timely[waited <= PERIODS[tier]] += count
    return figures | {"rush: decisions within their tier's period, %": 100 * timely[True] / max(1, timely.total())}


def decisions_a_second(world: World) -> float:
    """Wake everyone at once, with no budget."""
    system, brains = world.resource(AutonomySystem), world.resource(Brains)
    system.stopwatch, before = None, system.decisions
    for brain in brains.of.values():
        brains.wake(brain, "a benchmark")
    deque(system.tiers.update(), maxlen=0)
    began = perf_counter()
    deque(system.update() or (), maxlen=0)
    return (system.decisions - before) / (perf_counter() - began)


def bytes_for_each(npcs: int) -> float:
    """What needs, goals, a schedule and a brain add to a body, once it has lived a while."""
    world, side = streets(npcs)
    bodies = populate(world, side, npcs)
    world.resource(realm.Paths).start()
    tracemalloc.start()
    bring_to_life(bodies)
    world.tick(100)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / npcs


def village_day(ticks: int) -> float:
    world = city(50)
    began = perf_counter()
    world.tick(ticks)
    return (perf_counter() - began) * TICKS_PER_DAY / ticks


def run(tiny: bool) -> dict[str, float]:
    npcs = 200 if tiny else 100_000
    figures = {
        "a day of 50 villagers, s": village_day(600 if tiny else TICKS_PER_DAY),
        "memory for each NPC, bytes": bytes_for_each(min(npcs, 5000)),
    }
    thresholds = gc.get_threshold()
    gc.disable()  # as the server does while it loads
    try:
        world = city(npcs)
        began = perf_counter()
        world.start()
        figures["starting the city, s"] = perf_counter() - began
        settle()
        world.tick(TICKS_PER_HOUR)
        figures |= rush(world, 200 if tiny else TICKS_PER_HOUR + 60)
        return figures | {"decisions a second, choosing alone": decisions_a_second(world)}
    finally:
        gc.set_threshold(*thresholds)
        gc.enable()
        gc.unfreeze()


if __name__ == "__main__":
    show(run)
