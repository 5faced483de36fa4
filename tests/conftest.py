import pytest
from hypothesis import settings

from tests.support.game import Game

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture
def game():
    """The hamlet of `support/hamlet.yaml`."""
    return Game()


@pytest.fixture
def alba(game):
    """A player on its green."""
    return game.join("Alba")
