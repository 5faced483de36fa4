"""The rules of belief, with the values that they must give."""

import itertools

import pytest
from pytest import approx

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.minds import KnowledgeEntry, Stance
from maid_server.settings import MemorySettings, Settings
from tests.support.minds import Village

FIREBALL = ("wizard", "cast_fireball_at", "dragon")


def test_a_story_fades_with_each_hop_and_the_last_keeps_it_to_themselves(village):
    chain = village.crowd(7)
    village.friends(*chain[:2])
    claim = village.knows(chain[0], *FIREBALL)
    assert [village.tells(a, b, claim) for a, b in itertools.pairwise(chain)] == [True] * 5 + [False]
    assert [village.confidence(each, claim) for each in chain] == approx(
        [1, 0.95, 0.475, 0.2375, 0.119, 0.059, 0], abs=0.0005
    )


def test_two_strangers_who_each_saw_it_corroborate(village):
    ann, bo, cy, di = village.npcs("ann", "bo", "cy", "di")
    village.friends(cy, di)
    for witness in (ann, bo):
        claim = village.knows(witness, *FIREBALL)
        village.tells(witness, cy, claim)
    village.tells(cy, di, claim)
    assert village.confidence(cy, claim) == approx(0.8)
    assert village.confidence(di, claim) == approx(0.76)


def test_a_rumour_that_comes_back_adds_no_confidence(village):
    ann, bo, cy = village.npcs("ann", "bo", "cy")
    village.friends(ann, bo, cy)
    claim = village.knows(ann, *FIREBALL)
    village.tells(ann, bo, claim)
    village.tells(bo, cy, claim)
    assert not village.tells(cy, bo, claim)
    assert not village.tells(cy, ann, claim)
    assert village.confidence(bo, claim) == approx(0.95)


def test_one_for_and_one_against_cancel(village):
    ann, bo, cy = village.npcs("ann", "bo", "cy")
    for teller, weight in ((ann, 1), (bo, -1)):
        claim = village.knows(teller, *FIREBALL, weight)
        village.tells(teller, cy, claim)
    assert village.confidence(cy, claim) == approx(0)


def test_an_eyewitness_is_worn_down_by_independent_denials(village):
    witness, *deniers = village.crowd(7)
    claim = village.knows(witness, *FIREBALL)
    found = []
    for denier in deniers:
        village.knows(denier, *FIREBALL, -1)
        village.tells(denier, witness, claim)
        found.append(village.confidence(witness, claim))
    assert found == approx([0.97, 0.91, 0.76, 0.42, -0.10, -0.57], abs=0.005)


def test_a_band_of_players_counts_as_one(village):
    (witness,) = village.npcs("ann")
    claim = village.knows(witness, *FIREBALL)
    for name in "ABCDE":
        minds.declare(village.world, village.player(name), witness, claim, true=False)
    assert 0.94 <= village.confidence(witness, claim) < 1


def test_fifty_friends_cannot_talk_two_weak_reports_up_and_fall_silent(village):
    friends = village.crowd(50)
    village.friends(*friends)
    for source in ("pedlar", "drover"):
        claim = village.knows(friends[0], *FIREBALL, 0.3, source_type="gossip", source_npc_id=source)
    rounds = [sum(village.tells(a, b, claim) for a in friends for b in friends) for _ in range(3)]
    assert rounds[0] and not rounds[-1]
    assert 0.55 < max(village.confidence(each, claim) for each in friends) <= 0.551


def test_a_recanting_replaces_what_was_said(village):
    (ann,), alba = village.npcs("ann"), village.player("Alba")
    claim = village.knowledge.claim(*FIREBALL)
    assert minds.declare(village.world, alba, ann, claim).after == approx(0.7)
    assert minds.declare(village.world, alba, ann, claim, true=False).after == approx(-0.7)


def test_saying_it_a_hundred_times_is_saying_it_once(village):
    (ann, _), alba = village.npcs("ann", "bo", room="tavern"), village.player("Alba")
    claim = village.knowledge.claim(alba, "rescued", "bo")
    told = [minds.declare(village.world, alba, ann, claim) for _ in range(100)]
    assert sum(each.news for each in told) == 1
    assert told[-1].after == approx(0.7)


def cry_wolf(village, crier, hearer):
    claim = village.knowledge.claim("wolf", "spotted_near", "farm", hearer=hearer)
    return claim, minds.declare(village.world, crier, hearer, claim).after


def go_and_look(village, npc, claim):
    realm.teleport(village.world, village[npc], claim.place)
    findings = minds.investigate(village.world, village[npc], claim)
    realm.teleport(village.world, village[npc], "square")
    return findings


