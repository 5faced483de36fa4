from maid_server import autonomy, minds, realm
from tests.support.village import Village, npc


def test_an_npc_crosses_a_room_in_eight_ticks():
    village, ticks = Village(npc("ann", "forge", "work", "field")), []
    village.world.events.subscribe(realm.RoomEnterEvent, lambda event: ticks.append(village.world.clock.tick))
    village.tick(40)
    assert ticks == [9, 17, 25]
    assert not village["ann"].has(autonomy.NavigationIntent)


def test_doors_are_shut_and_locked_again_behind_a_walker():
    village = Village(npc("ann", "house", "work", "loft"))
    doors = village.record(realm.DoorEvent)
    village.tick(30)
    assert village.room_of("ann") == "loft"
    assert [event.verb for event in doors] == ["unlock", "open", "close", "lock", "open", "close"]
    assert realm.exits_of(village.world, "green")["south"].state is realm.Door.LOCKED


def test_with_no_path_an_npc_does_its_activity_where_it_stands_and_seldom_tries_again():
    village = Village(npc("ann", "forge", "work", "island"))
    failures = village.record(autonomy.ActionFailedEvent)
    village.hours(5)
    assert {(event.action, event.room_id) for event in village.actions} == {("work", "forge")}
    assert 1 <= len(failures) <= 3
    assert realm.coins_of(village["ann"]) >= 4


def test_a_walker_with_no_key_gives_up_at_the_door():
    village = Village(npc("ann", "forge", "guard", "house"))
    village.tick(30)
    assert [(event.action, event.room_id) for event in village.actions] == [("guard", "green")]


def test_an_npc_that_is_carried_off_walks_back():
    village = Village(npc("ann", "forge", "work"))
    village.tick(5)
    realm.teleport(village.world, village["ann"], "den")
    village.tick(40)
    assert village.room_of("ann") == "forge"


def test_a_walk_to_a_room_that_is_removed_ends_and_life_goes_on():
    village = Village(npc("ann", "forge", "work", "den"))
    village.tick(10)
    realm.destroy(village.world, village["den"])
    village.tick(60)
    assert village.did("ann") == ["work"]


def test_an_intent_put_on_a_sleeper_by_hand_walks_it_there():
    village = Village(npc("ann", "forge", "sleep"))
    village.tick(5)
    village["ann"].add(autonomy.NavigationIntent("inn"))
    village.until(lambda: village.room_of("ann") == "inn", 20)
    village.until(lambda: village.room_of("ann") == "forge" and not realm.is_awake(village["ann"]), 30)


def high_street(onlookers):
    """Ann sets out along ten rooms. With enough onlookers, far away, it is a city."""
    rooms = [{"room_id": f"s{n}", "name": f"Street {n}", "exits": {"east": f"s{n + 1}"}} for n in range(10)]
    rooms += [{"room_id": "s10", "name": "The End"}, {"room_id": "island", "name": "The Island"}]
    crowd = npc("statue", "island", count=onlookers, autonomous=False)
    return Village(npc("ann", "s0", "work", "s10"), crowd, rooms=rooms, items=[], recipes=[])


def walk_to_work(village):
    rooms = []
    while not village.did("ann"):
        village.tick()
        rooms.append(village.room_of("ann"))
    return rooms


def test_in_a_city_an_unseen_walker_strides_and_arrives_in_the_same_tick_with_no_false_stay():
    city = high_street(600)
    in_a_village = walk_to_work(high_street(1))
    in_a_city = walk_to_work(city)
    assert len(in_a_city) == len(in_a_village)
    assert len(set(in_a_city)) < 6 < len(set(in_a_village))
    assert {stay.room_id for stay in city.world.resource(minds.Trails).stays(city["ann"])} <= {"s0", "s10"}


def test_a_stride_never_passes_a_player():
    city = high_street(600)
    alba = city.join("Alba")
    realm.teleport(city.world, city["player:alba"], "s4")
    rooms = walk_to_work(city)
    assert rooms.count("s4") >= 8 and rooms.count("s5") == 8
    assert "Ann" in alba.read()
