"""Carrying out what was decided: the walk, the beginning, and one stint after another.

1. `take` puts the chosen action and its plan on the brain, and the brain on the agenda.
2. `_set_out` starts a walk, if the plan is for another room. `walk_ended` carries on from there.
3. `_begin` starts a stint, which is one period of the action, and puts its end on the agenda.
4. `_finish` pays out the action's gains. A steady action starts another stint; any other wakes the NPC to decide.

`brain.began` is None until step 3, which is how `_proceed` knows which step is next. A `sudden` action takes effect as
it begins. When an action fails, the NPC avoids it for `RETRY_TICKS` and decides again.
"""

from collections.abc import Iterator

import structlog

from maid_server import realm
from maid_server.autonomy.acting.action import Action, Plan, minutes
from maid_server.autonomy.acting.navigation import NavigationIntent
from maid_server.autonomy.acting.sending import drop_mission
from maid_server.autonomy.brain import Brain, Brains
from maid_server.autonomy.events import ActionCompletedEvent, ActionFailedEvent, NPCActionEvent, NPCBarkEvent
from maid_server.autonomy.goals.lifecycle import GoalLifecycleManager
from maid_server.autonomy.needs.state import NeedsComponent
from maid_server.engine import NEVER, TICKS_PER_HOUR, Agenda, Entity, Phase, Refusal, System, World
from maid_server.minds.reasoning.attribution import taken_for
from maid_server.realm import PositionComponent

log = structlog.get_logger()

RETRY_TICKS = minutes(30)
"""How long an NPC leaves an action alone after it has failed, or waits when it has nothing that it can do."""
NO_WAY_TICKS = 2 * TICKS_PER_HOUR
LONGEST_WAIT = 60
"""In ticks. After a wait no longer than this, a stint is backdated to the end of the last, so no work is lost."""


