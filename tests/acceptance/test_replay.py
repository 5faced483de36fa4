"""The replay guards changes that should change nothing, so it must itself depend on nothing but its seed."""

import os
import subprocess
import sys
from pathlib import Path

SHORT_REPLAY = "from tests.support.replay import replay; print(*replay({seed}, rounds=60), sep='\\n')"


def replay_in_a_new_process(seed, hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    command = [sys.executable, "-c", SHORT_REPLAY.format(seed=seed)]
    return subprocess.check_output(command, cwd=Path(__file__).parents[2], env=environment, text=True)


def test_a_seed_gives_the_same_events_and_screens_in_any_process():
    first = replay_in_a_new_process(seed=1, hash_seed=1)
    assert "GossipSpreadEvent" in first
    assert "Something went wrong" not in first
    assert replay_in_a_new_process(seed=1, hash_seed=2) == first
    assert replay_in_a_new_process(seed=2, hash_seed=1) != first
