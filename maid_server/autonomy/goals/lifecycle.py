"""A goal's life: taken up, advanced, and then completed or given up."""

from maid_server.autonomy.events import NPCGoalCompletedEvent, NPCGoalCreatedEvent, NPCGoalFailedEvent
from maid_server.autonomy.goals.goal import MAX_ACTIVE, MAX_COMPLETED, Goal, GoalsComponent, GoalSource, by_priority
from maid_server.autonomy.goals.predicates import DeedPredicate, Predicate, actions_for
from maid_server.engine import TICKS_PER_DAY, Entity, World

MAX_FAILED = 50
STINTS_WITHOUT_CONDITIONS = 4
REST_DAYS = {GoalSource.MEMORY: 14, GoalSource.RELATIONSHIP: 3, GoalSource.PERSONALITY: 2}
"""How long after a generated goal ends before it is generated again."""


class GoalLifecycleManager:
    """The one place where goals are added to an NPC or ended."""

    def __init__(self, world: World) -> None:
        self.world = world

    def add_goal(self, npc: Entity, goal: Goal) -> bool:
        """Give an NPC a goal, pushing out its least if it has five. Says whether it was taken up."""
        taken = self.take_up(npc, goal)
        npc.get(GoalsComponent)
        return taken

    def take_up(self, npc: Entity, goal: Goal) -> bool:
        """As `add_goal`, without waking the NPC."""
        goals = npc.peek(GoalsComponent)
        if any(held.id == goal.id for held in goals.active_goals):
            return False
        if len(goals.active_goals) >= MAX_ACTIVE:
            least = by_priority(goals.active_goals)[-1]
            if least.priority >= goal.priority:
                return False
            self.fail(npc, least, "displaced")
        goal.anchored = not self._dangles(goal)
        goals.active_goals[:] = by_priority([*goals.active_goals, goal])
        npc.mark(GoalsComponent)
        self.world.events.emit(NPCGoalCreatedEvent(*_about(npc, goal), round(goal.priority, 3), goal.source.value))
        return True

    def tidy(self, npc: Entity) -> None:
        """Put a list of goals that was changed by hand back in order, with none twice and at most five."""
        goals = npc.peek(GoalsComponent).active_goals
        goals[:] = by_priority(list({goal.id: goal for goal in goals}.values()))
        for goal in goals[MAX_ACTIVE:]:
            self.fail(npc, goal, "displaced")
        for goal in goals:
            if not goal.anchored and not self._dangles(goal):
                goal.anchored = True
                npc.mark(GoalsComponent)

    def update_goals(self, npc: Entity) -> bool:
        """Bring an NPC's goals up to date with the world. Says whether any ended."""
        goals = npc.peek(GoalsComponent)
        world = self.world
        goals.failed_goals = goals.failed_goals[-MAX_FAILED:]
        before = goals.active_goals[:]
        for goal in before:
            if goal.deadline is not None and world.clock.tick > goal.deadline:
                self.fail(npc, goal, "deadline")
            elif goal.anchored and self._dangles(goal):
                self.fail(npc, goal, "target gone")
            elif self._measure(npc, goal):
                goals.completed_goals = [*goals.completed_goals, goal.id][-MAX_COMPLETED:]
                self._end(npc, goal)
                world.events.emit(NPCGoalCompletedEvent(*_about(npc, goal)))
        return len(before) != len(goals.active_goals)

    def fail(self, npc: Entity, goal: Goal, reason: str) -> None:
        goals = npc.peek(GoalsComponent)
        goals.failed_goals = [*goals.failed_goals, goal.id][-MAX_FAILED:]
        self._end(npc, goal)
        self.world.events.emit(NPCGoalFailedEvent(*_about(npc, goal), reason))

    def credit(self, npc: Entity, action: str, target_id: str | None) -> bool:
        """Count a finished stint toward the goals that it serves. Says whether there were any."""
        served = False
        for goal in npc.peek(GoalsComponent).active_goals:
            if action in actions_for(self.world, npc, goal):
                served = True
                npc.mark(GoalsComponent)
                if not goal.conditions:
                    goal.progress = min(1.0, goal.progress + 1 / STINTS_WITHOUT_CONDITIONS)
                for condition in goal.conditions:
                    deed = condition.predicate
                    if isinstance(deed, DeedPredicate) and action in deed.deeds and deed.target_id in (None, target_id):
                        deed.done += 1
        return served

    def _measure(self, npc: Entity, goal: Goal) -> bool:
        """Bring a goal's progress up to date, and say whether it is complete."""
        if not goal.conditions:
            return goal.progress >= 1
        total = 0.0
        complete = True
        for condition in goal.conditions:
            predicate = condition.predicate
            if isinstance(predicate, Predicate):
                progress = predicate.measure(self.world, npc)
                holds = progress >= 1
            else:
                holds = predicate.evaluate(self.world, npc.id)
                progress = 1.0 if holds else predicate.progress_estimate(self.world, npc.id)
            total += progress
            complete = complete and holds
        if goal.progress != (progress := total / len(goal.conditions)):
            goal.progress = progress
            npc.mark(GoalsComponent)
        return complete

    def _dangles(self, goal: Goal) -> bool:
        if goal.target_id is not None and goal.target_id not in self.world.entities:
            return True
        predicates = (condition.predicate for condition in goal.conditions)
        return any(isinstance(predicate, Predicate) and predicate.dangles(self.world) for predicate in predicates)

    def _end(self, npc: Entity, goal: Goal) -> None:
        goals = npc.peek(GoalsComponent)
        now = self.world.clock.tick
        goals.active_goals[:] = [held for held in goals.active_goals if held is not goal]
        if days := REST_DAYS.get(goal.source):
            goals.resting = {other: until for other, until in (goals.resting or {}).items() if until > now}
            goals.resting[goal.id] = now + days * TICKS_PER_DAY
        npc.mark(GoalsComponent)


def _about(npc: Entity, goal: Goal) -> tuple[str, str, str, str]:
    return npc.id, str(goal.id), goal.category.value, goal.description
