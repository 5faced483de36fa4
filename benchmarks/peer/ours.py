"""MAID's side, with saving, gossip and observation on."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.city import player_name
from benchmarks.peer import ring, trials
from benchmarks.peer.ring import DECISIONS_TO_A_MOVE, Ring
from benchmarks.probe import PASSWORD, probed, settings_for
from benchmarks.worlds import write
from maid_server import realm
from maid_server.autonomy import AutonomySystem, Brains
from maid_server.server.server import Server


async def measure(size: trials.Size) -> dict[str, float]:
    with TemporaryDirectory() as scratch:
        played, lived = Path(scratch, "players"), Path(scratch, "npcs")
        await _found(played, Ring("street", size.most_players))
        async with probed(played) as server:
            figures = await trials.load(server.port, _part, size)
        return figures | {"NPC decisions a second": await _decide(lived, Ring("lane", size.npcs), size.seconds)}


def _part(player: int):
    return [ring.login(player)], ring.script(player)


async def _found(folder: Path, streets: Ring) -> None:
    players = range(streets.people)
    write(folder / "content", "ring", rooms=streets.rooms(), items=streets.tokens())
    async with Server(settings_for(folder)) as server:
        for number in players:
            streets.settle(server.world, number)
        for number in players:
            await server.storage.accounts.create(player_name(number), PASSWORD)


async def _decide(folder: Path, lanes: Ring, seconds: float) -> float:
    """In each round every NPC makes a real decision, a fifth of them move, a whole tick runs, and all is committed."""
    npcs = [{"npc_id": f"n{n}", "name": "a citizen", "room": lanes.room_of(n)} for n in range(lanes.people)]
    write(folder / "content", "ring", rooms=lanes.rooms(), npcs=npcs)
    async with Server(settings_for(folder)) as server:
        world, chance = server.world, Random(0)
        system, brains = world.resource(AutonomySystem), world.resource(Brains)
        everyone = list(brains.of.values())
        await server.storage.saver.save_all()
        before, began = system.decisions, perf_counter()
        while perf_counter() - began < seconds:
            for brain in chance.sample(everyone, len(everyone) // DECISIONS_TO_A_MOVE):
                realm.wake(world, brain.entity)
                realm.move(world, brain.entity, chance.choice(("east", "west")))
            for brain in everyone:
                brains.wake(brain, "a benchmark")
            world.tick()
            await server.storage.saver.save_all()
        return (system.decisions - before) / (perf_counter() - began)
