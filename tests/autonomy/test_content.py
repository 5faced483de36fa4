"""Autonomy's content: its checks, changing it, and saving what has come of it."""

import pytest

from maid_server import authoring, autonomy, realm
from maid_server.autonomy import Goal, GoalCategory, GoalCondition, GoalsComponent, NeedCategory, NeedsComponent
from maid_server.autonomy.checks import check_lives
from maid_server.classic import create_world, new_world
from maid_server.engine import TICKS_PER_HOUR
from tests.support.paths import shared
from tests.support.saves import on_disk, save
from tests.support.village import Village, block, npc, write

GOAL = {"category": "craft", "description": "Make it.", "conditions": [{"coins": 500}], "priority": 0.1}


class RicherThan:
    def __init__(self, coins):
        self.coins = coins

    def evaluate(self, world, npc_id):
        return realm.coins_of(world.entities[npc_id]) > self.coins

    def progress_estimate(self, world, npc_id):
        return 0.0


def warnings(*npcs):
    return [concern.message for concern in check_lives(Village(*npcs).world)]


def test_crossroads_is_free_of_warnings():
    assert list(check_lives(create_world(shared("worlds/crossroads")))) == []


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (
            {"schedule": [block(6, 9, "work", "forge"), block(9, "09:02", "eat", "den")]},
            "takes 3 minutes, and eat at 09:00",
        ),
        ({"schedule": [block(6, 9, "work", "island")]}, "to 'island': there is no way"),
        ({"schedule": [block(6, 9, "work", "house")]}, "no key to the gate"),
        ({"needs": {"purpose": {"decay_rate": 0.5}}}, "nothing satisfies its purpose need"),
        ({"kind": "monster", "needs": {"economic": {"decay_rate": 0.01}}}, "satisfies its economic need"),
        ({"raids": {"places": ["field"], "prey": ["unicorn"]}}, "prey: unicorn"),
    ],
)
def test_what_will_go_wrong_in_play_is_warned_of_once_for_each_entry(fields, message):
    (warning,) = warnings(npc("ann", "forge", count=3, **fields))
    assert message in warning


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"schedule": [block(6, 9, "wrok", "forge")]}, "work"),
        ({"schedule": [block(6, 9, "work", "frge")]}, "forge"),
        ({"needs": {"survivl": {}}}, "survival"),
        ({"goals": [GOAL | {"conditions": [{}]}]}, "each condition should be a mapping"),
    ],
)
def test_a_slip_is_named(fields, message):
    with pytest.raises(authoring.ContentError, match=message):
        Village(npc("ann", "forge", **fields))


def test_changed_content_is_taken_up_and_wipes_nothing(tmp_path):
    village = Village(npc("ann", "forge", "work", goals=[GOAL]))
    village.need("ann", NeedCategory.COMFORT).value = 0.6
    village.goals("ann").clear()
    goals, needs = [GOAL, GOAL | {"description": "Make more."}], {"comfort": {"decay_rate": 0.001}}
    authoring.load_content(
        village.world, write(tmp_path, npc("ann", "forge", "train", "inn", goals=goals, needs=needs))
    )
    village.tick(20)
    comfort = village.need("ann", NeedCategory.COMFORT)
    assert (village.room_of("ann"), comfort.value, comfort.decay_rate) == ("inn", pytest.approx(0.6, abs=0.01), 0.001)
    assert [goal.description for goal in village.goals("ann")] == ["Make more."]
    authoring.load_content(village.world, write(tmp_path, npc("ann", "forge", autonomous=False)))
    village.tick()
    assert (village.system.brains.of, village["ann"].peek(realm.PositionComponent).pose) == ({}, "")


def world_that_knows_riches():
    world = new_world()
    autonomy.register_predicate(world, RicherThan, "richer_than")
    return world


def test_needs_goals_predicates_and_missions_survive_a_restart(tmp_path):
    content = write(tmp_path, npc("ann", "forge", "work", goals=[GOAL], needs={"comfort": {"decay_rate": 0.1}}))

    def play(world):
        authoring.load_content(world, content)
        ann = world.entities["ann"]
        world.tick(TICKS_PER_HOUR)
        ann.get(GoalsComponent).active_goals.insert(
            0, Goal(GoalCategory.CRAFT, "Rise.", 0.2, conditions=[GoalCondition(RicherThan(9))])
        )
        autonomy.send(world, ann, "move_to", "den")

    before = save(tmp_path / "data", world_that_knows_riches(), play).entities["ann"]
    save(tmp_path / "data", new_world(), lambda world: world.entities["ann"].get(GoalsComponent))
    world = on_disk(tmp_path / "data", world_that_knows_riches())
    ann = world.entities["ann"]
    for kind in (NeedsComponent, GoalsComponent, autonomy.MissionsComponent):
        assert ann.peek(kind) == before.peek(kind)
    assert ann.peek(NeedsComponent).needs[NeedCategory.COMFORT].value == pytest.approx(0.7)
    authoring.load_content(world, content)
    realm.earn(ann, 10)
    world.tick(40)
    assert realm.room_id_of(ann) == "den"
    assert [goal.description for goal in ann.peek(GoalsComponent).active_goals] == ["Make it."]


def test_two_predicates_cannot_share_a_name():
    with pytest.raises(ValueError, match="coins"):
        autonomy.register_predicate(new_world(), RicherThan, "coins")


def test_a_goal_whose_pack_is_missing_is_kept_and_never_holds(tmp_path):
    content = write(tmp_path, npc("ann", "forge", "work", coins=50))

    def play(world):
        authoring.load_content(world, content)
        goal = Goal(GoalCategory.CRAFT, "Rise.", conditions=[GoalCondition(RicherThan(9))])
        world.entities["ann"].get(GoalsComponent).active_goals.append(goal)

    save(tmp_path / "data", world_that_knows_riches(), play)
    world = on_disk(tmp_path / "data", new_world())
    authoring.load_content(world, content)
    world.tick(TICKS_PER_HOUR)
    assert "Rise." in [goal.description for goal in world.entities["ann"].peek(GoalsComponent).active_goals]
    assert world.resource(autonomy.AutonomySystem).errors == {}
