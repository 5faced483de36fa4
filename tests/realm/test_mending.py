from maid_server import realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, to_ticks

RESPAWN = to_ticks(600)


def test_a_taken_thing_returns_under_a_new_id(game, alba):
    alba.do("get lantern")
    game.tick(RESPAWN - 1)
    assert "lantern" not in alba.do("look")
    game.tick()
    (new,) = realm.things_like(game.world, game["green"], "lantern")
    assert new.id.startswith("lantern#")
    assert "a tin lantern" in alba.do("inventory")


def test_putting_a_thing_back_makes_no_second_one(game, alba):
    alba.do("get all")
    alba.do("drop all")
    game.tick(RESPAWN)
    assert "You see a tin lantern and 3 apples." in alba.do("look")


def test_a_dead_villager_comes_back_with_her_things_and_her_corpse_rots(game, alba):
    realm.kill(game.world, game["keeper"])
    alba.do("north")
    assert "30 coins" in alba.do("loot")
    game.tick(6 * TICKS_PER_HOUR)
    assert "Maud is here" in alba.do("look")
    assert "corpse" not in alba.do("look")
    assert "Carrying: a silver spoon." in alba.do("look maud")
    assert realm.coins_of(game["keeper"]) == 30


def test_what_a_player_leaves_on_their_corpse_finds_them_even_when_away(game, alba):
    alba.do("get lantern")
    realm.kill(game.world, alba.entity)
    assert "You carry nothing" in alba.do("inventory")
    game.dismiss(alba.entity)
    game.tick(6 * TICKS_PER_HOUR)
    assert game.join("Alba").do("inventory") == "You carry a tin lantern.\nYou have 20 coins."


def test_a_door_left_open_is_locked_again_once_nobody_watches(game, alba):
    for line in ("north", "get key", "unlock hatch", "open hatch"):
        alba.do(line)
    game.tick(2 * TICKS_PER_HOUR)
    assert realm.exits_of(game.world, "cellar")["up"].state == "open"
    alba.do("south")
    game.tick(2 * TICKS_PER_HOUR)
    assert realm.exits_of(game.world, "cellar")["up"].state == "locked"


def test_a_shop_has_its_stock_and_its_float_again_the_next_day(game, alba):
    alba.do("west")
    alba.do("buy 4 iron")
    realm.spend(game["smith"], 60)
    game.tick(TICKS_PER_DAY)
    assert "(4 left)" in alba.do("list")
    assert realm.coins_of(game["smith"]) == 50


def test_the_occupants_of_a_destroyed_room_go_to_the_start_room(game, alba):
    alba.do("get lantern")
    alba.do("west")
    alba.do("drop lantern")
    realm.destroy(game.world, game["smithy"])
    seen = alba.do("look")
    assert all(words in seen for words in ("The Green", "Garrick", "lantern", "Exits: north, east"))
    assert "anvil" not in game.world.entities
    assert "west" not in seen
