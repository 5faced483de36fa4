"""Who is typing, and what their commands need from the server that runs them."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from maid_server.engine import Entity, Role, World
from maid_server.realm import PositionComponent
from maid_server.view import Audience, Screen

if TYPE_CHECKING:
    from maid_server.storage import Accounts


@dataclass(slots=True)
class Context:
    """One player's session, as commands see it."""

    world: World
    actor: Entity
    screen: Screen
    role: Role
    host: Host
    address: str = ""
    connected_by: str = ""
    """telnet, TLS, web or SSH."""
    reply_to: str = ""
    """The id of whoever last whispered to them."""
    last_line: str = field(default="", repr=False)
    """What `!` repeats."""
    pending: deque[str] = field(default_factory=deque, repr=False)
    """The commands of the current line that have yet to run."""
    bound_for: tuple[str, ...] = ()
    """The room or the people to which the current line walks, if it named any."""

    @property
    def room(self) -> Entity:
        return self.world.entities[self.actor.peek(PositionComponent).room_id]

    def send(self, text: str) -> None:
        self.world.resource(Audience).show(self.actor.id, self.screen, text)


class Host(Protocol):
    accounts: Accounts
    """A new role or ban takes effect at once on whoever is playing."""

    def online(self) -> Collection[Context]:
        """The sessions of all who are connected."""

    def audit(self, ctx: Context, line: str) -> None:
        """Record the use of a privileged command."""

    def type_ahead(self, ctx: Context, commands: list[str]) -> None:
        """Have these run as `expanded` lines, before any that are waiting. Each counts against the line rate."""

    def count_noise(self, ctx: Context, lines: int) -> None:
        """Pace this player as if the command that is running were so many lines that others had to read."""

    def record_mute(self, name: str, muted: bool) -> None:
        """Note a mute on the account, which outlasts a restore or a reset, in the commit of this command."""

    def check_saving(self) -> None:
        """Raise Refusal while commits are failing."""

    def dismiss(self, player: Entity, farewell: str) -> None:
        """End a player's session, and take their body out of the world."""

    async def change_password(self, ctx: Context) -> None:
        """Ask for the old password and a new one."""

    async def claim(self, ctx: Context, code: str) -> None:
        """Make whoever has the console's code the first admin."""

    def hurry_until(self, tick: int) -> None:
        """Make ticks come as fast as they can until this one."""

    async def save(self) -> None:
        """Commit everything, minds included."""

    async def back_up(self, reason: str) -> Path:
        """Save everything and copy it into the backups folder, or raise Refusal."""

    def stats(self) -> Mapping[str, str]:
        """The server's vital signs, by label."""

    def changed_code(self) -> list[str]:
        """Whose code is no longer what is running: `MAID`, `the pack 'weather'`."""

    def reboot(self, ctx: Context) -> None:
        """Have the gateway start the game afresh, and tell this admin how it went."""

    def shut_down(self, reason: str) -> None:
        """Say goodbye to everyone, save and stop."""
