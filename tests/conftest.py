from functools import lru_cache

import pytest
from hypothesis import settings

from maid_server.authoring.files import sources
from maid_server.process import collector
from tests.support.game import Game

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")

# Nearly every test makes a world from the same files, and parsing them is a third of the work.
sources.read = lru_cache(maxsize=200)(sources.read)


def pytest_collection_finish():
    """As the server does once it has loaded, keep the collector from searching all the modules again and again."""
    collector.settle()


@pytest.fixture
def game():
    """The hamlet of `support/hamlet.yaml`."""
    return Game()


@pytest.fixture
def alba(game):
    """A player on its green."""
    return game.join("Alba")
