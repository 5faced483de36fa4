import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.paths import PROJECT

SCRIPT = "<script>document.title='broken'</script>"
WORLD = f"""
rooms:
  - {{room_id: inn, name: "Inn {SCRIPT}", tags: [food], exits: {{east: yard}}}}
  - {{room_id: yard, name: Yard, exits: {{west: inn}}}}
  - {{room_id: pit, name: Pit}}
npcs:
  - {{npc_id: ann, name: "Ann {SCRIPT}", room: inn, gossip_tendency: 1, autonomous: false}}
  - {{npc_id: bo, name: Bo, room: inn, autonomous: false}}
  - npc_id: cy
    name: Cy
    room: pit
    schedule: [{{start_hour: 0, end_hour: 24, activity: work, location: yard}}]
knowledge:
  - {{npc: ann, subject: wolves, predicate: spotted_near, object: yard}}
"""


def maid(*arguments, folder, **environment):
    return subprocess.run(
        [sys.executable, "-m", "maid_server", "simulate", *map(str, arguments)],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(PROJECT), **environment},
        capture_output=True,
        text=True,
    )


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


def test_the_report_draws_itself_in_a_browser_and_keeps_names_as_text(tmp_path):
    browser = shutil.which("chromium") or pytest.skip("chromium is not installed")
    (tmp_path / "world.yaml").write_text(WORLD)
    maid("--content", "world.yaml", "--days", 0.5, "--report", "report.html", folder=tmp_path)
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"
    flags += " --disable-component-update --no-sandbox" if os.geteuid() == 0 else " --disable-component-update"
    command = [browser, *flags.split(), f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom"]
    page = subprocess.run([*command, (tmp_path / "report.html").as_uri()], capture_output=True, text=True).stdout
    drawn = page.partition("const data")[0]

    assert "<title>Is MAID alive?</title>" in drawn
    assert "<option>Wolves were spotted near Yard (2 heard)</option>" in drawn
    assert re.search(r"Ann &lt;script&gt;.*at first hand.*<ul><li>.*Bo ", drawn)
    assert drawn.count("<circle") == 2
    assert drawn.count("<polyline") == 3 * 4
    assert re.search(r"<th>stuck</th><td>Cy ", drawn)
    assert re.search(r"<th>never spoken to</th><td>Cy ", drawn)
    assert not re.search(r"""(src|href)=["']?(https?:)?//""", page)
