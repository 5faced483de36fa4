import pytest

from maid_server import realm


@pytest.mark.parametrize("verb", ["say", "emote", "chat", "whisper bo"])
def test_words_arrive_as_typed_but_for_control_codes(game, alba, verb):
    bo = game.join("Bo")
    bo.read()
    alba.do(f"{verb} {{0}} {{a}} %s ${{x}} <script> \x1b[2J\x07\x9b\u202e!")
    assert "{0} {a} %s ${x} <script> [2J!" in bo.read()


@pytest.mark.parametrize("line", ["say hi", ":waves", "chat hi", "whisper bo hi", "wave", "describe rude"])
def test_a_muted_player_reaches_nobody(game, alba, line):
    bo = game.join("Bo")
    bo.read()
    alba.entity.get(realm.PlayerComponent).muted = True
    assert (alba.do(line), bo.read()) == ("An admin has muted you.", "")


def test_a_whisper_crosses_rooms_and_can_be_answered(game, alba):
    bo = game.join("Bo", room="inn")
    alba.do("tell bo meet me at the well")
    assert bo.read().endswith('Alba whispers to you, "meet me at the well"')
    bo.do("reply soon")
    assert alba.read() == 'Bo whispers to you, "soon"'
    assert alba.screen.packets[-1][0] == "Comm.Channel.Text"


def test_config_silences_chat_and_idle_lines(game, alba):
    bo = game.join("Bo", room="inn")
    bo.do("config chat off")
    bo.do("config ambient off")
    alba.do("chat anyone?")
    realm.emote(game.world, game["keeper"], "wipes the bar.", ambient=True)
    assert bo.read() == ""


def test_a_bad_setting_says_what_would_do(alba):
    assert alba.do("config width 3") == "The width is a number from 20 to 500, or auto."
    assert alba.do("config colur on").endswith("Did you mean 'colour'?")


def test_who_lists_players_but_not_the_invisible(game, alba):
    game.join("Bo")
    game.join("Cy").entity.add_tag(realm.INVISIBLE)
    assert alba.do("who") == "2 players on: Alba, Bo."


def test_a_follower_comes_along_until_they_stop(game, alba):
    bo = game.join("Bo")
    bo.do("follow alba")
    alba.do("north")
    assert "The Inn" in bo.read()
    bo.do("follow")
    alba.do("south")
    assert bo.read() == "Alba leaves south."
