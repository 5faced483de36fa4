"""A headless run. No stopwatch reaches the world, so a seed repeats it exactly."""

import gc
from array import array
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import BinaryIO

import msgspec

from maid_server import minds
from maid_server.autonomy import AutonomySystem
from maid_server.classic import create_world
from maid_server.engine import Event, World
from maid_server.minds import GossipSpreadEvent
from maid_server.process import collector
from maid_server.realm import NPCComponent, RoomComponent
from maid_server.settings import Settings
from maid_server.simulation.chronicle import Chronicle


@dataclass(frozen=True)
class Summary:
    npcs: int
    rooms: int
    ticks: int
    seed: int
    load_seconds: float
    run_seconds: float
    decisions: int
    tellings: int
    tick_ms: dict[str, float]


def simulate(
    content: Path | None,
    ticks: int,
    seed: int = 0,
    settings: Settings | None = None,
    *,
    events: Path | None = None,
    report: Path | None = None,
    on_tick: Callable[[], object] = lambda: None,
) -> Summary:
    """Run a world for `ticks`, writing its events as JSON lines and its report as a web page if asked."""
    began = perf_counter()
    with collector.paused():
        world = create_world(content, seed, settings)
        gc.freeze()  # nearly all of it lives for the whole run, so the collector need never look at it
    loaded = perf_counter()
    tick_seconds = array("f")
    seen: Counter[type] = Counter()
    world.events.subscribe(GossipSpreadEvent, lambda event: seen.update([GossipSpreadEvent]))
    with ExitStack() as files:
        if events:
            _log_events(world, files.enter_context(events.open("wb")))
        page = report and files.enter_context(report.open("w", encoding="utf-8"))
        chronicle = Chronicle(world, ticks) if page else None
        for _ in range(ticks):
            tick_began = perf_counter()
            world.tick()
            tick_seconds.append(perf_counter() - tick_began)
            if chronicle:
                chronicle.after_tick()
            on_tick()
        summary = Summary(
            npcs=len(world.having(NPCComponent)),
            rooms=len(world.having(RoomComponent)),
            ticks=ticks,
            seed=seed,
            load_seconds=round(loaded - began, 3),
            run_seconds=round(perf_counter() - loaded, 3),
            decisions=world.resource(AutonomySystem).decisions,
            tellings=seen[GossipSpreadEvent],
            tick_ms=_percentiles_in_ms(tick_seconds),
        )
        if page and chronicle:
            from maid_server.simulation.report import render

            page.write(render(chronicle, summary.decisions, summary.tellings))
    gc.unfreeze()
    return summary


def _percentiles_in_ms(seconds: Iterable[float]) -> dict[str, float]:
    ranked = sorted(seconds) or [0]
    shares = {"p50": 0.5, "p99": 0.99, "max": 1}
    return {name: round(1000 * ranked[round(share * (len(ranked) - 1))], 3) for name, share in shares.items()}


def _log_events(world: World, file: BinaryIO) -> None:
    encode = msgspec.json.Encoder(enc_hook=str).encode
    claims = world.resource(minds.KnowledgeManager).claims

    def write(event: Event) -> None:
        fields = msgspec.to_builtins(event, enc_hook=str)
        if isinstance(event, GossipSpreadEvent) and (claim := claims.get(event.claim_id)):
            fields |= {"text": minds.word(world, claim), "truth": minds.truth_of(world, claim)}
        file.write(encode({"tick": world.clock.tick, "event": type(event).__name__, **fields}) + b"\n")

    world.events.subscribe(Event, write)
