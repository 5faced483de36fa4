import re
from pathlib import Path

import pytest

import maid_server
from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Role
from maid_server.story import plots
from maid_server.story.plots.schemes.course import Schemes
from tests.story.plots.conftest import LANE, PlotGame, Plotting
from tests.support.auditor import AuditedGame


def lane_with(tmp_path, old, new):
    path = tmp_path / "lane.yaml"
    path.write_text(LANE.read_text().replace(old, new))
    return PlotGame(path).watch()


def begin_burglary(game):
    game.knowledge.find_out(game.knowledge.mind("moll"), game.knowledge.drafts.deed("moll", "owes", "piers"), "moll", 1)
    assert plots.start_scheme(game.world, game["moll"], "burgle", game["hugh"])


def test_a_planted_belief_starts_a_scheme_that_why_explains_and_removing_it_drops_the_scheme(lane):
    builder = lane.join("Bea", Role.BUILDER)
    claim = lane.plant("piers", "hugh", "cheated", "piers")

    lane.until(lambda: lane.schemes, 60)

    begun = lane.schemes[0]
    assert (begun.npc_id, begun.target_id, begun.stage) == ("piers", "hugh", "begun")
    assert begun.cause == "Piers believes that Hugh cheated him"
    assert f"because {begun.cause}" in builder.do("@why piers")
    assert begun.scheme in builder.do("@plots")

    lane.knowledge.erase("piers", claim)

    assert lane.until_over(begun.scheme, 60).stage == "dropped"
    assert begun.cause not in builder.do("@why piers").partition("Day")[0]
    assert "Afoot: none." in builder.do("@plots")


def test_a_scheme_that_is_played_out_does_not_flicker_in_front_of_a_player(lane):
    begin_burglary(lane)
    alba = lane.join("Alba")
    alba.go_to(lane["hugh"].peek(realm.NPCComponent).home)
    alba.read()

    plots.play_out(lane.world, lane["moll"])

    assert lane.stages("burgle")[-1] == "failed"
    assert "Moll" not in alba.read()


def test_a_burglary_leaves_a_mystery_traces_the_goods_and_a_false_alibi(lane):
    begin_burglary(lane)

    assert lane.until_over("burgle").stage == "succeeded"

    when = lane.world.clock.tick
    (goods,) = realm.things_in(lane.world, lane["moll"])
    assert goods.peek(realm.HeldComponent).stolen_from == "hugh"
    lane.until(lambda: lane.knowledge.mind("hugh").about(minds.SOMEONE), 3 * TICKS_PER_HOUR)
    assert not lane.knowledge.mind("hugh").about("moll")
    assert "loft" not in [stop.room_id for stop in minds.account(lane.world, lane["moll"], when).stops]
    alba = lane.join("Alba", room="loft")
    assert "signs of a theft" in alba.do("investigate")


def test_a_burglar_backs_off_from_an_onlooker_and_is_caught_by_one_who_walks_in(lane):
    alba = lane.join("Alba", room="loft")
    begin_burglary(lane)
    lane.until(lambda: realm.room_id_of(lane["moll"]) == "loft")
    lane.tick(30 * 10)
    assert not realm.things_in(lane.world, lane["moll"])

    alba.go_to("lane")
    lane.until(lambda: "chest" in lane["moll"].peek(realm.PositionComponent).pose)
    alba.go_to("loft")
    lane.until_over("burgle")

    assert "Moll stole" in alba.do("journal")


def test_a_liar_is_the_origin_of_what_it_does_not_believe_and_can_be_called_out(lane):
    lane.world.resource(minds.Relationships).set("moll", "piers", -60)
    assert plots.start_scheme(lane.world, lane["moll"], "slander")
    assert lane.until_over("slander").stage == "succeeded"

    (heard,) = lane.knowledge.mind("edith").about("piers")
    assert (heard.origin, heard.confidence >= minds.ACCEPTED) == ("moll", True)
    assert not lane.knowledge.mind("moll").holds(heard.claim.id)

    minds.tell(lane.world, "edith", "piers", heard.claim)
    assert plots.start_scheme(lane.world, lane["piers"], "call_liar", lane["moll"])


def test_a_masked_attacker_is_known_to_its_victim_only_as_a_figure(lane):
    lane.world.resource(minds.Relationships).set("moll", "piers", -60)
    assert plots.start_scheme(lane.world, lane["moll"], "waylay")

    assert lane.until_over("waylay").stage == "succeeded"

    (attack,) = lane.knowledge.mind("piers").held(lambda claim: claim.predicate == "attacked")
    assert attack.claim.subject_name == "a muffled figure"
    assert realm.disguise_of(lane["moll"]) is None


def test_spoilt_work_is_found_by_its_owner_and_shows_in_the_room(lane):
    lane.world.resource(minds.Relationships).set("moll", "hugh", -60)
    assert plots.start_scheme(lane.world, lane["moll"], "spoil")
    assert lane.until_over("spoil").stage == "succeeded"

    assert "smashed" in lane.join("Alba", room="mill").do("look")
    (found,) = lane.until(lambda: lane.knowledge.mind("hugh").about(minds.SOMEONE), TICKS_PER_DAY)
    assert found.claim.predicate == "spoiled"


