"""The city: 100,000 NPCs with 1.5 million beliefs, and 2,000 players, through a morning rush.

It is built and saved once, then served from that save with saving, gossip and observation on. Each player sends
a command a second from another process: look, say, move, get, drop or ask. One in five also tells tales, and one in
fifty picks fights. One in four takes GMCP, and one in twenty plays as the browser does, where the server has a web
port. A reply that lacks the words of success is counted as a refusal. Then `maid check` and `maid export` are timed.

    CITY_DIR        keeps the saves between runs. Empty it after changing the code
    CITY_NPCS       another size of city
    CITY_PLAYERS    another number of players
    CITY_SECONDS    how long they play
"""

import asyncio
import gc
import os
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import uvloop

from benchmarks import bots
from benchmarks.figures import percentile_ms, show
from benchmarks.launch import maid
from benchmarks.probe import PASSWORD, Probe, probed, settings_for
from benchmarks.trees import HERE, Tree
from benchmarks.worlds import City, name_for, street

BELIEFS_EACH, HEARERS = 15, 30
DEEDS = ("helped", "cheated", "insulted", "owes", "loves", "lied_to")
LASTING = ("get", "drop", "tell")
ROOM_SHOWN = "Exits:"


def player_name(number: int) -> str:
    return f"{name_for(number)}o"


def _beat(city: City, number: int) -> tuple[str, str, str]:
    """A player's street, the way that they go from it, and the way back. One in eight haunts a tavern."""
    chance = Random(number)
    x, y = chance.randrange(city.side - 1), chance.randrange(city.side)
    return (street(x, y), "tavern", "out") if city.has_tavern(x, y) else (street(x, y), "east", "west")


def script(city: City, number: int) -> list[bots.Step]:
    """Two turns, each ending in a move: out, and back."""
    steps = []
    for way in _beat(city, number)[1:]:
        turn = [
            bots.marked("look", "look", ROOM_SHOWN),
            bots.marked("say", "say Fine morning for it!", "You say"),
            bots.marked("ask", "ask citizen about news", "says to you"),
            bots.marked("drop", "drop pebble", "You drop"),
            bots.marked("get", "get pebble", "You pick up"),
        ]
        if number % 5 == 1:
            tale = f"tell citizen that {player_name(number + 1)} cheated {player_name(number)}"
            turn[1] = bots.marked("tell", tale, "You tell")
        if number % 50 == 7:
            turn[1] = bots.marked("attack", "attack citizen", "You attack")
        steps += [*turn[number % 3 :], *turn[: number % 3], bots.marked("move", way, ROOM_SHOWN)]
    return steps


def login(number: int) -> list[bots.Step]:
    return [bots.marked("login", f"connect {player_name(number)} {PASSWORD}")]


async def _gather(server: Probe, city: City, players: int) -> list[bots.Bot]:
    """Log the players in, and bring them to differing points of their scripts."""
    on_telnet = []
    on_the_page = []
    for number in range(players):
        arrival = login(number)
        if number % 20 == 0 and server.web_port:
            on_the_page.append((arrival, script(city, number)))
            continue
        if number % 4 == 0:
            arrival[0] = arrival[0]._replace(line=bots.DO_GMCP + arrival[0].line)
        on_telnet.append((arrival, script(city, number)))
    crowd = await bots.log_in(server.port, on_telnet)
    crowd += await bots.log_in(server.web_port, on_the_page, bots.PageBot)
    for number, bot in enumerate(crowd):
        for _ in range(number % 6):
            bot.send(next(bot.script), 0)
        await bot.answered()
    return crowd


