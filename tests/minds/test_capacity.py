"""What a full mind keeps."""

import pytest

from maid_server import minds
from maid_server.minds import KnowledgeEntry
from maid_server.settings import MemorySettings, Settings
from tests.support.minds import Village

ANN = """
npcs: [{npc_id: ann, name: Ann, room: square}]
knowledge:
  - {npc: ann, subject: hen, predicate: laid, object: an egg, confidence: 0.2}
  - {npc: ann, subject: the miller, predicate: insulted, object: the reeve, confidence: 0.2, secret: true}
"""
AUTHORED = ["hen laid an egg", "the miller insulted the reeve"]


def village_of(folder, capacity):
    return Village(folder, ANN, Settings(memory=MemorySettings(beliefs_per_mind=capacity)))


@pytest.fixture
def village(tmp_path):
    return village_of(tmp_path, 16)


def lie(village, liar, subject, predicate="defeated", victim=None):
    claim = village.knowledge.claim(subject, predicate, victim or f"the foe of {subject}")
    minds.declare(village.world, liar, "ann", claim)
    return claim


def test_what_is_barely_believed_goes_before_what_matters_less_but_is_certain(tmp_path):
    village = village_of(tmp_path, 4)
    village.knows("ann", "red", "insulted", "blue")
    village.knows("ann", "red", "defeated", "blue", confidence=0.2)
    village.knows("ann", "green", "cheated", "blue")
    assert village.held("ann") == [*AUTHORED, "red insulted blue", "green cheated blue"]


def test_secrets_and_what_content_gave_outlast_weightier_news(village):
    village.knows("ann", "red", "loves", "blue", confidence=0.1, secret=True)
    for number in range(40):
        village.knows("ann", "ogre", "defeated", f"knight {number}")
    assert village.held("ann")[:3] == [*AUTHORED, "red loves blue"]
    assert len(village.held("ann")) == 16


def test_a_mind_with_nothing_to_drop_still_sees_but_takes_no_hearsay(tmp_path):
    village = village_of(tmp_path, 2)
    (bo,) = village.npcs("bo")
    heard = KnowledgeEntry("red", "defeated", "blue", source_npc_id=bo, source_type="gossip")
    assert village.knowledge.add("ann", heard) is None
    for victim in ("one", "two"):
        village.world.resource(minds.KnowledgeObservationSystem).observe(bo, "insulted", victim, "square")
    assert village.held("ann") == [*AUTHORED, "bo insulted two"]


@pytest.mark.parametrize("victim", [None, "ann"], ids=["believed", "known to be false"])
def test_lies_fill_only_a_quarter(village, victim):
    liar = village.player("Alba")
    for number in range(30):
        lie(village, liar, f"stranger {number}", "cheated", victim)
    assert sum("cheated" in claim for claim in village.held("ann")) == 4


def test_one_liar_cannot_shut_another_player_out(village):
    liar, honest = village.player("Alba"), village.player("Bo")
    for number in range(10):
        lie(village, liar, f"stranger {number}")
    slight = lie(village, honest, "red", "insulted")
    for number in range(10, 20):
        lie(village, liar, f"stranger {number}")
    assert village.confidence("ann", slight) == pytest.approx(0.7)


def test_remembered_lies_do_not_push_out_real_memories(village):
    liar = village.player("Alba")
    seen = village.knows("ann", "ogre", "defeated", "a knight")
    for number in range(40):
        village.skip(lie(village, liar, f"stranger {number}").expires - village.world.clock.tick)
    assert seen.id in [memory.claim_id for memory in minds.memories(village.world, "ann")]
