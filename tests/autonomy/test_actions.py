import pytest

from maid_server import autonomy, minds, realm
from maid_server.autonomy import NeedCategory
from maid_server.engine import TICKS_PER_HOUR, Refusal
from tests.support.village import Village, npc

HUNGRY = {"survival": {"value": 0.2, "decay_rate": 0}}


def templates(village, holder):
    return sorted(item.peek(realm.ItemComponent).template for item in realm.things_in(village.world, village[holder]))


def test_work_earns_a_wage_each_hour_until_the_purse_is_full():
    village = Village(npc("ann", "forge", "work", wage=3), npc("bo", "forge", "work"))
    realm.earn(village["bo"], 39)
    village.hours(3.1)
    assert [realm.coins_of(village[each]) for each in ("ann", "bo")] == [9, 40]


@pytest.mark.parametrize(("room", "table", "meal"), [("lane", "inn", "a hot meal"), ("forge", "forge", "a plain meal")])
def test_the_hungry_pay_for_a_meal_at_the_inn_or_at_home_and_go_back_to_work(room, table, meal):
    village = Village(npc("ann", room, "work", home="forge", coins=5, needs=HUNGRY))
    meals = village.record(realm.MealEvent)
    village.hours(0.6)
    assert meals == [realm.MealEvent("ann", table, meal, 1)]
    assert (realm.coins_of(village["ann"]), village.room_of("ann")) == (4, room)
    assert village.need("ann", NeedCategory.SURVIVAL).value == pytest.approx(0.8)


def test_the_rich_spend_more_and_the_penniless_are_helped_out():
    village = Village(npc("rich", "inn", "eat"), npc("poor", "loft", "sleep", coins=5))
    realm.earn(village["rich"], 240)
    realm.spend(village["poor"], 5)
    village.hours(1.1)
    assert [realm.coins_of(village[each]) for each in ("rich", "poor")] == [229, 1]


def test_a_smith_uses_up_iron_stocks_the_shop_and_then_finds_other_work():
    village = Village(npc("smith", "forge", "craft", recipes=["blade"], carries={"iron": 2}, shop={}))
    requests = village.record(autonomy.NPCCraftRequestEvent)
    village.hours(2.1)
    assert templates(village, "smith") == ["blade", "blade"]
    assert len(realm.wares_of(village.world, village["smith"])) == len(requests) == 2
    assert [reason for _, reason in village.brain("smith").decisions[-1].ruled_out] == ["it lacks a bar of iron"]


def test_a_smith_with_no_iron_buys_some():
    keeper = npc("keeper", "inn", "trade", shop={"wares": {"iron": 1}})
    village = Village(npc("smith", "forge", "craft", recipes=["blade"], coins=5), keeper)
    village.hours(1.3)
    assert templates(village, "smith") == ["blade"]
    assert realm.coins_of(village["keeper"]) >= 3


def test_a_customer_goes_to_market_but_leaves_the_last_of_a_thing():
    keeper = npc("keeper", "inn", "trade", shop={"wares": {"blade": 2}})
    village = Village(npc("buyer", "forge", "train", coins=20, count=2), keeper)
    trades = village.record(realm.TradeEvent)
    village.hours(1)
    assert [(trade.seller_id, trade.coins) for trade in trades] == [("keeper", 6)]
    assert templates(village, "keeper") == ["blade"]


def test_the_greedy_pocket_a_trifle_but_not_what_a_player_dropped():
    village = Village(npc("ann", "field", "socialize", tags=["greedy"]), npc("bo", "inn", "socialize", tags=["greedy"]))
    realm.make_item(village.world, "blade", village["inn"])
    picked = village.record(autonomy.NPCPickedUpItemEvent)
    village.tick(5)
    assert picked == [autonomy.NPCPickedUpItemEvent("ann", "herb")]
    assert (templates(village, "ann"), templates(village, "bo")) == (["herb"], [])


