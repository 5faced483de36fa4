"""Ten times the size of each thing that can grow: how many times the time and the memory. The aim is 13.

Each trial is a generator. What it does before its first `yield` is not measured; each later `yield` names the phase
just ended. It runs once for processor time, and again for the memory that it holds at the end.
"""

import gc
import shutil
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.city import DEEDS
from benchmarks.figures import show
from benchmarks.peer import ring
from benchmarks.worlds import COMPASS, PROSE, City, name_for, street, write
from maid_server import authoring, classic, minds, realm, view
from maid_server.commands import CommandTable, Context
from maid_server.engine import TICKS_PER_DAY, Role, World
from maid_server.story import law

TICKS = 200
Trial = Callable[[Path, int, int], Iterator[str]]


def npcs(folder: Path, count: int, ticks: int) -> Iterator[str]:
    """A city, whose streets grow with it, as it gets up."""
    City(count, start_time="06:50").write(folder)
    world = classic.new_world()
    yield ""
    authoring.load_content(world, folder)
    world.start()
    yield "loading"
    world.tick(ticks)
    yield "living"


def rooms(folder: Path, count: int, ticks: int) -> Iterator[str]:
    """A square grid, which the same twenty NPCs cross on their way to work."""
    side, chance = round(count**0.5), Random(0)
    points = dict.fromkeys(product(range(side), repeat=2))
    grid = [
        {
            "room_id": street(x, y),
            "name": f"{name_for(x * side + y)} Street",
            "exits": {way: street(x + dx, y + dy) for way, (dx, dy) in COMPASS.items() if (x + dx, y + dy) in points},
        }
        for x, y in points
    ]
    walkers = [
        {
            "npc_id": f"walker{number}",
            "name": "a walker",
            "room": street(0, chance.randrange(side)),
            "schedule": [
                {"start_hour": 1, "end_hour": 23, "activity": "work", "location": street(side - 1, number % side)}
            ],
        }
        for number in range(20)
    ]
    write(folder, "grid", rooms=grid, npcs=walkers)
    world = classic.new_world()
    yield ""
    authoring.load_content(world, folder)
    world.start()
    yield "loading"
    world.tick(ticks)
    yield "finding ways"


