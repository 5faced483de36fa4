"""Who is playing. An account has one body, and at most one connection drives it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from time import perf_counter

import structlog

from maid_server import realm, view
from maid_server.commands import CommandTable, Context, Host
from maid_server.engine import Entity, Role, Timer, World
from maid_server.engine.text import indefinite
from maid_server.net import Connection
from maid_server.storage import Account

log = structlog.get_logger()


class ExpandedLine(str):
    """One of the commands that a typed line stood for."""


@dataclass(frozen=True, slots=True)
class Session:
    name: str
    connection: Connection
    context: Context


class Sessions:
    """`on_command` gets the seconds for which each command kept the event loop."""

    def __init__(self, world: World, host: Host, on_command: Callable[[float], None]) -> None:
        self.playing: dict[str, Session] = {}
        """By the id of the player's body."""
        self._link_dead: dict[str, Timer] = {}
        self._world = world
        self._host = host
        self._on_command = on_command
        self._audience = world.resource(view.Audience)
        self._commands = world.resource(CommandTable)

    def enter(self, connection: Connection, account: Account) -> bool:
        """Put `connection` in charge of the account's body, and say whether that had to be made."""
        world = self._world
        known = realm.player_named(world, account.name)
        player = known or realm.create_player(world, account.name)
        self._let_go(player, "You have logged in from somewhere else.")
        _match_role(player, account.role)
        context = Context(world, player, connection, account.role, self._host)
        session = self.playing[player.id] = Session(account.name, connection, context)
        connection.on_line = partial(self._obey, context)
        connection.prompt = partial(self._audience.prompt, player)
        connection.on_end.append(partial(self._link_died, session))
        realm.arrive(world, player)
        self._audience.attach(player, connection)
        view.welcome(world, player, new=known is None)
        log.info("logged in", account=account.name, address=connection.address)
        return known is None

    def leave(self, player: Entity, farewell: str) -> None:
        """Take a player out of the world now, connected or not."""
        if session := self._let_go(player, farewell):
            log.info("logged out", account=session.name)
        realm.depart(self._world, player)

    def end_all(self, farewell: str) -> None:
        """Close every screen. The bodies stay in place for the next start."""
        players = [self._world.entities[player_id] for player_id in (*self.playing, *self._link_dead)]
        for player in players:
            self._let_go(player, farewell)

    def follow_account(self, account: Account) -> None:
        """Make a ban or a new role take effect."""
        player = realm.player_named(self._world, account.name)
        if player is None:
            return
        session = self.playing.get(player.id)
        _match_role(player, account.role)
        if account.banned is not None:
            self.leave(player, ban_notice(account.banned))
        elif session and session.context.role is not account.role:
            session.context.role = account.role
            session.connection.send(f"You are now {indefinite(str(account.role))}. 'help' lists what you can do.")

    def _obey(self, context: Context, line: str) -> Awaitable[None] | None:
        began = perf_counter()
        slow = self._commands.run(context, line, expanded=isinstance(line, ExpandedLine))
        self._on_command(perf_counter() - began)
        return slow

    def _let_go(self, player: Entity, farewell: str) -> Session | None:
        if timer := self._link_dead.pop(player.id, None):
            timer.cancel()
        if session := self.playing.pop(player.id, None):
            self._audience.detach(player)
            session.connection.close(farewell)
        return session

    def _link_died(self, session: Session) -> None:
        """The body stays for a while, so that dropping the link is neither an escape nor a loss."""
        player = session.context.actor
        if self.playing.get(player.id) is session:
            self._let_go(player, "")
            self._link_dead[player.id] = self._world.timers.after(realm.LINK_DEAD_TICKS, self.leave, player, "")
            log.info("link lost", account=session.name)


def ban_notice(reason: str) -> str:
    return f"This account is banned: {reason}" if reason else "This account is banned."


def _match_role(player: Entity, role: Role) -> None:
    """A former builder must not stay unseen."""
    if role is Role.PLAYER and player.has_tag(realm.INVISIBLE):
        player.remove_tag(realm.INVISIBLE)
