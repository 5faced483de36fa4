import pytest
from structlog.testing import capture_logs

from tests.support.minds import Village


@pytest.fixture(autouse=True)
def nothing_fails_quietly():
    """The world logs an error and goes on, which would hide it from a test."""
    with capture_logs() as logs:
        yield
    assert not [entry for entry in logs if entry["log_level"] == "error"]


@pytest.fixture
def village(tmp_path):
    """Nobody gossips here unless a test has them do it."""
    return Village(tmp_path)


@pytest.fixture
def chatty(tmp_path):
    return Village(tmp_path, gossip=True)
