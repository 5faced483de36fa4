import pytest

from maid_server import autonomy, realm
from maid_server.autonomy import Action, DecisionTier, Goal, GoalCategory, GoalCondition, GoalsComponent
from maid_server.engine import Role
from tests.support.village import Village, block, npc

ACTIVE, NEARBY, BACKGROUND = DecisionTier


class Ponder(Action):
    """Never chosen. Scoring it moves a fake stopwatch on, and notes whose decision it was."""

    name = "ponder"

    def __init__(self, village, milliseconds, **by_npc):
        self.milliseconds, self.by_npc, self.now, self.asked = milliseconds, by_npc, 0.0, []
        village.system.stopwatch = lambda: self.now
        autonomy.add_action(village.world, self)

    def suits(self, nature):
        return True

    def appeal(self, brain):
        self.now += self.by_npc.get(brain.entity.id, self.milliseconds) / 1000
        self.asked.append(brain.entity.id)
        return -1


class Broken:
    def evaluate(self, world, npc_id):
        raise ValueError("no such thing")


def break_goal(npc):
    npc.get(GoalsComponent).active_goals.append(Goal(GoalCategory.CRAFT, "Fail.", conditions=[GoalCondition(Broken())]))


def test_tiers_follow_the_distance_to_a_player_who_can_be_seen():
    village = Village(*(npc(room + "er", room, "work") for room in ("forge", "green", "lane", "field")))
    alba = village.join("Alba", room="forge")

    def tiers():
        return [village.system.tier_of(brain) for brain in village.system.brains.of.values()]

    assert tiers() == [ACTIVE, NEARBY, NEARBY, BACKGROUND]
    assert autonomy.PERIODS == {ACTIVE: 1, NEARBY: 10, BACKGROUND: 60}
    alba.entity.add_tag(realm.INVISIBLE)
    assert tiers() == [BACKGROUND] * 4


def test_past_four_milliseconds_the_background_is_deferred_and_goes_first_next_tick():
    village = Village(npc("porter", "forge", "work", count=30))
    ponder, events = Ponder(village, 0.3), village.record(autonomy.TickBudgetExceededEvent)
    village.tick()
    assert events == [autonomy.TickBudgetExceededEvent(pytest.approx(4.2), 4.0, 16)]
    village["porter#1"].get(GoalsComponent)
    village.tick(2)
    assert ponder.asked == [f"porter#{number}" for number in (*range(1, 31), 1)]


def test_those_beside_a_player_go_first_and_on_to_five_milliseconds():
    village = Village(npc("far", "den", "work"), npc("porter", "forge", "work", count=30))
    village.join("Alba", room="forge")
    ponder = Ponder(village, 0.25)
    village.tick()
    assert 0.004 < ponder.now <= 0.005 + 1e-9
    assert "far" not in ponder.asked


def test_under_load_each_tier_is_served_within_its_period():
    crowds = [npc("far", "den", "work", count=300), npc("near", "green", "work", count=60), npc("by", "forge", count=5)]
    village = Village(*crowds)
    village.join("Alba", room="forge")
    Ponder(village, 0.5)
    village.tick(60)
    for tier, count in ((ACTIVE, 5), (NEARBY, 60), (BACKGROUND, 300)):
        assert village.system.delays[tier].total() >= count
        assert max(village.system.delays[tier]) <= autonomy.PERIODS[tier]


def test_three_decisions_over_two_milliseconds_demote_while_the_others_carry_on():
    village = Village(npc("slow", "forge", "work"), npc("ann", "forge", "work", "inn"))
    builder = village.join("Alba", Role.BUILDER, "forge")
    Ponder(village, 1.9, slow=2.1)
    village.tick(2)
    assert "Errors: 2  Demoted: False" in builder.do("debug_brain slow")
    village.tick()
    shown = builder.do("debug_brain slow")
    assert "Errors: 3  Demoted: True" in shown and "Tier: background" in shown and "took 2.1 ms" in shown
    village.tick(20)
    assert (village.room_of("ann"), village.brain("ann").failures) == ("inn", 0)


