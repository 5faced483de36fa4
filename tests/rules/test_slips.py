"""A builder's slips are named where they are made, and a player's plain answers are understood."""

import pytest

from maid_server.authoring import ContentError, warnings_about
from tests.rules.test_manual import REFERENCE, blocks
from tests.support.rules import play, wait

HOB = "npcs:\n  - npc_id: hob\n    name: Hob\n    room: yard\n    autonomous: false\n    reactions:\n%s"
JOINING = "{when: enter, do: [{set: {player.guild: pilots}}]}"


def hob(*rules):
    return HOB % "".join(f"      - {rule}\n" for rule in rules)


def warnings(game):
    return [str(warning) for warning in warnings_about(game.world, game.folder) if "more.yaml" in str(warning)]


@pytest.mark.parametrize(
    ("rule", "warning"),
    [
        ("{when: talk, if: [{var: player.guild, is: pilot}], say: Hi}", "to 'pilot'. Did you mean 'pilots'?"),
        ("{when: talk, say: 'Of the {player.gild}.'}", "no rule sets the variable player.gild"),
        ("{when: leave, direction: nroth, say: Bye}", "no such exit. Did you mean 'north'?"),
        ("{when: talk, do: [{lid: sack}]}", "the lid of 'sack', which has none"),
        ("{when: enter, if: [{coins: 1}], say: Hi}", "rule 2 never runs, as rule 1 always does first"),
    ],
)
def test_a_slip_is_warned_of_at_its_own_line(build, rule, warning):
    game, _ = build(hob(JOINING, rule))
    (found,) = warnings(game)
    assert "more.yaml:8:" in found
    assert warning in found


def test_a_rule_that_can_be_passed_over_hides_none(build):
    first = ["if: [{coins: 1}]", "once: yes", "chance: 0.5", "cooldown_seconds: 9"]
    game, _ = build(hob(*(f"{{when: talk, {each}, do: [{{say: A}}]}}" for each in first), "{when: talk, say: B}"))
    assert warnings(game) == []


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        ("{when: talk, then: [{say: Hi}]}", "Did you mean 'do'?"),
        ("{when: command, verbs: [pull lever], say: Hi}", "should be one word, with whatever follows it in `words`"),
    ],
)
def test_a_habit_from_elsewhere_is_put_right(build, rule, error):
    with pytest.raises(ContentError, match=error):
        build(hob(rule))


def test_an_edit_warns_of_its_slips_and_knows_what_other_entries_set(build):
    _, alba = build(hob(JOINING))
    added = alba.do("@set here reactions add {when: enter, if: [{var: player.guild}], show: Hi}")
    assert "now has" in added
    assert "Warning" not in added
    assert "Warning, at reactions.1.if.2: no rule sets" in alba.do("@set here reactions.1.if add var player.gild")
    assert "only an NPC can `say`" in alba.do("@set here reactions add {when: leave, do: [{say: Bye}]}")
    assert "name and then its value.\nThe conditions are " in alba.do("@set here reactions.1.if add lamp")


def test_a_rule_as_it_is_shown_can_be_typed_back(build):
    _, alba = build(hob("{when: talk, do: [{say: '{player}: well?'}]}"))
    shown = alba.do("@set hob reactions").rpartition("1. ")[2]
    assert f"2. {shown}" in alba.do(f"@set hob reactions add {{{shown}}}")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("i will", "You choose: I will."),
        ("join", "You choose: Join the guild"),
        ("orrery", "You choose: Dame Orrery."),
        ("guild", "There is no command"),
        ("i", "You carry nothing"),
        ("look", "The Yard"),
        ("never", "There is no command"),
    ],
)
def test_a_choice_is_answered_in_words_that_are_no_command(build, typed, shown):
    texts = ["I will.", "Join the guild", "Look away", "Never again", "Never mind", "Dame Orrery."]
    options = ", ".join(f"{{text: {text}}}" for text in texts)
    game, alba = build(hob(f"{{when: talk, do: [{{choose: [{options}]}}]}}"))
    play(game, alba, "talk hob")
    assert shown in play(game, alba, typed)


def test_a_social_may_name_what_its_target_owns(build):
    game, alba = build("""socials: [{verb: spit, alone: spit, toward: "spit at {target}'s boots"}]""")
    bo = game.join("Bo")
    assert "You spit at Bo's boots." in alba.do("spit bo")
    assert "Alba spits at your boots." in bo.read()


def test_props_say_what_is_in_the_way(build):
    _, alba = build("items: [{item_id: grog, name: a mug of grog, room: yard, drink: yes}]")
    assert alba.do("drink grog") == "You must 'get' the mug of grog first."
    alba.do("@set here tags dark")
    assert alba.do("open chest") == "It is too dark to find the chest."


def test_the_manual_s_ferry_takes_its_fare_and_crosses(build):
    game, alba = build(next(text for _, text in blocks(REFERENCE) if "room_id: ferry" in text))
    alba.go_to("slip")
    assert play(game, alba, "board ferry").endswith("The ferry is out.")
    assert "The ferry ties up." in wait(game, alba, 61)
    assert "You pay 3 coins." in play(game, alba, "board ferry")
    assert "The Isle" in wait(game, alba, 45)
