"""What becomes of rules, waits and quests when something that they name is destroyed, or leaves the files."""

import pytest

from maid_server import realm
from maid_server.engine import Role
from tests.support.rules import play, wait

HOB = "npcs: [{npc_id: hob, name: Hob, room: yard, autonomous: false, coins: 50, reactions: [%s]}]\n"
ERRAND = """
quests:
  - quest_id: errand
    task: fetch the sack
    coins: 7
    fails: [{not: {alive: self}}]
    steps:
      - {text: Go to the barn., until: [{at: barn}]}
      - {text: Get the sack., until: [{carries: sack}]}
      - {text: Come back., until: [{at: yard}]}
"""
GIVER = HOB % "{when: talk, do: [{start: errand}]}"


def admin(game):
    root = game.join("Root", Role.ADMIN)
    root.go_to("field")
    return root


def reload_with(game, root, more, *answers):
    (game.folder / "more.yaml").write_text(more)
    return root.do("@reload", *answers)


@pytest.mark.parametrize(
    "rule",
    [
        "{when: talk, if: [{carries: token}], do: [{pay: 5}]}",
        "{when: talk, if: [{not: {carries: token}}], do: [{say: Out.}], else: [{pay: 5}]}",
        "{when: talk, if: [{not: {carries: token}}, {chance: 1}], do: [{pay: 5}]}",
        "{when: talk, do: [{take: token}, {pay: 5}]}",
        "{when: talk, do: [{if: [{coins: 1}, {carries: token}], do: [{pay: 5}]}]}",
        "{when: gift, item: token, pay: 5}",
    ],
)
def test_a_rule_goes_whole_with_what_it_names_and_is_back_after_an_undo(build, rule):
    game, alba = build(HOB % (rule + ", {when: word, words: [hello], say: Still here.}"))
    before = alba.do("@examine hob")
    assert "would go too:\n  1 of the reactions of NPC hob" in alba.do("@destroy token", "yes")
    for line in ("talk hob", "get apple", "give apple to hob"):
        play(game, alba, line)
    assert realm.coins_of(game["hob"]) == 50
    assert "Still here." in play(game, alba, "say hello")
    alba.do("@undo")
    assert alba.do("@examine hob").endswith(before.partition("NPC hob")[2])


def test_a_barred_exit_is_not_left_open(build):
    game, alba = build("")
    alba.do("@set here exits.north.if [{carries: token}]")
    assert "exits.north of room yard" in alba.do("@destroy token", "yes")
    alba.do("north")
    assert realm.room_id_of(game["player:alba"]) == "yard"


def test_a_quest_goes_whole_and_comes_back_at_the_step_that_it_had_reached(build):
    game, alba = build(GIVER + ERRAND)
    play(game, alba, "talk hob")
    assert "Get the sack." in play(game, alba, "north")
    assert "  quest errand\n  1 of the reactions of NPC hob" in alba.do("@destroy sack", "yes")
    assert "Errand done" not in play(game, alba, "south") + wait(game, alba, 2)
    assert "Your errands" not in alba.do("quests")
    assert alba.do("abandon") == "You have no errand."
    alba.do("@undo")
    assert "Get the sack." in alba.do("quests")


def test_a_quest_neither_fails_nor_moves_while_its_giver_is_out_of_the_files(build):
    game, alba = build(GIVER + ERRAND)
    root = admin(game)
    play(game, alba, "talk hob")
    reload_with(game, root, ERRAND, "yes")
    assert "failed" not in wait(game, alba, 2)
    assert "This must wait" in alba.do("quests")
    assert "kept at step 1" in alba.do("@quest alba")
    reload_with(game, root, GIVER + ERRAND)
    assert "Get the sack." in play(game, alba, "north")


def test_a_quest_that_says_what_it_was_keeps_its_players(build):
    game, alba = build(GIVER + ERRAND)
    bo = game.join("Bo")
    for player in (alba, bo):
        play(game, player, "talk hob")
        play(game, player, "north")
    alba.do("@quest bo errand finish")
    renamed = (GIVER + ERRAND).replace("errand", "chore").replace("    task:", "    was: errand\n    task:")
    assert "would remove" not in reload_with(game, admin(game), renamed)
    assert alba.do("@quest alba").startswith("chore: at step 2 of 3")
    assert alba.do("@quest bo") == "chore: done."


@pytest.mark.soak
def test_rules_made_in_the_game_are_set_aside_whole_with_what_the_files_drop(build):
    badge = "items: [{item_id: badge, name: a badge}]\n"
    game, alba = build(HOB % "" + badge)
    root = admin(game)
    alba.do("@create quest {quest_id: join, task: join, steps: [{text: Get it., until: [{carries: badge}]}]}")
    alba.do("@set hob reactions add {when: talk, do: [{start: join}, {say: Welcome.}]}")
    assert "quest join is set aside" in reload_with(game, root, HOB % "", "yes")
    assert "Welcome." not in play(game, alba, "talk hob")
    reload_with(game, root, HOB % "" + badge)
    assert "You agree to join." in play(game, alba, "talk hob")


def test_a_wait_that_needs_its_owner_goes_on_when_that_is_back(build):
    rule = "{when: talk, do: [{set: {self.busy: 1}}, {wait: 2}, {set: {self.busy: 0}}, {say: Done.}]}"
    game, alba = build(HOB % rule)
    play(game, alba, "talk hob")
    alba.do("@destroy hob", "yes")
    wait(game, alba, 3)
    alba.do("@undo")
    assert "Done." in wait(game, alba, 1)
    assert "no variables" in alba.do("@vars hob")


def test_a_wait_that_does_not_need_its_owner_still_pays_out(build):
    game, alba = build(HOB % "{when: talk, do: [{charge: 3}, {wait: 2}, {teleport: barn}]}")
    play(game, alba, "talk hob")
    alba.do("@destroy hob", "yes")
    assert "The Barn" in wait(game, alba, 3)


def test_a_goal_is_not_made_easier(build):
    _, alba = build("npcs: [{npc_id: hob, name: Hob, room: barn}]")
    alba.do("@set hob goals add {category: acquire, description: Get on., conditions: [{carries: token}, {coins: 0}]}")
    assert "1 of the goals of NPC hob" in alba.do("@destroy token", "yes")
    assert "Get on." not in alba.do("@examine hob")


def test_a_reload_that_new_code_breaks_says_so(build, monkeypatch):
    game, _ = build("")
    monkeypatch.setattr("sys.executable", "false")
    monkeypatch.setattr(game, "changed_code", lambda: ["MAID"])
    assert admin(game).do("@reload") == "Nothing was changed, as the code of MAID is new. '@reboot' first."
