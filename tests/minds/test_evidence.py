from pytest import approx

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.minds import Stance


def test_a_corpse_is_one_origin_however_many_see_it(village):
    killer, victim = village.npcs("killer", "victim", room="farm")
    realm.kill(village.world, village[victim], village[killer])
    searchers, (ann,) = village.crowd(3, "farm"), village.npcs("ann")
    for searcher in searchers:
        finding, _ = minds.investigate(village.world, village[searcher])
        claim = finding.claim
        assert (str(claim), finding.what) == ("someone defeated victim", "the corpse of Victim")
        village.tells(searcher, ann, claim)
    assert village.confidence(searchers[0], claim) == 0.9
    assert village.knowledge.belief(ann, claim).evidence == ["the corpse of Victim"]
    assert village.confidence(ann, claim) == approx(0.45)


def test_a_search_too_late_or_in_the_wrong_place_says_nothing(village):
    ann, bo = village.npcs("ann", "bo")
    claim = village.knows(bo, "wolf", "spotted_near", "farm")
    village.tells(bo, ann, claim)
    assert minds.investigate(village.world, village[ann], claim) == []
    village.skip(TICKS_PER_DAY)
    realm.teleport(village.world, village[ann], "farm")
    assert minds.investigate(village.world, village[ann], claim) == []


def test_important_hearsay_from_one_origin_wants_a_look_until_it_has_had_one(village):
    ann, bo = village.npcs("ann", "bo")
    wanted = village.record(minds.LookWantedEvent)
    claim = village.knows(bo, "wolf", "spotted_near", "farm")
    village.tells(bo, ann, claim)
    village.tells(bo, ann, village.knows(bo, "red", "insulted", "blue", place="farm"))
    assert wanted == [minds.LookWantedEvent(ann, claim.id, "farm")]
    realm.teleport(village.world, village[ann], "farm")
    minds.investigate(village.world, village[ann], claim)
    assert len(wanted) == 1


def frame_up(village):
    (ann, tobin), alba = village.npcs("ann", "tobin"), village.player("Alba")
    charge = village.knowledge.claim(tobin, "stole", "lantern")
    minds.declare(village.world, alba, ann, charge)
    return ann, tobin, alba, charge


def test_planted_goods_tell_against_the_innocent(village):
    wanted = village.record(minds.LookWantedEvent)
    ann, tobin, _, charge = frame_up(village)
    realm.transfer(village.world, village["lantern"], village[tobin])
    assert wanted == [minds.LookWantedEvent(ann, charge.id, "square", tobin)]
    assert [each.what for each in minds.investigate(village.world, village[ann], charge)] == ["a tin lantern on Tobin"]
    assert village.confidence(ann, charge) > 0.95


def test_showing_the_goods_undoes_a_frame_up_and_the_liar_pays(village):
    ann, tobin, alba, charge = frame_up(village)
    notoriety, bea = village.world.resource(minds.Notoriety), village[village.player("Bea")]
    assert notoriety.of(tobin).infamy > 0 > village.ties.friendliness(ann, tobin)
    minds.show_evidence(village.world, bea, village[ann], village["lantern"])
    assert village.knowledge.belief(ann, charge).stance is Stance.REJECTED
    assert notoriety.of(tobin).infamy == 0 == village.ties.friendliness(ann, tobin)
    assert village.knowledge.mind(ann).credibility(alba) == 0.5
