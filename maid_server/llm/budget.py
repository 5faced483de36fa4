"""What may be spent: tokens in a UTC day, and calls for one player in an hour. Both outlast a restart."""

from collections.abc import Callable
from time import time

import msgspec

from maid_server.engine import Component, World
from maid_server.llm.provider import CompletionOptions, CompletionResult, LLMProvider, Message, NoReply, ProviderError

BYTES_PER_TOKEN = 3
"""English runs nearer four, so an estimate errs toward spending less."""


class SpendingComponent(Component):
    """On the world's root. `day` and `hour` count from 1970."""

    day: int = 0
    tokens: int = 0
    hour: int = 0
    calls: dict[str, int] = msgspec.field(default_factory=dict)


class Budget:
    def __init__(self, world: World, now: Callable[[], float] = time) -> None:
        self.world = world
        self.now = now

    @property
    def tokens_today(self) -> int:
        return self._current().tokens

    def allows_player(self, player_id: str) -> bool:
        return self._current().calls.get(player_id, 0) < self.world.settings.ai.player_calls_per_hour

    def count_call(self, player_id: str) -> None:
        calls = self._current().calls
        calls[player_id] = calls.get(player_id, 0) + 1
        self.world.root.mark(SpendingComponent)

    def allows_tokens(self, tokens: int) -> bool:
        return self.tokens_today + tokens <= self.world.settings.ai.daily_tokens

    def count_tokens(self, tokens: int) -> None:
        spending = self._current()
        spending.tokens = max(0, spending.tokens + tokens)
        self.world.root.mark(SpendingComponent)

    def _current(self) -> SpendingComponent:
        spending = self.world.peek_state(SpendingComponent)
        hour = int(self.now() // 3600)
        if hour != spending.hour:
            spending.hour = hour
            spending.calls = {}
        if hour // 24 != spending.day:
            spending.day = hour // 24
            spending.tokens = 0
        return spending


class MeteredProvider:
    """Pays for each call beforehand and settles afterwards, so that overlapping and abandoned calls count too."""

    def __init__(self, provider: LLMProvider, budget: Budget) -> None:
        self._provider = provider
        self._budget = budget

    async def complete(self, messages: list[Message], options: CompletionOptions) -> CompletionResult:
        prompt_tokens = sum(len(message.content.encode()) // BYTES_PER_TOKEN + 4 for message in messages)
        deposit = prompt_tokens + options.max_tokens
        if not self._budget.allows_tokens(deposit):
            raise NoReply("daily tokens spent")
        self._budget.count_tokens(deposit)
        try:
            result = await self._provider.complete(messages, options)
        except ProviderError as error:
            if not error.billed:
                self._budget.count_tokens(-deposit)
            raise
        if result.tokens:
            self._budget.count_tokens(result.tokens - deposit)
        return result
