"""Runs benchmarks, each in a fresh process, and prints each figure with its spread over the runs.

With `--beside`, an earlier commit takes turns with this one, and each figure is also given as a ratio to its. The
earlier commit runs its own version of a benchmark, except that in `city` its server faces today's bots.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from statistics import median

from benchmarks.figures import measure, measure_earlier
from benchmarks.trees import Tree, tree_at

NAMES = (
    "village",
    "city",
    "million",
    "peer",
    "scaling",
    "commands",
    "autonomy",
    "gossip",
    "journals",
    "browser",
    "saving",
    "content",
    "abuse",
    "drama",
    "detective",
    "talk",
    "voices",
)

Run = dict[str, float]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"Any of {', '.join(NAMES)}. Default: all.")
    parser.add_argument("--tiny", action="store_true", help="Only check that they work.")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--beside", metavar="COMMIT", help="An earlier commit to compare with.")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"there is no benchmark {unknown.pop()!r}")
    with ExitStack() as stack:
        earlier = None
        if arguments.beside:
            earlier = stack.enter_context(tree_at(arguments.beside))
        for name in arguments.names or NAMES:
            _report(name, arguments.tiny, arguments.runs, earlier)


def _report(name: str, tiny: bool, count: int, earlier: Tree | None) -> None:
    print(f"\n{name}", flush=True)
    runs: list[Run] = []
    earlier_runs: list[Run] = []
    for _ in range(count):
        runs.append(_in_a_fresh_process(measure, name, tiny))
        if earlier:
            earlier_runs.append(_in_a_fresh_process(measure_earlier, name, tiny, earlier))
    if earlier:
        print(f"{'now':>14}{earlier.name:>14}{'ratio':>8}")
    for figure in dict.fromkeys(figure for run in runs + earlier_runs for figure in run):
        values = _values(runs, figure)
        columns = _middle(values)
        if earlier:
            earlier_values = _values(earlier_runs, figure)
            columns += _middle(earlier_values) + _ratio(values, earlier_values)
        print(f"{columns}  {figure}{_spread(values)}", flush=True)


def _in_a_fresh_process(function, *arguments) -> Run:
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        return apart.submit(function, *arguments).result()


def _values(runs: list[Run], figure: str) -> list[float]:
    return [run[figure] for run in runs if figure in run]


def _middle(values: list[float]) -> str:
    if not values:
        return " " * 14
    return f"{median(values):>14,.2f}"


def _ratio(values: list[float], earlier_values: list[float]) -> str:
    if not values or not earlier_values or not median(earlier_values):
        return " " * 8
    return f"{median(values) / median(earlier_values):>8.2f}"


def _spread(values: list[float]) -> str:
    if len(values) < 2:
        return ""
    return f"  ({min(values):,.2f} to {max(values):,.2f})"


if __name__ == "__main__":
    main()
