"""What comes of a player's tale, and how lives are paced."""

from maid_server import minds
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR
from maid_server.story import plots, post
from maid_server.story.plots.schemes.state import PacingComponent
from tests.story.plots.conftest import PlotGame
from tests.story.plots.test_schemes import lane_with


def heard(player):
    return " ".join(player.read().split())


def test_a_tale_is_carried_to_a_friend_and_word_of_it_gets_back(lane):
    alba = lane.join("Alba", room="cot")
    alba.do("tell moll that Piers cheated Hugh")
    alba.go_to("ditch")
    (tale,) = lane.knowledge.claims.alike("piers", "cheated", "hugh")
    lane.until(lambda: lane.knowledge.confidence("edith", tale) >= minds.ACCEPTED, TICKS_PER_HOUR)

    news = heard(alba)
    assert "Your story gets back to you. At the Inn, Moll said to Edith" in news
    lane.tick(4 * TICKS_PER_HOUR)
    assert "Moll said to Piers" in news + heard(alba)


def test_a_husband_who_is_told_that_his_wife_loves_another_has_it_out_with_both(lane):
    alba = lane.join("Alba", room="mill")
    alba.do("tell hugh that Edith loves Piers")

    assert lane.until_over("jealousy", 2 * TICKS_PER_HOUR).stage == "succeeded"
    words = heard(alba)
    assert "Hugh said to Piers" in words
    assert "Hugh said to Edith" in words
    assert lane.world.resource(minds.Relationships).friendliness("edith", "hugh") < 20


def test_a_trusting_husband_wants_more_than_a_strangers_word(lane):
    lane.world.resource(minds.Relationships).set("hugh", "edith", 90, 90)
    lane.join("Alba", room="mill").do("tell hugh that Edith is having an affair with Piers")
    lane.tick(10)
    assert not lane.stages("turn_out")
    assert lane.stages("spy") == ["begun"]


def test_nobody_tells_of_a_parting_once_it_is_mended(lane):
    alba = lane.join("Alba", room="mill")
    alba.do("tell hugh that Edith is having an affair with Piers")
    lane.until_over("turn_out")
    (parting,) = lane.knowledge.claims.alike("hugh", "parted_from", "edith")

    plots.marry(lane.world, lane["edith"], lane["hugh"], plots.Cause("a truce"))

    assert parting.expired
    assert not lane.knowledge.mind("edith").recalls(parting.id)


def test_a_change_to_a_life_puts_off_the_next_turning_point(lane):
    plots.move_house(lane.world, lane["moll"], "forge", plots.Cause("a leaking roof"))
    assert lane.world.peek_state(PacingComponent).next_turn_at > 5 * TICKS_PER_DAY


def test_a_guard_by_schedule_alone_takes_no_part_in_dice(tmp_path):
    beat = "schedule: [{start_hour: 7, end_hour: 19, activity: guard, location: lane}],"
    lane = lane_with(tmp_path, "name: Piers,", f"name: Piers, {beat}")
    lane.tick()
    assert not plots.start_scheme(lane.world, lane["piers"], "wager", lane["hugh"])


def test_a_bell_is_not_heard_at_the_far_end_of_a_long_road(tmp_path):
    road = [f"  - {{room_id: r{each}, name: Road, exits: {{east: r{(each + 1) % 12}}}}}" for each in range(12)]
    (tmp_path / "road.yaml").write_text("world: {name: Road, start_room: r0}\nrooms:\n" + "\n".join(road))
    game = PlotGame(tmp_path)
    near = game.join("Alba", room="r7")
    far = game.join("Bryn", room="r8")
    post.cry(game.world, "r0", "A bell tolls.")
    assert "A bell tolls." in near.read()
    assert "A bell tolls." not in far.read()


def test_a_story_had_from_a_witness_convinces_a_room_and_a_boast_is_refused(lane):
    story = lane.plant("moll", "hugh", "cheated", "piers")
    alba = lane.join("Alba", room="inn")
    minds.tell(lane.world, "moll", alba.id, story)
    assert "It is believed by" in alba.do("expose 1")
    assert lane.knowledge.confidence("gaffer", story) >= minds.ACCEPTED

    lane.tick(20)
    alba.do("tell gaffer that I rescued Moll")
    assert "boast" in alba.do("expose 2")
