"""People feel at once what touches their own, and scheme by what they know."""

import pytest

from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR
from maid_server.story import plots
from tests.story.plots.conftest import PlotGame
from tests.story.plots.test_schemes import lane_with


def test_a_husband_is_struck_at_once_and_again_when_it_is_taken_back(lane):
    alba = lane.join("Alba", room="mill")

    said = alba.do("tell hugh that Edith is having an affair with Piers")
    (reply,) = [line for line in said.splitlines() if line.startswith("Hugh says")]
    assert "wife" in reply or "Piers" in reply
    lane.tick(5)
    assert lane.stages("turn_out") == ["begun"]
    assert "wife" in alba.do("tell hugh that Edith is not having an affair with Piers")


def test_a_husband_who_misses_his_wife_soon_looks_again(lane):
    lane.tick(2)
    lane["edith"].add(realm.ConfinedComponent("Held."))
    realm.teleport(lane.world, lane["edith"], "ditch")
    alba = lane.join("Alba", room="mill")
    alba.do("tell hugh that Edith is having an affair with Piers")
    lane.dismiss(alba.entity)  # he would wait a while with her
    lane.tick(TICKS_PER_HOUR // 3)
    assert lane.stages("turn_out") == ["begun"]

    lane["edith"].remove(realm.ConfinedComponent)
    realm.teleport(lane.world, lane["edith"], "inn")

    assert lane.until_over("turn_out", TICKS_PER_HOUR // 2).stage == "succeeded"


@pytest.mark.parametrize(
    ("story", "touches_him"),
    [
        ("Piers attacked Edith", True),
        ("Edith attacked Piers", True),
        ("Edith rescued Moll", True),
        ("Piers attacked Moll", False),
    ],
)
def test_news_of_family_is_not_taken_as_other_news_is(lane, story, touches_him):
    assert ("wife" in lane.join("Alba", room="mill").do(f"tell hugh that {story}")) == touches_him


def test_the_millers_wife_is_his_former_wife_until_they_are_together_again():
    game = PlotGame(None)
    wife = game["miller_wife"]
    change = plots.part(game.world, wife, game["miller"], plots.Cause("a whim"))
    assert wife.peek(realm.DescriptionComponent).short_desc == "the miller's former wife"
    plots.undo_change(game.world, wife, change, plots.Cause("another"))
    assert wife.peek(realm.DescriptionComponent).short_desc == "the miller's wife"


def would_spoil(game):
    game.world.resource(minds.Relationships).set("moll", "piers", -60)
    return plots.start_scheme(game.world, game["moll"], "spoil", game["piers"])


def die_unseen(game):
    game["piers"].remove(realm.PositionComponent)
    game["piers"].add(realm.DeadComponent())
    plots.record_change(game.world, game["piers"], "died", "Piers has died", plots.Cause("mischance"))


def test_a_schemer_goes_on_against_one_who_is_dead_unknown_to_it(lane):
    die_unseen(lane)
    assert would_spoil(lane)
    assert lane.until_over("spoil").stage == "succeeded"


def test_a_death_is_common_knowledge_after_two_days(lane):
    die_unseen(lane)
    plots.changes_of(lane["piers"])[-1].tick -= 2 * TICKS_PER_DAY
    assert not would_spoil(lane)


def test_nobody_schemes_against_one_whom_they_falsely_believe_dead(lane):
    lane.plant("moll", "hugh", "defeated", "piers")
    assert not would_spoil(lane)


def test_a_schemer_goes_on_against_one_who_is_held_unknown_to_it(lane):
    lane["piers"].add(realm.ConfinedComponent("Held."))
    assert would_spoil(lane)


def test_one_who_keeps_to_a_post_is_drawn_in_only_with_the_tag(lane, tmp_path):
    assert not plots.start_scheme(lane.world, lane["piers"], "good_turn", lane["gaffer"])
    lane = lane_with(tmp_path, "name: Gaffer,", "name: Gaffer, tags: [neighbour],")
    assert not plots.can_take_part(lane["gaffer"])
    assert plots.start_scheme(lane.world, lane["piers"], "good_turn", lane["gaffer"])
    assert lane.until_over("good_turn").stage == "succeeded"


@pytest.mark.parametrize("scheme", ["wager", "boast", "good_turn"])
def test_neighbours_with_no_ties_find_something_to_do(tmp_path, scheme):
    lane = lane_with(tmp_path, "name: Piers,", "name: Piers, tags: [sociable],")
    assert plots.start_scheme(lane.world, lane["piers"], scheme, lane["hugh"])
    assert lane.until_over(scheme).stage == "succeeded"


def test_a_secret_told_openly_is_still_kept_by_one_who_was_not_there(lane):
    for name, room in (("moll", "inn"), ("piers", "inn"), ("edith", "ditch")):
        realm.teleport(lane.world, lane[name], room)
    secret = lane.knowledge.claim("hugh", "cheated", "piers")
    keepers = ("moll", "piers", "edith")
    for keeper in keepers:
        lane.knowledge.witness(keeper, secret)
        lane.knowledge.set_secret(keeper, secret)

    telling = rules.Effect.read({"reveal": "here", "openly": True})
    telling.apply(rules.Scope.of(lane.world, lane["moll"]).resting_on(secret.id))

    assert [keeper for keeper in keepers if lane.knowledge.mind(keeper).recall(secret.id).secret] == ["edith"]
