import pytest
from hypothesis import given
from hypothesis import strategies as st

from maid_server import realm
from maid_server.classic import new_world
from maid_server.engine import Entity
from maid_server.realm import Door, Exit, Paths, RoomComponent, StillSearching
from maid_server.realm.space import paths


def chart(links, locked=()):
    world, exits = new_world(), {}
    for origin, to in links:
        exits.setdefault(str(to), {})
        rests = Door.LOCKED if (origin, to) in locked else Door.OPEN
        exits.setdefault(str(origin), {})[f"to{to}"] = Exit(str(to), rests=rests)
    for room_id, ways in exits.items():
        world.add_entity(Entity(room_id, RoomComponent(exits=ways)))
    return world


links = st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=12)


@given(links, links)
def test_a_route_arrives_and_is_as_short_as_any(both_ways, one_way):
    world = chart([*both_ways, *[(b, a) for a, b in both_ways], *one_way[:3]])
    rooms = world.having(RoomComponent)
    for origin in rooms:
        distances = dict(realm.around(world, origin, 99))
        for destination in rooms:
            route = world.resource(Paths).route(origin, destination)
            assert (None if route is None else len(route)) == distances.get(destination)
            here = origin
            for direction in route or ():
                here = realm.exits_of(world, here)[direction].to
            assert route is None or here == destination


def test_a_locked_door_is_taken_only_when_there_is_no_other_way():
    assert chart([(0, 3), (0, 1), (1, 2), (2, 3)], [(0, 3)]).resource(Paths).route("0", "3") == ("to1", "to2", "to3")
    assert chart([(0, 3)], [(0, 3)]).resource(Paths).route("0", "3") == ("to3",)


def test_a_long_search_is_spread_over_ticks(monkeypatch):
    monkeypatch.setattr(paths, "ROOMS_PER_TICK", 30)
    world = chart([(n, n + 1) for n in range(50)])
    world.tick()
    with pytest.raises(StillSearching):
        world.resource(Paths).route("0", "50", budgeted=True)
    world.tick()
    assert len(world.resource(Paths).route("0", "50", budgeted=True)) == 50
