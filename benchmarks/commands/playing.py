"""Types every command over telnet, and times both its reply and the longest that it holds up the event loop.

The bot shares the server's loop, and the world does not tick, so that a stall is the command's own. The watch goes on
until what the command changed has been saved.
"""

import asyncio
import gc
import inspect
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

import uvloop

from benchmarks import bots
from benchmarks.commands import stage
from benchmarks.commands.calls import time_calls
from benchmarks.probe import NAP, PASSWORD, settings_for
from maid_server import realm
from maid_server.commands import CommandTable
from maid_server.commands.table import Command
from maid_server.engine import Refusal, Role, World, template_id_of
from maid_server.gateway.gateway import Gateway
from maid_server.minds import KnowledgeManager
from maid_server.process import collector
from maid_server.process.logs import configure_logging
from maid_server.server.server import Server
from tests.support.server import LocalGame

SAMPLES = Path(__file__).with_name("samples.txt")
QUIT = bots.Step("quit", b"quit\r\n", b"Goodbye")
GUESSES = {"NPC": "zedra", "TARGET": "zedra", "HOST": "quillon", "PLAYER": "actor", "ITEM": "twig", "ITEMS": "twig"}


class Roll:
    """Notes which of a table's commands have run, and how each ended."""

    def __init__(self, table: CommandTable) -> None:
        self.unreached, self.worked, self.failures = list(table.commands), set(), []
        for forms in table.verbs.values():
            forms[:] = [(pattern, replace(each, function=self._noting(each))) for pattern, each in forms]

    def _noting(self, command: Command):
        async def finish(slow):
            with self._outcome(command):
                await slow

        def noted(ctx, **arguments):
            self.unreached = [each for each in self.unreached if each is not command]
            if inspect.iscoroutinefunction(command.function):
                return finish(command.function(ctx, **arguments))
            with self._outcome(command):
                return command.function(ctx, **arguments)

        return noted

    @contextmanager
    def _outcome(self, command: Command) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not isinstance(error, Refusal):
                self.failures.append(f"{command.patterns[0].usage}: {error!r}")
            raise
        self.worked.add(command)


def _guess(command: Command) -> str:
    """A line from the command's pattern, for one that has no sample."""
    words = re.sub(r"\[.*?\]", "", command.patterns[0].usage).split()
    return " ".join(GUESSES.get(word, "1") if word.isupper() else word for word in words)


async def _timed(server: Server, bot: bots.Bot, step: bots.Step) -> tuple[float, float]:
    """The milliseconds to the reply, and of the longest stall."""

    async def type_and_save() -> None:
        async with asyncio.timeout(bots.PATIENCE):
            bot.send(step, perf_counter())
            await bot.answered()
            await server.storage.saver.save_all()

    typing, longest = asyncio.create_task(type_and_save()), 0.0
    while not typing.done():
        slept = perf_counter()
        await asyncio.sleep(NAP)
        longest = max(longest, perf_counter() - slept - NAP)
    await typing
    return 1000 * bot.latencies[step.kind].pop(), 1000 * longest


async def _cast(server: Server, port: int, entries: int) -> list[bots.Bot]:
    """An admin who is equipped for every command, and a player to practise on."""
    world, names = server.world, {"Actor": Role.ADMIN, "Understudy": Role.PLAYER}
    for name, role in names.items():
        await server.storage.accounts.create(name, PASSWORD, role)
    logins = [([bots.marked("login", f"connect {name} {PASSWORD}")], []) for name in names]
    actor, understudy = await bots.log_in(port, logins)
    world.tick()
    stage.equip(world, realm.player_named(world, "Actor"), entries)
    realm.teleport(world, realm.player_named(world, "Understudy"), stage.ROOM)
    understudy.send(bots.marked("whisper", "whisper actor Ready."), 0)
    await understudy.answered()
    return [actor, understudy]


def _steps(world: World, content: Path, roll: Roll) -> Iterator[bots.Step]:
    """The samples, then a guess for each command that they have missed, then `quit`. Cues are acted on in passing."""
    npc = next(each.id for each in world.having(realm.NPCComponent).values() if KnowledgeManager.has_mind(each))
    blanks = {"start": realm.start_room_id(world), "npc": template_id_of(npc), "password": PASSWORD}
    cues = {"* a file changes": lambda: stage.change_a_file(content), "* a moment passes": lambda: world.tick(12)}
    for line in SAMPLES.read_text().splitlines():
        if line in cues:
            cues[line]()
        elif line and not line.startswith("#"):
            yield bots.marked(line, line.format(**blanks).replace(" / ", "\r\n"))
    yield from (bots.marked(line, line) for line in map(_guess, roll.unreached) if line != QUIT.kind)
    realm.break_off(world, realm.player_named(world, "Actor"))
    yield QUIT


async def _in_this_loop(sock: socket.socket) -> LocalGame:
    return LocalGame(sock, on_go=lambda server: None)


async def _play(folder: Path, entries: int) -> dict[str, dict[str, float]]:
    stage.write_props(folder / "content")
    async with Gateway(settings_for(folder), _in_this_loop) as gateway:
        gateway.supervisor.reboot = partial(asyncio.sleep, 0)  # `village` times the reboot itself
        server = gateway.supervisor.game.process.server
        cast = await _cast(server, gateway.ports.numbers["telnet"], entries)
        table = server.world.resource(CommandTable)
        collector.settle()
        collecting = asyncio.create_task(collector.keep_pauses_short(lambda: False))
        roll, replies, stalls = Roll(table), {}, {}
        for step in _steps(server.world, folder / "content", roll):
            await server.storage.saver.save_all()
            for figures, ms in zip((replies, stalls), await _timed(server, cast[0], step), strict=True):
                figures[step.kind] = max(ms, figures.get(step.kind, 0))
        collecting.cancel()
        bots.close(cast)
        if problems := roll.failures + [f"no sample reaches {each.patterns[0].usage}" for each in roll.unreached]:
            raise RuntimeError(f"In {SAMPLES}: " + "; ".join(problems))
        counts = {"timed": len(table.commands), "timed only as a refusal": len(table.commands) - len(roll.worked)}
        calls = time_calls(server.world)
        return {"commands": counts, "reply, ms": replies, "stall, ms": stalls, "Python call, ms": calls}


def time_play(folder: Path, entries: int) -> dict[str, dict[str, float]]:
    """Takes over its process, as a server does. Gives figures by group."""
    gc.disable()
    configure_logging(settings_for(folder).log)
    return uvloop.run(_play(folder, entries))
