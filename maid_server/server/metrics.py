"""The game's part of /metrics. Each histogram has a bucket at the budget that it is held to."""

from collections import deque
from collections.abc import Callable, Iterator

from prometheus_client import CollectorRegistry, Gauge, Histogram, generate_latest
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector

from maid_server.autonomy import PERIODS, AutonomySystem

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
