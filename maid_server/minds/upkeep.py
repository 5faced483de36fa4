"""Keeping minds in order: taking up where the save left off, and expiring what they hold."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from maid_server.engine import Phase, System, World
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.spreading.gossip import GossipSystem

LAPSES_PER_TICK: Final = 500


class MindUpkeepSystem(System):
    """Resumes minds at the start, and expires a bounded number of beliefs in each tick."""

    name = "mind_upkeep"
    phase = Phase.GOSSIP

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(KnowledgeManager)

    def start(self) -> None:
        self._knowledge.resume()

    def update(self) -> Iterator[None]:
        forgetting = self._knowledge.forgetting
        if self.world.clock.tick % self.world.resource(GossipSystem).maintenance_ticks == 0:
            forgetting.begin()
        for _ in islice(forgetting.steps(), LAPSES_PER_TICK):
            yield
