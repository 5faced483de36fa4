import json
import os
import subprocess
import sys

import pytest

from tests.support.paths import PROJECT


def maid(*arguments, folder, **environment):
    return subprocess.run(
        [sys.executable, "-m", "maid_server", "simulate", *map(str, arguments)],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(PROJECT), **environment},
        capture_output=True,
        text=True,
    )


@pytest.mark.slow
def test_a_seed_gives_the_same_events_in_two_processes_and_another_seed_does_not(tmp_path):
    for name, seed, hashing in (("a", 5, "1"), ("b", 5, "2"), ("c", 6, "1")):
        done = maid(
            "--ticks", 3000, "--seed", seed, "--events", name, "--json", folder=tmp_path, PYTHONHASHSEED=hashing
        )
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() != (tmp_path / "c").read_bytes()

    summary, events = json.loads(done.stdout), list(map(json.loads, (tmp_path / "c").read_text().splitlines()))
    assert summary["ticks"] == 3000
    assert summary["tellings"] == sum(each["event"] == "GossipSpreadEvent" for each in events) > 0
    assert summary["tick_ms"].keys() == {"p50", "p99", "max"}
    by_name = {each["event"]: each for each in events}
    assert by_name["RoomEnterEvent"].keys() >= {"tick", "entity_id", "room_id"}
    assert by_name["NPCActionEvent"].keys() >= {"tick", "npc_id", "action"}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--days", 1, "--ticks", 1], "not both"), (["--content", "nowhere"], "nowhere"), (["--report", "no/r"], "no/r")],
)
def test_a_mistake_is_named_with_no_traceback(tmp_path, arguments, cause):
    done = maid(*arguments, folder=tmp_path)
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
