"""Language models, kept off the tick: a queue, a breaker, a budget and the providers. It knows no game.

`install` gives a world its queue. `connected` gives it, for a while, the provider that its settings name, as
`world.resource(NarrativeSystem).provider`, which is None at all other times.
"""

from maid_server.llm.breaker import BreakerState, CircuitBreaker
from maid_server.llm.provider import (
    CompletionOptions,
    CompletionResult,
    LLMProvider,
    Message,
    NoReply,
    ProviderError,
)
from maid_server.llm.queue import LLMPriority, LLMResult, OffTickLLMQueue
from maid_server.llm.system import NarrativeReadyEvent, NarrativeSystem, connected, install

__all__ = ["CompletionOptions", "Message", "NarrativeReadyEvent", "NarrativeSystem", "OffTickLLMQueue"]
