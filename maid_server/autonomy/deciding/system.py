"""Deciding: bring the goals up to date, score the actions, and hand the best to the executor.

This module is what one decision does. `budget.py`, its base class, settles who decides in which tick.

An NPC decides only when something has woken its brain. Between decisions `pulse` checks its needs and goals, and wakes
it if they have changed. To "reflect" is to look for new goals in memories, relationships and character, which happens
about every `REFLECTION_TICKS`. To "adopt" an NPC is to make or refresh its brain after its components have changed.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import ClassVar

from msgspec import Raw

from maid_server import realm
from maid_server.autonomy.acting.executor import ActionExecutor
from maid_server.autonomy.acting.sending import drop_lapsed_missions
from maid_server.autonomy.actions.danger import consider_raiding
from maid_server.autonomy.brain import Brain, nature_of
from maid_server.autonomy.components import MissionsComponent, RaiderComponent
from maid_server.autonomy.deciding.budget import BaseAutonomySystem
from maid_server.autonomy.deciding.landmarks import Landmarks
from maid_server.autonomy.deciding.resuming import Activity, activity_of, take_up
from maid_server.autonomy.deciding.scoring import UtilityScorer
from maid_server.autonomy.events import StorySignalEvent
from maid_server.autonomy.goals.generation import SPARE_TIME, GoalGenerator
from maid_server.autonomy.goals.goal import Goal, GoalCategory, GoalsComponent, GoalSource
from maid_server.autonomy.goals.lifecycle import GoalLifecycleManager
from maid_server.autonomy.needs.state import LOW, URGENT, NeedCategory, NeedsComponent, NeedValues
from maid_server.autonomy.schedules.routines import ScheduleSystem
from maid_server.autonomy.schedules.schedule import NO_ROUTINE, ActivityType, ScheduleComponent
from maid_server.engine import NEVER, TICKS_PER_HOUR, TICKS_PER_SECOND, Entity, World

SMALL_WORLD_NPCS = 2000
"""In a world of more NPCs than this, those with no player beside them keep only their last decision."""
DECISIONS_KEPT = 5
STARTS_PER_TICK = 170
"""How many NPCs set about their first action in each tick after loading."""
REFLECTION_TICKS = 7 * TICKS_PER_HOUR
LOOKED_AFTER = 0.5


def _look_after(brain: Brain, needs: NeedValues) -> None:
    """A prisoner or a patient cannot see to their own needs, and is not left to starve."""
    for category, value in zip(NeedCategory, needs, strict=True):
        if value < LOOKED_AFTER:
            brain.needs.needs[category].value = LOOKED_AFTER


def _has_concerns(brain: Brain, needs: NeedValues) -> bool:
    return bool(brain.goals.active_goals) or min(needs) < LOW or MissionsComponent in brain.entity.components


def _undistracted(brain: Brain) -> bool:
    """Whether an NPC is at a scheduled task from which none of its goals could draw it."""
    if not brain.steady or brain.entity.has(MissionsComponent):
        return False
    at_leisure = brain.routine.block is None or brain.routine.block.activity is ActivityType.SOCIALIZE
    return not at_leisure and all(goal.priority <= SPARE_TIME for goal in brain.goals.active_goals)


class AutonomySystem(BaseAutonomySystem):
    """Gives a brain to each entity that has both needs and goals."""

    GOAL_COOLDOWN_SECONDS: ClassVar[float] = 60
    GOAL_GENERATION_THRESHOLD: ClassVar[int] = 2

    def __init__(self, world: World, stopwatch: Callable[[], float] | None = None) -> None:
        super().__init__(world, stopwatch)
        self.scorer = world.resource(UtilityScorer)
        self.lifecycle = world.resource(GoalLifecycleManager)
        self.generator = world.resource(GoalGenerator)
        self.executor = world.resource(ActionExecutor)
        self._routines = world.resource(ScheduleSystem).routines
        self._changed = world.changes.watch(
            NeedsComponent, GoalsComponent, ScheduleComponent, RaiderComponent, realm.NPCComponent, realm.ShopComponent
        )
        self._players = world.resource(realm.Places).players

    def start(self) -> None:
        """A village decides in the first tick. A city makes its first choices now, and sets about them by degrees."""
        brains = [brain for npc in self._take_changed() if (brain := self._adopt(npc))]
        saved = self.world.resumed(self.name, dict[str, Raw]) or {}
        undecided = [brain for brain in brains if not self._resume(brain, saved.get(brain.entity.id))]
        for index, brain in enumerate(undecided):
            if len(brains) <= SMALL_WORLD_NPCS:
                self.brains.wake(brain, "the world began")
            elif brain.can_decide:
                brain.reason = "the world began"
                brain.reflect_at = self.world.clock.tick + 1 + index % REFLECTION_TICKS
                if error := self.attempt(brain):
                    self.judge(brain, error)
                if self.executor.decided:
                    self.executor.take(self.executor.decided.pop(), delay=1 + index // (STARTS_PER_TICK * self.scale))

    def suspend(self) -> dict[str, Activity]:
        return {npc_id: activity_of(brain) for npc_id, brain in self.brains.of.items() if brain.action}

    def _resume(self, brain: Brain, saved: Raw | None) -> bool:
        """Have an NPC carry on as before a clean stop, if it can."""
        if not saved or not brain.can_decide or not take_up(brain, saved, self.scorer.actions):
            return False
        if brain.due != NEVER:
            self.executor.call_at(brain, brain.due)
        if len(self.brains.of) <= SMALL_WORLD_NPCS:
            self._score_again(brain)
        return True

    def _score_again(self, brain: Brain) -> None:
        """Decisions are not saved. Scoring afresh gives `@why` the reasons, if they still lead to the same action."""
        with suppress(Exception):  # the next real decision meets the same error, where it is counted and logged
            decision = self.scorer.choose(brain, brain.needs.needs.at(self.world.clock.tick))
            if decision.action is brain.action:
                decision.plan = brain.plan
                brain.decisions = (decision,)

    def update(self) -> Iterator[None] | None:
        if self._changed:
            return self._adopt_then_update()
        return super().update()

    def _adopt_then_update(self) -> Iterator[None]:
        for npc in self._take_changed():
            if brain := self._adopt(npc):
                brain.reflect_at = 0
                self.brains.wake(brain, "something about it was changed")
            yield
        yield from self.tiers.update()
        yield from super().update() or ()

    def decide(self, brain: Brain) -> None:
        npc = brain.entity
        if npc.tags is not brain.repertoire.nature.tags:
            brain.repertoire = self.scorer.repertoire(nature_of(npc, brain.routine))
        needs = brain.needs.needs.at(self.world.clock.tick)
        try:
            if not brain.reflect_at or _has_concerns(brain, needs):
                self._review(brain, needs, reflect=not brain.reflect_at)
        finally:  # a goal that raises does not stop the NPC from living
            decision = self.scorer.choose(brain, needs)
            if len(self.brains.of) <= SMALL_WORLD_NPCS or brain.room_id in self._players:
                brain.decisions = (*brain.decisions[1 - DECISIONS_KEPT :], decision)
            else:
                brain.decisions = (decision,)
            self.executor.decided.append(brain)

    def pulse(self, npc: Entity, needs: NeedValues, ran_low: bool) -> None:
        """Look an NPC over between decisions, and wake it if there is cause."""
        brain = self.brains.of.get(npc.id)
        if brain is None:
            return
        if not brain.can_decide:
            _look_after(brain, needs)
            return
        if ran_low:
            self.brains.wake(brain, "a need ran low")
            return
        if RaiderComponent in npc.components:
            consider_raiding(brain)
        now = self.world.clock.tick
        reflect = brain.reflect_at <= now
        block = brain.routine.block
        if reflect and brain.reflect_at and block and block.activity is ActivityType.SLEEP:
            reflect = False
            brain.reflect_at = now + REFLECTION_TICKS
        if not (reflect or _has_concerns(brain, needs)):
            return
        try:
            if self._review(brain, needs, reflect) and not _undistracted(brain):
                self.brains.wake(brain, "its goals changed")
        except Exception:  # the decision meets the same error, where it is counted and logged
            self.brains.wake(brain, "a goal could not be checked")

    def _review(self, brain: Brain, needs: NeedValues, reflect: bool) -> bool:
        """End the goals that are over and take up new ones. Says whether that might change what the NPC does."""
        npc = brain.entity
        goals = brain.goals
        changed = bool(goals.active_goals) and self.lifecycle.update_goals(npc)
        if MissionsComponent in npc.components:
            drop_lapsed_missions(self.world, npc)
            changed = True
        lowest = min(needs)
        if lowest >= LOW and not reflect:
            return changed
        now = self.world.clock.tick
        may_generate = (
            len(goals.active_goals) < self.GOAL_GENERATION_THRESHOLD
            and now / TICKS_PER_SECOND >= goals.goal_generation_cooldown
        )
        if lowest < LOW:
            for goal in self.generator.from_needs(needs, LOW if may_generate else URGENT):
                changed = self._take_up(brain, goal) or changed
        if reflect and may_generate:
            brain.reflect_at = now + REFLECTION_TICKS
            changed = self._reflect(brain) or changed
        elif reflect:
            brain.reflect_at = now + 1
        return changed

    def _reflect(self, brain: Brain) -> bool:
        """Take up the first fresh goal from each of memory, relationships and character, while there is room."""
        generator = self.generator
        npc_id = brain.entity.id
        goals = brain.goals
        sources: list[tuple[GoalSource, Iterable[Goal]]] = [
            (GoalSource.MEMORY, generator.from_memories(npc_id)),
            (GoalSource.RELATIONSHIP, generator.from_relationships(npc_id)),
            (GoalSource.PERSONALITY, generator.from_character(brain)),
        ]
        changed = False
        now = self.world.clock.tick
        for source, proposed in sources:
            held = [goal.source for goal in goals.active_goals]
            if source not in held and len(held) < self.GOAL_GENERATION_THRESHOLD:
                goal = next((goal for goal in proposed if not goals.is_resting(goal, now)), None)
                changed = (goal is not None and self._take_up(brain, goal)) or changed
        return changed

    def _take_up(self, brain: Brain, goal: Goal) -> bool:
        if not self.lifecycle.take_up(brain.entity, goal):
            return False
        brain.goals.goal_generation_cooldown = self.world.clock.tick / TICKS_PER_SECOND + self.GOAL_COOLDOWN_SECONDS
        if goal.source is GoalSource.NEED and goal.priority > 1 - URGENT:
            self.events.emit(StorySignalEvent("hardship", brain.entity.id, brain.room_id, None, 0.3))
        elif goal.source is GoalSource.MEMORY and goal.category is GoalCategory.REVENGE:
            self.events.emit(StorySignalEvent("vendetta", brain.entity.id, brain.room_id, goal.target_id, 0.7))
        return True

    def _take_changed(self) -> list[Entity]:
        changed = list(self._changed.values())
        self._changed.clear()
        return changed

    def _adopt(self, npc: Entity) -> Brain | None:
        """Make, refresh or drop an entity's brain, to match its components."""
        parts = npc.components
        brains = self.brains.of
        brain = brains.get(npc.id)
        body = parts.get(realm.NPCComponent)
        lives = npc.world and NeedsComponent in parts and GoalsComponent in parts and (not body or body.autonomous)
        if brain and (not lives or brain.entity is not npc):
            self.executor.stop(brain)
            self.judge(brain, None)
            if npc.world:
                realm.wake(self.world, npc)
            brain.woken = None
            del brains[npc.id]
            brain = None
        if not lives:
            return None
        if brain is None:
            brain = brains[npc.id] = Brain(self.world, npc, self.world.resource(Landmarks))
        brain.needs = parts[NeedsComponent]
        brain.goals = parts[GoalsComponent]
        brain.routine = self._routines.get(npc.id, NO_ROUTINE)
        brain.repertoire = self.scorer.repertoire(nature_of(npc, brain.routine))
        if brain.goals.active_goals:
            self.lifecycle.tidy(npc)
        return brain
