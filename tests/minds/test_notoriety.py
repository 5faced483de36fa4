import pytest
from pytest import approx

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.realm import Kind


@pytest.fixture
def notoriety(village):
    return village.world.resource(minds.Notoriety)


def slay(village, hero, monster):
    village.npcs(monster, room="farm", kind=Kind.MONSTER)
    realm.kill(village.world, village[monster], village[hero])
    return village.knowledge.claim(hero, "defeated", monster)


def test_fame_grows_as_news_travels_and_a_contested_belief_earns_half(village, notoriety):
    alba, (ann,), (bo, cy) = village.player("Alba", "farm"), village.npcs("ann", room="farm"), village.npcs("bo", "cy")
    claim = slay(village, alba, "ogre")
    village.tells(ann, bo, claim)
    village.tells(bo, cy, claim)
    fame = 0.8 * (1 + 0.5 + 0.25 / 2)
    assert notoriety.of(alba) == approx((fame, 0))
    assert notoriety.said_of(alba) == [minds.Talk(claim, 3, approx(fame))]
    assert list(notoriety.changed) == [alba]


def test_an_unseen_deed_earns_nothing_and_a_boast_a_quarter(village, notoriety):
    alba, (ann,) = village.player("Alba", "farm"), village.npcs("ann")
    claim = slay(village, alba, "ogre")
    assert notoriety.of(alba) == (0, 0)
    minds.declare(village.world, alba, ann, claim)
    assert notoriety.of(alba).fame == approx(0.7 * 0.8 / 4)


def test_a_repeated_deed_earns_less_each_time(village, notoriety):
    alba, _ = village.player("Alba", "farm"), village.npcs("ann", room="farm")
    for number in range(3):
        slay(village, alba, f"rat#{number}")
    assert notoriety.of(alba).fame == approx(0.8 * (1 + 1 / 2 + 1 / 3))


def test_fame_lasts_when_the_news_expires(village, notoriety):
    alba, _ = village.player("Alba", "farm"), village.npcs("ann", room="farm")
    slay(village, alba, "ogre")
    village.skip(30 * TICKS_PER_DAY)
    assert (notoriety.of(alba).fame, notoriety.said_of(alba)) == (approx(0.8), [])


@pytest.mark.parametrize(("held", "undoing", "left"), [(0, "erase", 0), (1, "erase", 0.95), (1, "disprove", 0)])
def test_infamy_settles_after_a_day_but_disproof_takes_it_back(village, notoriety, held, undoing, left):
    alba, (ann,) = village.player("Alba", "farm"), village.npcs("ann")
    claim = village.knows(ann, alba, "defeated", "Old Wren")
    village.skip(held * TICKS_PER_DAY)
    if undoing == "erase":
        village.knowledge.erase(ann, claim)
    else:
        village.knowledge.witness(ann, claim, -1)
    assert notoriety.of(alba).infamy == approx(left)
