from random import Random

import pytest
from structlog.testing import capture_logs

from maid_server.commands import CommandTable, command
from maid_server.engine import Refusal, Role


def test_a_command_may_be_shortened_while_it_is_clear(alba):
    assert alba.do("invent") == alba.do("inventory")
    assert alba.do("lo").startswith("'lo' could be lock, look")
    assert alba.do("qui").endswith("Type 'quit' in full.")
    assert alba.do("invetory").endswith("Did you mean 'inventory'?")


def test_a_line_that_fits_no_form_shows_the_forms(alba):
    assert alba.do("put") == "Try: put GEM in RING\n     put ITEMS [in] CONTAINER"


def test_the_error_blames_the_name_that_was_wrong(alba):
    alba.do("get lantern")
    assert alba.do("give tin lantern to old bob") == "Nobody here answers to 'old bob'."
    assert alba.do("give big apple to me").startswith("You have no 'big apple'.")


def test_help_comes_from_the_commands_and_keeps_to_the_role(game, alba):
    assert "Go wherever someone goes" in alba.do("help follow")
    assert "@dig" not in alba.do("help")
    assert "@dig" in game.join("Bo", Role.BUILDER).do("help")
    assert all(each.help for each in game.world.resource(CommandTable).commands)


def test_a_command_that_raises_is_logged_without_its_words(game, alba):
    @command("explode <secret>", topic="Tests")
    def explode(ctx, secret):
        raise RuntimeError

    game.world.resource(CommandTable).add(explode)
    with capture_logs() as logs:
        assert "went wrong" in alba.do("explode hunter2")
    assert (logs[0]["verb"], logs[0]["player"]) == ("explode", alba.id)
    assert "hunter2" not in repr(logs)


def test_a_lasting_command_is_refused_before_it_changes_anything_while_saving_fails(game, alba):
    def failing():
        raise Refusal("The disk is full.")

    game.check_saving = failing
    assert alba.do("get lantern") == "The disk is full."
    assert "lantern" in alba.do("look")


@pytest.mark.parametrize("seed", range(3))
def test_no_line_makes_a_players_command_fail(game, alba, seed):
    game.join("Bo")
    chance, table = Random(seed), game.world.resource(CommandTable)
    verbs = [verb for verb, forms in table.verbs.items() if forms[0][1].role is Role.PLAYER and verb[0] != "@"]
    verbs = [*(verb for verb in verbs if verb not in ("quit", "password")), "n", "s", "e", "w", "'", ":"]
    words = [
        "apple",
        "2.apple",
        "all",
        "all.",
        "0.x",
        "99999999999999999999",
        "1",
        "2",
        "3",
        "maud",
        "garrick",
        "rat",
        "bo",
        "me",
        "to",
        "from",
        "in",
        "at",
        "about",
        "that",
        "not",
        "stole",
        "killed",
        "the",
        "sack",
        "coins",
        "corpse",
        "hatch",
        "north",
        "{0}",
        "%s",
        "'",
        '"',
        "é",
        "²",
        ".",
        "on",
        "off",
        "width",
        "gem",
        "ring",
        "with",
    ]
    with capture_logs() as logs:
        for _ in range(2000):
            alba.do(" ".join([chance.choice(verbs), *chance.choices(words, k=chance.randint(0, 5))]), "no")
            game.tick(chance.random() < 0.2)
        for verb in verbs:
            alba.do(f"{verb} " + f"{chance.choice(words)} " * 900, "no")
    assert [entry for entry in logs if entry["log_level"] == "error"] == []
