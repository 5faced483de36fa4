"""The course of one scheme: begun, carried on a step at a time, and ended.

A scheme is a goal that the `plot` action serves, so it competes with work and sleep like any other, and `@why`
explains it. It lasts only while the schemer holds the beliefs that its conditions rested on.
"""

from dataclasses import replace
from itertools import islice
from typing import Final

from maid_server import autonomy, minds, realm, rules
from maid_server.authoring import Content
from maid_server.autonomy import Predicate
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import capital
from maid_server.rules import Scope
from maid_server.story.plots.events import SchemeEvent, Stage
from maid_server.story.plots.people import is_free_to_scheme, seems_about
from maid_server.story.plots.props import take_off_disguise
from maid_server.story.plots.schemes.places import room_at
from maid_server.story.plots.schemes.specs import TARGET, SchemeSpec, SchemeStepSpec
from maid_server.story.plots.schemes.state import SchemeComponent, SchemerComponent
from maid_server.story.quests.plans import in_true_names

ACTION: Final = "plot"
PRIORITY: Final = 0.95
STAGE_VERBS: Final = {"begun": "sets out", "succeeded": "manages", "failed": "fails", "dropped": "no longer means"}
CHOICES: Final = 12
"""How many of the possible targets a schemer chooses among."""
TIDYING_TICKS: Final = 4 * TICKS_PER_HOUR
"""How long a scheme that has ended is given for the steps that are `always` done."""


class SchemePredicate(Predicate):
    """Holds once the NPC has no scheme afoot."""

    def measure(self, world: World, npc: Entity) -> float:
        return 0.0 if npc.has(SchemeComponent) else 1.0


