"""The game's vital signs, for /metrics and `@stats`. Each histogram has a bucket at the budget that it is held to."""

from __future__ import annotations

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from datetime import timedelta
from statistics import median
from typing import TYPE_CHECKING

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector

from maid_server import realm
from maid_server.autonomy import PERIODS, AutonomySystem
from maid_server.engine.text import counted

if TYPE_CHECKING:
    from maid_server.server.server import Server

_BUSIEST = 4
_SECONDS = (0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.015, 0.025, 0.05, 0.1, 0.25, 1)
_TICKS = sorted({0, 2, 5, 30, 120, *PERIODS.values()})
_RECENT_TICKS = 240


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self.commands = self._histogram("maid_command_seconds", "Time for which a command keeps the event loop.")
        self.commits = self._histogram("maid_commit_seconds", "Time to make a commit durable.")
        self._ticks = self._histogram("maid_tick_seconds", "Work done in a tick.")
        self._systems = self._histogram("maid_system_seconds", "One system's work in a tick.", "system")
        self.recent_ticks: deque[dict[str, float]] = deque(maxlen=_RECENT_TICKS)

    def as_text(self) -> bytes:
        return generate_latest(self.registry)

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(name, meaning, registry=self.registry).set_function(read)

    def record_tick(self, spent: dict[str, float]) -> None:
        self.recent_ticks.append(spent)
        self._ticks.observe(sum(spent.values()))
        for system, seconds in spent.items():
            self._systems.labels(system).observe(seconds)

    def _histogram(self, name: str, meaning: str, *labels: str) -> Histogram:
        return Histogram(name, meaning, labels, registry=self.registry, buckets=_SECONDS)


class DecisionDelays(Collector):
    """Reads the tallies that autonomy keeps, so that a decision pays nothing for being measured."""

    def __init__(self, autonomy: AutonomySystem) -> None:
        self._delays = autonomy.delays

    def collect(self) -> Iterator[HistogramMetricFamily]:
        family = HistogramMetricFamily(
            "maid_decision_delay_ticks", "Ticks that an NPC waits to decide.", labels=["tier"]
        )
        for tier, tally in self._delays.items():
            buckets = [(str(float(most)), sum(n for ticks, n in tally.items() if ticks <= most)) for most in _TICKS]
            waited = sum(ticks * n for ticks, n in tally.items())
            family.add_metric([tier.value], [*buckets, ("+Inf", tally.total())], waited)
        yield family


def vital_signs(server: Server) -> dict[str, str]:
    world = server.world
    saver = server.storage.saver
    registry = server.metrics.registry
    commands = int(registry.get_sample_value("maid_command_seconds_count") or 0)
    command_seconds = registry.get_sample_value("maid_command_seconds_sum") or 0
    signs = {
        "Health": "; ".join(server.problems()) or "ok",
        "Up": str(timedelta(seconds=int(time.time() - server.started_at))),
        "Players": f"{len(server.sessions.playing):,} on {counted(len(server.connections.by_number), 'connection')}",
        "World": f"{counted(len(world.having(realm.NPCComponent)), 'NPC')}, "
        f"{counted(len(world.having(realm.RoomComponent)), 'room')}, {counted(len(world.entities), 'entity')}",
        "Clock": f"{world.clock.stamp(world.clock.tick)} (tick {world.clock.tick:,})",
        "Commands": f"{commands:,}, at {_ms(command_seconds / max(commands, 1))} each",
        "Saving": f"{counted(saver.commits, 'commit')}, the last in {_ms(saver.last_commit_seconds)}; "
        f"{saver.backlog:,} waiting",
    }
    if recent := server.metrics.recent_ticks:
        totals = [sum(spent.values()) for spent in recent]
        by_system: Counter[str] = Counter()
        for spent in recent:
            by_system.update(spent)
        signs["Ticks"] = f"median {_ms(median(totals))}, worst {_ms(max(totals))}, of the last {len(totals)}"
        signs["Busiest"] = ", ".join(
            f"{system} {_ms(seconds / len(recent))}" for system, seconds in by_system.most_common(_BUSIEST)
        )
    if memory := _resident_bytes():
        signs["Memory"] = f"{memory / 2**20:,.0f} MB, apart from the gateway"
    return signs


def _resident_bytes() -> float | None:
    """None on a system that has no /proc."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    return registry.get_sample_value("process_resident_memory_bytes")


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
