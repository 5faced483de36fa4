from maid_server import realm
from maid_server.engine import Entity
from maid_server.realm import DescriptionComponent, PositionComponent


def test_a_room_shows_who_and_what_is_there(game, alba):
    realm.set_pose(game["smith"], "hammering")
    assert alba.do("west") == "The Smithy\nGarrick the smith is here, hammering.\nYou see an anvil.\nExits: east"


def test_a_crowd_is_counted_and_its_members_can_still_be_named(game, alba):
    for number in range(500):
        game.world.add_entity(
            Entity(f"n{number}", DescriptionComponent(f"Pilgrim{number}"), PositionComponent("green"))
        )
    assert "489 others are here too." in alba.do("look")
    assert alba.do("look pilgrim432").startswith("Pilgrim432")


def test_weather_shows_only_outdoors(game, alba):
    bo = game.join("Bo", room="inn")
    alba.read(), bo.read()
    realm.set_weather(game.world, realm.Weather.RAIN)
    assert (alba.read(), bo.read()) == ("It begins to rain.", "")
    assert "It is raining." in alba.do("look")


def test_the_map_is_drawn_or_else_told(alba):
    assert "[3]-[@]-[2]-[4]" in alba.do("map")
    alba.do("config screenreader on")
    assert "The Den: east, then east." in alba.do("map")
    assert "[" not in alba.do("map")


def test_clients_get_rooms_and_vitals(game, alba):
    alba.do("north")
    package, room = alba.screen.packets[-1]
    assert (package, room["num"], room["exits"], room["coords"]) == ("Room.Info", 2, {"s": 1, "d": 3}, "0,0,1,0")
    alba.entity.get(realm.HealthComponent).current = 7
    game.tick()
    package, vitals = alba.screen.packets[-1]
    assert (package, vitals["hp"], vitals["maxhp"]) == ("Char.Vitals", 7, 40)


def test_idle_lines_come_about_once_in_ten_seconds(game, alba):
    ambience, turns = game.world.resource(realm.Ambience), 0
    for _ in range(4000):
        game.tick()
        turns += ambience.take_turn("green")
    assert 90 <= turns <= 110
    assert not ambience.take_turn("inn")
