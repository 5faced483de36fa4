import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maid_server import autonomy, realm
from maid_server.autonomy import Action, Goal, GoalCategory, GoalsComponent, NeedCategory, UtilityScorer
from tests.support.paths import PROJECT
from tests.support.village import Village, npc


@pytest.fixture(scope="module")
def meeting():
    village = Village(npc("ann", "inn", "socialize", tags=["curious", "light_fingered"]), npc("bo", "inn", coins=9))
    village.tick()
    return village


@given(
    st.tuples(*[st.floats(0, 1)] * 4), st.lists(st.tuples(st.sampled_from(GoalCategory), st.floats(0, 1)), max_size=3)
)
def test_the_explanation_is_true_to_the_choice(meeting, needs, goals):
    meeting["ann"].peek(GoalsComponent).active_goals[:] = [Goal(category, "It.", rank) for category, rank in goals]
    decision = meeting.world.resource(UtilityScorer).choose(meeting.brain("ann"), needs)
    scores, ruled_out = dict(decision.ranking()), dict(decision.ruled_out)
    for action, score in scores.items():
        margin = score - scores[decision.action]
        assert margin >= -1e-9 if action in ruled_out else margin <= 1e-9


def test_a_score_adds_need_schedule_personality_and_inertia():
    hard_up = {"economic": {"value": 0.6, "decay_rate": 0, "weight": 2}}
    village = Village(
        npc("ann", "forge", "guard", tags=["cowardly"], kind="stranger", needs=hard_up, schedule_adherence=0.9)
    )
    village.tick()
    village["ann"].get(GoalsComponent)
    village.tick()
    decision = village.brain("ann").decisions[-1]
    assert decision.terms(decision.action) == pytest.approx(
        {
            "economic need": 0.04 * 0.4 * 2,
            "purpose need": 0,
            "schedule says guard": 0.45,
            "is cowardly": -0.03,
            "inertia": 0.05,
        }
    )
    assert village.did("ann") == ["guard"]


@pytest.mark.parametrize(("tag", "choice"), [("lazy", "rest"), ("pious", "worship"), ("sociable", "gossip")])
def test_personality_settles_free_time(tag, choice):
    village = Village(npc("ann", "forge", tags=[tag]))
    village.tick()
    assert village.brain("ann").action.name == choice


def test_a_tag_given_later_counts_at_the_next_decision():
    village = Village(npc("ann", "forge"))
    village.tick()
    village["ann"].add_tag("pious")
    village.hours(1.1)
    assert "worship" in village.did("ann")


def test_a_pack_adds_an_action_that_npcs_choose_and_that_changes_the_world():
    class Fish(Action):
        name, minutes, gains = "fish", 10, {NeedCategory.COMFORT: 0.5}

        def suits(self, nature):
            return True

        def plan(self, brain):
            return autonomy.Plan("lane")

        def finish(self, brain, plan):
            realm.earn(brain.entity, 7)

    village = Village(npc("ann", "forge", needs={"comfort": {"value": 0.5, "decay_rate": 0}}))
    autonomy.add_action(village.world, Fish())
    village.tick(117)
    assert (village.room_of("ann"), realm.coins_of(village["ann"])) == ("lane", 7)
    assert village.need("ann", NeedCategory.COMFORT).value == pytest.approx(1)


def test_an_action_that_raises_fails_and_its_npc_does_something_else():
    class Explode(Action):
        name, traits = "explode", {"npc": 5}

        def suits(self, nature):
            return True

        def begin(self, brain, plan):
            raise ZeroDivisionError

    village = Village(npc("ann", "forge", "work"))
    autonomy.add_action(village.world, Explode())
    failures = village.record(autonomy.ActionFailedEvent)
    village.tick(10)
    assert (village.did("ann"), len(failures)) == (["explode", "work"], 1)


def test_the_manuals_action_runs():
    manual = (PROJECT / "docs" / "minds.md").read_text(encoding="utf-8")
    village = Village(npc("ann", "forge", tags=["angler"], needs={"comfort": {"value": 0.5}}))
    exec(re.search(r"```python\n(from maid_server import autonomy.*?)```", manual, re.S)[1], {"world": village.world})
    village.tick(320)
    assert (village.did("ann")[0], realm.coins_of(village["ann"])) == ("fish", 1)
