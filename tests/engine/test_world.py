from dataclasses import dataclass
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st
from structlog.testing import capture_logs

from maid_server.engine import Agenda, Component, Entity, Event, Saving, System, World
from maid_server.engine.system import SuspendedComponent


class Lamp(Component):
    lit: bool = False


class Oil(Component):
    drops: int = 0


@dataclass
class Rang(Event):
    bell: str


def test_a_uuid_stands_for_its_text():
    world, key = World(), uuid4()
    entity = world.add_entity(Entity(key))
    assert entity.id == str(key)
    assert world.get_entity(key) is world.get_entity(str(key)) is entity


def test_an_id_cannot_be_taken_twice():
    world = World()
    world.add_entity(Entity("a"))
    with pytest.raises(ValueError, match="already"):
        world.add_entity(Entity("a"))


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(["lamp", "-lamp", "tag", "-tag", "gone"]))))
def test_a_query_agrees_with_looking_at_every_entity(steps):
    world = World()
    world.query(Lamp, "old")
    for name, step in steps:
        entity = world.get_entity(name) or world.add_entity(Entity(name, Lamp()))
        {
            "lamp": lambda each: each.add(Lamp()),
            "-lamp": lambda each: each.remove(Lamp),
            "tag": lambda each: each.add_tag("old"),
            "-tag": lambda each: each.remove_tag("old"),
            "gone": world.remove_entity,
        }[step](entity)
    expected = {each.id for each in world.entities.values() if each.has(Lamp) and each.has_tag("old")}
    assert {each.id for each in world.query(Lamp, "old")} == expected


def test_get_marks_a_component_and_peek_does_not():
    world = World()
    world.register_component(Lamp, "lamp")
    world.register_component(Oil, "oil", Saving.NEVER)
    entity = world.add_entity(Entity("a", Lamp(), Oil()))
    world.changes.record(list(world.component_kinds.values()))
    watched = world.changes.watch(Lamp)
    entity.peek(Lamp)
    assert (world.changes.unsaved, watched) == ({SuspendedComponent: {}, Lamp: {}}, {})
    entity.get(Lamp)
    entity.get(Oil)
    assert (world.changes.unsaved, watched) == ({SuspendedComponent: {}, Lamp: {"a": entity}}, {"a": entity})


def test_an_event_reaches_everyone_before_one_that_it_causes():
    world, heard = World(), []
    world.events.subscribe(Rang, lambda event: event.bell == "first" and world.events.emit(Rang("second")))
    world.events.subscribe(Event, lambda event: heard.append(event.bell))
    world.events.emit(Rang("first"))
    assert heard == ["first", "second"]


def test_an_unnoticed_event_reaches_only_those_who_want_everything():
    world, everything, noticed = World(), [], []
    world.events.subscribe(Rang, noticed.append, noticed_only=True)
    assert not world.events.wanted(Rang, noticed=False)
    world.events.subscribe(Rang, everything.append)
    world.events.emit(Rang("faint"), noticed=False)
    world.events.emit(Rang("loud"))
    assert (everything, noticed) == ([Rang("faint"), Rang("loud")], [Rang("loud")])


def test_a_coroutine_subscriber_runs_after_the_tick():
    world, heard = World(), []

    async def listen(event):
        heard.append(event.bell)

    world.events.subscribe(Rang, listen)
    world.timers.after(1, world.events.emit, Rang("noon"))
    assert heard == []
    world.tick()
    assert heard == ["noon"]


def test_the_world_goes_on_when_a_system_a_timer_or_a_handler_raises():
    class Broken(System):
        name = "broken"

        def update(self):
            raise RuntimeError

    class Ringer(System):
        def update(self):
            self.events.emit(Rang("on"))

    world, heard = World(), []
    world.add_system(Broken(world))
    world.add_system(Ringer(world))
    world.timers.after(1, lambda: 1 / 0)
    world.events.subscribe(Rang, lambda event: 1 / 0)
    world.events.subscribe(Rang, heard.append)
    with capture_logs() as logs:
        world.tick()
    assert heard == [Rang("on")]
    assert [entry["event"] for entry in logs] == ["timer failed", "system failed", "handler failed"]
    assert logs[1]["system"] == "broken"


def test_timers_fire_in_order_unless_cancelled():
    world, fired = World(), []
    world.timers.after(2, fired.append, "late")
    world.timers.after(1, fired.append, "early")
    world.timers.after(1, fired.append, "never").cancel()
    world.tick(2)
    assert fired == ["early", "late"]


def test_an_agenda_gives_up_what_fell_due_before_a_loaded_tick():
    world = World()
    agenda = Agenda(world.clock)
    agenda.add(40, "overdue")
    agenda.add(102, "later")
    world.clock.tick = 101
    assert agenda.due() == ["overdue"]
    agenda.add(5, "filed late")
    world.clock.tick = 102
    assert agenda.due() == ["later", "filed late"]


def test_one_stream_of_chance_does_not_shift_another():
    one, other = World(seed=7), World(seed=7)
    one.chance("weather").random()
    assert one.chance("combat").random() == other.chance("combat").random() != World(seed=8).chance("combat").random()


def test_a_day_is_14400_ticks():
    clock = World().clock
    assert (clock.stamp(0), clock.stamp(10), clock.stamp(14_400)) == ("day 1, 08:00", "day 1, 08:01", "day 2, 08:00")
    assert (clock.next_at(9), clock.next_at(8)) == (600, 14_400)


@pytest.mark.parametrize("count", [3, 5000])
def test_an_index_is_whole_whether_its_tag_is_rare_or_common_when_first_asked_for(count):
    world = World()
    for number in range(count):
        world.add_entity(Entity(f"e{number}", tags=["tall"]))
    world.entities["e0"].remove_tag("tall")
    world.remove_entity(world.entities["e1"])
    world.tick(100)
    assert list(world.having("tall")) == [f"e{number}" for number in range(2, count)]
