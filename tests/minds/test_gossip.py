from collections import Counter
from random import Random
from statistics import mean

import pytest
from pytest import approx

from maid_server import minds, realm
from maid_server.minds import GossipComponent, GossipSpreadEvent, GossipSystem, OldNewsEvent, SocialFabricSystem
from maid_server.minds.spreading.topics import Topics
from maid_server.settings import MemorySettings, Settings
from tests.support.minds import Village

WOLVES = ("wolves", "howled_at", "the ford")


def test_news_travels_from_the_gate_to_the_tavern(chatty):
    guard, merchant = chatty.npcs("guard", "merchant", room="farm")
    (bartender,), alba = chatty.npcs("bartender", room="tavern"), chatty.player("Alba", "farm")
    chatty.npcs("bandit", room="farm", kind=realm.Kind.MONSTER)
    chatty.friends(guard, merchant)
    realm.sleep(chatty.world, chatty[merchant])
    realm.kill(chatty.world, chatty["bandit"], chatty[alba])
    realm.wake(chatty.world, chatty[merchant])
    claim = chatty.knowledge.claim(alba, "defeated", "bandit")
    chatty.world.tick(100)
    realm.teleport(chatty.world, chatty[merchant], "tavern")
    chatty.world.tick(100)
    assert [chatty.confidence(each, claim) for each in (guard, merchant, bartender)] == approx([1, 0.95, 0.475])
    assert minds.word(chatty.world, claim, bartender, alba) == "you defeated the bandit at the Farm"


def test_the_event_says_who_told_whom_and_how_faithfully(chatty):
    ann, bo = chatty.npcs("ann", "bo")
    spread, learned = chatty.record(GossipSpreadEvent), chatty.record(minds.KnowledgeLearnedEvent)
    claim = chatty.knows(ann, *WOLVES)
    chatty.world.tick(200)
    assert spread == [GossipSpreadEvent(ann, bo, "wolves", "howled_at", 0.5, 0.5, claim.id, "square")]
    assert [(e.npc_id, e.source_type, e.confidence) for e in learned] == [(ann, "observed", 1), (bo, "gossip", 0.5)]


@pytest.mark.parametrize(("friendliness", "distortion"), [(100, 0.05), (60, 0.2), (0, 0.5), (-100, 0.5)])
def test_ambient_distortion_follows_the_tellers_friendliness(village, friendliness, distortion):
    village.npcs("ann", "bo")
    village.ties.set("ann", "bo", friendliness)
    assert village.gossip.distortion("ann", "bo") == approx(distortion)


@pytest.mark.parametrize(("trust", "heard"), [(100, 0.9), (0, 0.7), (-100, 0.5)])
def test_directed_distortion_follows_the_hearers_trust(village, trust, heard):
    ann, bo = village.npcs("ann", "bo")
    village.ties.set(bo, ann, trust=trust)
    village.knows(ann, *WOLVES)
    gossip = village.world.resource(SocialFabricSystem).gossip
    assert gossip.share(ann, bo).after == approx(heard)
    assert gossip.share(ann, bo) is None


@pytest.mark.parametrize("barrier", ["dislikes", "is disliked", "asleep", "elsewhere", "secret", "taciturn", "none"])
def test_what_keeps_two_npcs_from_gossiping(chatty, barrier):
    ann, bo = chatty.npcs("ann", "bo")
    claim = chatty.knows(ann, *WOLVES, secret=barrier == "secret")
    chatty.ties.set(ann, bo, -20 if barrier == "dislikes" else -19)
    chatty.ties.set(bo, ann, -20 if barrier == "is disliked" else -19)
    chatty[ann].add(GossipComponent(0 if barrier == "taciturn" else 0.5))
    if barrier == "asleep":
        realm.sleep(chatty.world, chatty[bo])
    if barrier == "elsewhere":
        realm.move(chatty.world, chatty[bo], "north")
    chatty.world.tick(200)
    assert chatty.confidence(bo, claim) == (0.5 if barrier == "none" else 0)


def test_a_secret_told_in_confidence_stays_secret_unless_a_player_lets_it_out(village):
    ann, bo, cy = village.npcs("ann", "bo", "cy")
    claim = village.knows(ann, *WOLVES, secret=True)
    assert not minds.confides(village.world, ann, bo)
    village.ties.set(ann, bo, trust=60)
    assert minds.confides(village.world, ann, bo)
    minds.tell(village.world, ann, bo, claim)
    assert village.knowledge.belief(bo, claim).secret
    alba = village.player("Alba")
    minds.tell(village.world, ann, alba, claim)
    minds.tell(village.world, alba, cy, claim)
    assert not village.knowledge.belief(cy, claim).secret


