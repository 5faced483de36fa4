"""MAID's side, with saving, gossip and observation on."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.city import player_name
from benchmarks.peer import ring, trials
from benchmarks.peer.ring import Ring
from benchmarks.probe import PASSWORD, probed, settings_for
from benchmarks.worlds import write
from maid_server.server.server import Server


async def measure(size: trials.Size) -> dict[str, float]:
    with TemporaryDirectory() as scratch:
        await _found(Path(scratch), Ring("street", size.most_players))
        async with probed(Path(scratch)) as server:
            return await trials.load(server.port, _part, size)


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
