import re
from textwrap import dedent

import pytest

from maid_server import minds, realm
from maid_server.engine import to_ticks
from maid_server.realm import Kind
from tests.support.minds import Village
from tests.support.paths import shared


def lifetimes(village, npc):
    claims = (belief.claim for belief in village.knowledge.mind(npc).held())
    return {str(claim): (claim.expires - claim.tick) / to_ticks(60) for claim in claims}


def test_the_six_events_are_seen_with_their_lifetimes_in_minutes(village):
    world, (ann, bo) = village.world, village.npcs("ann", "bo")
    village.npcs("rat", kind=Kind.MONSTER)
    alba = village[village.player("Alba")]
    realm.take(world, alba, village["lantern"])
    realm.drop(world, alba, village["lantern"])
    realm.attack(world, alba, village["rat"])
    realm.kill(world, village["rat"], alba)
    realm.kill(world, village[bo])
    realm.teleport(world, alba, "farm")
    assert lifetimes(village, ann) == {
        "player:alba arrived": 15,
        "player:alba picked_up lantern": 30,
        "player:alba dropped lantern": 30,
        "player:alba attacked rat": 60,
        "player:alba defeated rat": 120,
        "bo died": 120,
        "player:alba departed square": 15,
    }
    assert {belief.confidence for belief in village.knowledge.mind(ann).held()} == {1}


def test_theft_gifts_trade_and_rescue_are_seen(village):
    ann, bo, cy = village.npcs("ann", "bo", "cy")
    for event in (
        realm.TheftEvent(bo, cy, "square", "lantern", 0, True, (ann,)),
        realm.GiftEvent(bo, cy, "square", None, 3),
        realm.TradeEvent(bo, cy, "square", "lantern", 3),
        realm.RescueEvent(bo, ann, cy, "square"),
    ):
        village.world.events.emit(event)
    said = [minds.word(village.world, b.claim, ann, place=False) for b in village.knowledge.mind(ann).held()]
    assert said == [
        "Bo stole a tin lantern from Cy",
        "Bo gave some coins to Cy",
        "Cy traded with Bo",
        "Bo rescued me from Cy",
    ]
    assert "bo stole lantern" not in village.held(cy)


def test_a_neighbours_routine_is_no_news_but_a_strangers_is(village):
    (ann,) = village.npcs("ann", room="tavern")
    for body in (*village.npcs("bo"), *village.npcs("pedlar", kind=Kind.STRANGER)):
        realm.move(village.world, village[body], "north")
    assert village.held(ann) == ["pedlar arrived"]


def test_sleepers_see_nothing_and_invisible_builders_make_no_news(village):
    ann, bo = village.npcs("ann", "bo")
    realm.sleep(village.world, village[ann])
    village.player("Alba")
    builder = village[village.player("Bea", "farm")]
    builder.add_tag(realm.INVISIBLE)
    realm.move(village.world, builder, "west")
    assert (village.held(ann), village.held(bo)) == ([], ["player:alba arrived"])


def test_a_few_in_a_crowd_notice_trivia_and_a_repeat_replaces_it(village):
    crowd, alba = village.crowd(30), village[village.player("Alba")]
    for direction in ["north", "south"] * 100:
        realm.move(village.world, alba, direction)
    assert sorted(len(village.held(each)) for each in crowd) == [0] * 27 + [2] * 3
    assert len(village.knowledge.claims) == 2
    assert sum(entity_id.startswith("@claims") for entity_id in village.world.entities) <= 2


def test_only_the_last_of_a_quick_run_of_routine_is_recorded_and_at_its_own_time(village):
    (ann,), (bo,) = village.npcs("ann"), village.npcs("bo", room="tavern")
    alba = village[village.player("Alba")]
    village.world.tick(10)
    for direction in ("north", "south", "north"):
        realm.move(village.world, alba, direction)
    assert village.held(bo) == []
    village.world.tick(to_ticks(30))
    (arrival,) = village.knowledge.mind(bo).held(lambda claim: claim.predicate == "arrived")
    assert (arrival.claim.place, arrival.claim.tick, arrival.source) == ("tavern", 10, bo)
    assert "player:alba arrived" not in village.held(ann)


def test_all_of_a_great_crowd_see_a_killing_and_hold_one_claim(village):
    killer, victim, *crowd = village.crowd(700)
    realm.kill(village.world, village[victim], village[killer])
    village.world.tick(2)
    assert village.knowledge.claims.holders(village.knowledge.claim(killer, "defeated", victim)) == [killer, *crowd]


def test_an_arrival_is_forgotten_after_fifteen_minutes(village):
    (ann,) = village.npcs("ann")
    village.player("Alba")
    village.world.clock.tick += to_ticks(900) - 1
    assert village.knowledge.expire_stale() == 0
    village.world.clock.tick += 1
    assert village.knowledge.expire_stale() == 1
    assert not village.held(ann) and not len(village.knowledge.claims)


def test_to_strike_back_at_the_violent_is_no_crime(village):
    thug, victim, guard = (village[each] for each in village.npcs("thug", "victim", "guard"))
    realm.attack(village.world, thug, victim)
    realm.attack(village.world, guard, thug)
    notoriety = village.world.resource(minds.Notoriety)
    assert notoriety.of("thug").infamy > 0 == notoriety.of("guard").infamy


@pytest.fixture
def guide():
    return next(shared("seeds").glob("000_*")).read_text()


def test_the_gossip_guides_entry_can_be_added_as_written(village, guide):
    entry = eval(re.search(r"^KnowledgeEntry\(.*?^\)", guide, re.M | re.S)[0], vars(minds).copy())
    village.npcs(entry.source_npc_id)
    assert village.knowledge.add(entry.source_npc_id, entry).confidence == 1
    assert lifetimes(village, "bartender") == {"warrior_player attacked goblin_chief": 60}


def test_the_gossip_guides_events_have_their_fields_in_order(guide):
    declared = re.findall(r"^class (\w+)\(Event\):\n((?:    .*\n)+)", guide, re.M)
    assert len(declared) == 2
    for name, body in declared:
        fields = [line.partition(":")[0] for line in dedent(body).splitlines()]
        event = getattr(minds, name)(*fields)
        assert [getattr(event, field) for field in fields] == fields


def test_the_gossip_guides_parameters_have_their_defaults(chatty, guide):
    defaults = re.findall(r"^(\w+_ticks?)\t(\d+)\t", guide, re.M)
    assert len(defaults) == 4
    assert [str(getattr(chatty.gossip, name)) for name, _ in defaults] == [value for _, value in defaults]


def test_the_gossip_guides_archetypes_load(tmp_path, guide):
    archetypes = re.search(r"^archetypes:.*?(?=^Note)", guide, re.M | re.S)[0]
    village = Village(tmp_path, archetypes + "npcs: [{npc_id: eremite, name: Eremite, room: farm, archetype: hermit}]")
    assert village["eremite"].peek(minds.GossipComponent).gossip_tendency == 0.1


def test_a_player_keeps_only_the_newest_trivia(village):
    alba = village.player("Alba")
    for pedlar in village.npcs(*(f"pedlar#{number}" for number in range(150)), room="farm", kind=Kind.STRANGER):
        realm.move(village.world, village[pedlar], "west")
    assert village.held(alba) == [f"pedlar#{number} arrived" for number in range(50, 150)]
