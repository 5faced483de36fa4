from pathlib import Path

import pytest

from maid_server import minds
from maid_server.story import plots
from tests.support.game import Game

LANE = Path(__file__).with_name("lane.yaml")


class Plotting:
    """For a game: its plots' events, and ways to set them off."""

    def watch(self):
        self.schemes = self.record(plots.SchemeEvent)
        self.lives = self.record(plots.LifeEvent)
        self.knowledge = self.world.resource(minds.KnowledgeManager)
        return self

    def plant(self, npc_id, *story):
        claim = self.knowledge.claim(*story)
        self.knowledge.witness(npc_id, claim)
        return claim

    def stages(self, scheme):
        return [event.stage for event in self.schemes if event.scheme == scheme]

    def until_over(self, scheme, ticks=15_000):
        self.until(lambda: self.stages(scheme)[-1:] not in ([], ["begun"]), ticks)
        return [event for event in self.schemes if event.scheme == scheme][-1]


class PlotGame(Plotting, Game):
    pass


@pytest.fixture
def lane():
    return PlotGame(LANE).watch()
