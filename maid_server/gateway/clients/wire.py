"""What a client needs of its kind of connection."""

from abc import ABC, abstractmethod

from maid_server.link.messages import LoggedIn, Prompt


class Wire(ABC):
    """Output collects until `flush`, so that a reply and its prompt go in one packet.

    A method that is not abstract does nothing for a kind of connection that has no use for it.
    """

    def __init__(self, kind: str) -> None:
        self.kind = kind
        """As `@whois` shows it."""
        self._unsent: list[bytes] = []

    def write(self, text: bytes) -> None:
        """UTF-8, wrapped, with CRLF between rows."""
        self._unsent.append(text)

    def write_prompt(self, text: bytes, prompt: Prompt) -> bool:
        """Says whether the cursor is now behind the prompt, so that other text must start a new row."""
        self.write(text)
        return True

    def flush(self) -> None:
        if self._unsent:
            self.transmit(b"".join(self._unsent))
            self._unsent.clear()

    def write_gmcp(self, message: bytes) -> None:
        """`Package.Name {json}`."""

    def hide_typing(self, hide: bool) -> None:
        """Around a password."""

    def note_login(self, login: LoggedIn | None) -> None:
        """The game has said who the client is; or, with None, it has dismissed them."""

    def drop_input(self) -> None:
        """Forget what has been read and not yet handed to the client."""

    @abstractmethod
    def read_more(self) -> None:
        """The client's inbox may have emptied. A wire stops reading while it is not empty."""

    @abstractmethod
    def transmit(self, data: bytes) -> None: ...

    @abstractmethod
    def unread_bytes(self) -> int:
        """How much has been flushed and not yet taken by the far end."""

    @abstractmethod
    def close(self) -> None:
        """Hang up once all has been sent."""

    @abstractmethod
    def abort(self) -> None:
        """Hang up now."""