def test_a_predicate_that_raises_demotes_its_npc_until_it_is_mended(logs):
    village = Village(npc("ann", "forge", "work", "inn"))
    builder = village.join("Alba", Role.BUILDER)
    break_goal(village["ann"])
    village.tick(100)
    assert "Demoted: True\nLast error: ValueError('no such thing')" in builder.do("debug_brain ann")
    assert village.room_of("ann") == "inn"
    assert [entry["npc"] for entry in logs] == ["ann"]
    village["ann"].get(GoalsComponent).active_goals.clear()
    village.tick(10)
    assert "Errors: 0  Demoted: False" in builder.do("debug_brain ann")


def test_a_demotion_clears_after_ten_ticks_under_the_soft_ceiling():
    village = Village(npc("slow", "forge", "work"))
    ponder = Ponder(village, 0, slow=4.5)
    village.tick(3)
    ponder.by_npc.clear()
    village.tick(10)
    assert village.system.is_demoted(village.brain("slow"))
    village.tick()
    assert not village.system.is_demoted(village.brain("slow"))


def test_five_failing_npcs_trip_their_archetypes_breaker_for_a_minute():
    kinds = [{"archetype_id": "golem"}]
    village = Village(npc("golem", "forge", "work", archetype="golem", count=6), npc("ann", "inn"), archetypes=kinds)
    events = village.record(autonomy.ArchetypeCircuitBreakerEvent)
    for number in range(1, 6):
        break_goal(village[f"golem#{number}"])
    village.tick(3)
    assert events == [autonomy.ArchetypeCircuitBreakerEvent("golem", 5)]
    assert [village.system.is_demoted(village.brain(each)) for each in ("golem#6", "ann")] == [True, False]
    for number in range(1, 6):
        village[f"golem#{number}"].get(GoalsComponent).active_goals.clear()
    village["golem#6"].get(GoalsComponent)
    village.tick(60)
    assert village.brain("golem#6").decisions[-1].tick > 50
    village.tick(180)
    assert not any(map(village.system.is_demoted, village.system.brains.of.values()))


def a_working_day(watched, milliseconds):
    day = [block(6, 12, "craft", "forge"), block(12, 13, "eat", "inn"), block(13, 18, "work", "forge")]
    village = Village(npc("smith", "forge", schedule=day, count=12, recipes=["blade"], carries={"iron": 9}))
    deeds = [village.record(kind) for kind in (realm.CraftEvent, realm.MealEvent, autonomy.ActionCompletedEvent)]
    if watched:
        village.join("Alba", room="forge")
    Ponder(village, milliseconds)
    village.hours(6)
    return [len(each) for each in deeds]


def test_work_done_and_meals_eaten_do_not_depend_on_who_watches_or_on_the_budget():
    unwatched = a_working_day(False, 0)
    assert a_working_day(True, 0) == unwatched
    assert a_working_day(False, 1.9) == pytest.approx(unwatched, abs=1)


def test_the_dead_the_held_and_the_fixed_do_not_decide_until_they_are_back():
    people = npc("ann", "inn", "work", respawn_seconds=10), npc("bo", "inn", "work"), npc("cy", "inn", autonomous=False)
    village = Village(*people)
    realm.kill(village.world, village["ann"])
    realm.subdue(village.world, village["cy"], village["bo"], 40)
    village.tick(38)
    assert (village.system.decisions, village["cy"].has(GoalsComponent)) == (0, False)
    village.tick(5)
    assert village.did("ann") == village.did("bo") == ["work"]


def test_a_city_makes_its_first_decisions_while_it_loads():
    village = Village(npc("citizen", "forge", "work", count=2001))
    assert village.system.decisions == 2001
    village.tick(15)
    assert (len(village.actions), village.system.decisions) == (2001, 2001)


def test_a_deferred_npc_decides_in_the_next_tick_once_a_player_comes_upon_it():
    village = Village(npc("porter", "den", "work", count=300), npc("last", "field", "work"))
    alba, ponder = village.join("Alba", room="forge"), Ponder(village, 0.5)
    village.tick(2)
    assert "last" not in ponder.asked
    alba.go_to("field")
    village.tick()
    assert "last" in ponder.asked
