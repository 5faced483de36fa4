"""Saving and loading a city of 100,000 NPCs with 1.5 million beliefs.

The world does not tick, so the figures are saving's, and that of making the changes. Every NPC is
marked as changed once in each period of the slices, and 400 confirmed trades a second go through the ledger.
Loading is timed in a fresh process.
"""

import asyncio
import gc
import resource
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, thread_time

import uvloop

from benchmarks.figures import show
from maid_server import authoring, classic, realm
from maid_server.engine import Saving, World
from maid_server.minds import KnowledgeManager
from maid_server.settings import Settings
from maid_server.storage import Storage, back_up
from maid_server.storage.commits.saver import SLICE_SECONDS

BELIEFS_EACH = 15
TRADES_A_SECOND = 400
ARCHETYPE = """
archetypes:
- archetype_id: citizen
  coins: 1000
  description: A citizen in a patched coat, with the look of someone who is expected elsewhere and knows it.
  goals: [{category: ambition, description: Save for a house., priority: 0.3, conditions: [{coins: 5000}]}]
  schedule:
  - {start_hour: 8, end_hour: 17, activity: work, location: workplace, doing: [sorts a heap of wool, oils a loom]}
  - {start_hour: 17, end_hour: 22, activity: socialize, location: home, doing: [tells a long story, pokes the fire]}
  - {start_hour: 22, end_hour: 7, activity: sleep, location: home}
"""


def write_city(path: Path, npcs: int) -> None:
    rooms = npcs // 10
    lines = [ARCHETYPE, "rooms:"]
    for number in range(rooms):
        exits = f"{{east: r{(number + 1) % rooms}, west: r{(number - 1) % rooms}}}"
        lines.append(f"- {{room_id: r{number}, name: Street {number}, exits: {exits}, contains: {{apple: 2}}}}")
    lines += ["items: [{item_id: apple, name: an apple}]", "npcs:"]
    for number in range(rooms):
        places = f"room: r{number}, workplace: r{(number + 3) % rooms}"
        lines.append(f"- {{npc_id: n{number}, name: Citizen {number}, archetype: citizen, count: 10, {places}}}")
    path.write_text("\n".join(lines))


def boot(folder: Path) -> tuple[World, Storage, dict[str, float]]:
    began = perf_counter()
    world, storage = classic.new_world(), Storage(Settings(data_dir=folder, backup={"every_hours": 0}))
    gc.disable()
    storage.restore(world)
    restored = perf_counter()
    authoring.load_content(world, folder / "city.yaml")
    world.start()
    gc.freeze()
    gc.enable()
    return world, storage, {"check and restore (s)": restored - began, "then start (s)": perf_counter() - restored}


def fill_minds(world: World) -> None:
    knowledge, chance, npcs = world.resource(KnowledgeManager), Random(0), list(world.having(realm.NPCComponent))
    for first in range(0, len(npcs), 100):
        for subject in chance.sample(npcs, BELIEFS_EACH):
            for npc in npcs[first : first + 100]:
                knowledge.witness(npc, knowledge.claim(subject, "owes_money_in", f"r{first // 10}"))


async def play(world: World, storage: Storage, seconds: float) -> dict[str, float]:
    npcs, chance = list(world.having(realm.NPCComponent).values()), Random(0)
    sliced = [kind.type for kind in world.component_kinds.values() if kind.saving in (Saving.SLICES, Saving.BULK)]
    restless = cycle(chance.sample(npcs, len(npcs)))
    for npc in npcs:
        npc.mark(realm.PositionComponent)
    waits: list[float] = []
    pauses: list[float] = []

    def confirmed(asked_at: float) -> None:
        waits.append(perf_counter() - asked_at)

    trades = 0
    began, on_loop, in_all = perf_counter(), thread_time(), process_time()
    while (now := perf_counter()) < began + seconds:
        while trades < (now - began) * TRADES_A_SECOND:
            for npc in islice(restless, round(len(npcs) / SLICE_SECONDS / TRADES_A_SECOND)):
                for kind in sliced:
                    if npc.has(kind):
                        npc.mark(kind)
            for npc, coins in zip(chance.sample(npcs, 2), (1, -1), strict=True):
                npc.get(realm.PurseComponent).coins += coins
            storage.saver.when_durable(partial(confirmed, now))
            trades += 1
        await asyncio.sleep(0.002)
        pauses.append(perf_counter() - now - 0.002)
    await storage.saver.durable()
    return {
        "loop's time in saving (ms a tick)": (thread_time() - on_loop) / seconds / 4 * 1000,
        "all threads' time in saving (% of a core)": (process_time() - in_all) / seconds * 100,
        "wait for durability, median (ms)": percentile(waits, 0.5) * 1000,
        "wait for durability, 99th percentile (ms)": percentile(waits, 0.99) * 1000,
        "pause of the loop, 99.9th percentile (ms)": percentile(pauses, 0.999) * 1000,
    }


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(len(values) * share)]


def create(folder: Path) -> dict[str, float]:
    world, storage, _ = boot(folder)
    fill_minds(world)
    gc.freeze()
    began = perf_counter()
    uvloop.run(storage.close())
    return {"first save (s)": perf_counter() - began, "save (MB)": (folder / "maid.db").stat().st_size / 1e6}


def resume(folder: Path, seconds: float) -> dict[str, float]:
    world, storage, figures = boot(folder)

    async def serve() -> None:
        await storage.start()
        await storage.saver.save_all()
        figures.update(await play(world, storage, seconds))
        began = perf_counter()
        await storage.close()
        figures["clean stop (s)"] = perf_counter() - began

    uvloop.run(serve())
    return figures | {"peak memory (MB)": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def run(tiny: bool) -> dict[str, float]:
    with TemporaryDirectory() as name, ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        folder = Path(name)
        write_city(folder / "city.yaml", 500 if tiny else 100_000)
        figures = fresh.submit(create, folder).result() | fresh.submit(resume, folder, 0.5 if tiny else 10).result()
        began = perf_counter()
        back_up(folder, folder / "backup.db")
        return figures | {"backup (s)": perf_counter() - began}


if __name__ == "__main__":
    show(run)
