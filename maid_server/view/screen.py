"""What the game needs of a connection."""

from typing import Protocol

from maid_server.engine import Component


class Screen(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def screenreader(self) -> bool: ...

    def send(self, text: str) -> None:
        """Show one or more lines. The connection wraps them, and drops colour that it cannot show."""

    def gmcp(self, package: str, data: object) -> None:
        """Send data. A screen that would only drop it may say so, with a `takes_gmcp` that is False."""

    def hold(self) -> None:
        """Keep back all that is unsent, and all that follows, until what has changed so far is durable."""

    def configure(
        self, *, colour: bool | None, ascii: bool | None, screenreader: bool | None, width: int | None
    ) -> None:
        """Override what was detected of the client; None keeps it."""

    async def ask(self, prompt: str, *, secret: bool = False) -> str:
        """The next line that the player types."""


class PreferencesComponent(Component):
    """What a player has set with `config`. None is whatever their client reports."""

    colour: bool | None = None
    ascii: bool | None = None
    screenreader: bool | None = None
    width: int | None = None
    chat: bool = True
    brief: bool = False

    def apply(self, screen: Screen) -> None:
        screen.configure(colour=self.colour, ascii=self.ascii, screenreader=self.screenreader, width=self.width)