def test_the_boy_who_cried_wolf_is_not_believed_but_another_is(village):
    (ann,), boy = village.npcs("ann"), village.player("Boy")
    heard = []
    for _ in range(3):
        claim, confidence = cry_wolf(village, boy, ann)
        heard.append(confidence)
        assert [finding.supports for finding in go_and_look(village, ann, claim)] == [False]
    village.npcs("wolf", room="farm", kind=realm.Kind.MONSTER)
    claim, confidence = cry_wolf(village, boy, ann)
    assert [*heard, confidence] == approx([0.7, 0.35, 0.233, 0.175], abs=0.0005)
    assert cry_wolf(village, village.player("Girl"), ann) == (claim, approx(0.7))
    assert [finding.what for finding in go_and_look(village, ann, claim)] == ["fresh tracks"]


def test_credibility_mends_in_about_a_week_but_not_while_the_liar_is_away(village):
    (ann,), boy = village.npcs("ann"), village.player("Boy")
    go_and_look(village, ann, cry_wolf(village, boy, ann)[0])
    mind = village.knowledge.mind(ann)
    realm.depart(village.world, village[boy])
    for _ in range(10):
        village.skip(TICKS_PER_DAY)
    assert mind.credibility(boy) == 0.5
    realm.arrive(village.world, village[boy])
    for _ in range(3):
        village.skip(TICKS_PER_DAY)
    assert 0.5 < mind.credibility(boy) < 1
    for _ in range(5):
        village.skip(TICKS_PER_DAY)
    assert not mind.verdicts


def test_changing_side_clears_no_wrong(village):
    (ann,), boy = village.npcs("ann"), village.player("Boy")
    claim, _ = cry_wolf(village, boy, ann)
    go_and_look(village, ann, claim)
    minds.declare(village.world, boy, ann, claim, true=False)
    assert village.knowledge.mind(ann).credibility(boy) == 0.5


def test_a_verdict_is_redone_when_the_listener_learns_better_and_spares_those_who_passed_it_on(village):
    ann, bo, cy, go_between, judge = village.npcs("ann", "bo", "cy", "di", "ed")
    village.friends(ann, bo, cy, go_between, judge)
    claim = village.knows(ann, *FIREBALL, 0.7)
    village.tells(ann, go_between, claim)
    village.tells(go_between, judge, claim)
    for denier in (bo, cy):
        village.tells(denier, judge, village.knows(denier, *FIREBALL, -1))
    mind = village.knowledge.mind(judge)
    assert (mind.credibility(ann), mind.credibility(go_between), mind.credibility(bo)) == (0.5, 1, 1)
    village.knowledge.witness(judge, claim)
    assert (mind.credibility(ann), mind.credibility(bo)) == (1, 0.5)


def test_being_found_out_weakens_a_liars_other_stories(village):
    (ann,), boy = village.npcs("ann"), village.player("Boy")
    other = village.knowledge.claim(*FIREBALL)
    minds.declare(village.world, boy, ann, other)
    go_and_look(village, ann, cry_wolf(village, boy, ann)[0])
    assert village.confidence(ann, other) == approx(0.35)


def test_two_killers_of_one_victim_count_against_each_other_and_that_is_never_told(village):
    ann, bo, cy, di = village.npcs("ann", "bo", "cy", "di")
    village.npcs("victim", "red", "blue", room="farm")
    red, blue = village.knows(ann, "red", "defeated", "victim"), village.knows(bo, "blue", "defeated", "victim")
    village.friends(ann, cy)
    village.tells(ann, cy, red)
    village.tells(bo, cy, blue)
    assert village.confidence(cy, red) == approx(0.45 / 0.525) == -village.confidence(cy, blue)
    assert not village.tells(cy, di, blue)
    village.knowledge.erase(cy, red)
    assert village.confidence(cy, blue) == approx(0.5)


def test_an_alibi_counts_against_the_charge(village):
    (ann, bo, _), alba = village.npcs("ann", "bo", "tobin", room="tavern"), village.player("Alba")
    charge = village.knowledge.claim("tobin", "stole", "lantern", place="square", tick=0)
    minds.declare(village.world, alba, ann, charge)
    village.tells(bo, ann, village.knows(bo, "tobin", "was_at", "tavern"))
    assert village.knowledge.belief(ann, charge).stance is Stance.REJECTED
    assert village.knowledge.mind(ann).credibility(alba) == 0.5


