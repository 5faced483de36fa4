import pytest

from maid_server import realm
from maid_server.engine import Refusal, to_ticks

WAIT = to_ticks(60)


@pytest.fixture
def trapped(alba):
    alba.go_to("cellar")
    assert alba.do("up") == "The hatch is locked."
    return alba


def test_a_trapped_player_gets_out_after_a_minute(game, trapped):
    trapped.do("recall")
    game.tick(WAIT - 1)
    assert "already finding" in trapped.do("recall")
    assert realm.room_id_of(trapped.entity) == "cellar"
    game.tick()
    assert "The Green" in trapped.read()
    assert "already where" in trapped.do("recall")


def test_moving_starts_the_wait_again(game, alba):
    alba.do("north;recall")
    game.tick(WAIT - 1)
    assert "Your recall comes to nothing. You have moved." in alba.do("south")
    alba.do("north;recall")
    game.tick(WAIT - 1)
    assert realm.room_id_of(alba.entity) == "inn"


@pytest.mark.parametrize("trouble", [realm.attack, lambda world, npc, player: realm.subdue(world, npc, player, 999)])
def test_it_is_no_escape_from_a_fight_or_a_captor(game, alba, trouble):
    alba.do("north;recall")
    trouble(game.world, game["keeper"], alba.entity)
    assert "comes to nothing" in alba.read()
    assert "think of" not in alba.do("recall")
    game.tick(WAIT)
    assert realm.room_id_of(alba.entity) == "inn"


def test_another_feature_can_forbid_it_even_once_begun(game, trapped):
    def wanted(player):
        raise Refusal("The watch wants a word first.")

    trapped.do("recall")
    game.world.resource(realm.Recall).bars.append(wanted)
    game.tick(WAIT)
    assert trapped.read().endswith("Your recall comes to nothing. The watch wants a word first.")
    assert trapped.do("recall") == "The watch wants a word first."
    assert realm.room_id_of(trapped.entity) == "cellar"
