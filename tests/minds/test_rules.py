"""The smaller rules of belief, one at a time."""

from uuid import uuid4

import pytest
from pytest import approx

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR
from maid_server.minds import GossipPacket, GossipSystem, KnowledgeEntry, KnowledgeObservationSystem

WOLVES = ("wolves", "spotted_near", "farm")


def test_a_uuid_stands_for_its_text_in_entries_and_packets(village):
    ann, bo, thief = uuid4(), uuid4(), uuid4()
    village.npcs(str(ann), str(bo))
    claim = village.knowledge.add(ann, KnowledgeEntry(thief, "stole", "lantern", source_npc_id=ann)).claim
    assert village.knowledge.propagate(GossipPacket(ann, bo, claim, 0.05))
    assert (claim.subject, village.confidence(bo, claim)) == (str(thief), approx(0.95))


@pytest.mark.parametrize("slip", [{"confidence": 1.1}, {"confidence": float("nan")}, {"ttl_seconds": 0}])
def test_an_impossible_entry_is_refused(slip):
    with pytest.raises(ValueError, match=r"from -1 to 1|over 0"):
        KnowledgeEntry(*WOLVES, **slip)


def test_adding_an_entry_again_changes_its_confidence_and_makes_no_second_belief(village):
    (ann,) = village.npcs("ann")
    claim = village.knows(ann, *WOLVES)
    assert village.knows(ann, *WOLVES, 0.3) is claim
    assert (village.confidence(ann, claim), len(village.held(ann))) == (0.3, 1)


def test_a_telling_with_no_time_joins_the_newest_claim_unless_the_hearer_has_rejected_it(village):
    ann, bo = village.npcs("ann", "bo")
    observe = village.world.resource(KnowledgeObservationSystem).observe
    observe(bo, "robbed", ann, "square")
    village.skip(TICKS_PER_HOUR)
    newest = observe(bo, "robbed", ann, "square")
    assert village.knowledge.claim(bo, "robbed", ann, hearer=ann) is newest
    village.knowledge.witness(ann, newest, -1)
    assert village.knowledge.claim(bo, "robbed", ann, hearer=ann).tick == village.world.clock.tick


def test_a_telling_that_would_move_a_weight_by_under_a_hundredth_is_no_news(village):
    ann, bo = village.npcs("ann", "bo")
    claim = village.knows(ann, *WOLVES)
    news = [village.knowledge.propagate(GossipPacket(ann, bo, claim, lost)) for lost in (0.5, 0.495, 0.48)]
    assert (news, village.confidence(bo, claim)) == ([True, False, True], approx(0.52))


def test_being_right_counts_only_three_times(village):
    ann, bo = village.npcs("ann", "bo")
    for number, seen in enumerate([1] * 6 + [-1]):
        claim = village.knows(bo, "hen", "laid", f"egg {number}")
        village.tells(bo, ann, claim)
        village.knowledge.witness(ann, claim, seen)
    assert village.knowledge.mind(ann).credibility(bo) == approx((1 + 3) / (1 + 3 + 1))


def test_gossip_in_itself_moves_no_relationship(chatty):
    ann, bo = chatty.npcs("ann", "bo")
    claim = chatty.knows(ann, *WOLVES)
    chatty.world.tick(200)
    assert chatty.confidence(bo, claim) == 0.5
    assert chatty.ties.ties(ann) == chatty.ties.ties(bo) == {}


def test_a_remembered_deed_weighs_less_each_day_and_nothing_after_a_week(village):
    (ann,), alba = village.npcs("ann"), village.player("Alba")
    claim = village.knows(ann, alba, "defeated", "the miller")
    village.skip(claim.expires)
    fears = []
    for _ in range(3):
        fears.append(minds.opinion(village.world, ann, alba).fear)
        village.skip(4 * TICKS_PER_DAY)
    assert fears[0] > fears[1] > fears[2] == 0


def test_an_npc_keeps_its_last_thirty_two_memories(village):
    (ann,) = village.npcs("ann")
    for number in range(40):
        village.skip(village.knows(ann, "ogre", "defeated", f"knight {number}").expires - village.world.clock.tick)
    remembered = [belief.claim.object for belief in village.knowledge.mind(ann).remembered()]
    assert remembered == [f"knight {number}" for number in range(8, 40)]


def test_company_is_noted_and_claims_expire_as_often_as_the_parameters_say(village):
    world = village.world
    world.add_system(GossipSystem(world, rebuild_ticks=200, maintenance_ticks=500))
    world.tick()
    ann, bo = village.npcs("ann", "bo")
    claim, _ = village.knows(ann, *WOLVES), village.knows(ann, "hen", "laid", "an egg", ttl_seconds=1)
    world.tick(190)
    assert village.confidence(bo, claim) == 0
    world.tick(300)
    assert (village.confidence(bo, claim), len(village.held(ann))) == (0.5, 2)
    world.tick(20)
    assert village.held(ann) == [str(claim)]


def test_a_pack_that_registers_observation_again_makes_nothing_seen_twice(village):
    ann, bo, cy = village.npcs("ann", "bo", "cy")
    village.world.add_system(KnowledgeObservationSystem(village.world))
    realm.attack(village.world, village[ann], village[bo])
    assert village.held(cy) == ["ann attacked bo"]
    village.world.events.emit(realm.GiftEvent(bo, ann, realm.room_id_of(village[cy]), coins=5))
    assert village.held(cy) == ["ann attacked bo", "bo gave some coins"]