class ActionExecutor(System):
    """Runs each NPC's chosen action, and wakes the NPC when there is something to decide."""

    name = "performing"
    phase = Phase.ACT

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._brains = world.resource(Brains)
        self._goals = world.resource(GoalLifecycleManager)
        self._agenda: Agenda[Brain] = Agenda(world.clock)
        self.decided: list[Brain] = []
        """Those that have decided in this tick."""

    def take(self, brain: Brain, delay: int = 0) -> None:
        """Have an NPC act on its latest decision, unless that is what it is doing."""
        decision = brain.decisions[-1]
        action = decision.action
        plan = decision.plan
        second_best = decision.ruled_out or (brain.avoids and brain.avoiding_a_room)
        brain.steady = not second_best and action in decision.menu.steady
        if action is brain.action and plan and brain.plan and plan.room_id == brain.plan.room_id:
            under_way = brain.began is None or brain.room_id == plan.room_id
            if under_way and plan.target_id == brain.plan.target_id:
                return
        if brain.action:
            self.stop(brain)
        brain.action = action
        brain.plan = plan
        self.call_at(brain, self.world.clock.tick + (delay if action else RETRY_TICKS))

    def stop(self, brain: Brain) -> None:
        """Break off an NPC's action. It keeps what the stint has given so far."""
        self._pay(brain)
        brain.action = brain.plan = None
        brain.due = NEVER
        brain.entity.remove(NavigationIntent)
        if PositionComponent in brain.entity.components:
            realm.set_pose(brain.entity, "")

    def update(self) -> Iterator[None]:
        decided = self.decided
        self.decided = []
        for count, brain in enumerate(decided, 1):
            if brain.can_decide:
                self.take(brain)
            if count % 64 == 0:
                yield
        now = self.world.clock.tick
        for count, brain in enumerate(self._agenda.due(), 1):
            if brain.due <= now:
                brain.due = NEVER
                self._proceed(brain)
            if count % 16 == 0:
                yield

    def walk_ended(self, walker: Entity, destination: str, arrived: bool) -> None:
        brain = self._brains.of.get(walker.id)
        if brain is None:
            return
        action = brain.action
        plan = brain.plan
        if action is None or plan is None or plan.room_id != destination or brain.began is not None:
            self.interrupt(brain, "it was led elsewhere")
        elif arrived:
            self._proceed(brain, walked=True)
        else:
            brain.avoid(destination, NO_WAY_TICKS)
            self._fail(brain, action, "There is no way there.")
            self._bark(brain, "lost")

    def _proceed(self, brain: Brain, walked: bool = False) -> None:
        action = brain.action
        plan = brain.plan
        if action is None or plan is None or not brain.can_decide:
            self.interrupt(brain, "it had nothing to do")
            return
        try:
            if brain.began is not None:
                self._finish(brain, action, plan)
            elif walked:
                self._begin(brain, action, plan, self.world.clock.tick)
            else:
                self._set_out(brain, action, plan)
        except Refusal as refusal:
            self._fail(brain, action, str(refusal))
        except Exception as error:
            log.exception("action failed", npc=brain.entity.id, action=action.name, tick=self.world.clock.tick)
            self._fail(brain, action, repr(error))

    def _set_out(self, brain: Brain, action: Action, plan: Plan) -> None:
        npc = brain.entity
        now = self.world.clock.tick
        position = npc.components[PositionComponent]
        if position.asleep and (position.room_id != plan.room_id or action.name != "sleep"):
            realm.wake(self.world, npc)
        if action.bark and not action.sudden:
            self._bark(brain, action.bark, plan.target_id)
        if position.room_id != plan.room_id:
            npc.add(NavigationIntent(plan.room_id))
        elif now - brain.free_since <= LONGEST_WAIT:
            self._begin(brain, action, plan, brain.free_since)
        else:
            self._begin(brain, action, plan, now)

    def _begin(self, brain: Brain, action: Action, plan: Plan, since: int) -> None:
        npc = brain.entity
        if plan.target_id and not self._has_found_target(brain, action, plan):
            self.interrupt(brain, "its quarry was not there")
            return
        action.check(brain, plan)
        brain.began = since
        self.call_at(brain, _stint_end(brain, action, since, plan.ticks or action.ticks))
        realm.set_pose(npc, action.pose)
        self.events.emit(NPCActionEvent(npc.id, action.name, plan.room_id, plan.target_id))
        if not action.sudden:
            action.begin(brain, plan)
            return
        self._bark(brain, action.bark, plan.target_id)
        was_sent = brain.mission_for(action) is not None
        action.begin(brain, plan)
        self._accomplish(brain, action, plan, was_sent)

    def _has_found_target(self, brain: Brain, action: Action, plan: Plan) -> bool:
        """False if the NPC came here to find somebody, and must look further.

        If it sought a disguised figure and sees it, the plan's target becomes the wearer.
        """
        if found := brain.sees(plan.target_id):
            plan.target_id = found.id
            return True
        mission = brain.mission_for(action)
        if action.seeks and (mission is None or mission.room_id is None) and brain.whereabouts(plan.target_id):
            return False
        if action.seeks and action.sudden:
            raise Refusal("They were nowhere to be found.")
        return mission is None or mission.room_id is not None or plan.target_id == plan.room_id

    def _finish(self, brain: Brain, action: Action, plan: Plan) -> None:
        now = self.world.clock.tick
        if brain.room_id != plan.room_id or brain.fighting:
            self.interrupt(brain, "it was interrupted")
            return
        self._pay(brain)
        brain.free_since = now
        action.finish(brain, plan)
        served = not action.sudden and self._accomplish(brain, action, plan, True)
        if brain.action is action and brain.steady and not served:
            brain.began = now
            self.call_at(brain, _stint_end(brain, action, now, action.ticks))
        elif brain.action is action:
            brain.action = brain.plan = None
            if brain.routine.ends == now + 1:  # the schedule is about to wake it
                self.call_at(brain, now + 2)
            else:
                self._brains.wake(brain, "it finished what it was doing")

    def _accomplish(self, brain: Brain, action: Action, plan: Plan, sent: bool) -> bool:
        """Mark an action done. Says whether it served a goal or a mission."""
        npc = brain.entity
        if action.pause_hours:
            brain.avoid(action, round(action.pause_hours * TICKS_PER_HOUR))
        if self.events.wanted(ActionCompletedEvent):
            self.events.emit(ActionCompletedEvent(npc.id, action.name, plan.target_id))
        credited = False
        if brain.goals.active_goals:
            dealt_with = plan.target_id and taken_for(brain.world, npc.id, plan.target_id)  # it may be disguised
            credited = self._goals.credit(npc, action.name, dealt_with)
        return (sent and drop_mission(npc, action.name, once=True)) or credited

    def _pay(self, brain: Brain) -> None:
        """End the stint, giving its share of the action's gains."""
        action = brain.action
        began = brain.began
        now = self.world.clock.tick
        brain.began = None
        if action and began is not None:
            brain.needs.needs.gain(now, action.given, (now - began) / action.ticks)
            brain.entity.mark(NeedsComponent)

    def _fail(self, brain: Brain, action: Action, reason: str) -> None:
        drop_mission(brain.entity, action.name)
        if not (brain.plan and brain.avoiding(brain.plan.room_id)):
            brain.avoid(action, RETRY_TICKS)
        self.interrupt(brain, "its action failed")
        self.events.emit(ActionFailedEvent(brain.entity.id, action.name, reason))

    def interrupt(self, brain: Brain, reason: str) -> None:
        """Break off its action, and have it decide again."""
        self.stop(brain)
        self._brains.wake(brain, reason)

    def _bark(self, brain: Brain, occasion: str, target_id: str | None = None) -> None:
        if occasion and (room_id := realm.room_id_of(brain.entity)):
            self.events.emit(NPCBarkEvent(brain.entity.id, room_id, occasion, target_id))

    def call_at(self, brain: Brain, tick: int) -> None:
        """Take the next step of its action then."""
        brain.due = tick
        self._agenda.add(tick, brain)


def _stint_end(brain: Brain, action: Action, began: int, ticks: int) -> int:
    """A scheduled stint that would be more than half done when its block ends is finished just before."""
    last = brain.routine.ends - 1
    if ticks // 2 < last - began < ticks and brain.scheduled(action):
        return last
    return began + ticks
