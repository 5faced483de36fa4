from uuid import uuid4

import pytest

from maid_server import autonomy, minds, realm
from maid_server.autonomy import (
    Goal,
    GoalCategory,
    GoalCondition,
    GoalGenerator,
    GoalLifecycleManager,
    GoalsComponent,
    LocationPredicate,
    NeedCategory,
)
from maid_server.engine import TICKS_PER_HOUR, Entity
from tests.support.village import Village, npc

ACQUIRE, CRAFT, SOCIAL, PROTECT, EXPLORE, REVENGE, AMBITION, DUTY = GoalCategory
SURVIVAL, ECONOMIC, PURPOSE, COMFORT = NeedCategory


def wish(priority, **fields):
    return Goal(CRAFT, f"Wish {priority}.", priority, **fields)


@pytest.fixture
def village():
    return Village(npc("ann", "forge", "work"), npc("bo", "inn", "work"))


@pytest.mark.parametrize(
    ("need", "description", "category"),
    [
        (SURVIVAL, "Find food and supplies.", ACQUIRE),
        (ECONOMIC, "Earn coin for stability.", ACQUIRE),
        (PURPOSE, "Pursue meaningful work.", DUTY),
        (COMFORT, "Seek comfort and rest.", SOCIAL),
    ],
)
def test_a_need_under_three_tenths_gets_a_goal_that_is_met_by_satisfying_it(village, need, description, category):
    village.need("ann", need).value = 0.3
    village.tick()
    assert village.goals("ann") == []
    village.need("ann", need).value = 0.28
    village.tick()
    (goal,) = village.goals("ann")
    assert (goal.description, goal.category, goal.priority) == (description, category, pytest.approx(0.72))
    assert goal.conditions and goal.deadline
    village.until(lambda: goal.id in village["ann"].peek(GoalsComponent).completed_goals, 6 * TICKS_PER_HOUR)
    assert village.need("ann", need).value >= 0.5


def test_with_two_goals_only_an_urgent_need_gets_another(village):
    village["ann"].get(GoalsComponent).active_goals += [wish(0.1), wish(0.2)]
    village.need("ann", PURPOSE).value = 0.26
    village.tick()
    assert len(village.goals("ann")) == 2
    signals = village.record(autonomy.StorySignalEvent)
    village.need("ann", PURPOSE).value = 0.24
    village.tick()
    assert village.goals("ann")[0].description == "Pursue meaningful work."
    assert [signal.signal for signal in signals] == ["hardship"]


def test_goals_are_generated_at_most_once_in_sixty_world_seconds(village):
    village.need("ann", PURPOSE).value = 0.26
    village.tick()
    for wait, count in ((239, 1), (1, 2)):
        village.tick(wait - 1)
        village.need("ann", ECONOMIC).value = 0.26
        village.tick()
        assert len(village.goals("ann")) == count


def test_the_component_sorts_and_keeps_five_active_twenty_completed_and_all_failed():
    ids = [uuid4() for _ in range(60)]
    goals = GoalsComponent([wish(number / 10) for number in range(7)], ids[:], ids[:])
    assert [goal.priority for goal in goals.active_goals] == [0.6, 0.5, 0.4, 0.3, 0.2]
    assert (goals.completed_goals, goals.failed_goals, goals.goal_generation_cooldown) == (ids[-20:], ids, 0.0)


def test_updating_keeps_the_last_fifty_failed_goals(village):
    ids = [uuid4() for _ in range(60)]
    village["ann"].add(GoalsComponent(failed_goals=ids[:]))
    GoalLifecycleManager(village.world).update_goals(village["ann"])
    assert village["ann"].peek(GoalsComponent).failed_goals == ids[-50:]


def test_a_better_goal_pushes_out_the_least_of_five_and_none_is_held_twice(village):
    manager, failed = village.world.resource(GoalLifecycleManager), village.record(autonomy.NPCGoalFailedEvent)
    taken = [manager.add_goal(village["ann"], wish(each)) for each in (0.3, 0.3, 0.4, 0.5, 0.6, 0.7, 0.2, 0.9)]
    assert taken == [True, False, True, True, True, True, False, True]
    assert [(event.description, event.reason) for event in failed] == [("Wish 0.3.", "displaced")]


def test_a_goal_fails_within_an_hour_of_its_deadline(village):
    failed = village.record(autonomy.NPCGoalFailedEvent)
    village["ann"].get(GoalsComponent).active_goals.append(wish(0.1, deadline=100))
    village.until(lambda: failed, 100 + TICKS_PER_HOUR)
    assert village.world.clock.tick > 100
    assert failed[0].reason == "deadline"


def test_a_goal_without_conditions_takes_four_stints_of_its_actions(village):
    goal = Goal(PROTECT, "Mind the forge.", 0.9)
    village["ann"].get(GoalsComponent).active_goals.append(goal)
    village.hours(2.1)
    assert goal.progress == 0.5
    village.hours(2)
    assert village.did("ann") == ["guard"] * 4 + ["work"]


@pytest.mark.parametrize(
    ("category", "actions"),
    [
        (ACQUIRE, {"move_to", "sell_item", "pick_up_item"}),
        (CRAFT, {"craft_item"}),
        (SOCIAL, {"socialize", "gossip"}),
        (PROTECT, {"guard", "patrol"}),
        (EXPLORE, {"move_to", "investigate", "open_door"}),
        (REVENGE, {"investigate", "guard"}),
        (AMBITION, {"craft_item", "sell_item"}),
        (DUTY, {"patrol", "guard"}),
    ],
)
def test_a_goal_adds_its_priority_to_the_actions_of_its_category(village, category, actions):
    village["ann"].get(GoalsComponent).active_goals.append(Goal(category, "It.", 0.25))
    village.tick()
    decision = village.brain("ann").decisions[-1]
    assert {each.name for each, _ in decision.ranking() if decision.terms(each).get("goal: It.") == 0.25} == actions


