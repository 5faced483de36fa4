"""Evennia's side: its environment, its prepared game, and its two processes. `game/` holds what runs inside it."""

import asyncio
import hashlib
import json
import os
import shutil
import socket
import subprocess
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import bots
from benchmarks.city import player_name
from benchmarks.peer import ring, trials
from benchmarks.peer.ring import Ring
from benchmarks.probe import PASSWORD

RELEASE = "evennia==6.1.0"
ACCOUNTS = 1000
"""Over three times as many as it has been seen to hold."""
ADDITIONS = Path(__file__).with_name("game")
HOME = Path(os.environ.get("PEER_DIR", Path(__file__).parents[2] / ".peer")).absolute()
BIN = Path(os.environ.get("PEER_ENV", HOME / "env")).absolute() / "bin"
GREETED = bots.Step("greeting", b"", b"connect <username>")


async def measure(size: trials.Size) -> dict[str, float]:
    _install()
    with TemporaryDirectory() as scratch:
        game = shutil.copytree(_prepared(), Path(scratch, "game"))
        async with _serving(game) as port:
            return await trials.load(port, _part, size._replace(most_players=ACCOUNTS))


def _part(player: int):
    return [GREETED, ring.login(player)], ring.script(player)


def _install() -> None:
    if (BIN / "evennia").exists():
        return
    python = os.environ.get("PEER_PYTHON") or shutil.which("python3.12")
    if python is None:
        raise SystemExit("Evennia needs Python 3.12. Put python3.12 on the path, or name one in PEER_PYTHON.")
    subprocess.run([python, "-m", "venv", BIN.parent], check=True)
    subprocess.run([BIN / "python", "-m", "pip", "install", "--quiet", RELEASE], check=True)


def _prepared() -> Path:
    """The game folder, with its world and accounts. It is made again only when they or `game/` have changed."""
    streets = Ring("street", ACCOUNTS)
    plan = {
        "password": PASSWORD,
        "rooms": streets.rooms(),
        "players": [(player_name(n), streets.room_of(n), ring.token(n)) for n in range(ACCOUNTS)],
    }
    recipe = json.dumps(plan) + (ADDITIONS / "founding.py").read_text()
    kept = HOME / f"game-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    if not kept.exists():
        HOME.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=HOME) as scratch:
            subprocess.run([BIN / "evennia", "--init", "game"], cwd=scratch, check=True, stdout=subprocess.DEVNULL)
            game = shutil.copytree(ADDITIONS, Path(scratch, "game", "bench")).parent
            _python(game, "-m", "bench.founding", given=json.dumps(plan))
            game.rename(kept)
    shutil.copytree(ADDITIONS, kept / "bench", dirs_exist_ok=True)
    return kept


def _variables(game: Path, telnet: int = 0, amp: int = 0) -> dict[str, str]:
    ports = {"PEER_TELNET_PORT": str(telnet), "PEER_AMP_PORT": str(amp)}
    return {**os.environ, "DJANGO_SETTINGS_MODULE": "bench.settings", "PYTHONPATH": str(game), **ports}


def _python(game: Path, *arguments: str, given: str = "") -> str:
    command = [BIN / "python", *arguments]
    return subprocess.check_output(command, cwd=game, env=_variables(game), input=given, text=True)


@asynccontextmanager
async def _serving(game: Path) -> AsyncIterator[int]:
    """Run the portal and the server as Evennia's launcher would, but as children, so that none is left behind."""
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        telnet, amp = one.getsockname()[1], other.getsockname()[1]
    package = next(BIN.parent.glob("lib/*/site-packages/evennia"))
    async with AsyncExitStack() as running:
        for name, script in (("Portal", "portal/portal.py"), ("Server", "server.py")):
            process = await asyncio.create_subprocess_exec(
                *(BIN / "twistd", "--nodaemon", "--pidfile=", f"--python={package / 'server' / script}"),
                f"--logger=evennia.utils.logger.Get{name}LogObserver",
                cwd=game,
                env=_variables(game, telnet, amp),
                stdout=subprocess.DEVNULL,
            )
            running.push_async_callback(_end, process)
            await _listening(telnet, process)
        yield telnet


async def _listening(port: int, process: asyncio.subprocess.Process) -> None:
    async with asyncio.timeout(bots.PATIENCE):
        while process.returncode is None:
            try:
                _, writer = await asyncio.open_connection("127.0.0.1", port)
                return writer.close()
            except ConnectionRefusedError:
                await asyncio.sleep(0.1)
    raise RuntimeError("Evennia did not start.")


async def _end(process: asyncio.subprocess.Process) -> None:
    """Its game is a copy, so nothing needs saving."""
    if process.returncode is None:
        process.kill()
    await process.wait()
