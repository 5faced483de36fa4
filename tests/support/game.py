"""A world and its players with no network: real commands, and screens that keep what they are sent."""

import asyncio
from pathlib import Path

from maid_server import realm, view
from maid_server.classic import create_world
from maid_server.commands import CommandTable, Context
from maid_server.engine import Role
from maid_server.engine.text import unpaint

HAMLET = Path(__file__).parent / "hamlet.yaml"


class Screen:
    def __init__(self):
        self.width, self.screenreader = 80, False
        self.lines, self.packets, self.answers = [], [], []
        self.holds = 0
        self.typed_ahead = []

    def send(self, text):
        self.lines.append(unpaint(text))

    def gmcp(self, package, data):
        self.packets.append((package, data))

    def hold(self):
        self.holds += 1

    def configure(self, *, colour, ascii, screenreader, width):
        self.screenreader, self.width = bool(screenreader), width or 80

    async def ask(self, prompt, *, secret=False):
        self.send(prompt)
        return self.answers.pop(0)


class Player:
    def __init__(self, ctx):
        self.ctx, self.entity, self.screen, self.id = ctx, ctx.actor, ctx.screen, ctx.actor.id

    def read(self):
        """All that has been shown since the last reading."""
        text, self.screen.lines = "\n".join(self.screen.lines), []
        return text

    def do(self, line, *answers):
        """Type a line, and any answers to its questions; gives what it showed."""
        self.read()
        self.screen.answers = list(answers)
        self._run(line, expanded=False)
        while self.screen.typed_ahead:
            self._run(self.screen.typed_ahead.pop(0), expanded=True)
        return self.read()

    def _run(self, line, expanded):
        slow = self.ctx.world.resource(CommandTable).run(self.ctx, line, expanded=expanded)
        if slow is not None:
            asyncio.run(slow)

    def go_to(self, room_id):
        realm.teleport(self.ctx.world, self.entity, room_id)
        self.read()


class Game:
    """Also the commands' Host."""

    def __init__(self, content=HAMLET, seed=0, settings=None):
        self.world = create_world(content, seed, settings)
        self.sessions, self.audited = [], []

    def __getitem__(self, entity_id):
        return self.world.entities[entity_id]

    def join(self, name, role=Role.PLAYER, room=None):
        known = realm.player_named(self.world, name)
        entity = known or realm.create_player(self.world, name)
        player = Player(Context(self.world, entity, Screen(), role, self))
        self.sessions.append(player.ctx)
        self.world.resource(view.Audience).attach(entity, player.screen)
        if room:
            entity.get(realm.PlayerComponent).last_room = room
        realm.arrive(self.world, entity)
        view.welcome(self.world, entity, new=known is None)
        return player

    def tick(self, count=1):
        self.world.tick(count)

    def until(self, condition, ticks=2000):
        """Tick until the condition holds, and give its value."""
        for _ in range(ticks):
            if found := condition():
                return found
            self.world.tick()
        raise AssertionError(f"still false after {ticks} ticks")

    def record(self, kind):
        """A list that gains each event of this kind."""
        events = []
        self.world.events.subscribe(kind, events.append)
        return events

    def online(self):
        return self.sessions

    def audit(self, ctx, line):
        self.audited.append(line)

    def count_noise(self, ctx, lines):
        pass

    def record_mute(self, name, muted):
        pass

    def type_ahead(self, ctx, commands):
        if ctx in self.sessions:
            ctx.screen.typed_ahead[:0] = commands

    async def back_up(self, reason):
        return Path(f"{reason}.db")

    def check_saving(self):
        pass

    def dismiss(self, player, farewell=""):
        self.sessions = [ctx for ctx in self.sessions if ctx.actor is not player]
        self.world.resource(view.Audience).detach(player)
        realm.depart(self.world, player)

    def changed_code(self):
        return []

    def hurry_until(self, tick):
        self.world.tick(tick - self.world.clock.tick)
