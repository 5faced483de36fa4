import pytest
from hypothesis import given
from hypothesis import strategies as st

from maid_server import autonomy, realm
from maid_server.autonomy import Need, NeedCategory, NeedsComponent, mood_word
from maid_server.autonomy.needs.state import Levels
from maid_server.engine import TICKS_PER_HOUR, Entity
from tests.support.village import Village, npc

SURVIVAL, ECONOMIC, PURPOSE, COMFORT = NeedCategory
shares = st.tuples(*[st.floats(0, 1)] * 4)


def test_a_need_falls_by_its_rate_in_each_game_hour_from_when_it_joins_the_world():
    village, hunger = Village(), Need(SURVIVAL, value=0.8, decay_rate=0.1)
    village.hours(1)
    village.world.add_entity(Entity("statue", NeedsComponent({SURVIVAL: hunger})))
    village.hours(1.5)
    assert hunger.value == pytest.approx(0.65)
    assert village.need("statue", COMFORT).value == 1


@given(shares, shares, shares, st.integers(0, 10**6))
def test_needs_stay_between_nothing_and_everything(values, rates, gains, tick):
    levels = Levels(values, rates, 0)
    levels.gain(tick, gains, 3)
    assert all(0 <= value <= 1 for value in levels.at(tick) + levels.at(2 * tick))


def test_setting_a_need_through_a_kept_reference_wakes_the_npc():
    village = Village(npc("ann", "inn", "work"))
    hunger = village.need("ann", SURVIVAL)
    village.tick(5)
    hunger.value = 0.1
    village.tick()
    assert village.did("ann") == ["work", "eat"]


def test_changing_one_npcs_weight_or_rate_leaves_its_fellows_alone():
    village = Village(npc("porter", "inn", count=2))
    village["porter#1"].get(NeedsComponent).personality_weights[COMFORT] = 3
    village.need("porter#1", COMFORT).decay_rate = 0.5
    assert village["porter#2"].peek(NeedsComponent).personality_weights[COMFORT] == 1
    assert village.need("porter#2", COMFORT).decay_rate == 0


def test_an_npc_decides_in_the_very_tick_that_a_need_falls_under_three_tenths():
    village = Village(npc("ann", "inn", "work", needs={"survival": {"value": 0.45, "decay_rate": 0.1}}))
    village.until(lambda: village.goals("ann"))
    assert village.world.clock.tick == 1.5 * TICKS_PER_HOUR + 1


def test_a_crowd_does_not_grow_hungry_all_in_one_tick():
    village = Village(npc("porter", "inn", count=40, needs={"survival": {"value": 0.6, "decay_rate": 0.05}}))
    assert len({village.need(f"porter#{number}", SURVIVAL).value for number in range(1, 41)}) > 30


@pytest.mark.parametrize(("mood", "word"), [(0.71, "positive"), (0.7, "neutral"), (0.4, "neutral"), (0.39, "strained")])
def test_moods_have_names(mood, word):
    assert mood_word(mood) == word


def test_want_brings_stress_and_sours_the_mood_and_plenty_mends_both():
    village = Village()
    needs = NeedsComponent({COMFORT: Need(COMFORT, 0.05)}, mood=0.8)
    village.world.add_entity(Entity("statue", needs))
    changes = village.record(autonomy.NPCMoodChangedEvent)
    village.hours(4)
    assert needs.stress == pytest.approx(0.4)
    assert [mood_word(event.new_mood) for event in changes] == ["neutral", "strained"]
    needs.needs[COMFORT].value = 1
    village.hours(6)
    assert (needs.stress, mood_word(needs.mood)) == (0, "positive")


def test_being_attacked_is_stressful():
    village = Village(npc("ann", "inn", "work"))
    realm.attack(village.world, village.join("Alba", room="inn").entity, village["ann"])
    assert village["ann"].peek(NeedsComponent).stress > 0


def test_a_prisoner_is_not_left_to_starve():
    village = Village(npc("ada", "inn"))
    village.world.entities["ada"].add(realm.ConfinedComponent("You are in the stocks."))
    village.hours(24)
    assert village.need("ada", SURVIVAL).value > 0.3
