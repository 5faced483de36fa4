import msgspec
import pytest

from maid_server import realm
from maid_server.story.quests.records import QuestLogComponent, State, hunts_as_undertakings, state_of
from tests.story.browser.test_buttons import command_of, rows_of
from tests.support.rules import play, wait

ERRAND = """
npcs:
  - npc_id: hob
    name: Hob
    room: yard
    autonomous: false
    reactions:
      - when: talk
        if: [{relationship: any debtor, maximum: -20}]
        do: [{start: debt}]
  - npc_id: ned
    name: Ned
    room: barn
    autonomous: false
    reactions: [{when: gift, item: token, do: [{set: {player.served: 1}}]}]
  - {npc_id: rat, name: a rat, room: barn, kind: animal, autonomous: false, count: 3}
relationships: [{from: hob, to: ned, friendliness: -40}]
quests:
  - quest_id: debt
    task: dun {debtor}
    roles: [debtor]
    steps:
      - {text: "Take the token to {debtor}.", needs: [token], until: [{var: player.served}]}
      - {text: Kill his rats., until: [{killed: rat, count: 2}], do: [{show: The squeaking stops.}]}
      - text: Convince Hob.
        until:
          - present: self
          - believes: {subject: player, predicate: threatened, object: debtor, since_start: true}
        remind: [{say: "Well?"}]
    fails: [{not: {alive: debtor}}]
    else: [{show: The dead pay no debts.}]
    coins: 7
    items: [sack]
"""


@pytest.fixture
def errand(build):
    game, alba = build(ERRAND)
    assert "Hob gives a token to you." in play(game, alba, "talk hob")
    return game, alba


def test_a_quest_goes_a_step_at_a_time_and_pays_once(errand):
    game, alba = errand
    assert alba.do("quests") == "Your errands:\n - Dun Ned, for Hob: 7 coins and a sack.\n   Take the token to Ned."
    alba.do("north")
    assert "Next: Kill his rats. (0 of 2)" in play(game, alba, "give token to ned")
    for rat in ("rat#1", "rat#2"):
        realm.kill(game.world, game[rat], alba.entity)
    assert "The squeaking stops.\nNext: Convince Hob." in wait(game, alba, 1)
    assert (play(game, alba, "south") + wait(game, alba, 5)).count("Well?") == 1
    assert "step 3 of 3, where Hob has heard nothing of the kind" in alba.do("@quest me")
    alba.do("tell hob that I threatened Ned")
    assert "Hob pays you 7 coins and a sack." in wait(game, alba, 1)
    assert "You agree to" not in play(game, alba, "talk hob")
    assert state_of(alba.entity, "debt") is State.DONE


def test_a_lost_item_is_had_again_but_not_in_heaps(errand):
    game, alba = errand
    alba.do("drop token")
    assert "token" not in wait(game, alba, 2)
    game.world.tick(240)
    assert alba.read().count("Hob gives a token to you.") == 1


def test_a_quest_fails(errand):
    game, alba = errand
    realm.kill(game.world, game["ned"])
    assert "The dead pay no debts.\nYou have failed to dun Ned." in wait(game, alba, 1)


def test_an_abandoned_quest_keeps_its_place(errand):
    _, alba = errand
    alba.do("@quest me debt 2")
    assert alba.do("abandon") == "You give up trying to dun Ned."
    assert alba.do("quests").startswith("Abandoned: dun Ned.")
    assert "Kill his rats." in alba.do("accept")


def test_buttons_give_up_a_quest_and_take_it_up_again(errand):
    _, alba = errand
    alba.do("@quest me debt 2")
    for label, answer in [("Give up", "You give up"), ("Take up again", "Kill his rats.")]:
        (row,) = rows_of(alba, "Errands")
        assert answer in alba.do(command_of(row.actions, label))


def test_a_quest_that_content_drops_comes_back_with_it(errand):
    game, alba = errand
    alba.do("@destroy quest:debt", "yes")
    wait(game, alba, 1)
    assert "Dun Ned" not in alba.do("quests")
    alba.do("@undo")
    assert "Dun Ned" in alba.do("quests")


def test_a_hunt_saved_in_format_1_keeps_its_count():
    terms = {"number": 3, "giver_id": "hob", "foe": "rat", "foe_name": "2 rats", "task": "end 2 rats", "kills": 2}
    terms |= {"coins": 9, "items": [], "place": "barn", "claim_id": 1, "rumour_id": 2}
    upgraded = hunts_as_undertakings({"hunts": [{"quest": terms, "taken": 77, "slayers": ["player:alba"]}]})
    (hunt,) = msgspec.convert(upgraded, QuestLogComponent).begun
    assert (hunt.giver_id, hunt.bounty.coins, hunt.scope.began) == ("hob", 9, 77)
    assert hunt.slayers == {"rat": ["player:alba"]}
