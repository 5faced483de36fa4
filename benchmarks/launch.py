"""Running the real `maid` command in a folder, clear of the caller's own settings."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from benchmarks.trees import HERE, Tree


class Usage(NamedTuple):
    cpu_seconds: float
    megabytes: float


def usage_of(*pids: int) -> Usage:
    """The CPU that some processes have used so far, and their resident memory. Needs Linux's /proc."""
    clock_ticks = 0
    pages = 0
    for pid in pids:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        clock_ticks += int(fields[11]) + int(fields[12])
        pages += int(fields[21])
    return Usage(clock_ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20)


def _start(tree: Tree, folder: Path, *arguments: object) -> subprocess.Popen[str]:
    command = [sys.executable, "-m", "maid_server", *map(str, arguments)]
    variables = tree.variables() | {"MAID_LOG_LEVEL": "warning"}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=folder, env=variables, stdin=pipe, stdout=pipe, text=True)


def maid(folder: Path, *arguments: object, typed: str = "", tree: Tree = HERE) -> float:
    """Gives the seconds that it took."""
    began = perf_counter()
    with _start(tree, folder, *arguments) as process:
        said, _ = process.communicate(typed)
    if process.returncode:
        raise RuntimeError(f"maid {arguments} failed: {said}")
    return perf_counter() - began


@contextmanager
def serving(folder: Path, *arguments: object) -> Iterator[tuple[int, float]]:
    """Gives the id of a `maid serve` process, and the seconds until it said that it was listening."""
    began = perf_counter()
    with _start(HERE, folder, "serve", "--port", 0, "--web-port", 0, "--http-port", 0, *arguments) as process:
        try:
            if not process.stdout.readline():
                raise RuntimeError("maid serve did not start.")
            yield process.pid, perf_counter() - began
        finally:
            process.terminate()
