"""What any model provider takes and gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol, Self


@dataclass(frozen=True, slots=True)
class Message:
    """One turn of a prompt."""

    role: Literal["system", "user", "assistant"]
    content: str

    @classmethod
    def system(cls, content: str) -> Self:
        return cls("system", content)

    @classmethod
    def user(cls, content: str) -> Self:
        return cls("user", content)

    @classmethod
    def assistant(cls, content: str) -> Self:
        return cls("assistant", content)


@dataclass(frozen=True, slots=True)
class CompletionOptions:
    max_tokens: int = 200
    temperature: float | None = None
    """Left to the provider unless given, since some models accept only their own."""
    schema: Mapping[str, object] | None = None
    """A JSON Schema to hold the reply to. A server that takes none ignores it, so check the reply all the same."""


@dataclass(frozen=True, slots=True)
class CompletionResult:
    content: str
    tokens: int | None = None
    """Those of the prompt and the reply together, if the provider counted them."""
    cut_off: bool = False
    """The reply ran into a token limit before it was finished."""


class ProviderError(Exception):
    """The provider is not working. The message holds no key or control code, so it is safe to log and to show.

    Anything after its first colon is the provider's own explanation.
    """

    def __init__(self, reason: str, *, retry_after: float = 0, billed: bool = True) -> None:
        super().__init__(reason)
        self.retry_after = retry_after
        self.billed = billed
        """False when the request is known to have cost nothing."""


class RequestRefused(ProviderError):
    """The provider did not accept the request as it was put."""


class NoReply(Exception):
    """Nothing is broken, but there is no text: the model refused or said nothing, or the budget is spent."""


class LLMProvider(Protocol):
    async def complete(self, messages: list[Message], options: CompletionOptions) -> CompletionResult:
        """Ask the model once. Raises ProviderError or NoReply; the caller sets the time limit."""
