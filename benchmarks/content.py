"""Loading, restarting, reloading and editing a city's content: 100,000 NPCs from 20,000 written entries."""

import asyncio
import gc
from collections.abc import Awaitable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.figures import show
from maid_server import authoring, classic
from maid_server.authoring.editing import edit
from maid_server.authoring.loading import reload_content
from maid_server.engine import World
from maid_server.process.logs import configure_logging
from maid_server.settings import Settings


def write_city(folder: Path, entries: int) -> None:
    rooms = entries // 10
    lines = ["rooms:"]
    for number in range(rooms):
        exits = f"{{east: r{(number + 1) % rooms}, west: r{(number - 1) % rooms}}}"
        lines.append(f"- {{room_id: r{number}, name: Street {number}, description: Cobbles., exits: {exits}}}")
    lines.append("npcs:")
    for number in range(entries):
        places = f"room: r{number % rooms}, home: r{number % rooms}, workplace: r{(number + 3) % rooms}"
        lines.append(f"- {{npc_id: n{number}, name: Citizen {number}, archetype: citizen, count: 5, {places}}}")
    (folder / "city.yaml").write_text("\n".join(lines))
    write_archetype(folder, 20)


def write_archetype(folder: Path, health: int) -> None:
    (folder / "archetypes.yaml").write_text(f"archetypes: [{{archetype_id: citizen, health: {health}}}]")


async def watch(name: str, work: Awaitable[object]) -> dict[str, float]:
    """How long `work` takes, and the longest that it keeps another task waiting."""
    task = asyncio.ensure_future(work)
    began = last = perf_counter()
    longest = 0.0
    while not task.done():
        await asyncio.sleep(0.001)
        longest, last = max(longest, perf_counter() - last), perf_counter()
    task.result()
    return {f"{name} (s)": last - began, f"{name}, longest pause (ms)": longest * 1000}


async def change(world: World, folder: Path) -> dict[str, float]:
    figures = await watch(
        "edit a room", edit(world, "", "", lambda draft: draft.set(("rooms", "r1"), ("name",), "Mill Street"))
    )
    write_archetype(folder, 25)
    return figures | await watch("reload every NPC", reload_content(world))


def run(tiny: bool) -> dict[str, float]:
    configure_logging(Settings(log={"level": "warning"}).log)
    with TemporaryDirectory() as name:
        folder, world = Path(name), classic.new_world()
        write_city(folder, 100 if tiny else 20_000)
        figures = {}
        for figure in ("first load (s)", "load of unchanged files (s)"):
            began = perf_counter()
            authoring.load_content(world, folder)
            figures[figure] = perf_counter() - began
        gc.freeze()  # as the server does
        try:
            return figures | asyncio.run(change(world, folder))
        finally:
            gc.unfreeze()


if __name__ == "__main__":
    show(run)
