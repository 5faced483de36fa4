import pytest

from maid_server import realm, rules
from maid_server.autonomy import NPCGoalCompletedEvent
from tests.support.rules import play, wait


def hob(*reactions, **fields):
    more = "".join(f", {name}: {value}" for name, value in {"autonomous": "false", **fields}.items())
    return f"npcs: [{{npc_id: hob, name: Hob, room: yard, reactions: [{', '.join(reactions)}]{more}}}]\n"


LEVERS = """
items:
  - item_id: red
    name: a red lever
    room: yard
    reactions: [{when: command, verbs: [pull, open], do: [{show: Red.}]}]
  - item_id: blue
    name: a blue lever
    room: yard
    reactions:
      - {when: command, verbs: [pull], do: [{show: Blue.}]}
      - {when: command, verbs: [n, north], words: [quietly], do: [{show: Tiptoe.}]}
"""


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("pull red lever", "Red."),
        ("PULL on the blue lever", "Blue."),
        ("pull rope", "Nothing happens."),
        ("open red", "Red."),
        ("open gate", "The gate is locked."),
        ("north quietly", "Tiptoe."),
    ],
)
def test_a_verb_goes_to_the_thing_that_is_named_and_otherwise_to_the_usual_command(build, line, shown):
    _, alba = build(LEVERS)
    assert alba.do(line) == shown


def test_a_carried_thing_keeps_its_verbs_and_a_distant_one_has_none(build):
    _, alba = build(LEVERS)
    alba.do("get red")
    alba.do("north")
    assert alba.do("pull lever") == "Red."
    alba.do("drop red")
    alba.do("south")
    assert alba.do("pull red") == "Nothing happens."
    alba.do("rest")
    assert "wake" in alba.do("pull blue")


def test_of_yes_and_no_only_one_fires(build):
    game, alba = build(
        hob("{when: word, words: [yes], do: [{say: Good.}]}", "{when: word, words: [no], do: [{say: Pity.}]}")
    )
    shown = play(game, alba, "say yes or no")
    assert "Good." in shown
    assert "Pity." not in shown


def test_getting_dropping_and_leaving_bind_their_roles(build):
    game, alba = build(
        hob(
            '{when: get, item: apple, do: [{say: "Put down {item}!"}]}',
            "{when: drop, do: [{remove: item}, {echo: It sinks.}]}",
            "{when: leave, direction: n, do: [{show: Hob calls after you.}]}",
        )
    )
    assert "Put down an apple!" in play(game, alba, "get apple")
    assert "It sinks." in play(game, alba, "drop apple")
    assert len(realm.things_like(game.world, game["yard"], "apple")) == 1
    assert "Hob calls after you." in play(game, alba, "north")


def test_a_gift_is_answered_though_the_giver_walks_straight_off(build):
    game, alba = build(hob("{when: gift, item: apple, do: [{give: token}]}"))
    for line in ("get apple", "give apple to hob"):
        alba.do(line)
    assert "You now have a token." in play(game, alba, "north")


def test_the_dying_have_their_last_rule_and_know_their_killer(build):
    game, alba = build(hob('{when: death, do: [{echo: "{victim} curses {killer}."}, {spawn: token}, {hurt: 7}]}'))
    realm.kill(game.world, game["hob"], alba.entity)
    assert "Hob curses Alba." in wait(game, alba, 0.5)
    assert realm.things_like(game.world, game["yard"], "token")
    assert alba.entity.peek(realm.HealthComponent).current == 33


def test_clocks_with_different_periods_all_keep_time_and_follow_an_edit(build):
    game, alba = build(
        hob(
            "{when: every, seconds: 2, do: [{add: {self.quick: 1}}]}",
            "{when: every, seconds: 4, do: [{add: {self.slow: 1}}]}",
        )
    )
    wait(game, alba, 8)
    assert rules.variables_of(game["hob"]) == {"quick": 4, "slow": 2}
    alba.do("@set hob reactions remove 1")
    wait(game, alba, 8)
    assert rules.variables_of(game["hob"]) == {"quick": 4, "slow": 4}


def test_a_ferry_takes_everyone_and_lands_one_who_logs_out(build):
    game, alba = build(
        hob("{when: talk, do: [{charge: 15}, {wait: 2}, {teleport: field}, {teleport: field, who: everyone}]}")
    )
    bo = game.join("Bo")
    assert alba.do("talk hob") == "You pay 15 coins."
    assert alba.do("talk hob") == "That takes 15 coins, and you have 5."
    game.dismiss(alba.entity)
    assert "The Field" in wait(game, bo, 3)
    assert realm.room_id_of(game.join("Alba").entity) == "field"
    assert realm.coins_of(game["hob"]) == 15


