"""Debian's clients, each on a real terminal, with pyte as the screen."""

import asyncio
import fcntl
import os
import pty
import shutil
import struct
import termios
from contextlib import asynccontextmanager

import pyte
import pytest

from tests.support.server import PASSWORD, serving

COLUMNS, ROWS = 60, 50
SSH_OPTIONS = ["-F", "none", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null"]


@pytest.fixture
async def game(tmp_path, hamlet):
    async with serving(tmp_path, hamlet, ssh={"port": 0}) as game:
        yield game


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/games") or pytest.skip(f"{name} is not installed")


class Terminal:
    def __init__(self, game, keyboard):
        self.game, self.keyboard = game, keyboard
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def refresh(self):
        data = os.read(self.keyboard, 65536)
        self.raw += data
        self.stream.feed(data)

    def type(self, line):
        os.write(self.keyboard, line.encode() + b"\r")

    async def shows(self, words):
        try:
            await self.game.until(lambda: words.encode() in self.raw or words in self.text)
        except TimeoutError:
            pytest.fail(f"No {words!r} on the screen:\n{self.text}")


@asynccontextmanager
async def running(game, home, *command):
    keyboard, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    environment = {"TERM": "xterm", "HOME": str(home), "LANG": "C.UTF-8"}
    client = await asyncio.create_subprocess_exec(
        *command, stdin=device, stdout=device, stderr=device, env=environment, start_new_session=True
    )
    terminal = Terminal(game, keyboard)
    asyncio.get_running_loop().add_reader(keyboard, terminal.refresh)
    try:
        yield terminal
    finally:
        asyncio.get_running_loop().remove_reader(keyboard)
        client.kill()
        await client.wait()
        os.close(keyboard)
        os.close(device)


@pytest.mark.parametrize(
    "name, arguments, cafe",
    [
        ("telnet", ["127.0.0.1", "{port}"], "café"),
        ("tt++", ["-G", "-e", "#config charset UTF-8; #session maid 127.0.0.1 {port}"], "café"),
        ("ssh", [*SSH_OPTIONS, "-p", "{ssh_port}", "guest@127.0.0.1"], "café"),
        ("tf5", ["-n", "127.0.0.1", "{port}"], "cafe"),
    ],
)
async def test_a_real_client_logs_in_unseen_and_plays_through_a_reboot_at_its_own_width(
    game, tmp_path, name, arguments, cafe
):
    await game.server.storage.accounts.create("Alba", PASSWORD)
    command = [program(name), *(argument.format(port=game.port, ssh_port=game.ports["ssh"]) for argument in arguments)]
    async with running(game, tmp_path, *command) as terminal:
        await terminal.shows("Name:")
        terminal.type("Alba")
        await terminal.shows("Password:")
        terminal.type(PASSWORD)
        await terminal.shows(f"A {cafe} stands here.")
        await game.reboot()
        await terminal.shows("The game is back.")
        terminal.type("north")
        await terminal.shows("The Lane")
        assert "north" in terminal.text
        assert PASSWORD.encode() not in terminal.raw
        row = next(number for number, text in enumerate(terminal.screen.display) if "The Square" in text)
        assert terminal.screen.buffer[row][terminal.screen.display[row].index("The Square")].fg == "cyan"
        (session,) = game.server.sessions.playing.values()
        assert COLUMNS - 2 <= session.connection.width <= COLUMNS


async def test_a_script_piped_through_nc_gets_every_answer_in_plain_text(game):
    pipe = asyncio.subprocess.PIPE
    nc = await asyncio.create_subprocess_exec(program("nc"), "127.0.0.1", str(game.port), stdin=pipe, stdout=pipe)
    output, _ = await nc.communicate(f"create Alba {PASSWORD}\nnorth\nquit\n".encode())
    assert b"The Lane" in output
    assert b"Goodbye" in output
    assert b"\x1b" not in output
