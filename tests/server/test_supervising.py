"""The gateway and the game as two real processes."""

import asyncio
import os
import random
import re
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from maid_server.gateway import health, supervisor
from maid_server.gateway.control import FILE_NAME, Control
from maid_server.gateway.game import Game, GameFailed
from maid_server.gateway.gateway import Gateway
from maid_server.server import game as child
from tests.support.generated import ROOT
from tests.support.server import LocalServer, serving_apart
from tests.support.telnet import PATIENCE

pytestmark = pytest.mark.slow

PACK = """
from maid_server.commands import CommandTable, command
from maid_server.engine import ContentPack

@command("chime", topic="Bells")
def chime(ctx):
    "Ring."
    ctx.send("{sound}")

class Bells(ContentPack):
    name = "bells"

    def on_load(self, world):
        world.resource(CommandTable).add(chime)
"""


def install_pack(folder, source):
    metadata = folder / "bells-1.dist-info"
    metadata.mkdir(parents=True, exist_ok=True)
    (metadata / "METADATA").write_text("Name: bells\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[maid.packs]\nbells = bells:Bells\n")
    (folder / "bells.py").write_text(source)


async def maid(game, *arguments):
    command = [sys.executable, "-m", "maid_server", *arguments, "--data-dir", game.settings.data_dir]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, env=game.environment)
    return done.returncode, done.stdout + done.stderr


async def fetch(game, path, method="GET"):
    async with aiohttp.request(method, f"http://127.0.0.1:{game.http_port}{path}") as response:
        return response.status, await response.text()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


async def test_a_reboot_takes_up_a_packs_new_code_and_refuses_code_that_will_not_load(tmp_path, hamlet):
    packs = tmp_path / "packs"
    install_pack(packs, PACK.format(sound="Ding."))
    async with serving_apart(tmp_path, hamlet, also_on_path=[packs]) as game:
        root = await game.join("Root")
        await root.do(game.claim)
        assert "code" not in await root.do("@reload")

        install_pack(packs, "def broken(:\n")
        assert "The code of the pack 'bells' has changed" in await root.do("@reload")
        root.send("@reboot")
        told = await root.expect("SyntaxError")
        assert "the old game goes on" in told
        assert "restarting" not in told
        assert "Ding." in await root.do("chime")

        install_pack(packs, PACK.format(sound="Dong, dong."))
        old_game = game.game_pid
        status, printed = await maid(game, "reboot")
        assert (status, printed[:11]) == (0, "Rebooted in")
        assert "Dong, dong." in await root.do("chime")
        await until(lambda: not is_running(old_game))

        assert (await fetch(game, "/reboot", "POST"))[0] == 403
        assert (game.settings.data_dir / FILE_NAME).stat().st_mode & 0o077 == 0
    status, printed = await maid(game, "reboot")
    assert (status, printed[:20]) == (1, "No server is running")


async def test_a_game_that_keeps_dying_is_unhealthy_and_what_is_typed_waits_for_it(tmp_path, hamlet):
    packs = tmp_path / "packs"
    install_pack(packs, PACK.format(sound="Ding."))
    async with serving_apart(tmp_path, hamlet, also_on_path=[packs]) as game:
        alba = await game.join("Alba")
        install_pack(packs, "import os\nos._exit(3)\n")
        os.kill(game.game_pid, signal.SIGSTOP)
        alba.send("chat as it died")
        await asyncio.sleep(0.05)
        os.kill(game.game_pid, signal.SIGKILL)
        await alba.expect("is starting again")
        alba.send("north")
        await until(lambda: "exit status 3" in game.log.read_text())
        assert await fetch(game, "/healthz") == (503, "the game will not start\n")
        assert "maid_game_up 0.0" in (await fetch(game, "/metrics"))[1]

        install_pack(packs, PACK.format(sound="Ding."))
        told = await alba.expect("The Lane")
        assert "The game is back" in told
        assert told.count("as it died") == 1
        assert await fetch(game, "/healthz") == (200, "ok\n")
        assert 'maid_game_restarts_total{cause="crash"} 1.0' in (await fetch(game, "/metrics"))[1]


async def test_a_line_that_kills_the_game_is_not_run_again(tmp_path, hamlet):
    packs = tmp_path / "packs"
    install_pack(packs, "import os\n" + PACK.replace('ctx.send("{sound}")', "os._exit(1)"))
    async with serving_apart(tmp_path, hamlet, also_on_path=[packs]) as game:
        alba = await game.join("Alba")
        alba.write(b"chime\nnorth\n")
        assert (await alba.expect("The Lane")).count("has stopped") == 1


async def test_when_the_gateway_is_killed_the_game_saves_and_a_new_server_starts_at_once(tmp_path, hamlet):
    async with serving_apart(tmp_path, hamlet) as game:
        await (await game.join("Alba")).do("north")  # a walk is saved lazily, so only a full save keeps it
        status, printed = await maid(game, "serve", "--port", "0", "--web-port", "0", "--http-port", "0")
        assert (status, printed[:30]) == (1, "Another MAID server is running")
        orphan = game.game_pid
        game.process.kill()
        await game.start()
        assert "The Lane" in (await game.join("Alba")).welcome
        await until(lambda: not is_running(orphan))


