"""Choosing an action by its utility.

    score = need gain x urgency x weight + aligned goals + schedule + personality + inertia + mission + appeal

The schedule and personality terms are the same for all NPCs of one nature in one activity, and are added up once, in
a shared menu. A decision scores the menu, then asks the actions for a plan from the best down until one has one.
It keeps only what went into the scores; `Decision.terms` works the terms out again for whoever asks why.
"""

from __future__ import annotations

import msgspec

from maid_server.autonomy.acting.action import Action, Plan
from maid_server.autonomy.brain import Brain, Nature
from maid_server.autonomy.components import PRESSING, MissionsComponent
from maid_server.autonomy.goals.goal import Goal, GoalSource
from maid_server.autonomy.goals.predicates import actions_for
from maid_server.autonomy.needs.state import CATEGORIES, PACKED_NEEDS, NeedValues
from maid_server.autonomy.schedules.schedule import ActivityType
from maid_server.engine import Refusal, World
from maid_server.engine.text import did_you_mean
from maid_server.realm import FightingComponent

SCHEDULE_BONUS = 0.5
INERTIA = 0.05
STEADY_ADHERENCE = 0.5
_OUT = float("-inf")


class Bonus(msgspec.Struct, gc=False):
    """A term that belongs to one decision."""

    action: Action
    term: str
    amount: float
    detail: str = ""


class Menu:
    """The actions that NPCs of one nature weigh during one activity."""

    def __init__(self, nature: Nature, activity: ActivityType | None, actions: list[Action]) -> None:
        self.nature = nature
        self.activity = activity
        possible = (action for action in actions if action.possible(nature))
        self.actions = [action for action in possible if activity in action.activities or action.suits(nature)]
        self.appealing = [action for action in self.actions if type(action).appeal is not Action.appeal]
        self._rows: dict[Action, tuple[float, ...]] = {}
        self.rows = [self.row(action) for action in self.actions]
        disciplined = nature.adherence >= STEADY_ADHERENCE and not self.appealing
        self.steady = {each for each in self.actions if disciplined and each.steady and activity in each.activities}
        """The actions that go on from stint to stint with no new decision."""

    def row(self, action: Action) -> tuple[float, ...]:
        """An action's four gains, and the sum of its fixed terms."""
        if action not in self._rows:
            self._rows[action] = (*action.given, sum(self.fixed_terms(action).values()))
        return self._rows[action]

    def fixed_terms(self, action: Action) -> dict[str, float]:
        terms = {f"is {tag}": amount for tag, amount in action.traits.items() if tag in self.nature.tags}
        if self.activity in action.activities:
            terms[f"schedule says {self.activity}"] = SCHEDULE_BONUS * self.nature.adherence
        return terms


class Repertoire(dict[ActivityType | None, Menu]):
    """The menus of one nature, made when first wanted."""

    def __init__(self, nature: Nature, actions: dict[str, Action]) -> None:
        self.nature = nature
        self._actions = actions

    def __missing__(self, activity: ActivityType | None) -> Menu:
        menu = self[activity] = Menu(self.nature, activity, list(self._actions.values()))
        return menu


class Decision(msgspec.Struct, gc=False):
    """All that one choice rested on."""

    tick: int
    reason: str
    menu: Menu
    packed_needs: bytes
    weights: NeedValues
    bonuses: tuple[Bonus, ...]
    current: Action | None
    """What it was doing, which has inertia."""
    ruled_out: tuple[tuple[Action, str], ...]
    action: Action | None
    plan: Plan | None

    @property
    def needs(self) -> NeedValues:
        return PACKED_NEEDS.unpack(self.packed_needs)

    def terms(self, action: Action) -> dict[str, float]:
        """An action's score, in parts."""
        terms = {
            f"{category} need": gain * (1 - value) * weight
            for category, gain, value, weight in zip(CATEGORIES, action.given, self.needs, self.weights, strict=True)
            if gain
        }
        terms |= self.menu.fixed_terms(action)
        for bonus in self.bonuses:
            if bonus.action is action:
                label = f"{bonus.term}: {bonus.detail}".removesuffix(": ")
                terms[label] = terms.get(label, 0) + bonus.amount
        if action is self.current:
            terms["inertia"] = INERTIA
        return terms

    def ranking(self) -> list[tuple[Action, float]]:
        """Every action that was weighed, with its score, best first."""
        weighed = dict.fromkeys([*self.menu.actions, *(bonus.action for bonus in self.bonuses)])
        scored = [(action, sum(self.terms(action).values())) for action in weighed]
        return sorted(scored, key=lambda pair: -round(pair[1], 9))


