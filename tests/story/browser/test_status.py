"""What the page keeps beside the story: a player's renown, errands and occasions."""

from maid_server.story.browser.board import case_for
from maid_server.story.browser.scene import scene_for
from maid_server.story.browser.status import status_for
from tests.story.browser.test_buttons import command_of, rows_of
from tests.story.errands.test_mystery_errand import Burglary
from tests.story.law.test_jams import in_the_dock
from tests.support.errands import GREEN, visit
from tests.support.game import Game


def test_an_errand_offers_only_what_can_work_and_its_fame_stays_in_view():
    game = Game(GREEN)
    alba = game.join("Alba")
    assert status_for(alba.ctx).renown.said == []
    visit(game, alba, "suitor", "talk osk", "accept")
    (letter,) = scene_for(game.world, alba.entity).carried
    assert "You ease up the wax" in alba.do(command_of(letter.actions, "Unseal"))

    visit(game, alba, "beloved", "talk wren")
    (errand,) = rows_of(alba, "Errands")
    assert [action.label for action in errand.actions] == ["Look for Osk"]
    visit(game, alba, "suitor", "look")
    (errand,) = rows_of(alba, "Errands")
    (talk,) = errand.actions
    alba.do(talk.command)
    alba.do("1")

    (story, *_) = game.until(lambda: status_for(alba.ctx).renown.said)
    assert story.good and story.believers > 0
    assert story.text.lower() in alba.do("notoriety").lower()


def test_a_thief_is_accused_from_the_case_board():
    burglary = Burglary()
    game = burglary.game
    alba = burglary.alba
    burglary.take_it_on()
    mystery = case_for(alba.ctx, 0).entry.number
    burglary.search_the_thief()

    def accusations():
        commands = (command_of(card.actions, "Accuse") for card in case_for(alba.ctx, mystery).suspects)
        return list(filter(None, commands))

    visit(game, alba, burglary.guard.id, "look")
    (accusation,) = accusations()
    assert "See 'case" in alba.do(accusation)
    assert not accusations()


def test_a_players_own_hearing_is_listed_first():
    game, alba = in_the_dock()
    assert status_for(alba.ctx).panels[0].title == "Coming up"
    assert not rows_of(alba, "Cases")
    bryn = game.join("Bryn")
    assert rows_of(bryn, "Cases") and not rows_of(bryn, "Coming up")