def test_the_weightiest_news_comes_first_and_a_pair_then_cools_down(chatty):
    ann, _ = chatty.npcs("ann", "bo")
    chatty[ann].add(GossipComponent(1.0))
    for predicate in ("insulted", "defeated", "cheated"):
        chatty.knows(ann, "red", predicate, "blue")
    told = []
    chatty.world.events.subscribe(GossipSpreadEvent, lambda e: told.append((e.predicate, chatty.world.clock.tick)))
    chatty.world.tick(100)
    assert [predicate for predicate, _ in told] == ["defeated", "cheated", "insulted"]
    assert told[1][1] - told[0][1] >= 10 <= told[2][1] - told[1][1]


def test_a_chatterbox_tells_more_than_a_hermit(chatty):
    for room, tendency in (("square", 0.8), ("farm", 0.1)):
        teller, _ = chatty.crowd(2, room, room)
        chatty[teller].add(GossipComponent(tendency))
        for number in range(12):
            chatty.knows(teller, "hen", "laid", f"egg {number}")
    chatty.world.tick(200)
    assert len(chatty.held("square1")) == 12 > 2 * len(chatty.held("farm1"))


def test_a_doubter_asks_someone_who_would_not_have_volunteered(chatty):
    ann, hermit = chatty.npcs("ann", "hermit")
    for each in (ann, hermit):
        chatty[each].add(GossipComponent(0))
    claim = chatty.knows(ann, *WOLVES, 0.3, source_type="gossip", source_npc_id="pedlar")
    chatty.knows(hermit, *WOLVES)
    spread = chatty.record(GossipSpreadEvent)
    chatty.world.tick(50)
    assert [event.asked for event in spread] == [True]
    assert chatty.confidence(ann, claim) == approx(0.8 / 1.15)


def test_the_accused_answers_the_charge_at_once(chatty):
    ann, tobin = chatty.npcs("ann", "tobin")
    chatty[tobin].add(GossipComponent(0))
    chatty.knows(ann, tobin, "stole", "lantern")
    spread = chatty.record(GossipSpreadEvent)
    chatty.world.tick(50)
    assert [(event.sender_npc_id, event.confidence) for event in spread] == [(ann, 0.5), (tobin, -0.25)]


@pytest.mark.parametrize(("setting", "most"), [(0, 0), (2, 2), (None, 5)])
def test_the_budget_caps_tellings_in_a_tick(tmp_path, setting, most):
    settings = Settings(memory=MemorySettings(gossip_budget_per_tick=setting, gossip_cooldown_ticks=7))
    village = Village(tmp_path, settings=settings, gossip=True)
    for npc in village.crowd(500):
        village.knows(npc, npc, "owns", "a hat")
    ticks = Counter()
    village.world.events.subscribe(GossipSpreadEvent, lambda _: ticks.update([village.world.clock.tick]))
    village.world.tick(200)
    assert max(ticks.values(), default=0) == most
    assert village.gossip.cooldown_ticks == 7


def test_a_packs_own_gossip_system_takes_the_place_of_the_first(chatty):
    ann, bo = chatty.npcs("ann", "bo")
    chatty.knows(ann, *WOLVES)
    own = chatty.world.add_system(GossipSystem(chatty.world, exchanges_per_tick=0))
    chatty.world.tick(100)
    assert chatty.world.get_data("gossip_system") is own
    assert not chatty.held(bo)


def test_pairs_are_counted_without_the_estranged_or_sleepers(village):
    village.crowd(5)
    village.ties.set("npc0", "npc1", -50)
    village.ties.set("npc1", "npc0", -50)
    realm.sleep(village.world, village["npc4"])
    assert sum(village.gossip.count_pairs()) == 5


def test_old_news_is_chewed_over_only_for_a_player_and_changes_nothing(chatty):
    ann, bo = chatty.npcs("ann", "bo")
    claim = chatty.knows(ann, *WOLVES)
    chewed = chatty.record(OldNewsEvent)
    chatty.world.tick(300)
    assert not chewed
    chatty.player("Alba")
    chatty.world.tick(300)
    assert {event.claim_id for event in chewed} == {claim.id}
    assert chatty.confidence(bo, claim) == 0.5


