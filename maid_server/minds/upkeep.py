"""Keeping minds in order: taking up where the save left off, and expiring what they hold."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from maid_server.engine import Phase, System
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.spreading.gossip import GossipSystem

LAPSES_PER_TICK: Final = 500


class MindUpkeepSystem(System):
    """Resumes minds at the start, and expires a bounded number of beliefs in each tick."""

    name = "mind_upkeep"
    phase = Phase.GOSSIP

    def start(self) -> None:
        self.world.resource(KnowledgeManager).resume()

    def update(self) -> Iterator[None]:
        forgetting = self.world.resource(KnowledgeManager).forgetting
        if self.world.clock.tick % self.world.resource(GossipSystem).maintenance_ticks == 0:
            forgetting.begin()
        for _ in islice(forgetting.steps(), LAPSES_PER_TICK):
            yield
