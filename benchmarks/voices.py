"""Whether a model that misbehaves slows the game: ticks, commands and answers with none, and with each trouble.

Ten players question villagers in one room of a real server on loopback, while another times `look`.
"""

import asyncio
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from structlog.testing import capture_logs

from benchmarks.figures import show
from maid_server import minds
from maid_server.engine import TickLoop
from maid_server.llm import OffTickLLMQueue
from maid_server.settings import AISettings
from tests.support.game import Game
from tests.support.model import TROUBLES, model_server
from tests.support.server import serving

VILLAGE = Path(__file__).parents[1] / "tests/story/talk/village.yaml"
TALKERS = 10


class Unguarded(OffTickLLMQueue):
    """The worst case: the breaker never opens, so every question reaches the bad server."""

    BREAKER_FAILURES = sys.maxsize


def percentiles(name: str, seconds: list[float]) -> dict[str, float]:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return {f"{name} p50 (ms)": cuts[49] * 1000, f"{name} p99 (ms)": cuts[98] * 1000}


async def measure(label: str, ai: AISettings, seconds: float) -> dict[str, float]:
    ticks: list[float] = []
    looks: list[float] = []
    answers: list[float] = []
    with TemporaryDirectory() as folder:
        async with serving(Path(folder), VILLAGE, ai=ai) as game:
            game.world.set_data("_llm_queue", Unguarded(ai.timeout))
            looker, *talkers = [await game.join(f"Guest{chr(97 + n)}") for n in range(TALKERS + 1)]
            loop = TickLoop(game.world, 4, lambda spent: ticks.append(sum(spent.values())))
            ticking, until = asyncio.create_task(loop.run()), perf_counter() + seconds

            async def question(client, delay: float) -> None:
                await asyncio.sleep(delay)
                while (began := perf_counter()) < until:
                    client.send("talk wren where is the mill?")
                    await client.expect("Old Wren says to you")
                    answers.append(perf_counter() - began)
                    await asyncio.sleep(began + 1 - perf_counter())

            async def look() -> None:
                while (began := perf_counter()) < until or len(looks) < 2:  # percentiles need two
                    await looker.do("look")
                    looks.append(perf_counter() - began)
                    await asyncio.sleep(0.005)

            await asyncio.gather(
                look(), *(question(each, n / TALKERS * min(1, seconds)) for n, each in enumerate(talkers))
            )
            loop.stop()
            await ticking
    return {
        f"{label}: tick median (ms)": median(ticks) * 1000,
        f"{label}: tick max (ms)": max(ticks) * 1000,
        **percentiles(f"{label}: look", looks),
        f"{label}: slowest answer (s)": max(answers),
    }


async def with_troubles(troubles: list[str], seconds: float, timeout: float) -> dict[str, float]:
    figures = await measure("no model", AISettings(), seconds)
    for trouble in troubles:
        async with model_server(TROUBLES[trouble][0]) as model:
            figures |= await measure(trouble, model.settings(timeout=timeout), seconds)
    return figures


def asking(count: int) -> dict[str, float]:
    """The cost of `ask` itself, of a villager whose mind is full, in a room of 100 players."""
    game = Game(VILLAGE)
    players = [game.join(f"Guest{chr(97 + n // 26)}{chr(97 + n % 26)}") for n in range(100)]
    for n in range(200):
        entry = minds.KnowledgeEntry(f"band{n % 20}", "spotted_near", f"hill{n}")
        game.world.resource(minds.KnowledgeManager).add("wren", entry)
    figures = {}
    for topic in ("band7", "news", "garrick", "dragons"):
        began = perf_counter()
        for n in range(count):
            players[n % len(players)].do(f"ask wren about {topic}")
        figures[f"ask about {topic} (us)"] = (perf_counter() - began) / count * 1e6
    return figures


def run(tiny: bool) -> dict[str, float]:
    with capture_logs():
        slowed = asyncio.run(with_troubles(["hang"], 0.5, 0.2) if tiny else with_troubles(list(TROUBLES), 3, 2))
    return slowed | asking(10 if tiny else 2000)


if __name__ == "__main__":
    show(run)
