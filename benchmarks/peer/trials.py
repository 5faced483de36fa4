"""The load that both servers are put under: flat out, and then a growing crowd at a command a second each."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from benchmarks import bots
from benchmarks.figures import percentile_ms

PROMPT_MS = 100
RUNGS = range(2, 21)
"""The crowds tried, in tenths of the commands a second that the server managed flat out."""

Part = Callable[[int], tuple[Sequence[bots.Step], Sequence[bots.Step]]]
"""A player's login and script, by number."""


class Size(NamedTuple):
    saturating: int
    most_players: int
    npcs: int
    seconds: float


FULL = Size(saturating=100, most_players=10_000, npcs=1000, seconds=5)
TINY = Size(saturating=12, most_players=12, npcs=40, seconds=0.2)


async def load(port: int, part: Part, size: Size) -> dict[str, float]:
    """The ladder ends at the second miss in a row. If the players held are all that were tried, it was too short."""
    crowd: list[bots.Bot] = []
    try:
        await _grow(crowd, size.saturating, port, part)
        rate = await bots.saturate(crowd, size.seconds)
        if stuck := [bot.waiting[0][0] for bot in crowd if bot.waiting]:
            raise RuntimeError(f"{len(stuck)} bots never saw their reply, as to {stuck[0]}")
        tenth, held, misses = min(rate, size.most_players) / 10, 0, 0
        for players in sorted({min(max(round(tenth * rung), size.saturating), size.most_players) for rung in RUNGS}):
            await _grow(crowd, players, port, part)
            latencies = await bots.play(crowd, size.seconds)
            if percentile_ms(chain(*latencies.values()), 99) < PROMPT_MS:
                held, misses = players, 0
            elif (misses := misses + 1) == 2:
                break
        return {"commands a second, saturated": rate, "players held": held, "players tried": len(crowd)}
    finally:
        bots.close(crowd)


async def _grow(crowd: list[bots.Bot], players: int, port: int, part: Part) -> None:
    """Newcomers go once through their scripts, to fill any caches, and on to differing points in them."""
    numbers = range(len(crowd), players)
    crowd += await bots.log_in(port, map(part, numbers))
    turns = asyncio.Semaphore(100)

    async def warm(number: int) -> None:
        bot, steps = crowd[number], len(part(number)[1])
        async with turns, asyncio.timeout(bots.PATIENCE):
            for _ in range(steps + number % (steps // 2)):
                bot.send(next(bot.script), 0)
                await bot.answered()

    await asyncio.gather(*map(warm, numbers))
