"""The load that both servers are put under: flat out, and then a growing crowd at a command a second each."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from benchmarks import bots
from benchmarks.figures import percentile_ms
from maid_server.storage.commits.saver import SLICE_SECONDS

PROMPT_MS = 100
RUNGS = range(2, 21)
"""The crowds tried, in tenths of the commands a second that the server managed flat out."""

Part = Callable[[int], tuple[Sequence[bots.Step], Sequence[bots.Step]]]
"""A player's login and script, by number."""


class Size(NamedTuple):
    saturating: int
    most_players: int
    seconds: float
    holding_seconds: float
    """A crowd is held only if it is served promptly for this long, which takes in a whole cycle of saving."""


FULL = Size(saturating=100, most_players=12_000, seconds=5, holding_seconds=SLICE_SECONDS + 10)
TINY = Size(saturating=12, most_players=12, seconds=0.2, holding_seconds=0.2)


async def load(port: int, part: Part, size: Size) -> dict[str, float]:
    """If the players held are all that were tried, the ladder was too short."""
    crowd: list[bots.Bot] = []
    try:
        await _grow(crowd, size.saturating, port, part)
        rate = await bots.saturate(crowd, size.seconds)
        if stuck := [bot.waiting[0][0] for bot in crowd if bot.waiting]:
            raise RuntimeError(f"{len(stuck)} bots never saw their reply, as to {stuck[0]}")
        tenth = min(rate, size.most_players) / 10
        ladder = sorted({min(max(round(tenth * rung), size.saturating), size.most_players) for rung in RUNGS})
        passed = await _climb(ladder, crowd, port, part, size.seconds)
        tried = len(crowd)
        held = await _largest_held(passed, crowd, size.holding_seconds)
        return {"commands a second, saturated": rate, "players held": held, "players tried": tried}
    finally:
        bots.close(crowd)


async def _climb(ladder: list[int], crowd: list[bots.Bot], port: int, part: Part, seconds: float) -> list[int]:
    """The crowds that pass a short trial. The climb ends at the second miss in a row."""
    passed = []
    misses = 0
    for players in ladder:
        await _grow(crowd, players, port, part)
        if await _is_prompt(crowd, seconds):
            passed.append(players)
            misses = 0
        else:
            misses += 1
        if misses == 2:
            break
    return passed


async def _largest_held(passed: list[int], crowd: list[bots.Bot], seconds: float) -> int:
    """Come back down, sending players away, until a crowd passes the long trial."""
    for players in reversed(passed):
        bots.close(crowd[players:])
        del crowd[players:]
        await asyncio.sleep(seconds / 10)  # for the server to see them out
        if await _is_prompt(crowd, seconds):
            return players
    return 0


async def _is_prompt(crowd: list[bots.Bot], seconds: float) -> bool:
    latencies = await bots.play(crowd, seconds)
    return percentile_ms(chain(*latencies.values()), 99) < PROMPT_MS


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
