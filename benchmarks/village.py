"""The default world, through the `maid` command: starting, lying idle, and a day at full speed. Needs Linux's /proc."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.figures import show
from benchmarks.launch import maid, serving
from maid_server.engine import TICKS_PER_DAY


def _used(pid: int) -> tuple[float, float]:
    """A process's seconds of CPU so far, and its resident megabytes."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system, pages = int(fields[11]), int(fields[12]), int(fields[21])
    return (user + system) / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def run(tiny: bool) -> dict[str, float]:
    settling, idling, ticks = (0, 0.2, 100) if tiny else (3, 15, TICKS_PER_DAY)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with serving(folder) as (pid, first_start):
            sleep(settling)
            before, began = _used(pid)[0], perf_counter()
            sleep(idling)
            (after, megabytes), idled = _used(pid), perf_counter() - began
        with serving(folder) as (_, restart):
            pass
        return {
            "seconds to listen, the first time": first_start,
            "seconds to listen, from its save": restart,
            "idle CPU, % of a core": 100 * (after - before) / idled,
            "idle memory, MB": megabytes,
            f"simulating {ticks:,} ticks, start-up included, s": maid(folder, "simulate", "--ticks", ticks),
        }


if __name__ == "__main__":
    show(run)
