from pytest import approx

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from maid_server.minds import ConceptEvent, Stance
from maid_server.realm import Kind


def raid(village, cow):
    world, ogre = village.world, village["ogre"]
    village.npcs(cow, room="farm", kind=Kind.ANIMAL)
    realm.teleport(world, ogre, "farm")
    realm.attack(world, ogre, village[cow])
    realm.kill(world, village[cow], ogre)
    world.tick(5)
    realm.teleport(world, ogre, "tavern")
    return village.knowledge.claim("ogre", "raided", "farm")


def farm(village):
    village.npcs("ogre", room="tavern", kind=Kind.MONSTER)
    return village.npcs("farmer", room="farm")[0]


def test_the_farmer_reports_one_attack_not_its_parts(chatty):
    farmer, (ann,) = farm(chatty), chatty.npcs("ann")
    attack = raid(chatty, "cow#1")
    realm.teleport(chatty.world, chatty[farmer], "square")
    chatty.world.tick(300)
    assert chatty.held(ann) == ["ogre raided farm"]
    parts = [chatty.knowledge.claims.get(link).predicate for link in attack.links]
    assert sorted(parts) == ["arrived", "attacked", "defeated", "departed"]


def test_two_witnesses_of_one_attack_corroborate(village):
    farmer, (wife,), (ann,) = farm(village), village.npcs("wife", room="farm"), village.npcs("ann")
    attack = raid(village, "cow#1")
    for witness in (farmer, wife):
        village.tells(witness, ann, attack)
    assert village.confidence(ann, attack) == approx(0.8)


def test_a_remembered_attack_and_a_new_one_make_a_pattern_that_outlives_them(village):
    farmer, events = farm(village), village.record(ConceptEvent)
    first = raid(village, "cow#1")
    village.skip(4 * TICKS_PER_DAY)
    assert first in [memory.claim for memory in village.knowledge.mind(farmer).remembered()]
    second = raid(village, "cow#2")
    pattern = village.knowledge.claim("ogre", "keeps_raiding", "farm")
    assert pattern.grounds == (first.id, second.id)
    village.skip(4 * TICKS_PER_DAY)
    assert village.confidence(farmer, pattern) == approx(0.9)
    village.skip(3 * TICKS_PER_DAY)
    assert [event.stance for event in events if event.concept == "pattern"] == ["accepted", "forgotten"]


def test_a_crowd_reasoning_from_one_farmers_word_adds_nothing_to_it(village):
    farmer, friends = farm(village), village.crowd(5)
    village.friends(farmer, *friends)
    for cow in ("cow#1", "cow#2"):
        attack = raid(village, cow)
        for friend in friends:
            village.tells(farmer, friend, attack)
        village.skip(2000)
    pattern = village.knowledge.claim("ogre", "keeps_raiding", "farm")
    assert not any(village.tells(a, b, pattern) for a in friends for b in friends)
    assert [village.confidence(each, pattern) for each in friends] == approx([0.9] * 5)


def test_a_pattern_can_rest_on_lies_and_falls_with_them(village):
    farm(village)
    (ann,), alba, events = village.npcs("ann"), village.player("Alba"), village.record(ConceptEvent)
    village.skip(3000)
    for tick in (500, 2500):
        lie = village.knowledge.claim("ogre", "raided", "farm", tick=tick)
        minds.declare(village.world, alba, ann, lie)
    pattern = village.knowledge.claim("ogre", "keeps_raiding", "farm")
    assert village.confidence(ann, pattern) == approx(0.7)
    minds.declare(village.world, alba, ann, lie, true=False)
    assert village.knowledge.belief(ann, pattern).stance is Stance.REJECTED
    minds.declare(village.world, alba, ann, lie)
    assert [event.stance for event in events if event.concept == "pattern"][-1] == "accepted"


def test_a_monster_that_fights_a_player_has_raided_nothing(village):
    farmer, alba = farm(village), village.player("Alba", "farm")
    realm.teleport(village.world, village["ogre"], "farm")
    realm.attack(village.world, village["ogre"], village[alba])
    assert "ogre raided farm" not in village.held(farmer)


def test_a_player_who_saw_a_raid_is_sure_of_it_on_hearing_it_named_and_one_who_did_not_is_not(village):
    farmer, alba, bryn = farm(village), village.player("Alba", "farm"), village.player("Bryn")
    attack = raid(village, "cow#1")
    assert village.confidence(alba, attack) == 0
    for player in (alba, bryn):
        village.tells(farmer, player, attack)
    assert (village.confidence(alba, attack), village.confidence(bryn, attack)) == approx((1, 0.5))