def _spread_old_news(world, quickly: bool) -> None:
    """Each story is seen by one citizen and told to others who live nearby.

    If `quickly`, this goes street by street, and only a story's first hearer is really told. The others are given the
    belief and the feeling that it was left with.
    """
    from maid_server import realm
    from maid_server.minds import GossipPacket, KnowledgeEntry, KnowledgeManager, Relationships

    knowledge = world.resource(KnowledgeManager)
    relationships = world.resource(Relationships)
    chance = Random(0)
    npcs = list(world.having(realm.NPCComponent))
    stories = len(npcs) * BELIEFS_EACH // HEARERS
    for story in range(stories):
        first = story * len(npcs) // stories if quickly else chance.randrange(len(npcs))
        doer, other, witness, *hearers = [npcs[(first + n) % len(npcs)] for n in chance.sample(range(300), HEARERS + 2)]
        claim = knowledge.add(witness, KnowledgeEntry(doer, DEEDS[story % len(DEEDS)], other)).claim
        for hearer in hearers[:1] if quickly else hearers:
            knowledge.propagate(GossipPacket(witness, hearer, claim, chance.uniform(0.05, 0.5)))
        if quickly and (belief := knowledge.belief(hearers[0], claim)):
            feeling = relationships.friendliness(hearers[0], doer)
            for hearer in hearers[1:]:
                mind = knowledge.minds[hearer]
                if not mind.holds(claim.id):
                    mind.add(belief)
                    if feeling:
                        relationships.move(hearer, doer, feeling)


async def _found(folder: Path, city: City, players: int) -> None:
    from maid_server import realm
    from maid_server.server.server import Server

    async with Server(settings_for(folder)) as server:
        _spread_old_news(server.world, quickly=city.is_vast)
        for marked in server.world.changes.unsaved.values():
            marked.clear()  # all is new, and will be written whole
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
def saved_city(city: City, players: int, tree: Tree = HERE) -> Iterator[Path]:
    """A folder with the city's `content` and its saved `data`, to use up. The tree's own code builds it."""
    with TemporaryDirectory() as scratch:
        shelf = Path(os.environ.get("CITY_DIR", scratch)).absolute()
        kept = shelf / f"{tree.name}-city-{city.npcs}-{players}-{city.seed}"
        if not kept.exists():
            shelf.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=shelf) as site:
                built = Path(site, "city")
                imports = "from benchmarks.city import City, Path, _build"
                tree.python(f"{imports}; _build(Path({str(built)!r}), City({city.npcs}, {city.seed}), {players})")
                built.rename(kept)
        yield shutil.copytree(kept, Path(scratch, "run"))


async def _measure(tree: Tree, folder: Path, city: City, players: int, seconds: float) -> dict[str, float]:
    async with probed(folder, tree) as server:
        crowd = await _gather(server, city, players)
        await server.figures()
        latencies = await bots.play(crowd, seconds)
        figures = {"seconds to listen": server.seconds_to_listen, **await server.figures()}
        bots.close(crowd)
    plain = [each for kind, all_of_kind in latencies.items() if kind not in LASTING for each in all_of_kind]
    lasting = [each for kind in LASTING for each in latencies[kind]]
    figures["command p50, ms"] = percentile_ms(plain, 50)
    figures["command p99, ms"] = percentile_ms(plain, 99)
    figures["lasting command p99, ms"] = percentile_ms(lasting, 99)
    refusals = sum((bot.refusals for bot in crowd), Counter[str]())
    figures["commands refused, %"] = 100 * refusals.total() / (len(plain) + len(lasting))
    for kind, count in sorted(refusals.items()):
        figures[f"{kind} refused, %"] = 100 * count / len(latencies[kind])
    return figures


def chosen_city(tiny: bool = False) -> City:
    return City(int(os.environ.get("CITY_NPCS", 600 if tiny else 100_000)))


def chosen_players(tiny: bool = False) -> int:
    return int(os.environ.get("CITY_PLAYERS", 12 if tiny else 2000))


def rush_seconds(tiny: bool) -> float:
    """The rush is an hour and a quarter of the calendar: everyone rises within half an hour of seven."""
    return float(os.environ.get("CITY_SECONDS", 1 if tiny else 190))


def run_on(tree: Tree, tiny: bool) -> dict[str, float]:
    city = chosen_city(tiny)
    players = chosen_players(tiny)
    with saved_city(city, players, tree) as folder:
        figures = uvloop.run(_measure(tree, folder, city, players, rush_seconds(tiny)))
        if not tiny:
            figures["maid check, s"] = maid(folder, "check", "content", tree=tree)
            figures["maid export, s"] = maid(folder, "export", "exported", tree=tree)
        return figures


def run(tiny: bool) -> dict[str, float]:
    return run_on(HERE, tiny)


if __name__ == "__main__":
    show(run)
