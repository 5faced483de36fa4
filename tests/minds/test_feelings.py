import pytest

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.minds import MemoryFormedEvent, MemoryWithdrawnEvent, Tier


@pytest.mark.parametrize(
    ("friendliness", "tier"),
    [(-60, "HOSTILE"), (-59, "UNFRIENDLY"), (-20, "UNFRIENDLY"), (19, "NEUTRAL"), (20, "FRIENDLY"), (60, "CLOSE")],
)
def test_tiers_follow_friendliness(friendliness, tier):
    assert Tier.at(friendliness).name == tier


def assault(village):
    victim, friend, _ = village.npcs("victim", "friend", "onlooker")
    village.ties.set(friend, victim, 50)
    alba = village.player("Alba")
    realm.attack(village.world, village[alba], village[victim])
    realm.break_off(village.world, village[alba])
    return alba, village.knowledge.claim(alba, "attacked", victim)


def test_a_deed_moves_its_victim_most_then_their_friends_and_hearsay_moves_no_trust(village):
    alba, claim = assault(village)
    (hearer,), ties = village.npcs("hearer", room="farm"), village.ties
    village.tells("onlooker", hearer, claim)
    felt = [ties.friendliness(each, alba) for each in ("victim", "friend", "onlooker", hearer)]
    assert felt[0] < felt[1] < felt[2] == felt[3] < 0
    assert ties.rivals("victim") == [alba]
    assert ties.trust("onlooker", alba) < 0 == ties.trust(hearer, alba)


def test_feelings_drift_back_in_a_week_but_wait_for_a_player_who_is_away(village):
    alba, _ = assault(village)
    hurt = village.ties.friendliness("victim", alba)
    realm.depart(village.world, village[alba])
    for _ in range(10):
        village.skip(TICKS_PER_DAY)
    assert village.ties.friendliness("victim", alba) == hurt
    realm.arrive(village.world, village[alba])
    for _ in range(8):
        village.skip(TICKS_PER_DAY)
    assert not village.ties.ties("victim")
    assert village.ties.friendliness("friend", "victim") == 50


def test_each_npc_judges_by_its_own_beliefs(village):
    alba, claim = assault(village)
    village.npcs("unaware", room="farm")
    victim, unaware = (minds.opinion(village.world, each, alba) for each in ("victim", "unaware"))
    assert victim.flees and victim.calls_guard and victim.price_factor > 1 and victim.reason.claim is claim
    assert unaware == minds.Opinion(0, 0, None, False)


def test_a_memory_outlasts_its_belief_and_follows_it(village):
    formed, withdrawn = village.record(MemoryFormedEvent), village.record(MemoryWithdrawnEvent)
    alba, claim = assault(village)
    assert MemoryFormedEvent("victim", claim.id) in formed
    village.knowledge.witness("friend", claim, -1)
    village.skip(2 * TICKS_PER_DAY)
    assert not village.held("victim") and not minds.memories(village.world, "friend")
    assert village.held(alba) == [str(claim)]
    (memory,) = minds.memories(village.world, "victim")
    assert (memory.summary, memory.target_id) == ("Alba attacked me at the Square", alba)
    village.knowledge.erase("victim", claim)
    assert not minds.memories(village.world, "victim")
    assert withdrawn == [MemoryWithdrawnEvent("friend", claim.id), MemoryWithdrawnEvent("victim", claim.id)]


def test_an_erased_memory_comes_back_through_gossip(village):
    alba, claim = assault(village)
    village.knowledge.erase("victim", claim)
    assert village.ties.friendliness("victim", alba) == 0
    village.tells("friend", "victim", claim)
    assert village.knowledge.belief("victim", claim).source == "friend"
    assert minds.memories(village.world, "victim")
