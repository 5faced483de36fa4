import pytest

from tests.support.dale import DALE, ensnare, with_gem
from tests.support.game import Game


@pytest.fixture
def game():
    return Game(DALE)


@pytest.fixture
def bearer(game):
    """Alba at the farm, with a linked gem in a ring."""
    return with_gem(game.join("Alba", room="farm"))


@pytest.fixture
def owner(game, bearer):
    """The same, once Hob wears the ring, has forgotten why and is free, and with her power full again."""
    ensnare(game, bearer, "farmer")
    return bearer
