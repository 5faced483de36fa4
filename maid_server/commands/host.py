"""What commands need from the server that runs them."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from maid_server.commands.context import Context


class Host(Protocol):
    def online(self) -> Collection[Context]:
        """The sessions of all who are connected."""

    def audit(self, ctx: Context, line: str) -> None:
        """Record the use of a privileged command."""

    def check_saving(self) -> None:
        """Raise Refusal while commits are failing."""

    def quit(self, ctx: Context) -> None:
        """End a session, and take its body out of the world."""

    def hurry_until(self, tick: int) -> None:
        """Make ticks come as fast as they can until this one."""
