"""MAID beside Evennia, in one run: commands a second, and players held.

Both serve the same ring of rooms, with no NPCs, to the same bots, which play from this process. The first run
installs Evennia and prepares its game, which takes some minutes. Three variables change where things are:

    PEER_DIR      keeps the prepared game and the environment (default: `.peer` in the project)
    PEER_ENV      an environment that already has Evennia, or the place to make one
    PEER_PYTHON   the Python 3.12 to make it with (default: `python3.12` on the path)
"""

import uvloop

from benchmarks.peer import ours, theirs
from benchmarks.peer.trials import FULL, TINY


def run(tiny: bool) -> dict[str, float]:
    """At the tiny size, MAID's side alone."""
    sides = {} if tiny else {"Evennia": uvloop.run(theirs.measure(FULL))}
    sides["MAID"] = uvloop.run(ours.measure(TINY if tiny else FULL))
    figures = {}
    for figure, value in sides["MAID"].items():
        figures |= {f"{figure}: {side}": each[figure] for side, each in sides.items()}
        if (other := sides.get("Evennia", {}).get(figure)) and figure != "players tried":
            figures[f"{figure}: MAID, times Evennia"] = value / other
    return figures