async def test_a_stuck_game_is_unhealthy_and_a_reboot_replaces_it(tmp_path, hamlet, monkeypatch):
    monkeypatch.setattr(health, "ANSWER_SECONDS", 0.05)
    monkeypatch.setattr(supervisor, "STUCK_SECONDS", 0.05)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    game = LocalServer(tmp_path, hamlet, {})
    async with Gateway(game.settings) as gateway:
        game.port, game.http_port = gateway.ports.numbers["telnet"], gateway.http_port
        alba = await game.log_in("Alba")
        os.kill(gateway.supervisor.game.process.pid, signal.SIGSTOP)
        assert await fetch(game, "/healthz") == (503, "no answer from the game for 0.05 seconds\n")
        await gateway.reboot()
        monkeypatch.undo()
        assert "The Lane" in await alba.do("north")
        alba.close()


async def test_a_game_is_asked_to_load_its_code_as_soon_as_it_is_launched():
    ended = asyncio.Event()
    held = []

    async def launch_nothing(sock):
        held.append(sock)
        return SimpleNamespace(wait=ended.wait)

    game = Game(print)
    await game.launch(launch_nothing, b"the settings")
    with held[0] as theirs:
        theirs.setblocking(False)
        assert b"the settings" in theirs.recv(100)
    ended.set()
    await game.end(PATIENCE)


async def test_a_game_of_another_link_version_says_that_a_full_restart_is_needed():
    async def launch_newer(sock):
        task = asyncio.create_task(child.Game(gateway_link_version=0).run(sock))
        return SimpleNamespace(wait=lambda: task)

    game = Game(print)
    await game.launch(launch_newer, b"{}")
    with pytest.raises(GameFailed, match="A full restart is needed"):
        await game.greet()
    await game.end(PATIENCE)


MARKET = """
world: {start_coins: 100000}
rooms:
  - {room_id: square, name: The Square}
"""


class Trader:
    """Gives a coin at a time, with two lines in flight, and counts what it is told."""

    def __init__(self, client, partner):
        self.client, self.partner = client, partner
        self.sent = self.confirmed = 0

    async def trade(self, stop):
        while not stop.is_set():
            self.client.write(f"give 1 coin to {self.partner}\n".encode() * 2)
            self.sent += 2
            reply = await self.client.read()
            assert not self.client.closed, reply
            self.confirmed += reply.count("You give")
            await asyncio.sleep(0.005)


async def coins_of(client):
    return int(re.search(r"([\d,]+) coins", await client.do("inventory"))[1].replace(",", ""))


async def restart_under_traders(folder, reboots, kills, seed):
    """Ann pays Bo and Cy pays Di. With no kills, every gift is made and confirmed. A kill may lose one unconfirmed."""
    chance, stop = random.Random(seed), asyncio.Event()
    async with serving_apart(folder, MARKET, tick_rate=40) as game:
        root, ann, bo, cy, di = [await game.join(name) for name in ("Root", "Ann", "Bo", "Cy", "Di")]
        await root.do(game.claim)
        traders = [Trader(ann, "Bo"), Trader(cy, "Di")]
        events = ["reboot"] * reboots + ["kill"] * kills
        chance.shuffle(events)
        async with asyncio.TaskGroup() as group:
            for trader in traders:
                group.create_task(trader.trade(stop))
            for event in events:
                before = [trader.confirmed for trader in traders]
                await until(lambda: all(each.confirmed > n for each, n in zip(traders, before, strict=True)))  # noqa: B023
                await asyncio.sleep(chance.uniform(0, 0.02))
                if event == "reboot":
                    root.send("@reboot")
                    await root.expect("Rebooted in")
                else:
                    os.kill(game.game_pid, signal.SIGKILL)
                    await root.expect("is starting again")
                    await hurry(game)
                    await root.expect("The game is back")
                await asyncio.gather(bo.read(), di.read())
            stop.set()
        for trader, taker in zip(traders, (bo, di), strict=True):
            given, taken = 100_000 - await coins_of(trader.client), await coins_of(taker) - 100_000
            assert given == taken
            assert trader.confirmed <= given <= trader.sent
            assert trader.sent - trader.confirmed <= 2 * kills
    assert "Traceback" not in game.log.read_text()
    return Counter(sent=sum(each.sent for each in traders), confirmed=sum(each.confirmed for each in traders))


async def hurry(game):
    """Asking for a reboot cuts short the wait that a game earns by dying again and again."""
    secret = Control.read(game.settings.data_dir).secret
    await asyncio.sleep(0.05)
    url = f"http://127.0.0.1:{game.http_port}/reboot"
    async with aiohttp.request("POST", url, headers={"Authorization": f"Bearer {secret}"}) as response:
        assert response.status == 409


async def test_a_reboot_and_a_kill_under_traders_drop_nobody_and_lose_or_double_nothing(tmp_path):
    await restart_under_traders(tmp_path, reboots=1, kills=2, seed=0)


@pytest.mark.soak
@pytest.mark.parametrize("reboots, kills", [(200, 0), (0, 200)])
async def test_two_hundred_reboots_and_kills_under_traders(tmp_path, reboots, kills):
    print(await restart_under_traders(tmp_path, reboots, kills, seed=1))
