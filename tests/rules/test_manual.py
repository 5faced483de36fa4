"""docs/rules.md, run as it is written."""

import re
import subprocess
import sys
from pathlib import Path

import yaml

from maid_server import realm
from maid_server.authoring import load_content, warnings_about
from maid_server.engine import Role
from maid_server.minds import KnowledgeEntry, KnowledgeManager
from tests.support.auditor import AuditedGame
from tests.support.rules import play, wait

ROOT = Path(__file__).parents[2]
TUTORIAL, _, REFERENCE = (ROOT / "docs/rules.md").read_text(encoding="utf-8").partition("\n## Reactions\n")


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def follow(game, player, transcript):
    shown = ""
    for line in transcript.splitlines():
        if line.startswith("> "):
            shown = play(game, player, line[2:])
        elif pause := re.fullmatch(r"\((\d+) seconds\)", line):
            shown = wait(game, player, int(pause[1]))
        else:
            assert line in shown


def test_the_tutorial_builds_and_plays_a_part_at_a_time(tmp_path):
    (_, places), *rest = blocks(TUTORIAL)
    (tmp_path / "0.yaml").write_text(places)
    game = AuditedGame(tmp_path)
    assert "locked and has no key" in str(warnings_about(game.world, tmp_path)[0])
    alba = game.join("Alba", Role.BUILDER)
    for number, (language, text) in enumerate(rest, 1):
        if language == "yaml":
            (tmp_path / f"{number}.yaml").write_text(text)
            load_content(game.world, tmp_path)
            assert warnings_about(game.world, tmp_path) == []
        else:
            follow(game, alba, text)
    assert realm.coins_of(alba.entity) == 30


def test_the_examples_of_picking_exits_and_factions_work(build):
    picking, exits, _, _, factions = (text for language, text in blocks(REFERENCE) if language == "yaml")
    people = [{"npc_id": name, "name": name.title(), "room": "yard", "autonomous": False} for name in ("hand", "ida")]
    host = {"npc_id": "osk", "name": "Osk", "room": "yard", "autonomous": False, "reactions": yaml.safe_load(picking)}
    rooms = [{"room_id": name, "name": name} for name in ("cellar", "hall")]
    rooms.append({"room_id": "porch", "name": "The Porch", **yaml.safe_load(exits)})
    kin = [{"from": "osk", "to": "hand", "kin": "son"}]
    game, alba = build(yaml.dump({"npcs": [host, *people], "rooms": rooms, "relationships": kin}) + factions)

    game.world.resource(KnowledgeManager).add("osk", KnowledgeEntry("ida", "stole", "apple#1", other="hand"))
    game.world.clock.epoch = round(20.99 * 600)
    alba.do("@set osk reactions.1.at 21:01")
    assert "You robbed Hand, Ida. Not at my table." in wait(game, alba, 10)

    alba.go_to("porch")
    assert alba.do("north") == "The porter bars your way."


def test_a_pack_s_word_is_checked_also_by_a_reload(tmp_path):
    """In a process of its own, since a word that is defined stays defined."""
    (tmp_path / "naps.py").write_text(next(text for language, text in blocks(REFERENCE) if language == "python"))
    world = "rooms: [{room_id: a, name: A, reactions: [{when: command, verbs: [nap], if: [%s], do: [{show: Awake.}]}]}]"
    (tmp_path / "world.yaml").write_text(world % "{chance: 0}")
    script = f"""
import asyncio, pathlib, sys
sys.path.append({str(tmp_path)!r})
import naps
from maid_server.authoring.loading import reload_content
from tests.support.game import Game
file = pathlib.Path({str(tmp_path / "world.yaml")!r})
game = Game(file)
file.write_text({world % "{not: {asleep: player}}"!r})
asyncio.run(reload_content(game.world))
print(game.join("Alba").do("nap"))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.endswith("Awake.\n")
