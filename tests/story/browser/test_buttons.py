"""The default world's opening mystery, played with the buttons of the page's lists and case board."""

from maid_server import realm
from maid_server.story.browser.board import case_for
from maid_server.story.browser.scene import scene_for
from maid_server.story.browser.status import status_for
from maid_server.story.journal.mysteries.suspects import inquiries_of
from maid_server.story.journal.mysteries.view import conflicts_in
from maid_server.story.quests.view import _commands_in
from tests.support.game import Game


def rows_of(player, title):
    return [row for panel in status_for(player.ctx).panels if panel.title == title for row in panel.rows]


def command_of(actions, label):
    return next((action.command for action in actions if action.label.startswith(label)), None)


def test_buttons_lead_from_the_first_errand_to_a_tested_alibi():
    game = Game(None)
    alba = game.join("Alba")

    def talk_to_the_victim():
        wronged = [row for row in rows_of(alba, "Who wants help") if "wronged" in row.text]
        return wronged and command_of(wronged[0].actions, "Talk to")

    def press_on_card(name, label):
        (card,) = [card for card in case_for(alba.ctx, 0).suspects if card.text == name]
        if command := command_of(card.actions, label):
            alba.do(command)

    alba.do("ask nan about news")
    alba.do("journal")
    alba.do(game.until(talk_to_the_victim))
    alba.do("accept")
    start = alba.ctx.room.id
    (errand,) = rows_of(alba, "Errands")
    assert not command_of(errand.actions, "Investigate")
    alba.do(command_of(errand.actions, "Go to"))
    (errand,) = rows_of(alba, "Errands")
    assert not command_of(errand.actions, "Go to")
    alba.do(command_of(errand.actions, "Investigate"))

    mystery = case_for(alba.ctx, 0)
    assert mystery.entry.text.startswith("Someone stole"), "the board opens on the mystery, not on its clue"
    alba.go_to(start)
    neighbour = scene_for(game.world, alba.entity).people[0].handle
    for lead in mystery.leads:
        if lead.label.startswith("Ask who has"):
            alba.do(lead.command.replace("{person}", neighbour))

    game.tick(600)
    names = [card.text for card in case_for(alba.ctx, 0).suspects]
    for name in names:
        for label in ("Find", "Wake", "Where were you"):
            press_on_card(name, label)
    for villager in list(game.world.having(realm.NPCComponent).values()):
        if room_id := realm.room_id_of(villager):
            alba.go_to(room_id)
            alba.do(command_of(case_for(alba.ctx, 0).leads, "Question all"))
    for name in names:
        for label in ("Find", "Wake", "Where were you"):
            press_on_card(name, label)
        (mystery, *_) = inquiries_of(game.world, alba.entity)
        for suspect_id, witness_id in conflicts_in(mystery):
            if realm.own_name(game[suspect_id]) == name:
                press_on_card(name, f"Confront with {realm.own_name(game[witness_id])}")
    notes = [card.note for card in case_for(alba.ctx, mystery.entry.number).suspects]
    assert any("lying" in note or "a lie" in note for note in notes), notes


def test_one_button_walks_to_a_thing_and_looks_at_it():
    assert _commands_in("First 'go to the Fisher's Hut' and 'look net', or 'find Pim'.") == [
        "go to the Fisher's Hut;look net",
        "find Pim",
    ]
