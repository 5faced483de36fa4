"""The city at ten times its size, with no players: a million NPCs and 15 million beliefs, through a morning rush.

It is built and served as `city` is, and takes the same `CITY_DIR`, `CITY_NPCS` and `CITY_SECONDS`. To build it sooner,
each old story is really told only once, and copied to its other hearers. That still takes some minutes, and 12 GB.
"""

import asyncio
import os
from pathlib import Path

import uvloop

from benchmarks.city import rush_seconds, saved_city
from benchmarks.figures import show
from benchmarks.probe import probed
from benchmarks.worlds import City


async def _measure(folder: Path, seconds: float) -> dict[str, float]:
    async with probed(folder) as server:
        await server.figures()
        await asyncio.sleep(seconds)
        return {"seconds to listen": server.seconds_to_listen, **await server.figures()}


def run(tiny: bool) -> dict[str, float]:
    npcs = int(os.environ.get("CITY_NPCS", 600 if tiny else 1_000_000))
    with saved_city(City(npcs), players=0) as folder:
        return uvloop.run(_measure(folder, rush_seconds(tiny)))


if __name__ == "__main__":
    show(run)
