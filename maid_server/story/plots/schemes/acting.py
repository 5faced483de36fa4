"""The action by which a scheme's steps are done."""

from maid_server import autonomy, realm, rules
from maid_server.autonomy import Brain, Plan, minutes
from maid_server.engine import Entity, Refusal, World
from maid_server.story.plots.schemes.course import ACTION, Schemes
from maid_server.story.plots.schemes.places import onlooker, reason_to_wait
from maid_server.story.plots.schemes.state import SchemeComponent


class Plot(autonomy.Action):
    """A meeting is had at once, before the other can walk off. Any other step is done when its time is up."""

    name = ACTION
    seeks = True

    def plan(self, brain: Brain) -> Plan | str:
        if brain.action is self and brain.plan and brain.began is not None:
            return brain.plan
        schemes = brain.world.resource(Schemes)
        step = schemes.step_of(brain.entity)
        if step is None:
            return "it has no scheme"
        plot = brain.entity.peek(SchemeComponent)
        if brain.world.clock.tick < plot.ready_at:
            return "it is biding its time"
        scope = schemes.scope_of(plot)
        if reason := reason_to_wait(brain, scope, step, plot.room_id):
            return reason
        if step.meet is None:
            if plot.room_id not in brain.world.entities:
                return "it knows of no such place"
            return Plan(plot.room_id, ticks=minutes(step.minutes))
        other_id = scope.id_of(step.meet)
        room_id = brain.whereabouts(other_id)
        if room_id is None:
            return f"it cannot find {scope.name(step.meet)}"
        return Plan(room_id, other_id, minutes(step.minutes))

    def check(self, brain: Brain, plan: Plan) -> None:
        schemes = brain.world.resource(Schemes)
        step = schemes.step_of(brain.entity)
        if step is None:
            raise Refusal("It has no scheme.")
        plot = brain.entity.peek(SchemeComponent)
        scope = schemes.scope_of(plot)
        if step.meet is None and plan.room_id != plot.room_id:
            raise Refusal("It had changed its mind on the way.")
        if step.meet is not None:
            other = brain.sees(scope.id_of(step.meet))
            if other is None or not realm.is_awake(other):
                raise Refusal(f"{scope.name(step.meet)} was not to be found.")
            if other.has(realm.ConfinedComponent):
                raise Refusal(f"{scope.name(step.meet)} was in custody.")
        if witness := onlooker(scope, step):
            raise Refusal(f"{realm.the(witness)} was there to see.")

    def begin(self, brain: Brain, plan: Plan) -> None:
        schemes = brain.world.resource(Schemes)
        plot = brain.entity.peek(SchemeComponent)
        step = schemes.step_of(brain.entity)
        assert step is not None
        realm.set_pose(brain.entity, rules.fill(schemes.scope_of(plot), step.doing))
        if step.meet is not None:
            schemes.do_step(brain.entity)

    def finish(self, brain: Brain, plan: Plan) -> None:
        plot = brain.entity.try_peek(SchemeComponent)
        if plot is not None and plan.target_id is None and plan.room_id == plot.room_id:
            brain.world.resource(Schemes).do_step(brain.entity)


def note_failure(world: World, event: autonomy.ActionFailedEvent) -> None:
    npc = world.entities.get(event.npc_id)
    if event.action == ACTION and npc is not None and npc.has(SchemeComponent):
        reason = event.reason.rstrip(".")
        world.resource(Schemes).set_back(npc, reason.replace("There is", "there was"))


def prompt_to_act(world: World, npc: Entity) -> None:
    """Have a schemer think again, if the moment for its next step has come."""
    brains = world.resource(autonomy.Brains)
    brain = brains.of.get(npc.id)
    action = world.resource(autonomy.UtilityScorer).action_named(ACTION)
    if brain is None or not brain.can_decide or brain.action is action:
        return
    if realm.disguise_of(npc):
        brain.avoid(action, 0)  # or, after a setback, it would go back to work in its mask
    if not brain.avoiding(action) and not isinstance(action.plan(brain), str):
        brains.wake(brain, "the moment for its scheme came")
