import pytest
import yaml

from maid_server import minds, realm, rules
from maid_server.rules import Condition, Effect
from tests.support.rules import play

PEOPLE = """
archetypes: [{archetype_id: idle, room: yard, autonomous: false}]
npcs:
  - {npc_id: ann, name: Ann, archetype: idle, autonomous: true, needs: {economic: {value: 0.1}}}
  - {npc_id: bob, name: Bob, archetype: idle, tags: [rich]}
  - {npc_id: cal, name: Cal, archetype: idle, room: barn}
  - {npc_id: dee, name: Dee, archetype: idle, room: field}
items: [{item_id: hood, name: a hood, room: yard, slot: head, disguise: a hooded figure}]
relationships:
  - {from: ann, to: bob, friendliness: -30}
  - {from: ann, to: cal, friendliness: -80}
  - {from: ann, to: dee, friendliness: 70, kin: sister}
knowledge:
  - {npc: ann, subject: cal, predicate: stole, object: apple, other: bob}
  - {npc: ann, subject: bob, predicate: cheated, object: dee, confidence: 0.6}
  - {npc: ann, subject: dee, predicate: lied_to, object: ann, confidence: 0.3}
factions:
  - {faction_id: reds, name: the Reds, members: [ann, dee], rivals: [blues]}
  - {faction_id: blues, name: the Blues, members: [bob, cal], rivals: [reds]}
"""


@pytest.fixture
def village(build):
    return build(PEOPLE)


def check(game, text, owner="ann", **roles):
    conditions = [Condition.read(each) for each in yaml.safe_load(text)]
    return rules.check(conditions, rules.Scope.of(game.world, owner, **roles))


def perform(game, text, owner="ann", **roles):
    effects = [Effect.read(each) for each in yaml.safe_load(text)]
    return rules.perform(effects, rules.Scope.of(game.world, owner, **roles))


@pytest.mark.parametrize(
    ("conditions", "picked"),
    [
        ("[{relationship: any x, maximum: -20}]", "cal"),
        ("[{relationship: any x, maximum: -20}, {tag: rich, who: x}]", "bob"),
        ("[{kin: any x, is: [sibling]}, {need: economic}]", "dee"),
        ("[{believes: {subject: any x, deed: bad, victim: any y}}, {kin: y}]", "bob"),
        ("[{believes: {subject: any x, predicate: lied_to, at_least: 0.2}}]", "dee"),
        ("[{member: any x, of: blues}, {not: {present: x}}]", "cal"),
        ("[{present: any x}, {not: {same: [x, bob]}}]", "player:alba"),
        ("[{any: [{kin: any x, is: [son]}, {relationship: any x}]}]", "dee"),
        ("[{believes: {subject: any x, predicate: lied_to}}]", None),
        ("[{believes: {subject: any player, deed: bad}}]", None),
    ],
)
def test_conditions_pick_whoever_passes_them_all(village, conditions, picked):
    outcome = check(village[0], conditions)
    assert bool(outcome) == (picked is not None)
    assert not outcome or outcome.scope.roles["x"] == picked
    assert outcome.why()


def test_an_outcome_names_the_belief_that_it_rested_on_and_falls_with_it(village):
    game, _ = village
    test = "[{believes: {subject: accused, predicate: stole}}]"
    outcome = check(game, test, accused="cal")
    assert outcome.why() == "Ann holds at 1.00 that Cal stole an apple from Bob"
    knowledge = game.world.resource(minds.KnowledgeManager)
    (claim_id,) = outcome.scope.grounds
    knowledge.erase("ann", knowledge.claims.get(claim_id))
    assert not check(game, test, accused="cal")


def test_a_failure_is_blamed_on_the_furthest_condition(village):
    outcome = check(village[0], "[{relationship: any x, maximum: -20}, {coins: 5, who: x}]")
    assert (outcome.failed_at, outcome.why()) == (1, "Cal has 0 coins")


def test_a_hood_hides_its_wearer_s_name_and_record(village):
    game, alba = village
    perform(game, "[{learn: {subject: player, predicate: stole, object: token}}]", player=alba.entity)
    test = "[{believes: {subject: player, predicate: stole}}]"
    assert check(game, test, player=alba.entity)
    alba.do("get hood")
    alba.do("wear hood")
    assert not check(game, test, owner="ann", player=alba.entity)
    perform(game, '[{say: "Hello, {player}."}]', player=alba.entity)
    assert "Hello, a hooded figure." in alba.read()


def test_what_an_npc_teaches_a_player_is_hearsay_in_their_journal(village):
    game, alba = village
    perform(game, "[{learn: {subject: bob, predicate: cheated, object: dee}, who: player}]", player=alba.entity)
    game.tick()
    assert "Bob cheated Dee" in alba.do("journal")
    assert "Ann" in alba.do("journal 1")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("{var: world.n}", True),
        ("{var: world.unset, is: 0}", True),
        ("{var: world.n, at_least: world.m}", False),
        ("{var: world.n, at_least: 2.5, at_most: 2.5}", True),
        ("{var: self.Mood, is: cross}", True),
        ("{var: self.mood, at_least: 0}", False),
        ("{hour: 22, until: 9}", True),
        ("{hour: 9}", False),
        ("{rank: unknown, who: 'player:alba'}", True),
        ("{rank: hero, who: 'player:alba'}", False),
    ],
)
def test_variables_hours_and_ranks(village, condition, holds):
    game, _ = village
    perform(game, "[{set: {world.n: 2, self.mood: Cross, world.m: 3}}, {add: {world.n: 0.5}}]")
    assert bool(check(game, f"[{condition}]")) == holds


def test_standing_follows_what_members_believe_and_a_rival_s_friend_is_no_friend(village):
    game, alba = village
    perform(game, "[{deed: {subject: player, predicate: helped, object: cal}, room: field}]", player=alba.entity)
    assert "The Blues: you are neither liked nor disliked (0)" in alba.do("factions")
    assert check(game, "[{standing: reds, at_most: -5}]", player=alba.entity)
    play(game, alba, "tell bob that I helped Cal")
    outcome = check(game, "[{standing: blues}]", player=alba.entity)
    assert outcome
    assert "chiefly since Alba helped Cal" in outcome.why()
    assert "Bob belongs to the Blues." in alba.do("look bob")


def test_for_each_runs_once_for_everyone_picked(village):
    game, _ = village
    perform(game, "[{for_each: [{relationship: any foe, maximum: 0}], do: [{give: token, who: foe}]}]")
    assert [len(realm.things_like(game.world, game[name], "token")) for name in ("bob", "cal", "dee")] == [1, 1, 0]


def test_an_explanation_is_of_the_one_who_was_picked(village):
    test = "[{believes: {subject: any x, deed: bad}}, {tag: rich, who: x}, {member: x, of: blues}]"
    outcome = check(village[0], test)
    assert outcome.why() == "Ann holds at 0.60 that Bob cheated Dee; Bob has the tag 'rich'; Bob belongs to 'blues'"