def test_a_player_breaks_a_marriage_with_a_lie_and_mends_it_by_taking_it_back(lane):
    alba = lane.join("Alba", room="mill")
    alba.do("tell hugh that Edith is having an affair with Piers")
    lane.until_over("turn_out")

    assert "Hugh slowly closes one fist" in alba.read()
    assert plots.spouse_of(lane.world, lane["hugh"]) is None
    assert lane["edith"].peek(realm.NPCComponent).home == "cot"
    assert {event.cause for event in lane.lives} == {"Hugh believes that Edith is having an affair with Piers"}

    alba.go_to(realm.room_id_of(lane["hugh"]))
    alba.do("tell hugh that Edith is not having an affair with Piers")
    lane.until_over("take_back")

    assert minds.kin_of(lane.world, "hugh") == {"edith": "wife"}
    assert lane["edith"].peek(realm.NPCComponent).home == "loft"
    assert "no longer believes" in lane.lives[-1].cause


def test_kin_feel_what_is_done_to_their_own(lane):
    relationships = lane.world.resource(minds.Relationships)
    relationships.set("hugh", "edith", 0)
    for npc_id in ("hugh", "tib"):
        lane.plant(npc_id, "piers", "cheated", "edith")

    assert relationships.friendliness("hugh", "piers") < 2 * relationships.friendliness("tib", "piers") < 0


@pytest.mark.parametrize("npc_id", ["tib", "gaffer"])
def test_children_and_fixtures_are_in_no_plot(lane, npc_id):
    lane.plant(npc_id, "hugh", "cheated", npc_id)
    lane.plant("piers", npc_id, "cheated", "piers")
    lane.tick(120)

    assert lane.schemes == []


def test_plots_can_be_switched_off(tmp_path):
    game = lane_with(tmp_path, "start_time: 9}\npacing: {a_day: 0}", "start_time: 9, plots: false}")
    game.plant("hugh", "edith", "affair_with", "piers")
    game.tick(2 * TICKS_PER_HOUR)

    assert game.schemes == []
    assert "plots: false" in game.join("Bea", Role.BUILDER).do("@plots hugh start turn_out")


def test_a_builder_s_own_scheme_runs_and_is_dropped_if_taken_away(tmp_path):
    sulk = "{scheme_id: sulk, aim: Sulk, steps: [{at: ditch, do: [{emote: sulks.}]}, {after_hours: 9}]}"
    game = lane_with(tmp_path, "pacing:", f"schemes: [{sulk}]\npacing:")
    builder = game.join("Bea", Role.BUILDER, room="ditch")

    assert "Sulk, because Piers took a notion to.\n    At step 1." in builder.do("@plots piers start sulk")
    game.until(lambda: "Piers sulks." in builder.read())
    assert "has no cause to" in builder.do("@plots moll start turn_out")
    assert "Did you mean" in builder.do("@plots moll start sulks")

    assert "Destroyed" in builder.do("@destroy scheme:sulk", "yes")
    assert game.until_over("sulk", 60).stage == "dropped"


def test_a_world_with_nothing_but_people_has_plots(tmp_path):
    path = tmp_path / "bare.yaml"
    path.write_text(
        "rooms: [{room_id: a, name: A, exits: {east: b}}, {room_id: b, name: B, exits: {west: a}}]\n"
        "npcs: [{npc_id: east, name: a man, room: a, count: 6}, {npc_id: west, name: a woman, room: b, count: 6}]"
    )
    game = PlotGame(path).watch()

    game.until(lambda: any(event.stage == "succeeded" for event in game.schemes), 2 * TICKS_PER_DAY)


def test_the_python_names_no_scheme(lane):
    sources = Path(maid_server.__file__).parent.glob("story/plots/schemes/*.py")
    code = "".join(path.read_text() for path in sources)

    assert [name for name in lane.world.resource(Schemes).specs if re.search(f"[\"']{name}[\"']", code)] == []


def test_every_change_is_marked_for_saving():
    class Audited(Plotting, AuditedGame):
        pass

    game = Audited(LANE).watch()
    with game.auditor.watching("two beginnings"):
        begin_burglary(game)
        claim = game.plant("hugh", "edith", "affair_with", "piers")
    game.until_over("turn_out")
    with game.auditor.watching("a disproof"):
        game.knowledge.witness("hugh", claim, -1)
    game.until_over("take_back")
    game.until_over("burgle")

    assert [event.change for event in game.lives] == ["partner", "home", "partner", "home"]


def test_the_manual_s_scheme_runs(tmp_path):
    manual = (Path(maid_server.__file__).parent.parent / "docs/plots.md").read_text(encoding="utf-8")
    example = re.search(r"```yaml\n(schemes:.*?)```", manual, re.DOTALL)[1]
    game = lane_with(tmp_path, "pacing:", f"{example}pacing:")
    game.knowledge.find_out(
        game.knowledge.mind("moll"), game.knowledge.drafts.deed("hugh", "insulted", "moll"), "moll", 1
    )
    assert plots.start_scheme(game.world, game["moll"], "daub")

    assert game.until_over("daub").stage == "succeeded"
    assert "daubed a word" in game.join("Alba", room="loft").do("look")
