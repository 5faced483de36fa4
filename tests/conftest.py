from functools import lru_cache

import pytest
from hypothesis import settings

from maid_server.authoring import loading, planning
from maid_server.authoring.catalog import SPECS_KEPT, pack, unpack
from maid_server.authoring.fields import checking, models
from maid_server.authoring.files import sources
from maid_server.authoring.state import EditsComponent, FilesComponent
from maid_server.process import collector
from tests.support.game import Game

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")

# Nearly every test makes a world from the same files, and parsing them is a third of the work.
sources.read = lru_cache(maxsize=200)(sources.read)


@lru_cache(maxsize=32)
def packed_plan_for(*files_and_models):
    """Empty until `plan_once` fills it."""
    return bytearray()


def plan_once(request):
    """Check the same files against the same models only once, for a world with no past. It is half of the work."""
    has_a_past = not request.fresh or request.files != FilesComponent() or request.edits != EditsComponent()
    if has_a_past or request.counts or request.retired:
        return planning.plan(request)
    fingerprint = sources.fingerprint(request.path, request.defaults)
    packed = packed_plan_for(fingerprint, *request.defaults, *request.forms.values())
    if not packed:
        packed += pack(planning.plan(request))
    return unpack(packed, type=planning.Plan)


@lru_cache(SPECS_KEPT)
def references_for(spec_id):
    """Empty until `references_once` fills it. It then holds the spec too, so that no other can take its id."""
    return {}


def references_once(spec):
    """Worlds with different files still share the packs' defaults."""
    known = references_for(id(spec))
    if not known:
        known.update(spec=spec, references=list(models.references(spec)))
    return known["references"]


loading.plan = plan_once
checking.references = references_once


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
