"""Who decides in this tick, and for how long deciding may go on.

An NPC with a reason to decide joins the queue of its tier, and is served as soon as the budget allows: those beside
a player first, then whoever is nearest the end of their tier's period. So the deferred go before newcomers, and
tiers only matter when time is short. A demoted NPC is held back for the whole background period.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import ClassVar

import structlog

from maid_server import realm
from maid_server.autonomy.brain import Brain, Brains
from maid_server.autonomy.events import ArchetypeCircuitBreakerEvent, TickBudgetExceededEvent
from maid_server.engine import Agenda, Phase, System, World, to_ticks

log = structlog.get_logger()
BATCH = 24
"""Decisions between pauses."""
CITY_NPCS = 100_000
"""The most for whom the ceilings are meant."""


class DecisionTier(StrEnum):
    ACTIVE = "active"
    NEARBY = "nearby"
    BACKGROUND = "background"


ACTIVE, NEARBY, BACKGROUND = DecisionTier
PERIODS = {ACTIVE: 1, NEARBY: 10, BACKGROUND: 60}
"""The ticks within which an NPC decides, once it has a reason to."""
HELD_TICKS = PERIODS[BACKGROUND] - 2


class Tiers(System):
    """Queues those newly woken by whether a player is with them or within two exits. The invisible do not count."""

    name = "tiers"
    phase = Phase.DECIDE

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.queues: dict[DecisionTier, deque[Brain]] = {tier: deque() for tier in DecisionTier}
        self._brains = world.resource(Brains)
        self._places = world.resource(realm.Places)
        self._invisible = world.having(realm.INVISIBLE)
        self._ring = self._places.cached(self._find_ring)
        self._rings_around = self._places.cached(lambda room_id: tuple(map(self._ring, self._ring(room_id))))

    def update(self) -> Iterator[None]:
        woken = self._brains.woken
        if not woken:
            return
        self._brains.woken = []
        for count, brain in enumerate(woken, 1):
            if position := brain.entity.components.get(realm.PositionComponent):
                self.queues[self.of(position.room_id)].append(brain)
            else:
                brain.woken = None
            if count % 128 == 0:
                yield

    def of(self, room_id: str) -> DecisionTier:
        places = self._places
        occupied = places.players.keys()
        if not occupied:
            return BACKGROUND
        if room_id in occupied and (not self._invisible or places.watched(room_id)):
            return ACTIVE
        for ring in self._rings_around(room_id):
            if not occupied.isdisjoint(ring) and (not self._invisible or any(map(places.watched, ring))):
                return NEARBY
        return BACKGROUND

    def _find_ring(self, room_id: str) -> tuple[str, ...]:
        """A room, and those that its exits lead to."""
        return (room_id, *[way.to for way in realm.exits_of(self.world, room_id).values()])


class BaseAutonomySystem(System):
    """The tick loop, the budget and the tiers. A subclass says how to `decide`."""

    name = "autonomy"
    phase = Phase.DECIDE

    SOFT_CEILING_MS: ClassVar[float] = 4.0
    HARD_CEILING_MS: ClassVar[float] = 5.0
    RECOVERY_TICKS: ClassVar[int] = 10
    PER_NPC_TIMEOUT_MS: ClassVar[float] = 2.0
    MAX_FAILURES: ClassVar[int] = 3
    BREAKER_NPCS: ClassVar[int] = 5
    """How many of one archetype must be failing for all of it to be demoted."""
    BREAKER_SECONDS: ClassVar[float] = 60

    def __init__(self, world: World, stopwatch: Callable[[], float] | None = None) -> None:
        super().__init__(world)
        self.stopwatch = stopwatch
        """Gives seconds. With none there is no budget, and a run is repeatable."""
        self.decisions = 0
        self.delays: dict[DecisionTier, Counter[int]] = {tier: Counter() for tier in DecisionTier}
        """For each tier, how many decisions waited each number of ticks. Whoever reads it may empty it."""
        self.errors: dict[str, str] = {}
        """The last error of each NPC whose last decision failed."""
        self.brains = world.resource(Brains)
        self.tiers = world.resource(Tiers)
        self._queues = self.tiers.queues
        self._held: Agenda[Brain] = Agenda(world.clock)
        self._demoted: dict[Brain, None] = {}
        self._calm_ticks = self._deferred = 0
        self._failing: dict[str, set[str]] = {}
        self._broken_until: dict[str, int] = {}

    @property
    def scale(self) -> int:
        """How many cities' worth of NPCs there are. What may be done in a tick grows with it."""
        return max(1, round(len(self.brains.of) / CITY_NPCS))

    def decide(self, brain: Brain) -> None:
        raise NotImplementedError

    def is_demoted(self, brain: Brain) -> bool:
        return brain.demoted_at is not None or self._archetype_is_broken(brain)

    def tier_of(self, brain: Brain) -> DecisionTier:
        if self.is_demoted(brain) or not brain.can_decide:
            return BACKGROUND
        return self.tiers.of(brain.room_id)

    def hurry(self, brain: Brain) -> None:
        """A player has come upon an NPC: if it has been deferred, it waits no longer."""
        if self._deferred and brain.woken is not None and not brain.failures and not self.is_demoted(brain):
            brain.woken = self.world.clock.tick
            self._queues[ACTIVE].append(brain)

    def update(self) -> Iterator[None] | None:
        for brain in self._held.due():
            if brain.woken is not None:
                self._queues[BACKGROUND].appendleft(brain)
        if any(self._queues.values()) or self._demoted:
            return self._work()
        self._calm_ticks += 1
        return None

    def _work(self) -> Iterator[None]:
        clock = self.stopwatch or (lambda: 0.0)
        began = clock()
        self._recover()
        spent = 0.0
        soft = self.SOFT_CEILING_MS / 1000 * self.scale
        hard = self.HARD_CEILING_MS / 1000 * self.scale
        while tier := self._next_tier():
            limit = soft
            if tier is ACTIVE or self._slack(tier) <= 1:
                limit = hard - (hard - soft) / 4
            if spent >= limit:
                break
            spent += self._serve(tier, clock, began, limit - spent)
            yield
            began = clock()
        self._calm_ticks = self._calm_ticks + 1 if spent < soft else 0
        self._deferred = sum(map(len, self._queues.values()))
        if spent >= soft:
            ceiling = self.SOFT_CEILING_MS * self.scale
            self.events.emit(TickBudgetExceededEvent(round(spent * 1000, 3), ceiling, self._deferred))

    def _next_tier(self) -> DecisionTier | None:
        if self._queues[ACTIVE]:
            return ACTIVE
        waiting = [tier for tier in (NEARBY, BACKGROUND) if self._queues[tier]]
        return min(waiting, key=self._slack, default=None)

    def _slack(self, tier: DecisionTier) -> int:
        """The ticks that the first in a queue may still wait."""
        woken = self._queues[tier][0].woken
        if woken is None:
            return 0
        return woken + PERIODS[tier] - self.world.clock.tick

    def _serve(self, tier: DecisionTier, clock: Callable[[], float], began: float, left: float) -> float:
        """Let a batch from one queue decide, until `left` seconds after `began`. Gives the time taken."""
        queue = self._queues[tier]
        delays = self.delays[tier]
        now = self.world.clock.tick
        timeout = self.PER_NPC_TIMEOUT_MS / 1000
        last = clock()
        for _ in range(min(BATCH, len(queue))):
            brain = queue.popleft()
            woken = brain.woken
            if woken is None:
                continue
            if (self._demoted or self._broken_until) and self.is_demoted(brain) and now - woken < HELD_TICKS:
                self._held.add(woken + HELD_TICKS, brain)
                continue
            brain.woken = None
            if not brain.can_decide:
                continue
            delays[now - woken] += 1
            error = self.attempt(brain)
            before = last
            last = clock()
            if error is None and last - before > timeout:
                error = f"its decision took {(last - before) * 1000:.1f} ms"
            if error or brain.failures:
                self.judge(brain, error)
            if last - began >= left:
                break
        return last - began

    def attempt(self, brain: Brain) -> str | None:
        """Have an NPC decide, and give the error if that raises."""
        self.decisions += 1
        try:
            self.decide(brain)
        except Exception as error:
            if not brain.failures:
                log.exception("decision failed", npc=brain.entity.id, tick=self.world.clock.tick)
            return repr(error)
        return None

    def judge(self, brain: Brain, error: str | None) -> None:
        """Keep count of an NPC's failures in a row. After each, it decides again."""
        npc_id = brain.entity.id
        archetype = brain.body.archetype
        if error is None:
            brain.failures = 0
            self.errors.pop(npc_id, None)
            self._failing.get(archetype, set()).discard(npc_id)
            return
        brain.failures += 1
        self.errors[npc_id] = error
        self.brains.wake(brain, "its last decision failed")
        if brain.failures >= self.MAX_FAILURES:
            self._demoted.pop(brain, None)
            self._demoted[brain] = None
            brain.demoted_at = self.world.clock.tick
            if archetype:
                self._count_against(archetype, brain)

    def _count_against(self, archetype: str, brain: Brain) -> None:
        failing = self._failing.setdefault(archetype, set())
        failing.add(brain.entity.id)
        if len(failing) >= self.BREAKER_NPCS and not self._archetype_is_broken(brain):
            self._broken_until[archetype] = self.world.clock.tick + to_ticks(self.BREAKER_SECONDS)
            self.events.emit(ArchetypeCircuitBreakerEvent(archetype, len(failing)))
            failing.clear()

    def _archetype_is_broken(self, brain: Brain) -> bool:
        return self._broken_until.get(brain.body.archetype, 0) > self.world.clock.tick

    def _recover(self) -> None:
        """Clear each demotion that has been followed by enough ticks under the soft ceiling."""
        while self._demoted and self._calm_ticks >= self.RECOVERY_TICKS:
            brain = next(iter(self._demoted))
            if (brain.demoted_at or 0) + self.RECOVERY_TICKS > self.world.clock.tick:
                return
            del self._demoted[brain]
            brain.demoted_at = None
            if brain.woken is not None and not self._archetype_is_broken(brain):
                self._queues[BACKGROUND].append(brain)
