"""What holds only of a server that is running, or of the command line."""

import asyncio
import json
import os
import subprocess
import sys

import yaml

from maid_server.autonomy import AutonomySystem
from maid_server.cli.configuration import load_settings
from maid_server.engine import Role
from tests.support.game import HAMLET, Game
from tests.support.paths import PROJECT
from tests.support.server import serving


def test_the_memory_variables_reach_the_gossip_system(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MAID_MEMORY_GOSSIP_BUDGET_PER_TICK", "7")
    monkeypatch.setenv("MAID_MEMORY_GOSSIP_COOLDOWN_TICKS", "25")
    builder = Game(settings=load_settings()).join("Bea", Role.BUILDER)
    assert "Up to 7 exchanges a tick, with a cooldown of 25 ticks." in builder.do("@gossip status")


async def test_time_can_be_hurried_and_only_a_ticking_server_has_a_budget(tmp_path):
    async with serving(tmp_path, HAMLET, tick_rate=1) as game:
        assert game.world.resource(AutonomySystem).stopwatch is None
        bea = await game.join("Bea", Role.BUILDER)
        game.server.start_ticking()
        assert game.world.resource(AutonomySystem).stopwatch is not None
        until = game.world.clock.next_at(9)
        await bea.do("@time 9")
        await game.until(lambda: game.world.clock.tick >= until)
        assert "day 1, 09:0" in await bea.do("time")


async def test_time_stands_still_while_the_server_is_down_and_the_tick_rate_changes_no_lifetime(tmp_path):
    async with serving(tmp_path, HAMLET, tick_rate=40) as game:
        bea = await game.join("Bea", Role.BUILDER)
        await bea.do("@knowledge add smith troll defeated keeper")
        await game.tick(100)
        await game.restart()
        assert game.world.clock.tick == 100
        bea = await game.join("Bea")
        assert "day 1, 08:00; expires day 3, 08:00" in await bea.do("@trace troll")


def test_a_simulations_summary_has_the_keys_that_scripts_read():
    command = [sys.executable, "-m", "maid_server", "simulate", "--content", HAMLET, "--ticks", "10", "--json"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=True)
    summary = json.loads(done.stdout)
    assert summary.keys() >= {"load_seconds", "run_seconds", "decisions", "tellings", "tick_ms"}
    assert (summary["npcs"], summary["rooms"], summary["ticks"]) == (5, 6, 10)


async def test_a_running_world_is_exported_with_its_edits(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        bea = await game.join("Bea", Role.BUILDER)
        await bea.do("@dig south pond The Pond")
        environment = {"MAID_DATA_DIR": str(game.settings.data_dir), "MAID_CONTENT_DIR": str(HAMLET)}
        command = [sys.executable, "-m", "maid_server", "export", tmp_path / "out"]
        await asyncio.to_thread(subprocess.run, command, cwd=PROJECT, env=os.environ | environment, check=True)
    assert "The Pond" in Game(tmp_path / "out").join("Alba").do("south")


def test_compose_rotates_every_log_and_keeps_the_web_port_to_the_host_and_publishes_tls_with_its_certificate():
    services = yaml.safe_load((PROJECT / "compose.yaml").read_text())["services"]
    assert all(service["logging"]["options"]["max-size"] for service in services.values())
    maid = services["maid"]
    assert "${WEB_ADDRESS:-127.0.0.1}:4080:4080" in maid["ports"]
    assert any(port.startswith("${MAID_TELNET_TLS_PORT") for port in maid["ports"])
    assert any(volume.endswith(":/tls:ro") for volume in maid["volumes"])
    assert "/tls/" in maid["environment"]["MAID_TELNET_TLS_CERTIFICATE"]


def test_compose_publishes_health_and_metrics_on_loopback_only():
    services = yaml.safe_load((PROJECT / "compose.yaml").read_text())["services"].values()
    published = [port for service in services for port in service.get("ports", ()) if port.endswith(":4001")]
    assert published and all(port.startswith("127.0.0.1:") for port in published)
