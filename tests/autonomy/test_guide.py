"""The autonomy guide's own code, run with this project's imports."""

import ast
import re
from uuid import UUID, uuid4

import pytest

from maid_server import autonomy, engine, realm
from maid_server.autonomy import GoalCondition, GoalsComponent, NeedCategory, NeedsComponent, ScheduleComponent
from maid_server.classic import new_world
from maid_server.engine import TICKS_PER_HOUR, Entity
from tests.support.game import Game
from tests.support.paths import shared

ROOMS = ("marketplace", "tavern", "home", "gatehouse", "barracks")


def example(first, last):
    """The guide's code from the line that starts with `first` up to the one that starts with `last`, less imports."""
    text = next(shared("seeds").glob("002_*")).read_text()
    start = text.index(f"\n{first}")
    tree = ast.parse(text[start : text.index(f"\n{last}", start + 1)])
    tree.body = [node for node in tree.body if not isinstance(node, ast.ImportFrom)]
    return compile(tree, "guide", "exec")


@pytest.fixture
def names():
    """What the examples leave undefined: a world whose rooms, in a row, have UUIDs."""
    world, ids = new_world(), [uuid4() for _ in ROOMS]
    for index, name in enumerate(ROOMS):
        ways = {"west": index - 1, "east": index + 1}
        exits = {way: realm.Exit(str(ids[to])) for way, to in ways.items() if 0 <= to < len(ids)}
        world.add_entity(Entity(ids[index], realm.RoomComponent(exits=exits), realm.DescriptionComponent(name.title())))
    npc = world.add_entity(Entity(None, realm.NPCComponent(), realm.PositionComponent(ids[2])))
    sword = world.add_entity(Entity(uuid4(), realm.ItemComponent(), realm.HeldComponent(ids[1])))
    given = {"world": world, "npc": npc, "UUID": UUID, "sword_uuid": UUID(sword.id), "barracks_uuid": ids[4]}
    rooms = {f"{name}_id": room_id for name, room_id in zip(ROOMS, ids, strict=True)}
    return vars(engine) | vars(realm) | vars(autonomy) | given | rooms | {"rare_herb_id": uuid4()}


def give_a_brain(names):
    exec(example("npc.add(NeedsComponent(", "Need categories:"), names)
    exec(example("npc.add(GoalsComponent(", "The GoalsComponent model"), names)
    return names["world"], names["npc"]


def test_the_component_examples_make_an_npc_that_walks_to_a_uuid(names):
    world, npc = give_a_brain(names)
    exec(example("npc.add(ScheduleComponent(", "Activity types:"), names)
    world.tick()
    assert npc.peek(autonomy.NavigationIntent).destination == str(names["marketplace_id"])
    world.tick(16)
    assert realm.room_id_of(npc) == str(names["marketplace_id"])
    assert npc.peek(ScheduleComponent).current_activity is autonomy.ActivityType.WORK
    assert npc.peek(NeedsComponent).personality_weights[NeedCategory.ECONOMIC] == 1.5


def test_the_sword_is_fetched_and_delivered_and_the_subscriber_hears(names, capsys):
    world, npc = give_a_brain(names)
    exec(example("goal = Goal(", "Built-in Predicates"), names)
    exec(example("async def on_goal_complete", "Further Reading"), names | {"self": world})
    npc.get(GoalsComponent).active_goals.append(names["goal"])
    world.tick(TICKS_PER_HOUR)
    assert npc.peek(GoalsComponent).completed_goals == [names["goal"].id]
    assert re.search(f"NPC {npc.id} completed goal: acquire", capsys.readouterr().out)


def test_the_custom_predicate_measures_progress_and_completes_its_goal(names):
    world, npc = give_a_brain(names)
    exec(example("class HealthAbovePredicate", "Completion and Failure"), names)
    npc.add(realm.HealthComponent(5, 20))
    goal = autonomy.Goal(
        autonomy.GoalCategory.PROTECT, "Heal.", conditions=[GoalCondition(names["HealthAbovePredicate"](10))]
    )
    npc.get(GoalsComponent).active_goals.append(goal)
    world.tick()
    assert goal.progress == 0.5
    world.tick(TICKS_PER_HOUR)
    assert goal.id in npc.peek(GoalsComponent).completed_goals


def test_the_merchant_trades_by_day_and_walks_to_the_tavern_by_its_name(names):
    exec(example("merchant = Entity()", "Guard with Patrol"), names)
    world, merchant = names["world"], names["merchant"]
    world.tick(TICKS_PER_HOUR)
    assert world.resource(autonomy.Brains).of[merchant.id].action.name == "sell_item"
    world.tick(9 * TICKS_PER_HOUR)
    assert realm.room_id_of(merchant) == str(names["tavern_id"])
    assert realm.coins_of(merchant) > 0


def test_the_guard_patrols_where_he_is_when_his_square_does_not_exist(names):
    exec(example("guard = Entity()", "Adding Goals via"), names)
    world, guard = names["world"], names["guard"]
    world.tick()
    decision = world.resource(autonomy.Brains).of[guard.id].decisions[-1]
    assert decision.action.name == "patrol"
    assert decision.terms(decision.action)["is brave"] > 0
    assert decision.terms(decision.action)["schedule says patrol"] == pytest.approx(0.5 * 0.95)


def test_a_seeded_goal_for_a_herb_that_is_yet_to_exist_is_kept(names):
    exec(example("quest_giver = Entity()", "Debugging"), names)
    world, giver = names["world"], names["quest_giver"]
    giver.add(NeedsComponent())
    giver.add(realm.PositionComponent(names["home_id"]))
    world.add_entity(giver)
    world.tick(TICKS_PER_HOUR)
    assert [goal.priority for goal in giver.peek(GoalsComponent).active_goals] == [0.7]


def test_debug_brain_finds_the_merchant_by_her_keyword_and_says_what_another_lacks(names):
    game = Game()
    names |= {"world": game.world, "marketplace_id": "green"}
    exec(example("merchant = Entity()", "Guard with Patrol"), names)
    game.tick()
    builder = game.join("Bea", engine.Role.BUILDER)
    shown = builder.do("debug_brain elara")
    assert shown.startswith(f"NPC Brain: {names['merchant'].id}\nTier: active\n")
    assert "weight=1.80" in shown and "adherence=0.85" in shown
    names["merchant"].remove(GoalsComponent)
    game.tick()
    assert builder.do("debug_brain elf") == "Elara has no GoalsComponent, so decides nothing."


def test_a_pack_subscribes_through_its_own_events_as_it_loads(names, capsys):
    class Pack(engine.ContentPack):
        def on_load(self, world):
            exec(example("async def on_goal_complete", "Further Reading"), names | {"self": self})

    world = names["world"]
    world.load_pack(Pack())
    world.events.emit(autonomy.NPCGoalCompletedEvent("ann", "1", "duty", "Stand."))
    world.tick()
    assert "NPC ann completed goal: duty" in capsys.readouterr().out
