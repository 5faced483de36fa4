import pytest
from structlog.testing import capture_logs


@pytest.fixture(autouse=True)
def logs():
    """What is logged, kept rather than printed."""
    with capture_logs() as entries:
        yield entries
