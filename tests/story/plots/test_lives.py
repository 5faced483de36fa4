import pytest

from maid_server import minds, realm
from maid_server.engine import Role
from maid_server.story import plots
from tests.support.game import Game

WHIM = plots.Cause("a whim")


@pytest.fixture
def game():
    return Game(None)


def test_a_changed_life_outlasts_an_edit_and_goes_with_revert(game):
    wife = game["miller_wife"]
    events = game.record(plots.LifeEvent)
    plots.part(game.world, wife, game["miller"], WHIM)
    plots.move_house(game.world, wife, "barn", WHIM)
    plots.change_work(game.world, wife, plots.Job("weaver"), WHIM)
    builder = game.join("Bea", Role.BUILDER)

    builder.do("@set miller_wife health 33")

    assert [event.change for event in events] == ["partner", "home", "work"]
    assert wife.peek(realm.HealthComponent).maximum == 33
    assert (wife.peek(realm.NPCComponent).home, wife.peek(realm.NPCComponent).workplace) == ("barn", "weavery")
    assert realm.wares_of(game.world, wife)
    assert "miller_wife" not in minds.kin_of(game.world, "miller")

    assert "as the files have it" in builder.do("@revert miller_wife")

    assert wife.peek(realm.NPCComponent).home == "mill_loft"
    assert not realm.wares_of(game.world, wife)
    assert minds.kin_of(game.world, "miller")["miller_wife"] == "wife"
    assert "no in-game edits" in builder.do("@revert miller_wife")


def test_each_change_can_be_undone(game):
    smith = game["smith"]
    changes = [
        plots.marry(game.world, smith, game["weaver"], WHIM),
        plots.move_house(game.world, smith, "weavery", WHIM),
        plots.change_work(game.world, smith, plots.Job(), WHIM),
    ]
    assert not smith.has(realm.ShopComponent)

    for change in changes:
        plots.undo_change(game.world, smith, change, WHIM)

    assert plots.spouse_of(game.world, smith) is None
    assert smith.peek(realm.NPCComponent).home == "forge_loft"
    assert realm.wares_of(game.world, smith)
