"""Times every game command, every `maid` subcommand and the main Python calls, and reports the worst of each.

The worlds are the village, the city, and an imported CircleMUD world if there is one. Variables:

    COMMANDS_ALL=1          report everything, not only the worst few
    COMMANDS_WORLDS         which worlds, such as `village,circle`
    COMMANDS_NO_CONSOLE=1   leave out the subcommands, which are slow in the city
    CIRCLE_DIR              a CircleMUD `lib/world` folder (default: `../shared/circle`)
    CITY_DIR, CITY_NPCS     as for `city`
"""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.city import chosen_city, chosen_players, saved_city
from benchmarks.commands.console import time_subcommands
from benchmarks.commands.playing import time_play
from benchmarks.trees import PROJECT
from maid_server.classic import DEFAULT_WORLD
from maid_server.importers.circle import convert

WORST = 5
CIRCLE = Path(os.environ.get("CIRCLE_DIR", PROJECT.parent / "shared" / "circle")).absolute()


@contextmanager
def _world(name: str) -> Iterator[Path]:
    """A folder with the world's `content`, to use up."""
    with saved_city(chosen_city(), chosen_players()) if name == "city" else TemporaryDirectory() as folder:
        if name == "village":
            shutil.copytree(DEFAULT_WORLD, Path(folder, "content"))
        elif name == "circle":
            convert(CIRCLE, Path(folder, "content"))
        elif name != "city":
            raise SystemExit(f"There is no world {name!r}. COMMANDS_WORLDS takes village, city and circle.")
        yield Path(folder)


def run(tiny: bool) -> dict[str, float]:
    """At the tiny size, the village alone, with a short journal and one subcommand."""
    usual = "village" if tiny else "village,city,circle" if CIRCLE.exists() else "village,city"
    figures, shown = {}, None if os.environ.get("COMMANDS_ALL") else WORST
    for name in os.environ.get("COMMANDS_WORLDS", usual).split(","):
        with _world(name) as folder:
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                groups = apart.submit(time_play, folder, 30 if tiny else 2000).result()
            if name != "circle" and not os.environ.get("COMMANDS_NO_CONSOLE"):
                circle = CIRCLE if name == "village" and CIRCLE.exists() else None
                groups["subcommand, s"] = time_subcommands(folder, circle, tiny)
        figures[f"{name}: longest stall by any command, ms"] = max(groups["stall, ms"].values())
        for group, each in groups.items():
            for what in sorted(each, key=each.get, reverse=True)[:shown]:
                figures[f"{name}: {group}: {what}"] = each[what]
    return figures
