"""What a client needs of its kind of connection."""

from abc import ABC, abstractmethod

from maid_server.link.messages import LoggedIn, Prompt


class Wire(ABC):
    """Output collects until `flush`, so that a reply and its prompt go in one packet."""

    kind: str
    """As `@whois` shows it."""

    @abstractmethod
    def write(self, text: bytes) -> None:
        """UTF-8, wrapped, with CRLF between rows."""

    def write_prompt(self, text: bytes, prompt: Prompt) -> bool:
        """Says whether the cursor is now behind the prompt, so that other text must start a new row."""
        self.write(text)
        return True

    @abstractmethod
    def write_gmcp(self, message: bytes) -> None: ...

    @abstractmethod
    def hide_typing(self, hide: bool) -> None: ...

    def note_login(self, login: LoggedIn | None) -> None:
        """The game has said who the client is; or, with None, it has dismissed them."""
        return

    @abstractmethod
    def flush(self) -> None: ...

    @abstractmethod
    def unread_bytes(self) -> int:
        """How much has been flushed and not yet taken by the far end."""

    @abstractmethod
    def read_more(self) -> None:
        """The client's inbox has emptied. A wire stops reading while it is not empty."""

    def drop_input(self) -> None:
        """Forget what has been read and not yet handed to the client."""
        return

    @abstractmethod
    def close(self) -> None:
        """Hang up once all has been sent."""

    @abstractmethod
    def abort(self) -> None:
        """Hang up now."""
