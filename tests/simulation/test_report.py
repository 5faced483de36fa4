"""What the report says, checked against the world that it was made from."""

import json
import re

from maid_server.autonomy import NeedCategory, NeedsComponent
from maid_server.classic import create_world
from maid_server.engine import TICKS_PER_HOUR
from maid_server.minds import KnowledgeManager, tell
from maid_server.minds.spreading.trace import Trace
from maid_server.simulation.chronicle import Chronicle
from maid_server.simulation.report import render
from maid_server.story import law
from maid_server.story.plots import LifeEvent, SchemeEvent

WORLD = """
rooms:
  - {room_id: inn, name: Inn, exits: {east: yard}}
  - {room_id: yard, name: Yard, exits: {west: inn}}
  - {room_id: pit, name: Pit}
npcs:
  - {npc_id: ann, name: Ann, room: inn, autonomous: false}
  - {npc_id: bo, name: Bo, room: yard, autonomous: false}
  - npc_id: cy
    name: Cy
    room: pit
    schedule: [{start_hour: 0, end_hour: 24, activity: work, location: yard}]
"""


def small_world(tmp_path):
    (tmp_path / "world.yaml").write_text(WORLD)
    return create_world(tmp_path / "world.yaml")


def run(chronicle, ticks):
    for _ in range(ticks):
        chronicle.world.tick()
        chronicle.after_tick()


def data_of(chronicle):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', render(chronicle, 0, 0))[1])


def traced(world, claim):
    trace = Trace(world, claim)
    list(trace.gather())
    return {stance.value: len(holders) for stance, holders in trace.stances.items()}


def test_the_counts_are_the_engines_at_each_moment():
    world = create_world(seed=3)
    claims = world.resource(KnowledgeManager).claims
    chronicle = Chronicle(world, 6000)
    truth = {}
    for _ in range(3):
        run(chronicle, 2000)
        truth[len(chronicle.ticks) - 1] = {claim.id: traced(world, claim) for claim in claims.all()}

    rumours = data_of(chronicle)["rumours"]
    assert max(rumour["widest"] for rumour in rumours) > 10
    nobody = {"accepted": 0, "contested": 0, "rejected": 0}
    for rumour in rumours:
        for moment, engine in truth.items():
            so_far = [nobody, *(counts for since, counts in rumour["counts"] if since <= moment)]
            assert so_far[-1] == engine.get(rumour["id"], nobody), rumour["words"]
        earlier = set()
        for hearer in rumour["hearers"]:
            assert hearer["teller"] in earlier or hearer["how"], (rumour["words"], hearer)
            earlier.add(hearer["id"])


def test_one_who_denies_a_lie_hangs_under_its_teller(tmp_path):
    world = small_world(tmp_path)
    knowledge = world.resource(KnowledgeManager)
    chronicle = Chronicle(world, 50)
    lie = knowledge.claim("cy", "robbed", "bo")
    knowledge.witness("ann", lie)
    tell(world, "ann", "bo", lie)
    run(chronicle, 50)

    (rumour,) = data_of(chronicle)["rumours"]
    assert rumour["truth"] == "false"
    heard = [(each["id"], each["teller"], each["how"]) for each in rumour["hearers"]]
    assert heard == [("ann", "", "began it"), ("bo", "ann", "knew better")]


def test_one_who_starved_is_listed_after_a_meal_and_nobody_is_counted_twice(tmp_path):
    world = small_world(tmp_path)
    chronicle = Chronicle(world, 4 * TICKS_PER_HOUR)
    for fed in (0, 0, 1, 1):
        run(chronicle, TICKS_PER_HOUR - 1)
        world.entities["cy"].get(NeedsComponent).needs[NeedCategory.SURVIVAL].value = fed
        run(chronicle, 1)

    troubles = chronicle.troubles.by_kind()
    assert [(each.npc_id, each.details) for each in troubles["starving"]] == [("cy", ["starving for 2 of 4 hours"])]
    assert [each.npc_id for each in troubles["stuck"]] == ["cy"]


def test_the_story_of_a_run_tells_who_really_did_it(tmp_path):
    world = small_world(tmp_path)
    chronicle = Chronicle(world, 0)
    world.events.emit(law.CaseEvent(1, "convicted", "stole", "bo", "ann"))
    world.events.emit(LifeEvent("bo", "home", "turned out for a thief", "Bo moves to the Pit"))

    told = [(each["text"], each["note"]) for each in data_of(chronicle)["happenings"]]
    assert told == [
        ("Bo is convicted", "Case 1: someone stole. They have the wrong person: it was Ann."),
        ("Bo moves to the Pit", "Turned out for a thief"),
    ]


def test_a_plot_or_a_dropped_case_has_one_line_which_says_how_it_ended(tmp_path):
    world = small_world(tmp_path)
    chronicle = Chronicle(world, 0)
    world.events.emit(SchemeEvent("ann", "court", "bo", "begun", "Ann is lonely", "Ann sets out to court Bo"))
    world.events.emit(law.CaseEvent(1, "opened", "stole", "", "cy", "someone stole a comb from Bo"))
    world.events.emit(SchemeEvent("ann", "court", "bo", "failed", "Bo loves another", "Ann fails to court Bo"))
    world.events.emit(law.CaseEvent(1, "dropped", "stole", "", "cy", "someone stole a comb from Bo"))

    now = world.clock.stamp(0)
    told = [(each["text"], each["note"]) for each in data_of(chronicle)["happenings"]]
    assert told == [
        ("Ann sets out to court Bo", f"Ann is lonely. It fails on {now}: Bo loves another."),
        ("The watch hears that someone stole a comb from Bo", f"Case 1. In truth it was Cy. It is dropped on {now}."),
    ]