def test_only_an_embellisher_changes_a_story_and_the_change_is_traceable(chatty):
    ann, bo = chatty.npcs("ann", "bo")
    chatty.npcs("tobin", "rival", room="farm")
    chatty[ann].add(GossipComponent(1.0, embellishment=1.0))
    chatty.ties.set(ann, "rival", -80)
    claim, lesser = chatty.knows(ann, "tobin", "robbed", "Old Wren"), chatty.knows(ann, *WOLVES)
    chatty.world.tick(300)
    heard, _ = chatty.knowledge.mind(bo).held()
    assert (heard.claim.subject, heard.claim.changed_by, heard.claim.changed_from) == ("rival", ann, claim.id)
    assert (heard.origin, heard.claim.happened) == (ann, False)
    assert chatty.held(ann) == [str(claim), str(lesser)]


def test_a_rival_is_blamed_for_one_deed_at_a_time(chatty):
    ann, bo = chatty.npcs("ann", "bo")
    chatty.npcs("tobin", "rival", room="farm")
    chatty[ann].add(GossipComponent(1.0, embellishment=1.0))
    chatty.ties.set(ann, "rival", -80)
    for victim in ("Old Wren", "Young Wren", "Tall Wren"):
        chatty.knows(ann, "tobin", "robbed", victim)
    chatty.world.tick(900)
    assert sorted(each.claim.subject for each in chatty.knowledge.mind(bo).held()) == ["rival", "tobin", "tobin"]


def share_who_never_hear(folder, seed, size):
    """Maki and Thompson's rule: a teller who meets someone who has already heard stops telling."""
    village = Village(folder, seed=seed)
    npcs = village.crowd(size)
    claim = village.knows(npcs[0], *WOLVES)
    telling = {npcs[0]}

    def choose(teller, hearer):
        if teller.id not in telling:
            return None
        if hearer.holds(claim.id):
            telling.remove(teller.id)
            return None
        telling.add(hearer.id)
        return claim

    village.gossip.choose, village.gossip.distortion = choose, lambda teller, hearer: 0.0
    village.gossip.exchanges_per_tick = 100
    while telling:
        village.world.tick()
    return sum(village.confidence(each, claim) == 0 for each in npcs) / size


def test_a_pack_can_replace_the_pairs_the_chooser_and_the_distortion(chatty):
    ann, bo = chatty.npcs("ann")[0], chatty.npcs("bo", room="farm")[0]
    claim = chatty.knows(ann, *WOLVES)
    meetings = []
    chatty.gossip.pairs = lambda count: [(ann, bo)]
    chatty.gossip.choose = lambda teller, hearer: meetings.append(hearer.id) or claim
    chatty.gossip.distortion = lambda teller, hearer: 0.0
    chatty.world.tick(5)
    assert (meetings, chatty.confidence(bo, claim)) == ([bo] * 5, 1)


@pytest.mark.soak
def test_a_fifth_never_hear_as_maki_and_thompson_predict(tmp_path):
    share = mean(share_who_never_hear(tmp_path, seed, 1000) for seed in range(30))
    print(f"never heard: {share:.4f}")
    assert share == approx(0.203, abs=0.01)


def test_a_player_is_told_every_time_and_learns_once(village):
    (ann,), alba = village.npcs("ann"), village.player("Alba")
    claim = village.knows(ann, *WOLVES)
    told, learned = village.record(minds.PlayerToldEvent), village.record(minds.PlayerLearnedEvent)
    spread = village.record(GossipSpreadEvent)
    assert [minds.overhear(village.world, ann, alba, claim) for _ in range(2)] == [True, False]
    assert told == [minds.PlayerToldEvent(alba, ann, claim.id, True)] * 2
    assert (learned, spread) == ([minds.PlayerLearnedEvent(alba, claim.id)], [])


def test_the_quick_tests_for_news_agree_with_a_real_telling(village):
    chance, knowledge = Random(1), village.knowledge
    people = village.crowd(8)
    topics = Topics(knowledge)
    for story in range(40):
        claim = knowledge.claim(f"stranger {story}", "cheated", "somebody")
        for witness in chance.sample(people, 4):
            knowledge.witness(witness, claim, chance.choice([1, 0.7, 0.3, -0.6]))
        for _ in range(40):
            teller, hearer = chance.sample(people, 2)
            distortion = chance.choice([0.05, 0.3, 0.5])
            offered = topics.first_news(knowledge.mind(teller), knowledge.mind(hearer), [claim], 1 - distortion)
            assert knowledge.propagate(minds.GossipPacket(teller, hearer, claim, distortion)) == (offered is claim)
