"""What follows an order."""

from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import law
from tests.story.elections.test_elections import asked_every_day, village
from tests.story.elections.test_rivals import choose
from tests.support.errands import visit


def test_the_holder_hears_how_an_order_was_taken():
    game = village()
    alba = game.join("Alba")
    law.appoint(game.world, alba.entity, "a test")
    asked_every_day(game)
    choose(alba, visit(game, alba, "smith", "talk smith", "yes"), "Lock up")
    alba.read()
    game.world.clock.tick += 12 * TICKS_PER_HOUR
    game.tick(TICKS_PER_HOUR)
    heard = alba.read()
    assert "the fiddle is locked up" in heard
    assert "your order" in heard
