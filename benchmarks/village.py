"""The default world, through the `maid` command: starting, lying idle, rebooting, and a day at full speed.

Memory and CPU are of both processes. A reboot is timed from an admin's `@reboot` to the reply to their next command in
the new game. Needs Linux's /proc.
"""

import asyncio
import os
import signal
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.figures import show
from benchmarks.launch import maid, serving, usage_of
from maid_server.engine import TICKS_PER_DAY
from maid_server.gateway.control import Control
from tests.support.server import serving_apart


def run(tiny: bool) -> dict[str, float]:
    settling, idling, ticks = (0, 0.2, 100) if tiny else (3, 15, TICKS_PER_DAY)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with serving(folder) as (gateway, first_start):
            game = Control.read(folder / "data").game_pid
            sleep(settling)
            before = usage_of(gateway, game)
            began = perf_counter()
            sleep(idling)
            after = usage_of(gateway, game)
            idled = perf_counter() - began
        with serving(folder) as (_, restart):
            pass
        return {
            "seconds to listen, the first time": first_start,
            "seconds to listen, from its save": restart,
            "idle CPU, % of a core": 100 * (after.cpu_seconds - before.cpu_seconds) / idled,
            "idle memory, MB": after.megabytes,
            **asyncio.run(_time_restarts(folder)),
            f"simulating {ticks:,} ticks, start-up included, s": maid(folder, "simulate", "--ticks", ticks),
        }


async def _time_restarts(folder: Path) -> dict[str, float]:
    async with serving_apart(folder) as game:
        admin = await game.join("Root")
        await admin.do(game.claim)

        asked = perf_counter()
        admin.send("@reboot")
        await admin.expect("is restarting")
        paused = perf_counter()
        assert "The game is back" in await admin.do("look")
        back = perf_counter()

        await admin.read()
        killed = perf_counter()
        os.kill(game.game_pid, signal.SIGKILL)
        await admin.expect("is starting again")
        assert "The game is back" in await admin.do("look")
        return {
            "seconds from @reboot until it is back": back - asked,
            "of which players were told to wait": back - paused,
            "seconds from a kill until it is back": perf_counter() - killed,
        }


if __name__ == "__main__":
    show(run)
