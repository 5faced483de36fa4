"""Thirty unattended days of the default world."""

from collections import Counter, defaultdict
from functools import cache

import pytest

from maid_server import autonomy, realm
from maid_server.classic import create_world
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR

pytestmark = [pytest.mark.soak, pytest.mark.timeout(1200), pytest.mark.parametrize("seed", [1, 2, 3])]

DAYS = 30
SAMPLE_TICKS = 100
ONLY_WHEN_SENT = {"attack", "mourn", "nurse"}
"""A quiet month gives no cause for these."""


class Record:
    """What a world did, as seen from outside and in counts that do not grow."""

    def __init__(self, seed):
        self.world = world = create_world(seed=seed)
        self.brains = world.resource(autonomy.Brains).of
        self.actions, self.categories, self.failures = Counter(), Counter(), Counter()
        self.in_place, self.sampled = Counter(), Counter()
        self.flips, self.at_zero, self.bare, self.penniless = Counter(), Counter(), Counter(), Counter()
        self.recent, self.last_finished, self.longest_gap = defaultdict(list), Counter(), Counter()
        self.last_content = {}
        self.samples = 0
        world.events.subscribe(autonomy.NPCActionEvent, self.began)
        world.events.subscribe(autonomy.ActionCompletedEvent, self.finished)
        world.events.subscribe(autonomy.ActionFailedEvent, lambda event: self.failures.update([event.action]))
        world.events.subscribe(
            autonomy.NPCGoalCreatedEvent, lambda event: self.categories.update([event.goal_category])
        )

    def began(self, event):
        """A flip is A, B, A, B within a quarter of an hour, of the NPC's own accord."""
        self.actions[event.action] += 1
        if self.world.entities[event.npc_id].has(autonomy.MissionsComponent):
            return
        recent = self.recent[event.npc_id] = [*self.recent[event.npc_id][-3:], (event.action, self.world.clock.tick)]
        names = [name for name, _ in recent]
        if names[:2] == names[2:] and names[0] != names[1] and recent[3][1] - recent[0][1] < TICKS_PER_HOUR // 4:
            self.flips[event.npc_id, *names[:2]] += 1

    def finished(self, event):
        self.last_finished[event.npc_id] = self.world.clock.tick

    def run(self, days):
        for _ in range(days * TICKS_PER_DAY // SAMPLE_TICKS):
            self.world.tick(SAMPLE_TICKS)
            self.samples += 1
            for npc_id, brain in self.brains.items():
                self.sample(npc_id, brain, brain.entity)
            for keeper in self.world.having(realm.ShopComponent).values():
                self.bare[keeper.id] += not realm.wares_of(self.world, keeper)

    def sample(self, npc_id, brain, npc):
        now, block = self.world.clock.tick, brain.routine.block
        if not brain.can_decide or npc_id not in self.last_content or npc.has(autonomy.MissionsComponent):
            self.last_finished[npc_id] = self.last_content[npc_id] = now
            return
        self.longest_gap[npc_id] = max(self.longest_gap[npc_id], now - self.last_finished[npc_id])
        if min(brain.needs.needs.read()) > 0:
            self.last_content[npc_id] = now
        self.at_zero[npc_id] = max(self.at_zero[npc_id], now - self.last_content[npc_id])
        if realm.kind_of(npc) is not realm.Kind.VILLAGER:
            return
        self.penniless[npc_id] += realm.coins_of(npc) == 0
        if block and block.location and not npc.has(autonomy.NavigationIntent):
            rooms = [brain.landmarks.resolve(npc, place) for place in (block.location, *block.route)]
            self.sampled[npc_id] += 1
            self.in_place[npc_id] += brain.room_id in rooms


@cache
def month(seed):
    record = Record(seed)
    for day in range(DAYS):
        if day == DAYS - 7:
            record.before_last_week = record.samples, record.bare.copy(), record.penniless.copy()
        record.run(1)
    return record


def test_nobody_is_stuck_or_flips_between_two_actions(seed):
    """Somebody whose task is interrupted again and again may finish nothing for some hours."""
    record = month(seed)
    assert {npc: gap for npc, gap in record.longest_gap.items() if gap > 6 * TICKS_PER_HOUR} == {}
    assert record.flips == {}
    assert record.world.resource(autonomy.AutonomySystem).errors == {}


def test_villagers_are_where_their_schedules_say(seed):
    """Sheltering from the rain counts against them here."""
    record = month(seed)
    assert record.in_place.total() / record.sampled.total() >= 0.85
    assert min(record.in_place[npc] / count for npc, count in record.sampled.items()) >= 0.7


def test_no_need_rests_at_zero(seed):
    """A scheme or a hearing may cost somebody a meal, which they then make up."""
    assert {npc: ticks for npc, ticks in month(seed).at_zero.items() if ticks > 2 * TICKS_PER_HOUR} == {}


def test_shops_have_stock_and_customers_have_coin(seed):
    record = month(seed)
    assert max(record.bare.values()) / record.samples < 0.05
    assert record.penniless.total() / len(record.penniless) / record.samples < 0.1


def test_stock_and_coin_hold_up_in_the_last_week(seed):
    record = month(seed)
    samples, bare, penniless = record.before_last_week
    week = record.samples - samples
    assert max((record.bare - bare).values(), default=0) / week < 0.05
    assert (record.penniless - penniless).total() / len(record.penniless) / week < 0.1


def test_every_action_and_goal_category_occurs(seed):
    record = month(seed)
    assert set(record.world.resource(autonomy.UtilityScorer).actions) - set(record.actions) <= ONLY_WHEN_SENT
    assert set(record.categories) == set(autonomy.GoalCategory)