def test_only_the_light_fingered_steal_and_seldom():
    people = npc("sly", "inn", "socialize", tags=["light_fingered"]), npc("ann", "inn", "socialize", coins=9, count=2)
    village = Village(*people)
    thefts = village.record(realm.TheftEvent)
    village.hours(5)
    assert [theft.thief_id for theft in thefts] == ["sly"]


def test_the_curious_peer_round_a_closed_door_and_shut_it():
    village = Village(npc("ann", "inn", "socialize", tags=["curious"]))
    doors = village.record(realm.DoorEvent)
    village.until(lambda: len(doors) == 2)
    assert [door.verb for door in doors] == ["open", "close"]


def test_rivals_who_meet_have_words_which_sour_things():
    feud = [{"from": "ann", "to": "bo", "friendliness": -50}]
    village = Village(npc("ann", "inn", "socialize"), npc("bo", "inn", "work"), relationships=feud)
    meetings, completed = (
        village.record(autonomy.NPCSocialInteractionEvent),
        village.record(autonomy.NPCGoalCompletedEvent),
    )
    village.tick(40)
    assert meetings == [autonomy.NPCSocialInteractionEvent("ann", "bo", "confront")]
    assert [event.description for event in completed] == ["Confront rival bo."]
    assert village.world.resource(minds.Relationships).friendliness("bo", "ann") < 0


def test_one_who_is_sent_to_gossip_gets_up_walks_tells_and_goes_back_to_bed():
    news = [{"npc": "ann", "subject": "wolves", "predicate": "spotted_near", "object": "the ford"}]
    village = Village(npc("ann", "forge", "sleep"), npc("bo", "inn", "work"), knowledge=news)
    village.tick(5)
    told = village.record(minds.GossipSpreadEvent)
    autonomy.send(village.world, village["ann"], "gossip", "inn")
    village.hours(0.5)
    assert village.did("ann") == ["sleep", "gossip", "sleep"]
    assert [(event.receiver_npc_id, event.confidence) for event in told if event.directed] == [
        ("bo", pytest.approx(0.7))
    ]


def test_one_who_is_sent_stays_as_long_as_asked():
    village = Village(npc("ann", "forge", "work"))
    autonomy.send(village.world, village["ann"], "move_to", "inn", stay_minutes=30)
    village.tick(310)
    assert village.room_of("ann") == "inn"
    village.tick(30)
    assert village.room_of("ann") == "forge"


def test_one_who_is_sent_after_someone_follows_them():
    village = Village(npc("ann", "forge", "work"), npc("bo", "lane", "work", "den"))
    fights = village.record(realm.CombatStartEvent)
    autonomy.send(village.world, village["ann"], "attack", target_id="bo")
    assert village.until(lambda: fights, 60) == [realm.CombatStartEvent("ann", "bo", "den")]


@pytest.mark.parametrize(
    ("who", "action", "room", "message"),
    [
        ("ann", "gosip", None, "Did you mean 'gossip'"),
        ("ann", "rest", "moon", "no room"),
        ("cy", "rest", None, "nowhere"),
    ],
)
def test_an_impossible_mission_is_refused_with_the_cause(who, action, room, message):
    village = Village(npc("ann", "forge"), npc("cy", "inn", autonomous=False))
    with pytest.raises(Refusal, match=message):
        autonomy.send(village.world, village[who], action, room)


def test_any_action_can_be_sent_for_with_any_target_and_the_mission_ends():
    village = Village(npc("ann", "inn", "work", health=9999, coins=50), npc("bo", "inn", autonomous=False, damage=0))
    failures = village.record(autonomy.ActionFailedEvent)
    for action in village.world.resource(autonomy.UtilityScorer).actions:
        for target in (None, "bo", "herb", "lane"):
            autonomy.send(village.world, village["ann"], action, target_id=target, stay_minutes=1, hours=0.05)
            village.tick(50)
            realm.break_off(village.world, village["ann"])
    village.tick(2 * TICKS_PER_HOUR)
    assert [failure for failure in failures if "Error" in failure.reason] == []
    assert not village["ann"].has(autonomy.MissionsComponent)
    assert village.system.errors == {}
