from pathlib import Path

import pytest

from maid_server import minds
from tests.support.game import Game


class Village(Game):
    """The world of `village.yaml`."""

    def __init__(self, settings=None):
        super().__init__(Path(__file__).with_name("village.yaml"), settings=settings)
        self.knowledge = self.world.resource(minds.KnowledgeManager)
        self.relationships = self.world.resource(minds.Relationships)

    def knows(self, npc_id, *claim, **more):
        self.knowledge.add(npc_id, minds.KnowledgeEntry(*claim, **more))

    def hears(self, npc_id, teller_id, confidence, *claim):
        self.knows(npc_id, *claim, confidence=confidence, source_type="gossip", source_npc_id=teller_id)

    def held_by(self, character):
        return {str(each.claim): each for each in self.knowledge.mind(character.id).held()}

    def watch(self, player, ticks):
        """What the player is shown in so many ticks."""
        self.tick(ticks)
        return player.read()


@pytest.fixture(scope="session")
def new_village():
    return Village


@pytest.fixture
def game():
    return Village()
