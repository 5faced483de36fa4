"""What the page keeps beside the story: a player's renown, errands and occasions."""

from maid_server import realm
from maid_server.story.browser.board import case_for, listing_for
from maid_server.story.browser.living.villagers import villager_of
from maid_server.story.browser.scene import scene_for
from maid_server.story.browser.status import status_for
from maid_server.story.journal.mysteries.interviews import confession_of
from tests.story.browser.test_buttons import command_of, rows_of
from tests.story.elections.test_canvassing import work_on
from tests.story.elections.test_elections import village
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
    assert [action.label for action in errand.actions] == ["Look for Osk", "Give up"]
    visit(game, alba, "suitor", "look")
    (errand,) = rows_of(alba, "Errands")
    (talk, _) = errand.actions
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


def test_the_board_closes_a_case_on_a_confession_but_not_on_a_rumour():
    burglary = Burglary()
    alba = burglary.alba
    burglary.take_it_on()
    number = case_for(alba.ctx, 0).entry.number
    mind = burglary.knowledge.mind(alba.id)
    burglary.knowledge.find_out(mind, burglary.charge, "@a whisper", 0.9)
    case = case_for(alba.ctx, number)
    assert case.leads and not case.entry.solved

    burglary.knowledge.find_out(mind, burglary.charge, confession_of(burglary.thief), 0.9)
    case = case_for(alba.ctx, number)
    assert not case.leads
    assert [entry.number for entry in listing_for(alba.ctx, "").entries if entry.solved] == [number]
    (card, *_) = case.suspects
    assert realm.own_name(burglary.thief) in card.text
    assert [action.label for action in card.actions] == ["Take it to the watch", "Find"]
    realm.wake(burglary.world, burglary.thief)
    alba.go_to(realm.room_id_of(burglary.thief))
    assert case_for(alba.ctx, number).suspects[0].actions[-1].label == "Have it out"


def test_a_button_gives_up_the_errand_that_it_stands_under():
    game = Game(GREEN)
    alba = game.join("Alba")
    visit(game, alba, "suitor", "talk osk", "accept")
    visit(game, alba, "keeper", "talk maud", "accept")
    (newer, older) = rows_of(alba, "Errands")
    assert "You give up" in alba.do(command_of(older.actions, "Give up"))
    assert [row.text for row in rows_of(alba, "Errands")] == [newer.text]


def test_the_living_map_shows_how_a_villager_would_vote():
    game = village()
    alba = game.join("Alba")
    alba.do("stand for reeve")
    realm.earn(alba.entity, 20)

    def favourite():
        (vote,) = [panel for panel in villager_of(game.world, game["thief"]).panels if panel.title == "Vote"]
        return max(vote.rows, key=lambda row: float(row.note.split()[-1])).text

    assert favourite() != "Alba"
    work_on(game, alba, "thief", "pim", "Offer 5")
    assert favourite() == "Alba"


def test_a_players_own_hearing_is_listed_first():
    game, alba = in_the_dock()
    assert status_for(alba.ctx).panels[0].title == "Coming up"
    assert not rows_of(alba, "Cases")
    bryn = game.join("Bryn")
    assert rows_of(bryn, "Cases") and not rows_of(bryn, "Coming up")
