"""Who is playing. An account has one body, and at most one connection drives it."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from time import perf_counter

import structlog

from maid_server import realm, view
from maid_server.commands import CommandTable, Context, GmcpTable, Host, keepsakes
from maid_server.engine import Entity, Role, Timer, World
from maid_server.engine.text import indefinite
from maid_server.server.connection import Connection
from maid_server.storage import Account

log = structlog.get_logger()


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
        self._gmcp = world.resource(GmcpTable)

    def enter(self, connection: Connection, account: Account, *, quietly: bool = False, keepsake: bytes = b"") -> bool:
        """Put `connection` in charge of the account's body, and say whether that had to be made.

        `quietly` leaves out the welcome, for a player who never left.
        """
        world = self._world
        known = realm.player_named(world, account.name)
        player = known or realm.create_player(world, account.name)
        if known is None:
            apply_mutes(world, [account])
        self._let_go(player, "You have logged in from somewhere else.")
        _match_role(player, account.role)
        context = Context(world, player, connection, account.role, self._host, connection.address, connection.kind)
        session = self.playing[player.id] = Session(account.name, connection, context)
        connection.on_line = partial(self._obey, context)
        connection.on_gmcp = partial(self._gmcp.run, context)
        connection.vouch_for(account.name, account.revision)
        connection.prompt = partial(self._audience.prompt, player)
        connection.on_end = partial(self._link_died, session)
        realm.arrive(world, player)
        self._audience.attach(player, connection)
        keepsakes.unpack(context, keepsake)
        if not quietly or known is None:
            view.welcome(world, player, new=known is None)
            log.info("logged in", account=account.name, address=connection.address, by=connection.kind)
        return known is None

    def leave(self, player: Entity, farewell: str) -> None:
        """Take a player out of the world now, connected or not."""
        if session := self._let_go(player, farewell):
            log.info("logged out", account=session.name)
        realm.depart(self._world, player)

    def keepsakes(self) -> dict[int, bytes]:
        """What the next game needs to carry these sessions on, by client."""
        return {each.connection.number: keepsakes.pack(each.context) for each in self.playing.values()}

    def follow_account(self, account: Account) -> None:
        """Make a ban or a new role take effect."""
        if account.banned_address:
            self._dismiss_all_at(account.banned_address)
        player = realm.player_named(self._world, account.name)
        if player is None:
            return
        session = self.playing.get(player.id)
        _match_role(player, account.role)
        address = session.connection.address if session else ""
        if refusal := self._host.accounts.refusal_for(account, address):
            self.leave(player, refusal)
        elif session:
            session.connection.vouch_for(account.name, account.revision)
            if session.context.role is not account.role:
                session.context.role = account.role
                session.connection.send(f"You are now {indefinite(str(account.role))}. 'help' lists what you can do.")

    def _dismiss_all_at(self, address: str) -> None:
        accounts = self._host.accounts
        for session in [each for each in self.playing.values() if each.connection.address == address]:
            if refusal := accounts.refusal_for(accounts.named(session.name), address):
                self.leave(session.context.actor, refusal)

    def _obey(self, context: Context, line: str, expanded: bool) -> Awaitable[None] | None:
        began = perf_counter()
        slow = self._commands.run(context, line, expanded=expanded)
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


def apply_mutes(world: World, accounts: Iterable[Account]) -> None:
    """A restore or a reset puts back older bodies, or none. The account has the last word on a mute."""
    for account in accounts:
        player = realm.player_named(world, account.name)
        if player is not None and account.muted is not None and realm.is_muted(player) != account.muted:
            player.get(realm.PlayerComponent).muted = bool(account.muted)


def _match_role(player: Entity, role: Role) -> None:
    """A former builder must not stay unseen."""
    if role is Role.PLAYER and player.has_tag(realm.INVISIBLE):
        player.remove_tag(realm.INVISIBLE)
