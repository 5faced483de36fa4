import pytest
from hypothesis import given
from hypothesis import strategies as st

from maid_server import autonomy, realm
from maid_server.autonomy import ActivityType, ScheduleBlock, ScheduleComponent
from maid_server.autonomy.schedules.schedule import Day, habit_of
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity
from tests.support.village import Village, block, npc

hours = st.integers(0, 48).map(lambda half: half / 2)
blocks = st.builds(ScheduleBlock, hours, hours, st.sampled_from(ActivityType), priority=st.floats(0, 1))


def activity_at(day, hour):
    found, _ = day.at(round(hour * TICKS_PER_HOUR))
    return found and found.activity


def test_blocks_wrap_midnight_leave_gaps_and_overlap_by_priority():
    day = Day((ScheduleBlock(22, 6, "sleep"), ScheduleBlock(8, 17, "work"), ScheduleBlock(12, 13, "eat", priority=0.9)))
    assert [activity_at(day, hour) for hour in (23, 3, 6, 8, 12.5, 13, 17)] == [
        "sleep", "sleep", None, "work", "eat", "work", None,
    ]  # fmt: skip


@given(st.lists(blocks, max_size=6), st.integers(0, 3 * TICKS_PER_DAY))
def test_the_block_in_force_is_the_weightiest_that_covers_the_time_until_it_ends(given_blocks, tick):
    found, left = Day(tuple(given_blocks)).at(tick)
    assert left > 0
    for moment in (tick, tick + left - 1):
        covering = [each for each in given_blocks if (moment - each.start) % TICKS_PER_DAY < each.length]
        assert (found and found.priority) == max((each.priority for each in covering), default=None)


def test_habits_run_up_to_half_an_hour_early_or_late():
    habits = [habit_of(f"npc#{number}") for number in range(3000)]
    assert (min(habits), max(habits)) == (-TICKS_PER_HOUR // 2, TICKS_PER_HOUR // 2)


def test_an_npc_sets_out_when_its_block_begins_by_its_own_habit_and_says_so():
    village = Village(npc("ann", "forge", schedule=[block(6, 9, "work", "workplace"), block(9, 20, "guard", "lane")]))
    changes = village.record(autonomy.NPCActivityChangedEvent)
    village.until(lambda: changes)
    assert village.world.clock.tick == TICKS_PER_HOUR + habit_of("ann")
    assert changes == [autonomy.NPCActivityChangedEvent("ann", "work", "guard", "lane")]
    assert village["ann"].has(autonomy.NavigationIntent)


ACTIONS = {"trade": "sell_item", "craft": "work"}


@pytest.mark.parametrize("activity", list(ActivityType))
def test_each_activity_is_done_at_its_place_where_a_player_can_see_it(activity):
    village = Village(npc("ann", "green", activity, "inn"))
    alba = village.join("Alba", room="inn")
    village.tick(10)
    assert [(event.action, event.room_id) for event in village.actions] == [(ACTIONS.get(activity, activity), "inn")]
    alba.read()
    village.until(lambda: "Ann" in alba.read())


def test_foul_weather_moves_outdoor_work_indoors_until_it_clears():
    village = Village(npc("ann", "green", "work"))
    realm.set_weather(village.world, realm.Weather.RAIN)
    village.tick(20)
    assert (village.room_of("ann"), village.brain("ann").action.name) == ("inn", "work")
    realm.set_weather(village.world, realm.Weather.CLEAR)
    village.tick(20)
    assert village.room_of("ann") == "green"


def test_a_patrol_goes_round_its_route():
    village = Village(
        npc("ann", "green", schedule=[block(0, 24, "patrol", "green", route=["green", "field", "forge"])])
    )
    village.hours(1.3)
    assert [event.room_id for event in village.actions] == ["field", "forge", "green", "field"]


def test_a_world_of_only_rooms_and_npcs_lives_and_nobody_sleeps():
    rooms = [
        {"room_id": "a", "name": "A", "exits": {"east": "b"}},
        {"room_id": "b", "name": "B", "exits": {"west": "a"}},
    ]
    people = [{"npc_id": name, "name": name, "room": room} for name, room in (("Ann", "a"), ("Bo", "b"))]
    village = Village(*people, rooms=rooms, items=[], recipes=[])
    village.hours(24)
    assert {"eat", "work", "wander", "socialize"} <= {event.action for event in village.actions}
    assert "sleep" not in village.did("Ann")
    assert min(village.brain("Ann").needs.needs.read()) > 0.25


def test_an_entity_with_only_a_schedule_is_walked_to_its_place():
    village = Village()
    schedule = ScheduleComponent([ScheduleBlock(0, 24, ActivityType.WORK, "The Forge")])
    village.world.add_entity(Entity("golem", realm.PositionComponent("inn"), schedule))
    village.tick(20)
    assert (village.room_of("golem"), schedule.current_activity) == ("forge", ActivityType.WORK)


def test_appending_a_block_takes_effect_for_that_npc_alone():
    village = Village(npc("porter", "forge", "work", count=2))
    village["porter#1"].get(ScheduleComponent).blocks.append(ScheduleBlock(0, 24, ActivityType.GUARD, "green", 1))
    village.tick(20)
    assert (village.room_of("porter#1"), village.room_of("porter#2")) == ("green", "forge")
