"""Going about: to a place, on a round, on watch, or to see what there is to see."""

from maid_server import minds, realm
from maid_server.autonomy.acting.action import COMFORT, ECONOMIC, PURPOSE, Action, Plan, minutes
from maid_server.autonomy.actions.trades import draw_wage
from maid_server.autonomy.brain import Brain
from maid_server.autonomy.goals.goal import GoalCategory
from maid_server.autonomy.goals.predicates import LocationPredicate, next_step
from maid_server.autonomy.schedules.schedule import HOME, ActivityType
from maid_server.engine import Refusal

A_LOOK_ROUND = minutes(5)


def _next_door(brain: Brain, room_id: str) -> str:
    if rooms := brain.landmarks.neighbours(room_id):
        return brain.world.chance("roaming").choice(rooms)
    return room_id


def _round(brain: Brain, action: Action) -> Plan:
    """The next stop of a round: along the block's route, or else from the post to a room beside it and back."""
    here = brain.room_id
    block = brain.scheduled(action)
    landmarks = brain.landmarks
    if block and block.route:
        stops = [brain.settle_on(room) for stop in block.route if (room := landmarks.resolve(brain.entity, stop))]
        stops = list(dict.fromkeys(stops)) or [here]
        if here not in stops:
            return Plan(stops[0])
        next_stop = (stops.index(here) + 1) % len(stops)
        return Plan(stops[next_stop])
    if block and block.location:
        post = brain.post()
    elif brain.nature.kind is realm.Kind.VILLAGER:
        return Plan(brain.settle_on(_next_door(brain, here)))
    else:
        post = brain.settle_on(landmarks.resolve(brain.entity, HOME) or here)
    if here == post and brain.last_did(action):
        aside = brain.settle_on(_next_door(brain, post))
        if aside != post:
            return Plan(aside, ticks=A_LOOK_ROUND)
    return Plan(post, ticks=2 * action.ticks)


class MoveTo(Action):
    name = "move_to"
    minutes = 3
    gains = {PURPOSE: 0.01}

    def plan(self, brain: Brain) -> Plan | str:
        for goal in brain.goals_for(self):
            step = next_step(brain.world, brain.entity, goal)
            if isinstance(step, LocationPredicate):
                if step.room_id not in brain.world.entities:
                    return "there is no such place"
                return Plan(step.room_id)
            if goal.category is GoalCategory.EXPLORE:
                return Plan(_next_door(brain, brain.room_id), ticks=minutes(20))
        return "it has nowhere to go"


class Wander(Action):
    name = "wander"
    minutes = 25
    gains = {PURPOSE: 0.03, COMFORT: 0.11}
    activities = (ActivityType.WANDER,)
    traits = {"curious": 0.02}
    pose = "wandering about"
    any_hour = True

    def plan(self, brain: Brain) -> Plan | str:
        return _round(brain, self)

    def finish(self, brain: Brain, plan: Plan) -> None:
        if not brain.scheduled(self):
            brain.avoid(self, minutes(45))


class Patrol(Action):
    name = "patrol"
    minutes = 20
    gains = {ECONOMIC: 0.015, PURPOSE: 0.025}
    activities = (ActivityType.PATROL,)
    traits = {"brave": 0.02, "dutiful": 0.02, "cowardly": -0.03}
    pose = "seeing that all is well"

    def plan(self, brain: Brain) -> Plan | str:
        return _round(brain, self)

    def finish(self, brain: Brain, plan: Plan) -> None:
        """A wage is drawn by the hour, so a stop earns it in proportion."""
        if brain.world.chance("roaming").random() < (plan.ticks or self.ticks) / minutes(60):
            draw_wage(brain)


class Guard(Action):
    name = "guard"
    gains = {ECONOMIC: 0.04, PURPOSE: 0.06}
    activities = (ActivityType.GUARD,)
    traits = {"brave": 0.02, "dutiful": 0.02, "cowardly": -0.03}
    pose = "watching who comes and goes"
    steady = True

    def finish(self, brain: Brain, plan: Plan) -> None:
        draw_wage(brain)


class Investigate(Action):
    """Searches a room for traces, which may bear out or disprove what the NPC has heard."""

    name = "investigate"
    minutes = 8
    gains = {PURPOSE: 0.04}
    activities = (ActivityType.WANDER,)
    traits = {"curious": 0.06, "dutiful": 0.02}
    pose = "searching the ground"
    bark = "investigate"
    pause_hours = 10
    hobby_of = ("curious",)

    def plan(self, brain: Brain) -> Plan | str:
        if not brain.nature.is_person:
            return "it would make nothing of what it found"
        return Plan(brain.room_id)

    def finish(self, brain: Brain, plan: Plan) -> None:
        mission = brain.mission_for(self)
        claim = None
        if mission and mission.claim_id is not None:
            claim = brain.world.resource(minds.KnowledgeManager).claims.get(mission.claim_id)
        minds.investigate(brain.world, brain.entity, claim)


class OpenDoor(Action):
    """Opens a door to see what is behind it, and shuts it again."""

    name = "open_door"
    minutes = 2
    gains = {PURPOSE: 0.02}
    activities = (ActivityType.WANDER, ActivityType.SOCIALIZE)
    traits = {"curious": 0.08}
    pose = "peering round a door"
    pause_hours = 20
    hobby_of = ("curious",)

    def plan(self, brain: Brain) -> Plan | str:
        if not self._door(brain, realm.Door.CLOSED):
            return "there is no closed door here"
        return Plan(brain.room_id)

    def begin(self, brain: Brain, plan: Plan) -> None:
        direction = self._door(brain, realm.Door.CLOSED)
        if direction is None:
            raise Refusal("There is no closed door here.")
        realm.use_door(brain.world, brain.entity, direction, "open")

    def finish(self, brain: Brain, plan: Plan) -> None:
        if direction := self._door(brain, realm.Door.OPEN):
            realm.use_door(brain.world, brain.entity, direction, "close")

    def _door(self, brain: Brain, state: realm.Door) -> str | None:
        """The direction of a door that rests closed and is now in this state."""
        ways = realm.exits_of(brain.world, brain.room_id).items()
        return next((each for each, way in ways if way.rests is realm.Door.CLOSED and way.state is state), None)