CHOICE = hob(
    """{when: talk, do: [{choose: [{text: Buy., if: [{coins: 20}], do: [{charge: 20}, {give: token}]},
    {text: Secret., if: [{var: world.open}]}, {text: Leave., do: [{set: {world.open: 0}}]}]}, {say: Farewell.}]}"""
)


def test_a_choice_is_answered_once_and_only_while_it_can_be(build):
    game, alba = build(CHOICE)
    assert alba.do("talk hob") == "  1. Buy.\n  2. Leave.\nAnswer with a number."
    assert alba.do("3") == "Choose from 1 to 2."
    alba.do("give 1 coin to hob")
    assert alba.do("1") == "You can no longer choose that."
    assert "Farewell." in alba.do("say 2")
    assert alba.do("2") == "Nobody is waiting for you to choose."
    alba.do("talk hob")
    game.dismiss(alba.entity)
    alba = game.join("Alba")
    assert "Hob is still waiting for your answer.\n  1. Leave." in alba.read()
    alba.do("north")
    assert alba.do("1") == "Nobody is waiting for you to choose."


def test_a_choice_lapses_when_its_player_stays_away(build):
    game, alba = build(CHOICE)
    alba.do("talk hob")
    game.dismiss(alba.entity)
    game.world.clock.tick += 2000
    alba = game.join("Alba")
    assert "Answer with a number" not in alba.read()
    assert alba.do("1") == "Nobody is waiting for you to choose."


def test_a_choice_is_not_put_when_only_the_way_out_is_left(build):
    rule = "{when: talk, do: [{choose: [{text: Buy., if: [{coins: 99}]}, {text: Leave.}]}, {say: Farewell.}]}"
    _, alba = build(hob(rule))
    shown = alba.do("talk hob")
    assert "take it no further" in shown
    assert "Farewell." in shown
    assert alba.do("1") == "Nobody is waiting for you to choose."


def test_an_npc_is_sent_somewhere_and_a_goal_waits_for_any_condition(build):
    goal = "[{category: duty, description: Hear the bell., conditions: [{var: world.rung}]}]"
    game, alba = build(hob("{when: talk, do: [{send: barn}, {set: {world.rung: 1}}]}", autonomous="true", goals=goal))
    completed = game.record(NPCGoalCompletedEvent)
    wait(game, alba, 2)
    assert not completed
    alba.do("talk hob")
    game.until(lambda: realm.room_id_of(game["hob"]) == "barn")
    game.until(lambda: any(event.description == "Hear the bell." for event in completed))


WAYS = """
rooms:
  - room_id: hall
    name: The Hall
    exits:
      down: {to: crypt, hidden: true}
      north: {to: barn, if: [{carries: token}], else: "No token, no entry, {player}."}
    reactions:
      - {when: word, words: [open], do: [{open: down}]}
      - {when: word, words: [shut], do: [{close: down}]}
  - {room_id: crypt, name: The Crypt, exits: {up: hall}}
"""


def test_a_hidden_exit_is_found_by_each_player_or_opened_for_all(build):
    game, alba = build(WAYS)
    bo = game.join("Bo", room="hall")
    alba.go_to("hall")
    for line in ("look", "exits", "map", "look down", "go to crypt"):
        assert "Crypt" not in alba.do(line)
    assert "hidden way: down" in alba.do("search")
    assert "Exits: down, north" in alba.do("look")
    assert "Exits: north" in bo.do("look")
    play(game, alba, "say open")
    assert "Exits: down, north" in bo.do("look")
    play(game, alba, "say shut")
    assert "Exits: north" in bo.do("look")


def test_a_barred_exit_stops_a_follower_too(build):
    game, alba = build(WAYS)
    bo = game.join("Bo", room="hall")
    alba.go_to("hall")
    assert alba.do("north") == "No token, no entry, Alba."
    assert "exit north barred Alba, as Alba carries no 'token'" in alba.do("@rules here")
    realm.make_item(game.world, "token", alba.entity)
    bo.do("follow alba")
    alba.do("north")
    assert (realm.room_id_of(alba.entity), realm.room_id_of(bo.entity)) == ("barn", "hall")


def test_a_choice_is_also_answered_in_its_own_words(build):
    _, alba = build(CHOICE)
    alba.do("talk hob")
    assert "You say" in alba.do("say what?")
    assert "You choose: Leave." in alba.do("say leave!")


@pytest.mark.parametrize("line", ["ask hob about the ferry", "talk hob when is the ferry?", "say hob, ferry"])
def test_a_word_rule_answers_once_in_place_of_a_shrug(build, line):
    game, alba = build(hob("{when: word, words: [ferry], do: [{say: At noon.}]}"))
    answers = [each for each in play(game, alba, line).splitlines() if each.startswith("Hob")]
    assert answers == ['Hob says to you, "At noon."']
