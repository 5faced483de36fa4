import pytest

from maid_server import realm
from maid_server.engine import Role
from tests.support.village import Village, npc

NEEDS = {"survival": {"value": 0.8, "decay_rate": 0}, "economic": {"value": 0.24, "decay_rate": 0.02, "weight": 1.8}}


@pytest.fixture
def village():
    smith = npc("smith", "lane", "craft", "forge", needs=NEEDS, mood=0.7, recipes=["blade"], schedule_adherence=0.85)
    village = Village(smith, npc("wren", "inn", autonomous=False))
    village.tick()
    return village


@pytest.fixture
def builder(village):
    return village.join("Alba", Role.BUILDER)


def test_debug_brain_prints_its_layout(builder):
    lines = builder.do("debug_brain smith").splitlines()
    assert lines[:11] == [
        "NPC Brain: smith",
        "Tier: nearby",
        "Mood: 0.70 (neutral)",
        "Needs:",
        "  survival   ████████████████····  0.80 decay=0.00 weight=1.00",
        "  economic   █████···············  0.24 decay=0.02 weight=1.80 URGENT",
        "  purpose    ████████████████████  1.00 decay=0.00 weight=1.00",
        "  comfort    ████████████████████  1.00 decay=0.00 weight=1.00",
        "Current action: navigation",
        "Schedule: activity=craft adherence=0.85",
        "Top utility scores:",
    ]
    assert lines[11:13] == ["  craft_item       1.267 (ruled out)", "  work             1.253"]
    assert lines[15:17] == ["Goals:", "  acquire    progress=0.00 priority=0.76"]
    assert "Errors: 0  Demoted: False" in lines


def test_a_screen_reader_gets_the_same_facts_with_no_bars(builder):
    builder.screen.screenreader = True
    shown = builder.do("debug_brain smith")
    assert "economic: 0.24 decay=0.02 weight=1.80 URGENT" in shown
    assert shown.isascii()


def test_why_gives_the_terms_and_what_ruled_an_action_out(builder):
    shown = builder.do("@why smith")
    assert "on the way to The Forge for work" in shown
    assert "craft_item 1.267, ruled out, as it lacks a bar of iron" in shown
    assert "work 1.253, chosen\n      +0.068 economic need, +0.425 schedule says craft, +0.760 goal: Earn coin" in shown


@pytest.mark.parametrize("verb", ["debug_brain", "@why"])
def test_the_fixed_and_the_dead_are_explained_and_players_are_refused(village, builder, verb):
    assert "not autonomous" in builder.do(f"{verb} wren")
    realm.kill(village.world, village["smith"])
    assert "Smith is dead." in builder.do(f"{verb} smith")
    assert "Smith" not in village.join("Bryn").do(f"{verb} smith")
