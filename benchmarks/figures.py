"""Working out figures, and printing them."""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module

from benchmarks.trees import Tree


def percentile_ms(seconds: Iterable[float], percent: float) -> float:
    ranked = sorted(seconds) or [0]
    return 1000 * ranked[min(len(ranked) - 1, int(len(ranked) * percent / 100))]


def measure(name: str, tiny: bool) -> dict[str, float]:
    return import_module(f"benchmarks.{name}").run(tiny)


def measure_earlier(name: str, tiny: bool, tree: Tree) -> dict[str, float]:
    """A benchmark that has a `run_on` can put another tree's server under its own load."""
    benchmark = import_module(f"benchmarks.{name}")
    if hasattr(benchmark, "run_on"):
        return benchmark.run_on(tree, tiny)
    return tree.own_figures(name, tiny)


def show(run: Callable[[bool], dict[str, float]]) -> None:
    """Run one benchmark from its own command line."""
    for name, value in run("--tiny" in sys.argv).items():
        print(f"{name}: {value:,.2f}")
