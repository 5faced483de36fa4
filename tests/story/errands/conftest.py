import pytest

from tests.support.auditor import AuditedGame
from tests.support.errands import GREEN
from tests.support.game import Game


@pytest.fixture
def game():
    return Game(GREEN)


@pytest.fixture
def audited():
    return AuditedGame(GREEN)
