"""From a new connection to a player in the world: by password, by a browser's token, or back after a restart."""

from maid_server import realm
from maid_server.commands.moderation.reports import ReportComponent
from maid_server.engine import Role, World
from maid_server.engine.text import Tone, paint, prose
from maid_server.link.messages import Arrival, Open
from maid_server.server.connection import Connection
from maid_server.server.login import Login
from maid_server.server.sessions import Sessions
from maid_server.storage import Account, Storage

_BACK = {
    Arrival.REBOOTED: "The game is back.",
    Arrival.RECOVERED: "The game is back. All that it confirmed is safe, but your last command may not have been done.",
}


class Entrance:
    def __init__(self, world: World, storage: Storage, sessions: Sessions) -> None:
        self._world = world
        self._accounts = storage.accounts
        self._saver = storage.saver
        self._sessions = sessions
        self.login = Login(world, storage.accounts, self._tell_admins_of)

    def open(self, connection: Connection, opened: Open) -> None:
        if opened.login is None:
            connection.occupy(self._log_in(connection))
            return
        account = self._accounts.find(opened.login.account)
        by_token = opened.arrival is Arrival.CONNECTED
        if account is None or (by_token and account.revision != opened.login.revision):
            connection.vouch_for("", 0)
            connection.occupy(self._log_in(connection))
        elif by_token:
            connection.occupy(self._come_in(connection, account.name))
        else:  # at once, and not in a task, so that the player is in place before the first tick
            self._enter(connection, account, opened.arrival, opened.keepsake)

    async def _log_in(self, connection: Connection) -> None:
        spec = realm.world_spec(self._world)
        greeting = spec.greeting.rstrip() or f"Welcome to {spec.name}."
        connection.send(f"{prose(greeting)}\n")
        name = await self.login.identify(connection)
        if name is not None:
            await self._come_in(connection, name)

    async def _come_in(self, connection: Connection, name: str) -> None:
        await self._accounts.note_login(name, connection.address)
        account = self._accounts.named(name)
        self._enter(connection, account, Arrival.CONNECTED)
        if account.role is Role.ADMIN and not connection.closed:
            self._tell_what_waits(connection)

    def _tell_what_waits(self, admin: Connection) -> None:
        if accounts := self._accounts.pending():
            admin.send(f"Accounts that await approval: {len(accounts):,}. '@approve' lists them.")
        if reports := self._world.having(ReportComponent):
            admin.send(f"Players' reports that are waiting: {len(reports):,}. '@reports' lists them.")

    def _enter(self, connection: Connection, account: Account, arrival: Arrival, keepsake: bytes = b"") -> None:
        if refusal := self._accounts.refusal_for(account, connection.address):
            connection.close(refusal)
        if connection.closed:
            return
        if arrival in _BACK:
            connection.send(paint(_BACK[arrival], Tone.GOOD))
        is_new = self._sessions.enter(connection, account, quietly=arrival is Arrival.REBOOTED, keepsake=keepsake)
        if failure := self._saver.failure:
            connection.send(saving_notice(failure, account.role))
        elif is_new:
            connection.hold()

    def _tell_admins_of(self, account: Account) -> None:
        for session in self._sessions.playing.values():
            if session.context.role is Role.ADMIN:
                session.connection.send(f"{account.name} asks to join. To let them in: @approve {account.name}")


def saving_notice(failure: str | None, role: Role) -> str:
    if failure is None:
        return paint("The game is being saved again.", Tone.GOOD)
    cause = f" ({failure})" if role is Role.ADMIN else ""
    return paint(f"The game cannot be saved just now{cause}. Until it can, lasting changes must wait.", Tone.DANGER)