@pytest.mark.parametrize(
    "condition", [{"has_item": "herb"}, {"at": "den"}, {"coins": 3}, {"relationship": "bo", "minimum": 5}]
)
def test_an_npc_brings_about_each_kind_of_condition_seeded_from_content(condition):
    goal = {"category": "ambition", "description": "Get on.", "priority": 0.8, "conditions": [condition]}
    village = Village(npc("ann", "forge", "train", goals=[goal]), npc("bo", "inn", "work"))
    completed = village.record(autonomy.NPCGoalCompletedEvent)
    village.tick()
    assert completed == []
    assert village.until(lambda: completed, 4 * TICKS_PER_HOUR)[0].description == "Get on."


def test_a_goal_that_names_something_removed_is_given_up(village):
    failed = village.record(autonomy.NPCGoalFailedEvent)
    about_bo, about_den = wish(0.1, target_id="bo"), wish(0.2, conditions=[GoalCondition(LocationPredicate("den"))])
    village["ann"].get(GoalsComponent).active_goals += [about_bo, about_den]
    village.tick()
    for each in ("bo", "den"):
        realm.destroy(village.world, village[each])
    village.hours(1)
    assert [event.reason for event in failed] == ["target gone"] * 2


@pytest.mark.parametrize(
    ("feeling", "expected"),
    [
        ((50, 21), [(SOCIAL, "Assist trusted ally 7a3f2c1e.")]),
        ((50, 20), []),
        ((0, 90), []),
        ((-20, 90), [(REVENGE, "Confront rival 7a3f2c1e.")]),
    ],
)
def test_friends_trusted_past_six_tenths_and_rivals_make_goals(village, feeling, expected):
    other = village.world.add_entity(Entity("7a3f2c1e-0000-4000-8000-000000000000", realm.NPCComponent()))
    village.world.resource(minds.Relationships).set("ann", other.id, *feeling)
    goals = GoalGenerator(village.world).from_relationships("ann")
    assert [(goal.category, goal.description) for goal in goals] == expected


@pytest.mark.parametrize(
    ("valence", "feeling", "category"),
    [
        (-0.1, (0, 0), REVENGE),
        (0, (0, 0), SOCIAL),
        (-1, (50, 1), SOCIAL),
        (-1, (50, 0), REVENGE),
        (1, (-50, 0), REVENGE),
    ],
)
def test_a_memorys_valence_sets_its_goal_unless_the_relationship_says_otherwise(village, valence, feeling, category):
    village.world.resource(minds.Relationships).set("ann", "bo", *feeling)
    goal = GoalGenerator(village.world).from_memory("ann", minds.Memory(1, "", 0.8, valence, "bo", 0))
    assert (goal.category, goal.description) == (category, "React to recent memory")


@pytest.mark.parametrize(("importance", "count"), [(0.7, 0), (0.71, 1)])
def test_a_memory_past_seven_tenths_makes_a_goal_that_goes_when_it_does(importance, count):
    wronged = {"predicate_id": "wronged", "importance": importance, "valence": -1}
    village = Village(npc("ann", "forge", "work"), npc("bo", "island", "work"), predicates=[wronged])
    knowledge = village.world.resource(minds.KnowledgeManager)
    belief = knowledge.add("ann", minds.KnowledgeEntry("bo", "wronged", "ann", ttl_seconds=5))
    village.hours(2)
    assert sum(goal.source is autonomy.GoalSource.MEMORY for goal in village.goals("ann")) == count
    knowledge.erase("ann", belief.claim)
    assert not any(goal.source is autonomy.GoalSource.MEMORY for goal in village.goals("ann"))


@pytest.mark.parametrize(
    ("predicate", "progress"),
    [
        (autonomy.CurrencyThresholdPredicate(10), 1),
        (autonomy.CurrencyThresholdPredicate(40), 0.25),
        (autonomy.HasItemPredicate("iron"), 1),
        (autonomy.HasItemPredicate("herb"), 0),
        (autonomy.LocationPredicate("forge"), 1),
        (autonomy.LocationPredicate("inn"), 0),
        (autonomy.RelationshipThresholdPredicate("bo", "trust", 0), 1),
        (autonomy.RelationshipThresholdPredicate("bo", "friendliness", 100), 0.5),
    ],
)
def test_a_built_in_predicate_answers_as_a_custom_one_does(predicate, progress):
    world = Village(npc("ann", "forge", coins=10, carries=["iron"]), npc("bo", "inn")).world
    assert (predicate.evaluate(world, "ann"), predicate.progress_estimate(world, "ann")) == (progress == 1, progress)
    assert not predicate.evaluate(world, "nobody")


def test_a_sixth_goal_appended_by_hand_pushes_out_the_least():
    village = Village(npc("ann", "forge"))
    failed = village.record(autonomy.NPCGoalFailedEvent)
    village["ann"].get(GoalsComponent).active_goals += [Goal(GoalCategory.DUTY, str(n), n / 10) for n in range(6)]
    village.tick()
    assert [(event.description, event.reason) for event in failed] == [("0", "displaced")]
