"""Stacked commands, speedwalks, `!`, aliases and `go to`."""

import pytest

from maid_server import realm
from maid_server.commands import CommandTable
from maid_server.commands.table import check_exit_names
from maid_server.engine import Role
from tests.support.game import HAMLET, Game
from tests.support.server import PASSWORD, serving


def room_of(player):
    return realm.room_id_of(player.entity)


@pytest.mark.parametrize(
    ("line", "room"),
    [
        ("n;s;w", "smithy"),
        (" n ; s ;; e; ", "lane"),
        ("2e", "den"),
        ("2E1W", "lane"),
        ("2e 2w n", "inn"),
        (".ewn", "inn"),
        ("2e;w", "lane"),
        ("journal;n", "inn"),
        ("get moon;n", "inn"),
        ("look well;n", "inn"),
        ("go to den", "den"),
        ("go to the den;w", "lane"),
        ("go to green;n", "inn"),
        ("news", "green"),
    ],
)
def test_a_line_may_stand_for_several_commands(alba, line, room):
    alba.do(line)
    assert room_of(alba) == room


@pytest.mark.parametrize("line", ["s;drop all", "3n;drop all", "sya hold on; drop all", "go to cellar;drop all"])
def test_a_step_not_taken_or_an_unknown_command_drops_the_rest_of_the_line(alba, line):
    alba.do("get lantern")
    assert alba.do(line).endswith("You go no further with that line.")
    assert "lantern" in alba.do("i")


@pytest.mark.parametrize("start", ["say", "'", ":", "emote", "chat", "tell bo", "whisper bo", "whis bo", "look;say"])
@pytest.mark.parametrize("words", ["wait;n", ";) n", "2n", "!"])
def test_speech_is_never_expanded(game, alba, start, words):
    bo = game.join("Bo")
    alba.do(f"{start} {words}")
    assert words in bo.read().splitlines()[-1]
    assert room_of(alba) == "green"


def test_a_builders_command_is_never_cut(game):
    bea = game.join("Bea", Role.BUILDER)
    bea.do("@set here description Wet;n")
    assert "Wet;n" in bea.do("look")


@pytest.mark.parametrize("line", ["51e", "999999999e", "look;" * 51, "30e;30w"])
def test_too_many_commands_are_refused_before_any_runs(alba, line):
    assert alba.do(line) == "One line can stand for 50 commands or steps at the most. Nothing was done."


def test_a_bang_repeats_the_whole_last_line(alba):
    assert alba.do("!") == "There is nothing to repeat."
    alba.do("get apple;time")
    alba.do("")
    alba.do("!")
    alba.do("!")
    assert "3 apples" in alba.do("i")


def test_an_alias_takes_arguments_where_marked_or_at_its_end(alba):
    alba.do("alias grab get")
    alba.do("alias stow get $2;put $1 in $2")
    alba.do("GRAB apple;n")
    assert alba.do("stow apple sack") == "You pick up a sack.\nYou put an apple in the sack."
    assert alba.do("alias") == "grab: get\nstow: get $2;put $1 in $2"
    alba.do("unalias grab")
    assert alba.do("grab key").startswith("There is no command")


def test_an_alias_for_speech_keeps_its_semicolons(game, alba):
    bo = game.join("Bo")
    alba.do("alias tb tell bo")
    alba.do("tb wait;n")
    assert bo.read().endswith('"wait;n"')
    assert room_of(alba) == "green"


def test_an_alias_cannot_run_away(alba):
    alba.do("alias loop loop;loop")
    assert alba.do("loop").startswith("There is no command 'loop'.")
    alba.do("alias big say " + "$* " * 60)
    assert "more than 4,096 characters" in alba.do("big " + "x" * 100)


def test_aliases_are_capped(alba):
    for number in range(50):
        alba.do(f"alias a{number} look")
    assert "50 aliases at the most" in alba.do("alias more look")
    assert "now stands for" in alba.do("alias a1 time")
    assert "200 characters at the most" in alba.do("alias a1 " + "x" * 201)
    assert "Choose another name" in alba.do("alias unalias look")


def test_each_further_command_waits_its_turn_with_the_host(game, alba):
    game.world.resource(CommandTable).run(alba.ctx, "2e")
    assert (room_of(alba), alba.screen.typed_ahead) == ("lane", ["east"])


def test_a_room_on_the_way_is_described_only_to_those_who_walk_step_by_step(alba):
    alba.go_to("inn")
    assert "Grass, and a well." not in alba.do("go to smithy")
    assert "Grass, and a well." in alba.do("go to green")
    alba.go_to("inn")
    assert "Grass, and a well." in alba.do("s;w")


def test_go_to_does_not_give_away_a_hidden_room_or_what_lies_beyond(game, alba):
    game["lane"].add_tag("hidden")
    for place in ("lane", "den"):
        alba.do(f"go to {place}")
        assert room_of(alba) == "green"


def test_an_exit_comes_before_a_command_of_its_name(tmp_path):
    (tmp_path / "world.yaml").write_text(
        "rooms: [{room_id: yard, name: Yard, exits: {shop: booth, quit: booth}}, {room_id: booth, name: Booth}]"
    )
    game = Game(tmp_path)
    alba, bo = game.join("Alba"), game.join("Bo")
    alba.do("shop")
    bo.do("quit")
    assert (room_of(alba), room_of(bo)) == ("booth", None)
    assert ["go quit" in str(concern) for concern in check_exit_names(game.world)] == [True]


async def test_over_a_socket_a_stack_keeps_its_place_and_a_password_is_left_alone(tmp_path):
    async with serving(tmp_path, HAMLET) as game:
        alba = await game.join("Alba")
        await alba.do("alias trip n;s;e")
        await alba.do("alias pw password")
        await game.restart()
        alba = await game.join("Alba")
        shown = await alba.do("trip\r\ntime")
        assert shown.index("The Inn") < shown.index("The Lane") < shown.index("It is morning")
        for line in ("password", PASSWORD, "2n;west;!;x", "2n;west;!;x"):
            shown = await alba.do(line)
        assert "has been changed" in shown
        assert "nothing to repeat" in await alba.do("!")
        assert "Wrong password" not in await alba.do("pw;time")
        assert "It is morning" in await alba.do("not it")
        await alba.do("password hunter2;w")
        assert "nothing to repeat" in await alba.do("!")
        assert realm.room_id_of(game.world.entities["player:alba"]) == "lane"