def beliefs(folder: Path, count: int, ticks: int) -> Iterator[str]:
    """In the same 200 heads. Each story is seen by one and told to nine."""
    City(200, start_time="12:00").write(folder)
    world, chance = classic.create_world(folder), Random(0)
    knowledge, people = world.resource(minds.KnowledgeManager), list(world.having(realm.NPCComponent))
    for person in people:
        knowledge.mind(person)
    yield ""
    for story in range(count // 10):
        doer, other, witness, *hearers = chance.sample(people, 12)
        claim = knowledge.add(witness, minds.KnowledgeEntry(doer, DEEDS[story % len(DEEDS)], other)).claim
        for hearer in hearers:
            knowledge.propagate(minds.GossipPacket(witness, hearer, claim, 0.1))
    yield "learning"
    for person in people:
        minds.beliefs_about(world, person, "cheated")
    yield "recalling"
    world.tick(ticks)
    yield "living"


class _Unplugged:
    """As much of a screen and a host as everyday commands need."""

    width, screenreader = 80, False

    def send(self, *_: object, **__: object) -> None:
        pass

    gmcp = hold = configure = check_saving = send


def players(folder: Path, count: int, _ticks: int) -> Iterator[str]:
    """Four to a room, each going through the script that the peer benchmark uses, with no sockets."""
    streets, nothing = ring.Ring("street", count), _Unplugged()
    write(folder, "ring", rooms=streets.rooms(), items=streets.tokens())
    world, scripts = classic.create_world(folder), [ring.script(number) for number in range(count)]
    table, sessions = world.resource(CommandTable), []
    yield ""
    for number in range(count):
        player = streets.settle(world, number)
        world.resource(view.Audience).attach(player, nothing)
        realm.arrive(world, player)
        sessions.append(Context(world, player, nothing, Role.PLAYER, nothing))
    yield "arriving"
    for steps in zip(*scripts, strict=True):
        for session, step in zip(sessions, steps, strict=True):
            table.run(session, step.line.decode())
        world.tick(4)
    yield "playing"


def _visitor(world: World) -> Context:
    nothing = _Unplugged()
    player = realm.create_player(world, "Visitor")
    world.resource(view.Audience).attach(player, nothing)
    realm.arrive(world, player)
    return Context(world, player, nothing, Role.PLAYER, nothing)


def rules(folder: Path, count: int, _ticks: int) -> Iterator[str]:
    """A bell in each room, whose rule tests a condition, waits and counts. One player rings them all."""
    ringing = [{"echo": "The bell swings."}, {"wait": 2}, {"add": {"world.peals": 1}}, {"echo": "It falls still."}]
    rule = {"when": "command", "verbs": ["ring"], "if": [{"not": {"carries": "bell0"}}], "do": ringing}
    towers = [{"room_id": f"tower{n}", "name": "A Tower"} for n in range(count)]
    bells = [{"item_id": f"bell{n}", "name": "a bell", "room": f"tower{n}", "reactions": [rule]} for n in range(count)]
    write(folder, "towers", rooms=towers, items=bells)
    world = classic.new_world()
    yield ""
    authoring.load_content(world, folder)
    world.start()
    yield "loading"
    visitor = _visitor(world)
    for tower in towers:
        realm.teleport(world, visitor.actor, tower["room_id"])
        world.resource(CommandTable).run(visitor, "ring bell")
        world.tick()
    yield "running"


def onlookers(folder: Path, count: int, ticks: int) -> Iterator[str]:
    """A player starts a fight before a crowd in the default world, and the law takes its course."""
    shutil.copytree(classic.DEFAULT_WORLD, folder, dirs_exist_ok=True)
    court = law.law_of(classic.create_world(folder)).court
    crowd = {"npc_id": "onlooker", "name": "an onlooker", "room": court, "count": count, "autonomous": False}
    write(folder, "zz_crowd", npcs=[crowd | {"health": 200, "damage": 1}])
    world = classic.create_world(folder)
    visitor = _visitor(world)
    realm.teleport(world, visitor.actor, court)
    yield ""
    world.resource(CommandTable).run(visitor, "attack onlooker")
    if ticks == TICKS:
        _wait_for_a_verdict(world, visitor.actor.id)
    yield "from the crime to the verdict"


def _wait_for_a_verdict(world: World, accused_id: str) -> None:
    cases: list[law.CaseEvent] = []
    world.events.subscribe(law.CaseEvent, cases.append)
    for _ in range(TICKS_PER_DAY):
        world.tick()
        if any(case.accused_id == accused_id and case.stage in ("convicted", "acquitted") for case in cases):
            return
    raise RuntimeError(f"The case never came to a verdict: {cases}")


def content(folder: Path, count: int, _ticks: int) -> Iterator[str]:
    """Definitions that refer to one another, a hundred of each kind to a file."""
    write(folder, "world", rooms=[{"room_id": "yard", "name": "The Yard"}])
    for first in range(0, count, 100):
        numbers = range(first, min(count, first + 100))
        write(
            folder,
            f"goods_{first}",
            items=[{"item_id": f"i{n}", "name": f"a {name_for(n)} jar", "description": PROSE} for n in numbers],
            recipes=[{"recipe_id": f"r{n}", "makes": f"i{n}", "uses": {f"i{(n + 1) % count}": 2}} for n in numbers],
            archetypes=[{"archetype_id": f"a{n}", "recipes": [f"r{n}"], "carries": {f"i{n}": 1}} for n in numbers],
        )
    world = classic.new_world()
    yield ""
    authoring.load_content(world, folder)
    world.start()
    yield "loading"
    authoring.warnings_about(world, folder)
    yield "checking"


SIZES: dict[Trial, tuple[int, int]] = {
    npcs: (10, 1000),
    rooms: (4, 900),
    beliefs: (20, 3000),
    players: (4, 200),
    content: (2, 400),
    rules: (2, 200),
    onlookers: (2, 40),
}
"""The smaller count of each trial: tiny, and in full."""


def _costs(trial: Trial, count: int, ticks: int, traced: bool) -> dict[str, float]:
    """Seconds for each phase, and if `traced`, which slows them, bytes too."""
    costs = {}
    with TemporaryDirectory() as folder:
        gc.disable()  # as the server does while it loads
        phases = trial(Path(folder), count, ticks)
        next(phases)
        if traced:
            tracemalloc.start()
        began = process_time()
        for phase in phases:
            costs[phase] = process_time() - began
            if traced:
                gc.collect(0)
                costs["memory"] = tracemalloc.get_traced_memory()[0]
            began = process_time()
        tracemalloc.stop()
        gc.enable()
    return costs


def _measure(trial: Trial, count: int, tiny: bool) -> dict[str, float]:
    if tiny:
        return _costs(trial, count, 2, traced=trial is npcs)
    return _costs(trial, count, TICKS, traced=True) | _costs(trial, count, TICKS, traced=False)


def run(tiny: bool) -> dict[str, float]:
    figures = {}
    for trial, (least, usual) in SIZES.items():
        count = least if tiny else usual
        if not tiny:
            _costs(trial, least, TICKS, traced=False)  # so that what is done once in a process flatters no ratio
        small, large = _measure(trial, count, tiny), _measure(trial, 10 * count, tiny)
        for cost in small:
            figures[f"{trial.__name__}, {count:,} to {10 * count:,}: {cost}, times"] = large[cost] / small[cost]
    return figures


if __name__ == "__main__":
    show(run)
