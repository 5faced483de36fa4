import asyncio
import json
import os
import re
import resource
import signal
import socket
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.support.server import PASSWORD, serving_apart

pytestmark = pytest.mark.slow

SERVE = [sys.executable, "-m", "maid_server", "serve"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}


async def test_sigterm_saves_and_the_log_holds_no_password_or_control_code(tmp_path, hamlet):
    async with serving_apart(tmp_path, hamlet, log={"level": "debug"}) as game:
        alba = await game.join("Alba")
        await alba.do(game.claim)
        await alba.do("north")
        await alba.do("@announce a\x1b[2Jb\x07c\x9bd\u202ee")
        await alba.do(f"password {PASSWORD} {PASSWORD}2")
        stranger = await game.connect()
        stranger.write(f"conect Alba {PASSWORD}\nconnect Alba {PASSWORD}3\nconnect {PASSWORD} Alba\n".encode())
        await stranger.read()
        assert await game.stop() == 0
        assert "shutting down" in await alba.read_to_end()

        await game.start()
        alba = await game.join("Alba")
        assert "The Lane" in alba.welcome
        assert "shutting down: new roof" in await alba.do("@shutdown new roof") + await alba.read_to_end()
        assert await game.process.wait() == 0
    log = game.log.read_text()
    records = [json.loads(line) for line in log.splitlines()]
    assert "@announce abcde" in [record.get("line") for record in records]
    assert "error" not in [record["level"] for record in records]
    assert PASSWORD not in log


async def test_a_confirmed_gift_survives_kill_9_exactly_once(tmp_path, hamlet):
    async with serving_apart(tmp_path, hamlet) as game:
        alba, _ = await game.join("Alba"), await game.join("Bruno")
        await alba.do("get lantern")
        assert "lantern" in await alba.do("give lantern to bruno")
        await game.kill()
        await game.start()
        alba, bruno = await game.join("Alba"), await game.join("Bruno")
        seen = [await alba.do("look"), await alba.do("inventory"), await bruno.do("inventory")]
        assert ["lantern" in text for text in seen] == [False, False, True]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
async def test_a_full_disk_is_told_confirms_nothing_and_passes(tmp_path, hamlet):
    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{game.http_port}/healthz") as response:
            return response.status

    async with serving_apart(tmp_path, hamlet) as game:
        alba, bruno = await game.join("Alba"), await game.join("Bruno")
        await bruno.do(game.claim)
        await bruno.do("@save")
        roomy = resource.prlimit(game.game_pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.game_pid, resource.RLIMIT_FSIZE, (1, roomy[1]))
        alba.send("get lantern")
        assert "lantern" not in await alba.expect("cannot be saved just now.")
        assert "disk" in await bruno.expect("cannot be saved")
        assert "Nothing has changed" in await alba.do("drop lantern")
        assert "The Lane" in await alba.do("north")
        assert "cannot be saved" in await (await game.connect()).do(f"create Cleo {PASSWORD}")
        assert await health() == 503

        resource.prlimit(game.game_pid, resource.RLIMIT_FSIZE, roomy)
        assert "lantern" in await alba.expect("saved again") + await alba.read()
        assert await health() == 200


async def test_the_console_says_how_to_connect_and_ctrl_c_stops_cleanly(tmp_path, hamlet):
    (tmp_path / "hamlet.yaml").write_text(hamlet, encoding="utf-8")
    flags = ["--content", "hamlet.yaml", "--port", "0", "--web-port", "0", "--http-port", "0"]
    server = await asyncio.create_subprocess_exec(*SERVE, *flags, cwd=tmp_path, env=ENVIRONMENT, stdout=subprocess.PIPE)
    try:
        banner = (await server.stdout.readuntil(b"Ctrl-C")).decode()
        socket.create_connection(("127.0.0.1", int(re.search(r"telnet 127.0.0.1 (\d+)", banner)[1]))).close()
    finally:
        server.send_signal(signal.SIGINT)
    assert await server.wait() == 0
    assert re.search(r"@claim \w{12}", banner)


@pytest.mark.parametrize(
    "busy, free, setting", [("--port", "--http-port", "TELNET"), ("--http-port", "--port", "HTTP")]
)
def test_a_busy_port_is_one_clear_line(tmp_path, busy, free, setting):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [*SERVE, busy, port, free, "0", "--web-port", "0"]
        result = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True)
    assert result.returncode == 1
    assert re.fullmatch(f".*Port {port} is already in use.*MAID_{setting}_PORT.\n", result.stderr)
