"""Real servers for tests: a gateway and a game in the test's own event loop, or `maid serve` in processes of its own.

async with serving(tmp_path, WORLD) as game:      # WORLD: YAML text, a path, or None for the default world
    ann = await game.join("Ann", Role.BUILDER)    # a telnet client, logged in
    assert "Square" in await ann.do("look")
    game.world.tick(10)                           # time stands still unless the test moves it
    assert "arrives" in await ann.read()
    await game.reboot()                           # the clients stay; `game.world` is a new one
    await game.restart()                          # on the same data; join again afterwards
"""

import asyncio
import json
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from textwrap import dedent

from maid_server.engine import Role
from maid_server.gateway.control import Control
from maid_server.gateway.gateway import Gateway
from maid_server.server.game import Game
from maid_server.settings import Settings
from tests.support.telnet import PATIENCE, Client

PASSWORD = "open-sesame"
EASY = {
    "telnet": {"port": 0, "command_rate": 0, "max_per_address": 0, "new_accounts_per_hour": 0},
    "web": {"port": 0},
    "http": {"port": 0},
    "password": {"memory_kib": 8, "passes": 1},
    "backup": {"every_hours": 0},
}
"""Free ports, no limits for each address, and cheap hashes."""


class _Door:
    """What both kinds of server offer."""

    def __init__(self, folder, content, settings):
        if isinstance(content, str):
            (folder / "world.yaml").write_text(dedent(content), encoding="utf-8")
            content = folder / "world.yaml"
        groups = {name: group | settings.pop(name, {}) for name, group in EASY.items()}
        self.settings = Settings(**{"data_dir": folder / "data", "content_dir": content, "seed": 1} | groups | settings)
        self._clients = []

    async def connect(self, **options):
        """A client at the login prompt, with the `greeting` read. Options are those of `Client.open`."""
        client = await Client.open(self.port, **options)
        self._clients.append(client)
        client.greeting = await client.read()
        return client

    async def log_in(self, name, **options):
        """A client that is playing as `name`, new or not, with its `welcome` read. Its screen is 500 wide."""
        client = await self.connect(**{"width": 500} | options)
        client.welcome = await client.do(f"connect {name} {PASSWORD}")
        if client.prompts[-1] == "Name: ":
            client.welcome = await client.do(f"create {name} {PASSWORD}")
        assert client.prompts[-1] != "Name: ", client.welcome
        return client

    def _drop_clients(self):
        while self._clients:
            self._clients.pop().close()


class LocalGame(Game):
    """A game on a real link, with a task for its process. Time stands still in it."""

    pid = os.getpid()

    def __init__(self, sock, on_go):
        super().__init__()
        self.on_go = on_go
        self._task = asyncio.create_task(self.run(sock))

    def kill(self):
        self._task.cancel()

    async def wait(self):
        await asyncio.shield(self._task)
        return 0


class LocalServer(_Door):
    gateway = None

    async def start(self):
        self.gateway = await Gateway(self.settings, self._launch).__aenter__()
        self.ports = self.gateway.ports.numbers
        self.port, self.web_port = self.ports.get("telnet"), self.ports.get("web")
        self.http_port = self.gateway.http_port
        self._note_server(self.gateway.supervisor.game.process.server)

    async def stop(self):
        if self.gateway:
            gateway, self.gateway = self.gateway, None
            await gateway.__aexit__()
            self.server = None

    async def reboot(self):
        report = await self.gateway.reboot()
        self._note_server(self.gateway.supervisor.game.process.server)
        return report

    async def _launch(self, sock):
        return LocalGame(sock, self._note_server)

    def _note_server(self, server):
        self.server, self.world = server, server.world

    async def restart(self):
        await self.stop()
        await self.start()

    async def join(self, name, role=Role.PLAYER, **options):
        accounts = self.server.storage.accounts
        if not accounts.find(name):
            await accounts.create(name, PASSWORD, role)
        return await self.log_in(name, **options)

    async def tick(self, count=1):
        """As `world.tick`, but lets sockets, saving and model calls go on between ticks."""
        for _ in range(count):
            self.world.tick()
            await asyncio.sleep(0)

    async def until(self, condition):
        """Wait, in real time and without ticking, for something that the server does by itself."""
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.002)


class ServerProcess(_Door):
    """`maid serve`, ticking by itself. Its standard error is added to the file at `log`."""

    def __init__(self, folder, content, settings, also_on_path):
        super().__init__(folder, content, settings | {"log": {"format": "json"} | settings.get("log", {})})
        self.log = folder / "server.log"
        self._config = folder / "maid.json"
        self.environment = {"PYTHONPATH": os.pathsep.join(map(str, [Path(__file__).parents[2], *also_on_path]))}
        self._config.write_text(self.settings.model_dump_json(exclude_defaults=True))

    async def start(self):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("MAID_")}
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "maid_server", "serve", "--config", self._config),
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                cwd=self._config.parent,
                env=environment | self.environment,
            )
        banner = await self.process.stdout.readline()
        assert banner, f"The server did not start:\n{self.log.read_text()}"
        facts = json.loads(banner)
        self.ports = {name.removesuffix("_port"): port for name, port in facts.items() if name.endswith("_port")}
        self.port, self.web_port, self.http_port = (self.ports.get(kind) for kind in ("telnet", "web", "http"))
        self.claim = facts.get("claim")

    @property
    def game_pid(self):
        """`process` is the gateway."""
        return Control.read(self.settings.data_dir).game_pid

    def kill_both(self):
        """As a power cut would, whether or not it has finished starting. The gateway gets no chance to react."""
        self.process.send_signal(signal.SIGSTOP)
        for pid in self._children():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.process.kill()

    def _children(self):
        listed = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children")
        return [int(pid) for pid in listed.read_text().split()] if listed.exists() else [self.game_pid]

    async def stop(self):
        """Send SIGTERM, and return the exit status."""
        if self.process.returncode is None:
            self.process.terminate()
        return await self.process.wait()

    async def kill(self):
        self.kill_both()
        await self.process.wait()
        self._drop_clients()

    async def join(self, name, **options):
        """The first to type `self.claim` becomes admin, and can `@grant` the rest."""
        return await self.log_in(name, **options)


@asynccontextmanager
async def _running(door):
    await door.start()
    try:
        yield door
    finally:
        door._drop_clients()
        await door.stop()


def serving(folder, content=None, **settings):
    """A server in this event loop. Settings are given by group: `telnet={"max_connections": 2}`."""
    return _running(LocalServer(folder, content, settings))


def serving_apart(folder, content=None, also_on_path=(), **settings):
    """A server in its own process, which the test may `kill` and `start` again."""
    return _running(ServerProcess(folder, content, settings, also_on_path))
