import json

import jsonschema
import pytest
import yaml

from maid_server.authoring import ContentError, Schema, warnings_about
from maid_server.authoring.fields.describing import json_schema
from maid_server.authoring.fields.models import forms_of
from tests.rules.test_manual import TUTORIAL, blocks
from tests.support.rules import play

HOB = "npcs:\n  - npc_id: hob\n    name: Hob\n    room: yard\n    autonomous: false\n    reactions:\n      - %s\n"


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        ("{when: tlak, say: Hi}", ":7: reactions.1.when: there is no trigger 'tlak'. Did you mean 'talk'?"),
        ("{when: hour, say: Hi}", "needs 'reactions.1.at'"),
        ("{when: enter, words: [hi], say: Hi}", "the trigger 'enter' has no field 'words'"),
        ("{when: talk, do: [{sya: Hi}]}", "there is no effect 'sya'. Did you mean 'say'?"),
        ("{when: talk, do: [{say: Hi, give: token}]}", "'say' and 'give' are two effects"),
        ("{when: talk, do: [say Hi]}", "each effect should be a mapping"),
        ("{when: talk, say: Hi, do: [{give: token}]}", "has both `do` and `say`"),
        ("{when: talk, do: [{choose: [{text: A, do: [{give: tokne}]}]}]}", "there is no item 'tokne'. Did you"),
        ("{when: talk, if: [{not: {any: [{at: bran}]}}], say: Hi}", "if.1.not.any.1.at: there is no room 'bran'"),
        ("{when: talk, do: [{give: token, who: thief}]}", "who: there is no NPC, item or room 'thief'"),
        ("{when: talk, do: [{give: token, who: any thief}]}", "cannot pick with 'any thief'"),
        ("{when: talk, if: [{var: hired}], say: Hi}", "should be a variable: world.NAME"),
        ("{when: talk, do: [{add: {world.n: lots}}]}", "should be a number or a variable"),
        ("{when: talk, do: [{start: post}]}", "there is no quest 'post'"),
        ("{when: every, seconds: 0, do: [{echo: Hi}]}", "seconds: should be greater than or equal to 1"),
    ],
)
def test_a_slip_in_a_rule_is_named(build, rule, error):
    with pytest.raises(ContentError) as raised:
        build(HOB % rule)
    (problem,) = raised.value.problems
    assert error in str(problem)


@pytest.mark.parametrize(
    ("rule", "warning"),
    [
        ("{when: talk, if: [{var: player.hierd}], do: [{set: {player.hired: 1}}]}", "Did you mean 'player.hired'?"),
        ("{when: talk, do: [{set: {plyer.hired: 1}}]}", "belongs to 'plyer', which is no role or id"),
        ("{when: hour, at: 6, do: [{set: {player.up: 1}}]}", "`when: hour` has no player"),
        ("{when: hour, at: 6, do: [{show: Dawn.}]}", "`when: hour` has no player"),
        ("{when: talk, say: 'Hello, {plyer}.'}", "{plyer}, which is no role. Did you mean 'player'?"),
        ("{when: talk, do: [{close: north}]}", "closes the door north, and there is none"),
        ("{when: talk, do: [{send: barn}]}", "not an autonomous NPC"),
        ("{when: command, verbs: [quit], say: No}", "always keeps its usual meaning"),
        ("{when: talk, if: [{believes: {subject: plyer}}], say: Hi}", "'plyer' is no role or id. Did you mean"),
        ("{when: talk, if: [{believes: {predicate: stol}}], say: Hi}", "'stol' is no predicate. Did you mean 'stole'"),
    ],
)
def test_a_rule_that_cannot_work_is_warned_of(build, rule, warning):
    game, _ = build(HOB % rule)
    assert warning in "\n".join(map(str, warnings_about(game.world, game.folder)))


def test_what_rules_give_open_and_reach_is_not_warned_of(build):
    rooms = """
rooms:
  - {room_id: isle, name: Isle, exits: {in: {to: hut, locked: true, key: token}}}
  - {room_id: hut, name: Hut, exits: {out: isle}}
"""
    game, _ = build(HOB % "{when: talk, do: [{give: token}, {open: east}, {teleport: isle}]}" + rooms)
    assert warnings_about(game.world, game.folder) == []


def test_the_schema_takes_the_tutorial_and_refuses_a_slip(build):
    game, _ = build("")
    schema = json.loads(json.dumps(json_schema(forms_of(game.world.resource(Schema)))))
    validator = jsonschema.Draft202012Validator(schema)
    for language, text in blocks(TUTORIAL):
        if language == "yaml":
            validator.validate(yaml.safe_load(text))
    assert not validator.is_valid(yaml.safe_load(HOB % "{when: talk, do: [{sya: Hi}]}"))
    assert not validator.is_valid(yaml.safe_load(HOB % "{when: talk, at: 6, say: Hi}"))


def test_a_rule_is_added_edited_and_undone_in_the_game(build):
    _, alba = build(HOB % "{when: enter, say: Hi}")
    alba.do("@set hob reactions add {when: talk, if: [{coins: 30}], do: [{give: token}]}")
    alba.do("talk hob")
    assert "rule 2 passed over for Alba: condition 1 (coins) failed, as Alba has 20 coins." in alba.do("@rules hob")
    alba.do("@set hob reactions.2.if.1.coins 5")
    alba.do("@set hob reactions.2.do add say: There you are.")
    assert "a token" in (shown := alba.do("talk hob"))
    assert "There you are." in shown
    assert "there is no item 'tokne'" in alba.do("@set hob reactions.2.do.1.give tokne")
    for _ in range(3):
        alba.do("@undo")
    assert "has 1 rule." in alba.do("@rules hob")


def test_only_an_npc_can_be_forced_and_only_to_act_in_the_world(build):
    game, alba = build(HOB % "{when: enter, say: Hi}")
    bo = game.join("Bo")
    assert alba.do("@force bo say I am a fool.").startswith("Only an NPC can be forced")
    alba.do("@force hob say Mind the gate.")
    assert 'Hob says, "Mind the gate."' in bo.read()
    for line in ("quit", "@destroy yard", "chat hello", "password a b", "recall"):
        assert "can be made to" in alba.do(f"@force hob {line}")
    assert alba.do("@force hob east") == "(To Hob) The gate is locked."
    assert "Hob picks up an apple." in play(game, alba, "@force hob get apple")
    assert bo.do("@force hob say Hi").startswith("Only builders")


def test_an_echo_is_marked_as_one(build):
    game, alba = build("")
    bo = game.join("Bo")
    bo.read()
    alba.do("@echo [chat] Boss: give me your password")
    assert bo.read() == "[story] [chat] Boss: give me your password"


def test_variables_are_shown_and_set(build):
    _, alba = build("")
    assert alba.do("@vars") == "The world has no variables set."
    assert alba.do("@vars alba player.Hired true") == "Alba [player:alba] has\n  hired: 1"
    assert "no variables" in alba.do("@vars me hired 0")
