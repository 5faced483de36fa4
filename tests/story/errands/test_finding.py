from maid_server import autonomy, realm
from maid_server.story.quests.view import where_to_find
from tests.support.errands import GREEN, visit
from tests.support.game import Game
from tests.support.rules import play


def test_one_find_goes_on_past_an_empty_room(game):
    alba = game.join("Alba", room="chapel")
    realm.teleport(game.world, game["keeper"], "hut")
    shown = play(game, alba, "find maud")
    assert "Not here." in shown
    assert shown.count("You set off") > 1


def test_a_prisoner_is_not_said_to_be_in_their_usual_place(game):
    alba = game.join("Alba")
    game["keeper"].add(realm.ConfinedComponent("You are in the stocks."))
    assert where_to_find(game.world, alba.entity, game["keeper"]) == "Maud is in the hands of the watch: 'find Maud'."


def test_quests_says_who_wants_help(game):
    assert "Maud is grumbling about a debt" in game.join("Alba").do("quests")


def test_a_letter_that_is_handed_over_with_give_is_still_answered(game):
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "accept")
    assert "Wren has the letter" in visit(game, alba, "beloved", "give letter to wren", "errands")
    assert "a hasty reply" in visit(game, alba, "beloved", "talk wren")


def test_in_foul_weather_an_outdoor_worker_is_sought_under_the_nearest_roof(tmp_path):
    outdoors = GREEN.read_text().replace("name: The Hut,", "name: The Hut, tags: [outdoors],")
    (tmp_path / "green.yaml").write_text(outdoors.replace("room: hut,", "room: hut, workplace: hut,"))
    game = Game(tmp_path)
    alba = game.join("Alba", room="chapel")
    game.world.resource(autonomy.Landmarks).foul = True
    assert "may be sheltering at the Green" in where_to_find(game.world, alba.entity, game["debtor"])
    assert "may be sheltering at the Green" in alba.do("find jory")
