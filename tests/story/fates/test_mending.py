"""The default world mends: left alone for months, or after a massacre. `SOAK_SEED` picks another seed."""

import gc
import os
import sys
from collections import Counter

import pytest

from benchmarks import drama
from maid_server import minds, realm
from maid_server.classic import DEFAULT_WORLD
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Role
from maid_server.story import law, plots
from tests.support.game import Game

pytestmark = pytest.mark.soak

SEED = int(os.environ.get("SOAK_SEED", "1"))


def villagers(game):
    npcs = game.world.having(realm.NPCComponent).values()
    return [npc for npc in npcs if realm.kind_of(npc) is realm.Kind.VILLAGER and realm.room_id_of(npc)]


def shops(game):
    """How many are at liberty to keep shop in each place."""
    keepers = [npc for npc in villagers(game) if npc.has(realm.ShopComponent)]
    return Counter(keeper.peek(realm.NPCComponent).workplace for keeper in keepers)


def tagged(game, tag):
    return sum(1 for npc in villagers(game) if tag in npc.tags)


def assert_mended(game, people, trade):
    """A post that fell empty a moment ago has its game hour."""
    game.until(lambda: not trade - shops(game) and tagged(game, "mentor"), TICKS_PER_HOUR)
    assert abs(len(villagers(game)) - people) <= people / 10
    assert tagged(game, "guard") >= 2
    assert not plots.is_gone(law.office_holder(game.world))
    assert realm.room_id_of(law.magistrate(game.world))


def assert_lively(months):
    """The `drama` benchmark's aims. The law's shares are taken over all the months, since one has few convictions."""
    for month in months:
        figures = drama.table([month])
        assert 10 <= len(month.lives) <= 30
        assert figures["schemes begun in a day of the last week, the least"] >= 3
        assert figures["kinds of scheme in a run, the least"] >= 12
        assert figures["cases opened in a day"] >= 1
        assert figures["trivia among tellings, %"] < 8
    figures = drama.table(months)
    assert figures["cases that start with an unknown doer, %"] >= 50
    assert 30 <= figures["cases in which the watch convicts, %"] <= 80
    assert 2 <= figures["convictions that are wrong, %"] <= 20


def live_for(game, months):
    runs = []
    for number in range(1, months + 1):
        runs.append(drama.play(game.world, 28 * TICKS_PER_DAY))
        figures = {name: round(value, 1) for name, value in drama.table(runs[-1:]).items()}
        print(f"month {number}: {len(villagers(game))} villagers", figures)
    return runs


def sizes_of(game):
    """Entities, beliefs, and the blocks that Python has allocated."""
    gc.collect()
    beliefs = sum(mind.belief_count for mind in game.world.resource(minds.KnowledgeManager).minds.values())
    return len(game.world.entities), beliefs, sys.getallocatedblocks()


def test_after_168_days():
    game = Game(DEFAULT_WORLD, seed=SEED)
    people = len(villagers(game))
    trade = shops(game)
    months = live_for(game, 3)
    half_way = sizes_of(game)
    months += live_for(game, 3)
    assert_lively(months)
    assert_mended(game, people, trade)
    print("sizes:", half_way, sizes_of(game))
    assert sizes_of(game) == pytest.approx(
        half_way, rel=0.3
    )  # gossip's caches fill and are emptied, by about a quarter


def test_after_a_plague():
    game = Game(DEFAULT_WORLD)
    people = len(villagers(game))
    trade = shops(game)
    changes = game.record(plots.LifeEvent)
    admin = game.join("Admin", Role.ADMIN)
    admin.do("@set fates illness_days 1")
    admin.do("@set fates death_chance 1")
    game.dismiss(admin.entity)
    game.tick(9 * TICKS_PER_DAY + TICKS_PER_HOUR)
    counts = Counter(each.change for each in changes)
    assert counts["died"] >= 3
    assert counts["arrived"] >= 2
    assert_mended(game, people, trade)


def test_after_a_player_has_struck_down_everybody_in_reach_for_a_day():
    game = Game(DEFAULT_WORLD, seed=SEED)
    people = len(villagers(game))
    trade = shops(game)
    alba = game.join("Alba")
    for _ in range(24):
        for victim in villagers(game):
            room_id = realm.room_id_of(victim)
            if realm.PEACEFUL not in game[room_id].tags:
                alba.go_to(room_id)
                realm.kill(game.world, victim, alba.entity)
        assert len(villagers(game)) < people / 4
        game.tick(TICKS_PER_HOUR)
    game.dismiss(alba.entity)
    game.tick(TICKS_PER_DAY)
    assert_mended(game, people, trade)
    assert not bodies_left_by(game, alba)
    assert_lively(live_for(game, 4))  # in two months, a single conviction can decide the share that are wrong
    assert_mended(game, people, trade)


def bodies_left_by(game, player):
    corpses = game.world.having(realm.CorpseComponent).values()
    return {corpse.id for corpse in corpses if corpse.peek(realm.CorpseComponent).killer_id == player.id}
