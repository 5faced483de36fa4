from pathlib import Path

import pytest

from tests.support.auditor import AuditedGame

MILL = Path(__file__).parent / "mill.yaml"


@pytest.fixture
def game():
    return AuditedGame(MILL)


@pytest.fixture
def ann(game):
    return game.join("Ann")
