"""Runs benchmarks, each in a fresh process, and prints each figure with its spread over the runs."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from benchmarks.figures import measure

NAMES = (
    "village",
    "city",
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
    "talk",
    "voices",
)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"Any of {', '.join(NAMES)}. Default: all.")
    parser.add_argument("--tiny", action="store_true", help="Only check that they work.")
    parser.add_argument("--runs", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"there is no benchmark {unknown.pop()!r}")
    for name in arguments.names or NAMES:
        print(f"\n{name}", flush=True)
        runs = []
        for _ in range(arguments.runs):
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                runs.append(apart.submit(measure, name, arguments.tiny).result())
        for figure in runs[0]:
            values = [run[figure] for run in runs if figure in run]
            spread = f"  ({min(values):,.2f} to {max(values):,.2f})" if len(values) > 1 else ""
            print(f"{median(values):>14,.2f}  {figure}{spread}", flush=True)


if __name__ == "__main__":
    main()
