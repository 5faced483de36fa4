"""The canal lock, a world that was written before the rules were."""

from pathlib import Path

import pytest

from maid_server import minds, realm
from maid_server.authoring import warnings_about
from tests.support.game import Game
from tests.support.rules import play, wait

LOCK = Path(__file__).parents[3] / "shared/worlds/lock"
pytestmark = pytest.mark.skipif(not LOCK.is_dir(), reason="the shared worlds are not beside this clone")


@pytest.fixture
def game():
    return Game(LOCK)


def test_it_has_no_warnings_and_no_gems(game):
    assert warnings_about(game.world, LOCK) == []
    alba = game.join("Alba")
    shown = alba.read() + alba.do("help") + alba.do("help start") + alba.do("score") + wait(game, alba, 6)
    assert "gem" not in shown.lower()
    assert alba.do("scry").startswith("There is no command")


def test_the_letter_is_carried_over_the_lock(game):
    alba = game.join("Alba")
    assert play(game, alba, "pull lever") == "It is rusted solid."
    assert "down" not in alba.do("north")
    assert "2. Not today." in alba.do("talk edda")
    assert "Another time." in alba.do("2")
    alba.do("talk edda")
    assert "You agree to carry Edda's letter." in alba.do("1")
    alba.do("drop letter")
    assert "Here is a fair copy." in alba.do("talk edda")
    alba.do("south")
    assert alba.do("heave") == "The lever gives.\nThe gate swings open."
    assert "The Far Bank" in alba.do("east")
    shown = play(game, alba, "give letter to corin")
    assert shown.index("At last.") < shown.index("The letter is delivered.") < shown.index("You earn 5 coins.")
    assert minds.opinion(game.world, "bargee", alba.id).regard > 0
    alba.do("footbridge")
    assert "The gate swings shut." in wait(game, alba, 5)
    assert realm.exits_of(game.world, "far_bank")["west"].state is realm.Door.LOCKED
    assert alba.do("quests") == "Finished: carry Edda's letter."


def test_edda_turns_out_whoever_she_believes_a_thief(game):
    alba = game.join("Alba", room="cottage")
    game.world.resource(minds.KnowledgeManager).add("keeper", minds.KnowledgeEntry(alba.id, "stole", "lamp"))
    assert "I know what you took. Out." in alba.do("talk edda")
    assert realm.room_id_of(alba.entity) == "towpath"


def test_the_horn_sounds_at_noon(game):
    alba = game.join("Alba")
    game.world.tick(game.world.clock.next_at(12) - game.world.clock.tick - 1)
    assert "horn" not in alba.read()
    assert "A barge horn sounds noon." in wait(game, alba, 0.25)
