"""Where the queue meets a world: results come in at the start of a tick."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import structlog

from maid_server.engine import Event, Phase, System, World
from maid_server.llm.budget import Budget, MeteredProvider, SpendingComponent
from maid_server.llm.provider import LLMProvider
from maid_server.llm.queue import LLMResult, OffTickLLMQueue

log = structlog.get_logger()

QUEUE_KEY = "_llm_queue"


@dataclass(slots=True)
class NarrativeReadyEvent(Event):
    """A model has answered. `content` is free of control codes, but nothing has checked what it says."""

    request_id: str
    npc_id: str | None
    content: str
    metadata: dict[str, Any]


class NarrativeSystem(System):
    """Hands out results, dropping those whose `npc_id` or `player_id` has left the world."""

    name = "narrative"
    phase = Phase.PREPARE

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.budget = Budget(world)
        self.provider: LLMProvider | None = None

    @property
    def queue(self) -> OffTickLLMQueue:
        queue: OffTickLLMQueue = self.world.get_data(QUEUE_KEY)
        return queue

    def use(self, provider: LLMProvider) -> None:
        """Make this the world's provider, within the daily budget."""
        self.provider = MeteredProvider(provider, self.budget)

    def update(self) -> Iterator[None]:
        for result in self.queue.poll():
            try:
                self._apply(result)
            except Exception:
                log.exception("model result failed", request=result.request_id)
            yield

    def _apply(self, result: LLMResult) -> None:
        npc_id = result.metadata.get("npc_id")
        player_id = result.metadata.get("player_id")
        if any(each is not None and self.world.get_entity(each) is None for each in (npc_id, player_id)):
            return
        if result.failure is None:
            self.events.emit(
                NarrativeReadyEvent(result.request_id, npc_id and str(npc_id), result.content, result.metadata)
            )
        if result.then is not None:
            result.then(result)


def install(world: World) -> None:
    ai = world.settings.ai
    world.register_component(SpendingComponent, "llm_spending")
    world.set_data(QUEUE_KEY, OffTickLLMQueue(ai.timeout, ai.concurrency))
    world.add_system(NarrativeSystem(world))


@asynccontextmanager
async def connected(world: World) -> AsyncIterator[None]:
    """Use the provider that the settings name, if any. Raises MaidError if they are incomplete."""
    system = world.resource(NarrativeSystem)
    provider = None
    if world.settings.ai.provider != "none":
        from maid_server.llm.apis import open_provider  # aiohttp takes a fifth of a second to import

        provider = open_provider(world.settings.ai)
        provider.warm_up()
        system.use(provider)
    try:
        yield
    finally:
        system.provider = None
        await system.queue.stop()
        if provider is not None:
            await provider.close()
