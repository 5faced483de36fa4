"""The city: 100,000 NPCs with 1.5 million beliefs, and 2,000 players, through a morning rush.

It is built and saved once, then served from that save with saving, gossip and observation on. Each player sends
a command a second from another process: look, say, move, get, drop or ask. Variables:

    CITY_DIR        keeps the save between runs
    CITY_PLAYERS    how many of the players log in
    CITY_SECONDS    how long they play
"""

import asyncio
import gc
import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import uvloop

from benchmarks import bots
from benchmarks.figures import percentile_ms, show
from benchmarks.probe import PASSWORD, probed, settings_for
from benchmarks.worlds import City, name_for, street

BELIEFS_EACH, HEARERS = 15, 30
DEEDS = ("helped", "cheated", "insulted", "owes", "loves", "lied_to")
LASTING = ("get", "drop")


def player_name(number: int) -> str:
    return f"{name_for(number)}o"


def _beat(city: City, number: int) -> tuple[str, str, str]:
    """A player's street, the way that they go from it, and the way back. One in eight haunts a tavern."""
    chance = Random(number)
    x, y = chance.randrange(city.side - 1), chance.randrange(city.side)
    return (street(x, y), "tavern", "out") if city.has_tavern(x, y) else (street(x, y), "east", "west")


def script(city: City, number: int) -> list[bots.Step]:
    steps = []
    for way in _beat(city, number)[1:]:
        turn = [("look", "look"), ("say", "say Fine morning for it!"), ("ask", "ask citizen about news")]
        turn += [("drop", "drop pebble"), ("get", "get pebble")]
        steps += [*turn[number % 3 :], *turn[: number % 3], ("move", way)]
    return [bots.marked(kind, line) for kind, line in steps]


def login(number: int) -> list[bots.Step]:
    return [bots.marked("login", f"connect {player_name(number)} {PASSWORD}")]


def _spread_old_news(world) -> None:
    """Each story is seen by one citizen and told to others who live nearby."""
    from maid_server import realm
    from maid_server.minds import GossipPacket, KnowledgeEntry, KnowledgeManager

    knowledge, chance, npcs = world.resource(KnowledgeManager), Random(0), list(world.having(realm.NPCComponent))
    for story in range(len(npcs) * BELIEFS_EACH // HEARERS):
        first = chance.randrange(len(npcs))
        doer, other, witness, *hearers = (npcs[(first + n) % len(npcs)] for n in chance.sample(range(300), HEARERS + 2))
        belief = knowledge.add(witness, KnowledgeEntry(doer, DEEDS[story % len(DEEDS)], other))
        for hearer in hearers:
            knowledge.propagate(GossipPacket(witness, hearer, belief.claim, chance.uniform(0.05, 0.5)))


async def _found(folder: Path, city: City, players: int) -> None:
    from maid_server import realm
    from maid_server.server.server import Server

    async with Server(settings_for(folder)) as server:
        _spread_old_news(server.world)
        for number in range(players):
            player = realm.create_player(server.world, player_name(number))
            player.get(realm.PlayerComponent).last_room = _beat(city, number)[0]
            realm.make_item(server.world, "pebble", player)
            await server.storage.accounts.create(player_name(number), PASSWORD)


def _build(folder: Path, city: City, players: int) -> None:
    gc.disable()
    city.write(folder / "content")
    asyncio.run(_found(folder, city, players))


@contextmanager
def saved_city(city: City, players: int) -> Iterator[Path]:
    """A folder with the city's `content` and its saved `data`, to use up."""
    with TemporaryDirectory() as scratch:
        kept = Path(os.environ.get("CITY_DIR", scratch), f"city-{city.npcs}-{players}-{city.seed}")
        if not kept.exists():
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                apart.submit(_build, kept, city, players).result()
        yield shutil.copytree(kept, Path(scratch, "run"))


async def _measure(folder: Path, city: City, players: int, seconds: float) -> dict[str, float]:
    async with probed(folder) as server:
        crowd = await bots.log_in(server.port, ((login(n), script(city, n)) for n in range(players)))
        for number, bot in enumerate(crowd):  # so that they are not all at the same point of their scripts
            for _ in range(number % 6):
                bot.send(next(bot.script), 0)
            await bot.answered()
        await server.figures()
        latencies = await bots.play(crowd, seconds)
        figures = {"seconds to listen": server.seconds_to_listen, **await server.figures()}
        bots.close(crowd)
    plain = [each for kind, all_of_kind in latencies.items() if kind not in LASTING for each in all_of_kind]
    return figures | {
        "command p50, ms": percentile_ms(plain, 50),
        "command p99, ms": percentile_ms(plain, 99),
        "lasting command p99, ms": percentile_ms((each for kind in LASTING for each in latencies[kind]), 99),
    }


def run(tiny: bool) -> dict[str, float]:
    """The rush is an hour and a quarter of the calendar: everyone rises within half an hour of seven."""
    city, players, seconds = (City(600), 12, 2) if tiny else (City(100_000), 2000, 190)
    with saved_city(city, players) as folder:
        playing = min(players, int(os.environ.get("CITY_PLAYERS", players)))
        return uvloop.run(_measure(folder, city, playing, float(os.environ.get("CITY_SECONDS", seconds))))


if __name__ == "__main__":
    show(run)
