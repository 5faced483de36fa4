from pathlib import Path

import pytest

from maid_server import minds, realm
from maid_server.story.journal import journal_of
from tests.support.game import Game

PARISH = Path(__file__).with_name("parish.yaml")


class Parish(Game):
    def __init__(self):
        super().__init__(PARISH)
        self.knowledge = self.world.resource(minds.KnowledgeManager)

    def deed(self, subject, predicate, object, room, other="", seen_by=()):
        """Something that really happens now."""
        observation = self.world.resource(minds.KnowledgeObservationSystem)
        return observation.observe(subject, predicate, object, room, other, seen_by)

    def rumour(self, holder, *parts, weight=1.0, **details):
        """Something that one NPC would swear to, or against, and that never happened."""
        return self.knowledge.witness(holder, self.knowledge.claim(*parts, **details), weight).claim

    def tells(self, teller, hearer, claim):
        minds.tell(self.world, teller, hearer, claim)

    def belief(self, holder, player, number):
        return self.knowledge.belief(holder, journal_of(self.world, player.id).entry(number).claim)

    def skip(self, ticks):
        self.world.clock.tick += ticks
        self.tick()


@pytest.fixture
def game():
    return Parish()


@pytest.fixture
def alba(game):
    """A player at the inn, with Odile and Maud, who overhears nothing."""
    player = game.join("Alba", room="inn")
    player.entity.get(realm.PlayerComponent).ambient = False
    return player


@pytest.fixture
def parish_file():
    return PARISH