class UtilityScorer:
    """Knows a world's actions, and chooses among them."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.actions: dict[str, Action] = {}
        self._repertoires: dict[Nature, Repertoire] = {}

    def add(self, action: Action) -> None:
        self.actions[action.name] = action
        for repertoire in self._repertoires.values():
            repertoire.clear()

    def action_named(self, name: str) -> Action:
        if name not in self.actions:
            raise Refusal(f"There is no action called '{name}'.{did_you_mean(name, self.actions)}")
        return self.actions[name]

    def repertoire(self, nature: Nature) -> Repertoire:
        if nature not in self._repertoires:
            self._repertoires[nature] = Repertoire(nature, self.actions)
        return self._repertoires[nature]

    def choose(self, brain: Brain, needs: NeedValues) -> Decision:
        """Pick the best action that can be done. Nothing in the world changes."""
        block = brain.routine.block
        weights = brain.needs.personality_weights.numbers
        menu = brain.repertoire[block.activity if block else None]
        a = (1 - needs[0]) * weights[0]
        b = (1 - needs[1]) * weights[1]
        c = (1 - needs[2]) * weights[2]
        d = (1 - needs[3]) * weights[3]
        actions = menu.actions
        scores = [ga * a + gb * b + gc * c + gd * d + fixed for ga, gb, gc, gd, fixed in menu.rows]
        parts = brain.entity.components
        current = brain.action
        bonuses: tuple[Bonus, ...] = ()
        if brain.goals.active_goals or MissionsComponent in parts or menu.appealing:
            bonuses = self._bonuses(brain, menu)
        for bonus in bonuses:
            if bonus.action in actions:
                scores[actions.index(bonus.action)] += bonus.amount
            else:
                ga, gb, gc, gd, fixed = menu.row(bonus.action)
                actions = [*actions, bonus.action]
                scores.append(ga * a + gb * b + gc * c + gd * d + fixed + bonus.amount)
        if current is not None and current in actions:
            scores[actions.index(current)] += INERTIA
        hindered = brain.avoids or FightingComponent in parts or MissionsComponent in parts
        ruled_out: tuple[tuple[Action, str], ...] = ()
        now = self.world.clock.tick
        packed = PACKED_NEEDS.pack(*needs)
        for _ in scores:
            best = scores.index(max(scores))
            action = actions[best]
            if hindered:
                plan = self._plan_if_free(brain, action)
            else:
                plan = action.plan(brain)
            if not isinstance(plan, str):
                return Decision(now, brain.reason, menu, packed, weights, bonuses, current, ruled_out, action, plan)
            ruled_out += ((action, plan),)
            scores[best] = _OUT
        return Decision(now, brain.reason, menu, packed, weights, bonuses, current, ruled_out, None, None)

    def _plan_if_free(self, brain: Brain, action: Action) -> Plan | str:
        """An action's plan, or what rules it out."""
        parts = brain.entity.components
        if FightingComponent in parts and not action.mid_fight:
            return "it is in a fight"
        if MissionsComponent in parts and (mission := brain.mission_for(action)):
            plan = action.plan_mission(brain, mission)
        elif brain.avoids and brain.avoiding(action):
            return "it did or tried that lately"
        else:
            plan = action.plan(brain)
        if not isinstance(plan, str) and brain.avoiding(plan.room_id) and plan.room_id != brain.room_id:
            return "it has found no way there"
        return plan

    def _bonuses(self, brain: Brain, menu: Menu) -> tuple[Bonus, ...]:
        bonuses = []
        bedtime = menu.activity is ActivityType.SLEEP
        for goal in brain.goals.active_goals:
            if not bedtime or _worth_waking_for(goal):
                for name in actions_for(self.world, brain.entity, goal):
                    if name in self.actions:
                        bonuses.append(Bonus(self.actions[name], "goal", goal.priority, goal.description))
        if missions := brain.entity.components.get(MissionsComponent):
            for mission in missions.missions:
                if mission.action in self.actions and (not bedtime or mission.pull >= PRESSING):
                    bonuses.append(Bonus(self.actions[mission.action], "mission", mission.pull, mission.reason))
        for action in menu.appealing:
            bonuses.append(Bonus(action, "appeal", action.appeal(brain)))
        return tuple(bonuses)


def _worth_waking_for(goal: Goal) -> bool:
    return "eat" in goal.actions or goal.source is GoalSource.SCHEME
