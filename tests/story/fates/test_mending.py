"""The default world mends: left alone for months, or after a massacre."""

from collections import Counter

import pytest

from maid_server import realm
from maid_server.classic import DEFAULT_WORLD
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Role
from maid_server.story import fates, law, plots
from tests.support.game import Game

pytestmark = pytest.mark.soak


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
    assert not fates.is_gone(law.office_holder(game.world))
    assert realm.room_id_of(law.magistrate(game.world))


def test_after_168_days():
    game = Game(DEFAULT_WORLD, seed=1)
    people = len(villagers(game))
    trade = shops(game)
    changes = game.record(plots.LifeEvent)
    schemes = game.record(plots.SchemeEvent)
    cases = game.record(law.CaseEvent)

    def totals():
        return Counter(
            schemes=sum(each.stage == "begun" for each in schemes),
            cases=sum(each.stage == "opened" for each in cases),
            lives=sum(each.change not in ("died", "arrived") for each in changes),
        )

    weekly_totals = []
    for week in range(24):
        game.tick(7 * TICKS_PER_DAY)
        weekly_totals.append(totals())
        print(f"week {week + 1}: {len(villagers(game))} of {people}", Counter(each.change for each in changes))
    last_28_days = weekly_totals[-1] - weekly_totals[-5]
    schemes_a_day = last_28_days["schemes"] / 28
    cases_a_day = last_28_days["cases"] / 28
    print(
        f"the last 28 days: {schemes_a_day:.1f} schemes a day, {cases_a_day:.1f} cases a day,",
        f"{last_28_days['lives']} lives changed",
    )
    assert schemes_a_day >= 3
    assert cases_a_day >= 1
    assert_mended(game, people, trade)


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
    game = Game(DEFAULT_WORLD)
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


def bodies_left_by(game, player):
    corpses = game.world.having(realm.CorpseComponent).values()
    return {corpse.id for corpse in corpses if corpse.peek(realm.CorpseComponent).killer_id == player.id}
