"""The fields that autonomy adds to an NPC's content, and how they become components."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from maid_server import realm
from maid_server.authoring import AnyCase, Hour, Ref, Share, Spec
from maid_server.autonomy.components import USUAL_WAGE, RaiderComponent, WageComponent
from maid_server.autonomy.goals.goal import MAX_ACTIVE, Goal, GoalCategory, GoalCondition, GoalsComponent, by_priority
from maid_server.autonomy.needs.state import (
    Levels,
    NeedCategory,
    NeedsComponent,
    NeedValues,
    Weights,
    clamp,
    need_values,
)
from maid_server.autonomy.schedules.schedule import (
    HOME,
    MOST_HABIT,
    WORKPLACE,
    ActivityType,
    ScheduleBlock,
    ScheduleComponent,
    habit_of,
)
from maid_server.autonomy.vocabulary import predicate_for
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.rules import Condition, Scripted

Place = Annotated[str, Ref(("rooms",), also=(HOME, WORKPLACE))]
Hours = Annotated[float, Field(gt=0, le=1e6)]

STARTING_VALUE = 0.8
CROWD = 20
USUAL_RATES = {
    NeedCategory.SURVIVAL: 0.04,
    NeedCategory.ECONOMIC: 0.01,
    NeedCategory.PURPOSE: 0.015,
    NeedCategory.COMFORT: 0.025,
}
PAID = {ActivityType.WORK, ActivityType.TRADE, ActivityType.CRAFT, ActivityType.GUARD, ActivityType.PATROL}


class NeedSpec(Spec):
    value: Share = Field(default=STARTING_VALUE, description="Where it starts: 0 is desperate, 1 satisfied.")
    decay_rate: Share | None = Field(default=None, description="How far it falls in a game hour.")
    weight: float = Field(default=1, ge=0, le=100, description="How much the NPC cares.")


class BlockSpec(Spec):
    start_hour: Hour = Field(description="When it starts: `6`, `6.5` or `06:30`.")
    end_hour: Hour = Field(description="When it ends, which may be after midnight.")
    activity: Annotated[ActivityType, AnyCase] = Field(description=f"One of {', '.join(ActivityType)}.")
    location: Place | None = Field(default=None, description="A room, `home` or `workplace`. Unset: wherever it is.")
    priority: Share = Field(default=0.5, description="The higher wins where blocks overlap.")
    route: tuple[Place, ...] = Field(default=(), description="Rooms to go round, for `patrol` and `wander`.")
    doing: tuple[str, ...] = Field(default=(), description="What onlookers see, each to follow the NPC's name.")


class GoalSpec(Scripted):
    category: Annotated[GoalCategory, AnyCase] = Field(description=f"One of {', '.join(GoalCategory)}.")
    description: str = Field(min_length=1, description="What it is after, as a sentence.")
    priority: Share = Field(default=0.3, description="Over half of `schedule_adherence`, it outweighs the schedule.")
    conditions: list[Condition] = Field(default=[], description="What must all hold for it to be complete.")
    deadline_hours: Hours | None = Field(default=None, description="Game hours until it is given up. Unset: never.")

    def goal(self, now: int) -> Goal:
        deadline = None
        if self.deadline_hours is not None:
            deadline = now + round(self.deadline_hours * TICKS_PER_HOUR)
        conditions = [GoalCondition(predicate_for(condition)) for condition in self.conditions]
        return Goal(self.category, self.description, self.priority, conditions=conditions, deadline=deadline)


class RaidsSpec(Spec):
    places: tuple[realm.RoomId, ...] = Field(min_length=1, description="The rooms that it raids.")
    prey: tuple[str, ...] = Field(default=(), description="NPC ids, archetypes or tags to kill. Unset: it robs.")
    kills: int = Field(default=1, ge=1, le=100, description="How many it kills in one raid.")
    every_hours: Hours = Field(default=36, description="The least game hours between raids.")
    start_hour: Hour = Field(default=0, description="The earliest that it sets out.")
    end_hour: Hour = Field(default=24, description="The latest that it sets out.")


class AutonomySpec(realm.NpcSpec):
    needs: dict[Annotated[NeedCategory, AnyCase], NeedSpec] = Field(
        default={}, description="Any of survival, economic, purpose and comfort."
    )
    mood: Share = Field(default=0.6, description="The mood that it starts in.")
    schedule: list[BlockSpec] = Field(default=[], max_length=96, description="Its day. With none, it never sleeps.")
    schedule_adherence: Share = Field(default=0.8, description="How strictly it keeps to its schedule.")
    goals: list[GoalSpec] = Field(default=[], max_length=MAX_ACTIVE, description="The goals that it starts with.")
    wage: int = Field(default=USUAL_WAGE, ge=0, le=1_000_000, description="Coins for an hour's work.")
    raids: RaidsSpec | None = Field(default=None, description="Makes it a raider.")

    @cached_property
    def blocks(self) -> list[ScheduleBlock]:
        return [ScheduleBlock(**dict(block)) for block in self.schedule]

    @cached_property
    def need_numbers(self) -> tuple[NeedValues, NeedValues, NeedValues]:
        """Starting values, rates and weights. By default only earners want coin, and only people purpose."""
        rates = dict(USUAL_RATES)
        if self.kind in (realm.Kind.MONSTER, realm.Kind.ANIMAL):
            rates[NeedCategory.ECONOMIC] = rates[NeedCategory.PURPOSE] = 0
        elif self.schedule and not any(block.activity in PAID for block in self.schedule):
            rates[NeedCategory.ECONOMIC] = 0
        needs = self.needs.items()
        rates.update({category: need.decay_rate for category, need in needs if need.decay_rate is not None})
        values = need_values({category: need.value for category, need in needs}, STARTING_VALUE)
        return values, need_values(rates), need_values({category: need.weight for category, need in needs}, 1.0)


def define_npc(world: World, npc: Entity, spec: AutonomySpec) -> None:
    """Apply an NPC's definition, keeping how its needs, mood and goals stand."""
    if not spec.autonomous:
        for kind in (NeedsComponent, GoalsComponent, ScheduleComponent, WageComponent, RaiderComponent):
            npc.remove(kind)
        return
    values, rates, weights = spec.need_numbers
    if before := npc.try_peek(NeedsComponent):
        npc.add(NeedsComponent(Levels(before.needs.read(), rates), Weights(weights), before.mood, before.stress))
    else:
        if spec.count > CROWD or not spec.needs:
            values = _staggered(values, rates, habit_of(npc.id))
        npc.add(NeedsComponent(Levels(values, rates), Weights(weights), spec.mood))
        npc.add(GoalsComponent())
    if spec.goals or npc.peek(GoalsComponent).seeded:
        _seed(npc.get(GoalsComponent), [goal.goal(world.clock.tick) for goal in spec.goals])
    if spec.schedule:
        routine = npc.try_peek(ScheduleComponent)
        npc.add(ScheduleComponent(spec.blocks, spec.schedule_adherence, routine.current_activity if routine else None))
    else:
        npc.remove(ScheduleComponent)
    if spec.wage != USUAL_WAGE:
        npc.add(WageComponent(spec.wage))
    else:
        npc.remove(WageComponent)
    if spec.raids:
        raider = npc.try_peek(RaiderComponent)
        npc.add(RaiderComponent(**dict(spec.raids), next_at=raider.next_at if raider else 0))
    else:
        npc.remove(RaiderComponent)


def _staggered(values: NeedValues, rates: NeedValues, habit: int) -> NeedValues:
    """Needs as they would stand up to three hours sooner or later, so that a crowd does not grow hungry as one."""
    hours = 3 * habit / MOST_HABIT
    a, b, c, d = (clamp(value + rate * hours) for value, rate in zip(values, rates, strict=True))
    return a, b, c, d


def _seed(goals: GoalsComponent, given: list[Goal]) -> None:
    """Give an NPC the goals in its definition, each only once. Active ones are updated, or dropped if not there."""
    held = {goal.id: goal for goal in goals.active_goals}
    for goal in given:
        if earlier := held.get(goal.id):
            goal.progress = earlier.progress
            goal.deadline = goal.deadline and (earlier.deadline or goal.deadline)
        if earlier or goal.id not in goals.seeded:
            held[goal.id] = goal
    dropped = set(goals.seeded) - {goal.id for goal in given}
    goals.active_goals = by_priority([goal for goal in held.values() if goal.id not in dropped])
    goals.seeded = tuple(goal.id for goal in given)