class Schemes:
    def __init__(self, world: World) -> None:
        self.world = world
        self.specs = world.resource(Content).table("schemes", SchemeSpec)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._goals = world.resource(autonomy.GoalLifecycleManager)

    # Beginning

    def try_to_begin(
        self, npc: Entity, spec: SchemeSpec, claim_id: int | None = None, target_id: str | None = None, **roles: str
    ) -> bool:
        """Begin it, if the NPC has cause to and somebody to aim it at. With `claim_id`, it must rest on that claim."""
        scope = Scope.of(self.world, npc, f"the scheme {spec.scheme_id}", **roles)
        fitting = (
            each
            for each in rules.matches(spec.conditions, scope, claim_id)
            if self._may_begin(npc, spec, each) and target_id in (None, each.roles.get(TARGET))
        )
        choices = list(islice(fitting, CHOICES))
        if choices:
            self._begin(npc, spec, self.world.chance("plots").choice(choices))
        return bool(choices)

    def _may_begin(self, npc: Entity, spec: SchemeSpec, scope: Scope) -> bool:
        if TARGET in scope.roles:
            target = scope.find(TARGET)
            if target is None or not seems_about(self.world, npc, target):
                return False
            if realm.the_real(target) == realm.the_real(npc):  # itself, or a namesake: nobody could follow the story
                return False
        schemer = npc.try_peek(SchemerComponent)
        return schemer is None or schemer.resting.get(_attempt(spec, scope), 0) <= self.world.clock.tick

    def _begin(self, npc: Entity, spec: SchemeSpec, scope: Scope) -> None:
        """Any scheme that it already has is dropped."""
        if npc.has(SchemeComponent):
            self._finish(npc, "dropped", "something more pressing came up")
        now = self.world.clock.tick
        mind = self._knowledge.mind(npc.id)
        beliefs = [belief for belief in map(mind.recall, scope.grounds) if belief is not None]
        cause = self._cause(npc, spec, scope, beliefs)
        scope = replace(scope, source=cause)  # whatever its effects record as their reason
        aim = capital(in_true_names(scope, spec.aim)).rstrip(".")
        plot = SchemeComponent(spec.scheme_id, scope.saved(), aim, cause, now + round(spec.days * TICKS_PER_DAY))
        plot.grounds = {belief.claim.id: belief.confidence for belief in beliefs}
        npc.add(plot)
        schemer = npc.get_or_add(SchemerComponent)
        schemer.resting = {attempt: until for attempt, until in schemer.resting.items() if until > now}
        schemer.resting[_attempt(spec, scope)] = now + round(spec.again_days * TICKS_PER_DAY)
        self._announce(npc, plot, "begun", cause)
        goal = autonomy.Goal(spec.category, plot.goal, PRIORITY, autonomy.GoalSource.SCHEME, actions=(ACTION,))
        goal.conditions = [autonomy.GoalCondition(SchemePredicate())]
        goal.deadline = plot.deadline + TIDYING_TICKS
        self._goals.add_goal(npc, goal)
        rules.perform(spec.do, scope)
        self._go_to_step(npc, 0)

    def _cause(self, npc: Entity, spec: SchemeSpec, scope: Scope, beliefs: list[minds.Belief]) -> str:
        because = in_true_names(scope, spec.because) or f"{realm.the_real(npc)} took a notion to"
        if not beliefs:
            return because.replace("{story}", "it ever happened")
        belief = beliefs[0]
        story = minds.word(self.world, belief.claim, place=False, named=npc.id)
        if "{story}" in because:
            return because.replace("{story}", story)
        if belief.confidence >= minds.ACCEPTED:
            verb = "believes"
        elif belief.confidence >= minds.TELLABLE or belief.claim.subject == npc.id:
            verb = "has heard it said"
        else:
            verb = "no longer believes"
        return f"{realm.the_real(npc)} {verb} that {story}"

    # Carrying on

    def step_of(self, npc: Entity) -> SchemeStepSpec | None:
        """None if it has no scheme, or a builder has since taken the step or the scheme away."""
        plot = npc.try_peek(SchemeComponent)
        spec = self.specs.get(plot.scheme) if plot else None
        if plot is None or spec is None or plot.step >= len(spec.steps):
            return None
        return spec.steps[plot.step]

    def scope_of(self, plot: SchemeComponent) -> Scope:
        return Scope.from_saved(self.world, plot.scope)

    def do_step(self, npc: Entity) -> None:
        """The schemer is in place, and acts."""
        step = self.step_of(npc)
        if not self.review(npc) or step is None:
            return
        plot = npc.peek(SchemeComponent)
        outcome = rules.check(step.conditions, self.scope_of(plot))
        if not outcome:
            self.end(npc, "failed", outcome.why())
            return
        npc.get(SchemeComponent).scope = outcome.scope.saved()
        if stopped := rules.perform(step.do, outcome.scope):
            self.end(npc, "failed", stopped)
        elif npc.has(SchemeComponent):
            self._go_to_step(npc, plot.step + 1)

    def set_back(self, npc: Entity, reason: str) -> None:
        """A try at the present step has come to nothing."""
        plot = npc.get(SchemeComponent)
        plot.tries += 1
        step = self.step_of(npc)
        if step is None or plot.tries >= step.tries:
            self.end(npc, "failed", reason)
            return
        plot.room_id = room_at(self.scope_of(plot), step.at, step.of)
        brain = self.world.resource(autonomy.Brains).of.get(npc.id)
        if brain and self.specs[plot.scheme].urgent:
            brain.searches = None  # or it would wait hours to look again
        elif not step.always:
            plot.ready_at = self.world.clock.tick + TICKS_PER_HOUR * plot.tries

    def review(self, npc: Entity) -> bool:
        """End a scheme that has lost its reason, its people or its time. Says whether it goes on as it was."""
        plot = npc.peek(SchemeComponent)
        is_overdue = self.world.clock.tick > plot.deadline
        if self.step_of(npc) is None:
            self._finish(npc, "dropped", "the scheme was edited")
        elif not is_free_to_scheme(npc):
            self._finish(npc, "dropped", f"{realm.the_real(npc)} is in no state to go on")
        elif _goal_of(npc) is None:
            self._finish(npc, "dropped", "other things mattered more")
        elif plot.ending is not None and is_overdue:
            self._finish(npc, *plot.ending)
        elif is_overdue:
            self.end(npc, "failed", "the chance never came")
        elif plot.ending is None and self._has_lost_grounds(npc, plot):
            self.end(npc, "dropped", f"{realm.the_real(npc)} has thought again, and lost the belief behind it")
        else:
            return True
        return False

    def _has_lost_grounds(self, npc: Entity, plot: SchemeComponent) -> bool:
        mind = self._knowledge.mind(npc.id)
        for claim_id, at_first in plot.grounds.items():
            belief = mind.recall(claim_id)
            if belief is None:
                return at_first >= minds.TELLABLE
            if at_first >= minds.ACCEPTED > belief.confidence or at_first >= minds.TELLABLE > belief.confidence:
                return True
            if at_first < minds.TELLABLE and belief.confidence >= minds.ACCEPTED:
                return True
        return False

    def _go_to_step(self, npc: Entity, index: int) -> None:
        plot = npc.get(SchemeComponent)
        steps = self.specs[plot.scheme].steps
        remaining = [each for each in range(index, len(steps)) if plot.ending is None or steps[each].always]
        if not remaining:
            self._finish(npc, *(plot.ending or ("succeeded", plot.cause)))
            return
        plot.step = remaining[0]
        plot.tries = 0
        step = steps[plot.step]
        plot.ready_at = self.world.clock.tick + round(step.after_hours * TICKS_PER_HOUR)
        plot.room_id = room_at(self.scope_of(plot), step.at, step.of)

    # Ending

    def end(self, npc: Entity, stage: Stage, reason: str) -> None:
        """Give a scheme up. If it was under way, the steps that are `always` done come first."""
        plot = npc.get(SchemeComponent)
        step = self.step_of(npc)
        if plot.ending is not None or step is None or plot.step == 0:
            self._finish(npc, *(plot.ending or (stage, reason)))
        elif step.always:
            self._finish(npc, "succeeded", plot.cause)  # only the tidying up was left
        else:
            plot.ending = (stage, reason)
            plot.deadline = self.world.clock.tick + TIDYING_TICKS
            self._go_to_step(npc, plot.step + 1)

    def _finish(self, npc: Entity, stage: Stage, reason: str) -> None:
        plot = npc.peek(SchemeComponent)
        npc.remove(SchemeComponent)
        if goal := _goal_of(npc):
            if stage == "succeeded":
                self._goals.update_goals(npc)
            else:
                self._goals.fail(npc, goal, reason)
        self._announce(npc, plot, stage, reason)
        spec = self.specs.get(plot.scheme)
        if spec and stage == "failed":
            rules.perform(spec.otherwise, self.scope_of(plot))
        take_off_disguise(self.world, npc)

    def _announce(self, npc: Entity, plot: SchemeComponent, stage: Stage, cause: str) -> None:
        npc.mark_lasting()
        text = capital(f"{realm.the_real(npc)} {STAGE_VERBS[stage]} to {plot.aim[0].lower()}{plot.aim[1:]}")
        self.world.events.emit(SchemeEvent(npc.id, plot.scheme, plot.scope.roles.get(TARGET, ""), stage, cause, text))


def _attempt(spec: SchemeSpec, scope: Scope) -> str:
    return f"{spec.scheme_id}/{scope.roles.get(TARGET, '')}"


def _goal_of(npc: Entity) -> autonomy.Goal | None:
    goals = npc.peek_or_blank(autonomy.GoalsComponent)
    return next((goal for goal in goals.active_goals if goal.source is autonomy.GoalSource.SCHEME), None)
