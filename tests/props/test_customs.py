import pytest
from typer.testing import CliRunner

from maid_server.cli import build_app


def check(tmp_path, text):
    path = tmp_path / "world.yaml"
    path.write_text("rooms: [{room_id: hall, name: Hall}]\n" + text)
    return CliRunner().invoke(build_app(), ["check", str(path)]).output


def test_a_worlds_socials_agree_with_each_viewer_and_replace_the_defaults(game, ann):
    bob = game.join("Bob")
    assert ann.do("curtsy") == "You blush and curtsy."
    assert bob.read().endswith("Ann blushes and curtsies.")
    assert ann.do("curtsy to bob") == "You curtsy to Bob!"
    assert bob.read() == "Ann curtsies to you!"
    assert ann.do("bow") == "You bow low."
    assert ann.do("smile bob") == "You smile at Bob."
    bob.do("ignore ann")
    ann.do("curtsy bob")
    assert bob.read() == ""


def test_a_worlds_help_is_listed_and_follows_a_commands_own(ann):
    assert "About this world: tithes, drink" in ann.do("help")
    assert ann.do("help Tithes") == ann.do("help the tenth") == "Tithes\nOne sack in ten goes to the abbey."
    assert ann.do("help drink").startswith("drink [from] [THING]")
    assert ann.do("help drink").endswith("The perry is strong.")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{verb: quit, alone: give up}", "warning: the social 'quit' is never used"),
        ("{verb: jig, alone: 'dance {a.entity}'}", "nothing in braces but {target}"),
        ("{verb: jig, alone: Dances}", "begin with its verb"),
        ("{verb: jig, alone: dance, toward: dance}", "where the other one's name goes"),
    ],
)
def test_a_social_that_cannot_work_is_named(tmp_path, entry, message):
    assert message in check(tmp_path, f"socials: [{entry}]")
