from maid_server import autonomy, minds, realm
from maid_server.story.quests.view import where_to_find
from tests.support.errands import GREEN, visit
from tests.support.game import Game
from tests.support.rules import play


def test_one_find_goes_on_past_an_empty_room(game):
    alba = game.join("Alba", room="chapel")
    realm.teleport(game.world, game["keeper"], "hut")
    shown = play(game, alba, "find maud")
    assert "Maud is usually at" in shown
    assert shown.count("\n... ") > 1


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


def _house(tmp_path):
    """Maud lives and works in the hall. Beyond it are a lane, a field and, behind a locked door, a study."""
    (tmp_path / "world.yaml").write_text("""
world: {name: House, start_room: hall}
rooms:
  - room_id: hall
    name: The Hall
    description: Panelled.
    exits: {east: lane, up: {to: study, door: study door, locked: true}}
  - {room_id: study, name: The Study, description: Dusty., exits: {down: {to: hall, door: study door, locked: true}}}
  - {room_id: lane, name: The Lane, description: Muddy., exits: {west: hall, east: field}}
  - {room_id: field, name: The Field, description: Ploughed., exits: {west: lane}}
npcs:
  - {npc_id: maud, name: Maud, room: hall, home: hall, workplace: hall}
  - {npc_id: avery, name: Avery, room: study, home: study, workplace: study}
""")
    return Game(tmp_path)


def test_somebody_who_has_just_left_is_followed(tmp_path):
    game = _house(tmp_path)
    alba = game.join("Alba")
    game.tick(2)
    realm.move(game.world, game["maud"], "east")
    game.tick(1)
    realm.move(game.world, game["maud"], "east")
    shown = alba.do("find maud")
    assert "You saw Maud go toward the Lane." in shown
    assert "Ploughed." in shown
    assert shown.endswith("You have found Maud.")


def test_nobody_knows_the_way_of_somebody_who_was_not_seen_to_go(tmp_path):
    game = _house(tmp_path)
    realm.teleport(game.world, game["maud"], "field")
    game.tick(1)
    shown = game.join("Alba").do("find maud")
    assert "give up for now" in shown
    assert "Field" not in shown


def test_a_locked_door_is_knocked_at_and_stays_locked(tmp_path):
    game = _house(tmp_path)
    alba = game.join("Alba", room="field")
    shown = alba.do("find avery")
    assert "You knock at the study door." in shown
    assert shown.endswith("You have found Avery.")
    game.tick(100)
    assert realm.room_id_of(game["avery"]) == "hall"
    assert "locked" in alba.do("up")


def test_a_sleeper_does_not_answer_the_door(tmp_path):
    game = _house(tmp_path)
    realm.sleep(game.world, game["avery"])
    alba = game.join("Alba")
    assert alba.do("knock on the door").endswith("Nobody comes.")
    assert "no such door" in alba.do("east;knock")


def test_a_room_on_the_way_takes_one_line(tmp_path):
    alba = _house(tmp_path).join("Alba")
    there, back = alba.do("go to field;west").split("Ploughed.")
    assert "\n... The Lane\n" in there
    assert "Muddy." not in there
    assert "Muddy." in back


def test_somebody_who_hates_the_caller_cannot_see_through_the_door(tmp_path):
    game = _house(tmp_path)
    alba = game.join("Alba")
    game.world.resource(minds.Relationships).move("avery", alba.entity.id, friendliness=-100)
    assert alba.do("find avery").endswith("You have found Avery.")
    assert "will not talk to you" in alba.do("talk avery")


def test_an_errands_scene_is_played_by_somebody_who_will_say_nothing_else(game):
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "accept")
    game.world.resource(minds.Relationships).move("beloved", alba.entity.id, friendliness=-200)
    assert "will not talk to you" in visit(game, alba, "beloved", "ask wren about news")
    assert "You now have a hasty reply" in visit(game, alba, "beloved", "talk wren")


def test_a_letter_says_what_is_in_it_however_often_it_is_read(game):
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "accept", "read letter")
    assert "a love letter, two sides of it, and Osk has" in visit(game, alba, "suitor", "read letter")