@pytest.mark.parametrize(
    ("hearer", "denies"), [("present", True), ("victim", True), ("absent", False), ("sleeper", False)]
)
def test_someone_who_was_there_or_is_the_victim_denies_a_false_claim(village, hearer, denies):
    village.npcs("present", "sleeper", room="farm")
    village.npcs("victim", "absent", "tobin")
    realm.sleep(village.world, village["sleeper"])
    village.skip(200)
    realm.wake(village.world, village["sleeper"])
    realm.teleport(village.world, village["present"], "square")
    alba = village.player("Alba")
    lie = village.knowledge.claim("tobin", "attacked", "victim", place="farm", tick=100)
    told = minds.declare(village.world, alba, hearer, lie)
    assert village.knowledge.belief(hearer, lie).first_hand(hearer) == (-1 if denies else None)
    assert told.retort == denies


@pytest.mark.parametrize("guilty", [True, False])
def test_the_accused_denies_it_guilty_or_not(village, guilty):
    tobin, ann, bo = village.npcs("tobin", "ann", "bo")
    claim = village.knows(ann, tobin, "stole", "lantern", true=guilty)
    if guilty:
        village.knowledge.witness(tobin, claim)
        assert not village.tells(tobin, bo, claim)
    assert minds.tell(village.world, ann, tobin, claim).retort
    assert village.tells(tobin, bo, claim)
    assert village.confidence(bo, claim) == approx(-0.25)
    assert village.knowledge.belief(tobin, claim).first_hand(tobin) == (1 if guilty else -1)
    assert minds.professed(village.world, tobin, village.knowledge.belief(tobin, claim)) == -0.5


def test_a_belief_keeps_eight_origins_and_a_newcomer_loses_ties(village):
    hearer, friend, *strangers = village.crowd(12)
    village.friends(hearer, friend)
    claim = village.knows(hearer, *FIREBALL, 0.2)
    news = [village.tells(each, hearer, village.knows(each, *FIREBALL)) for each in (*strangers, friend)]
    assert news == [True] * 7 + [False] * 3 + [True]
    kept = {origin.id for origin in village.knowledge.belief(hearer, claim).origins}
    assert len(kept) == 8 and {hearer, friend} <= kept


def test_trivia_cannot_push_out_a_murder_and_a_players_mind_never_fills(tmp_path):
    village = Village(tmp_path, settings=Settings(memory=MemorySettings(beliefs_per_mind=5)))
    (ann,), alba = village.npcs("ann"), village.player("Alba")
    murder = village.knows(ann, "red", "defeated", "blue")
    for number in range(20):
        for holder in (ann, alba):
            village.knowledge.add(holder, KnowledgeEntry("hen", "laid", f"egg {number}"))
    assert village.held(ann) == [str(murder), *(f"hen laid egg {number}" for number in range(16, 20))]
    assert len(village.held(alba)) == 20


def test_a_copy_reaches_the_same_result_and_changes_nothing(village):
    ann, bo = village.npcs("ann", "bo")
    village.npcs("victim", room="farm")
    village.tells(bo, ann, village.knows(bo, "red", "defeated", "victim"))
    planted = village.knowledge.claim("blue", "defeated", "victim")
    saved = village[ann].peek(minds.MindComponent).saved
    before, claims = saved.to_saved(), len(village.knowledge.claims)
    trial = village.knowledge.mind(ann).copy()
    trial.witness(planted, 0.7, 0)
    predicted = trial.belief(planted.id).confidence
    assert (saved.to_saved(), len(village.knowledge.claims)) == (before, claims)
    assert village.knowledge.witness(ann, planted, 0.7).confidence == predicted == approx(0.2 / 0.65)


def test_a_rejected_idea_makes_the_host_doubt_its_own_eyes(village):
    (ann,) = village.npcs("ann")
    seen, planted = village.knows(ann, *FIREBALL), village.knows(ann, "moon", "is_made_of", "cheese", 0.7)
    village.knowledge.mark_idea(ann, planted)
    assert village.knowledge.belief(ann, planted).idea
    assert village.confidence(ann, seen) == 0.5


def test_a_sustained_belief_holds_against_denial_and_a_complex_one_carries_less(village):
    ann, bo, cy = village.npcs("ann", "bo", "cy")
    claim = village.knows(bo, *FIREBALL, -1)
    village.knowledge.witness(ann, claim, 0.8, carry=0.9)
    village.knowledge.sustain(ann, claim)
    village.tells(bo, ann, claim)
    village.tells(ann, cy, claim)
    assert (village.confidence(ann, claim), village.confidence(cy, claim)) == approx((0.8, 0.36))
    village.knowledge.sustain(ann, claim, False)
    assert village.confidence(ann, claim) == approx(0.5)


def test_a_player_who_lies_does_not_think_the_less_of_an_honest_denier(village):
    (tobin,), alba = village.npcs("tobin"), village.player("Alba")
    assert minds.declare(village.world, alba, tobin, village.knowledge.claim(tobin, "stole", "lantern")).retort
    assert village.knowledge.mind(alba).credibility(tobin) == 1
