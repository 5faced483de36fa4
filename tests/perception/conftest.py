import pytest

from tests.perception.combe import Combe


@pytest.fixture
def combe():
    return Combe()
