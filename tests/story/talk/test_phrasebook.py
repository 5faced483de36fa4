from maid_server import realm, rules
from maid_server.authoring import Schema
from maid_server.story import talk
from tests.support.game import Game

WORLD = """
rooms: [{room_id: yard, name: The Yard}]
voices: [{voice_id: sailor, tags: [salty], lines: {greet: ["Ahoy, {you}!"]}}]
phrases: [{occasion: toast, lines: ["To {cause}!"], voices: {sailor: ["{cause}, and a fair wind!"]}}]
npcs:
  - {npc_id: jack, name: Jack, room: yard, tags: [salty]}
  - {npc_id: ann, name: Ann, room: yard, tags: [pious], lines: {idle: ["/me counts her beads."]}}
"""


def game_of(tmp_path, text=WORLD):
    (tmp_path / "world.yaml").write_text(text)
    return Game(tmp_path / "world.yaml")


def concerns(game):
    found = (each for check in game.world.resource(Schema).checks for each in check(game.world))
    return [each.message for each in found if "line for" in each.message or "occasion" in each.message]


def test_a_world_adds_voices_and_occasions(tmp_path):
    game = game_of(tmp_path)
    alba = game.join("Alba")
    assert talk.line(game.world, game["jack"], "greet", alba.entity) == "Ahoy, Alba!"
    assert talk.line(game.world, game["jack"], "toast", cause="the {me}") == "The {me}, and a fair wind!"
    assert talk.line(game.world, game["ann"], "toast", cause="the queen") == "To the queen!"


def test_a_line_whose_slots_cannot_be_filled_is_passed_over(tmp_path):
    game = game_of(tmp_path)
    assert talk.line(game.world, game["jack"], "greet") == ""


def test_an_npcs_own_line_comes_first_and_may_be_an_action(tmp_path):
    game = game_of(tmp_path)
    alba = game.join("Alba")
    alba.read()
    talk.say(game.world, game["ann"], "idle")
    assert alba.read() == "Ann counts her beads."


def test_the_default_phrases_are_sound(tmp_path):
    assert concerns(game_of(tmp_path)) == []


def test_slips_in_lines_are_reported(tmp_path):
    slips = '{gret: ["Hi."], farewell: ["Bye, {player}."], fact_seen: ["I saw it."]}'
    found = concerns(game_of(tmp_path, WORLD + f"  - {{npc_id: bo, name: Bo, room: yard, lines: {slips}}}"))
    assert len(found) == 3
    assert "Did you mean 'greet'?" in found[0]
    assert "{player}" in found[1]
    assert "needs {fact}" in found[2]


def test_a_player_does_not_hear_one_sailors_line_from_another(tmp_path):
    game = game_of(tmp_path, WORLD + "  - {npc_id: bo, name: Bo, room: yard, tags: [salty]}")
    alba = game.join("Alba").entity
    brock = game.join("Brock").entity
    assert talk.line(game.world, game["jack"], "greet", alba) == "Ahoy, Alba!"
    from_bo = {talk.line(game.world, game["bo"], "greet", alba) for _ in range(12)}
    assert len(from_bo) > 2
    assert "Ahoy, Alba!" not in from_bo
    assert talk.line(game.world, game["jack"], "greet", alba) == "Ahoy, Alba!"
    assert talk.line(game.world, game["bo"], "greet", brock) == "Ahoy, Brock!"


def test_shop_talk_stays_in_the_shop(tmp_path):
    bo = "  - {npc_id: bo, name: Bo, room: yard, workplace: shop, lines_at_work: {greet: [Buying]}}"
    game = game_of(tmp_path, WORLD.replace("The Yard}", "The Yard}, {room_id: shop, name: The Shop}") + bo)
    book = game.world.resource(talk.Phrasebook)
    realm.teleport(game.world, game["bo"], "yard")
    assert "Buying" not in book.lines(game["bo"], "greet")
    realm.teleport(game.world, game["bo"], "shop")
    assert "Buying" in book.lines(game["bo"], "greet")


def test_a_place_keeps_its_capital_article_only_at_the_start_of_a_sentence(tmp_path):
    game = game_of(tmp_path)
    scope = rules.Scope(game.world, {"self": "jack", "scene": "yard"})
    assert rules.fill(scope, "{scene}? Look at {scene}. {scene}!") == "The Yard? Look at the Yard. The Yard!"
