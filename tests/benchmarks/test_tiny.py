import math
import subprocess
import sys

import pytest

from benchmarks.__main__ import NAMES
from tests.support.paths import PROJECT

VERSION_1 = "65b1ca8"


def test_every_benchmark_is_among_those_that_are_run():
    sources = [*PROJECT.glob("benchmarks/*.py"), *PROJECT.glob("benchmarks/*/__init__.py")]
    runnable = [each for each in sources if "\ndef run(tiny" in each.read_text()]
    assert {each.parent.name if each.stem == "__init__" else each.stem for each in runnable} == set(NAMES)


@pytest.mark.tiny_benchmark
@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_gives_figures_at_its_tiny_size(name):
    """Each has a process to itself, since they change the collector, logging and limits."""
    command = [sys.executable, "-m", f"benchmarks.{name}", "--tiny"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    figures = [float(line.rpartition(" ")[2].replace(",", "")) for line in done.stdout.splitlines()]
    assert any(figures)
    assert all(map(math.isfinite, figures))


@pytest.mark.soak
@pytest.mark.parametrize("name", ["city", "gossip"])
def test_a_benchmark_gives_ratios_to_version_1(name):
    if subprocess.run(["git", "cat-file", "-e", VERSION_1], cwd=PROJECT, capture_output=True).returncode:
        pytest.skip("this copy has no history")
    command = [sys.executable, "-m", "benchmarks", name, "--tiny", "--beside", VERSION_1]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    beliefs = next(line for line in done.stdout.splitlines() if line.endswith("  beliefs"))
    now, earlier, ratio = (float(figure.replace(",", "")) for figure in beliefs.split()[:3])
    assert ratio == pytest.approx(now / earlier, abs=0.01)
