"""Time spent on other people: company, gossip and hard words."""

from maid_server import minds, realm
from maid_server.autonomy.acting.action import COMFORT, PURPOSE, Action, Plan
from maid_server.autonomy.brain import PEOPLE, Brain, Nature
from maid_server.autonomy.deciding.seeking import usually_asleep
from maid_server.autonomy.events import NPCSocialInteractionEvent, StorySignalEvent
from maid_server.autonomy.goals.predicates import RelationshipThresholdPredicate, next_step
from maid_server.autonomy.needs.decay import unsettle
from maid_server.autonomy.schedules.schedule import ActivityType
from maid_server.engine import Entity, Refusal

DRINK = 1
ODDS_OF_A_DRINK = 0.5
WARMING = 3
"""What a visit does to a relationship."""
CHILLING = -3
"""What a quarrel does to one."""


def _sought(brain: Brain, action: Action) -> Entity | None:
    """Whom a goal would have the NPC spend this action on, if as far as it knows they are up and about."""
    for goal in brain.goals_for(action):
        step = next_step(brain.world, brain.entity, goal)
        other_id = goal.target_id
        if isinstance(step, RelationshipThresholdPredicate):
            other_id = step.other_id
        other = brain.world.entities.get(other_id or "")
        if other is None or other.has(realm.ItemComponent):
            continue
        if _seems_to_be_about(brain, other):
            return other
    return None


def _seems_to_be_about(brain: Brain, other: Entity) -> bool:
    if brain.sees(other.id):
        return realm.is_awake(other)
    return realm.kind_of(other) in PEOPLE and not usually_asleep(brain.world, other)


def _companion(brain: Brain, action: Action, plan: Plan) -> tuple[Entity | None, bool]:
    """Who in the room the NPC turns to, and whether it meant to."""
    meant = brain.world.entities.get(plan.target_id or "") or _sought(brain, action)
    if meant and brain.sees(meant.id) and realm.is_awake(meant):
        return meant, True
    company = brain.company()
    if not company:
        return None, False
    return brain.world.chance("company").choice(company), False


def _seek_company(brain: Brain, action: Action) -> Plan | str:
    if brain.scheduled(action):
        return Plan(brain.post())
    if not brain.nature.is_person:
        return "it keeps no company"
    if (friend := _sought(brain, action)) and (room_id := brain.whereabouts(friend.id)):
        return Plan(room_id, friend.id)
    if brain.company():
        return Plan(brain.settle_on(brain.room_id))
    if brain.nature.kind is not realm.Kind.VILLAGER:
        return "there is nobody about"
    tavern = brain.landmarks.tavern(brain.room_id)
    if tavern and tavern != brain.room_id:
        return Plan(tavern)
    next_door = brain.landmarks.neighbours(brain.room_id)
    if next_door and not tavern and isinstance(action, Socialize):
        return Plan(next_door[int(brain.world.clock.hour) % len(next_door)])
    return "there is nobody about"


class Socialize(Action):
    name = "socialize"
    gains = {COMFORT: 0.13}
    activities = (ActivityType.SOCIALIZE,)
    traits = {"sociable": 0.03, "shy": -0.02}
    pose = "passing the time"
    steady = True
    seeks = True

    def suits(self, nature: Nature) -> bool:
        return nature.is_person

    def plan(self, brain: Brain) -> Plan | str:
        return _seek_company(brain, self)

    def finish(self, brain: Brain, plan: Plan) -> None:
        world = brain.world
        npc = brain.entity
        thirsty = world.chance("company").random() < ODDS_OF_A_DRINK
        if thirsty and brain.landmarks.has_tag(plan.room_id, realm.FOOD) and realm.coins_of(npc) > 5 * DRINK:
            realm.spend(npc, DRINK)
        other, meant = _companion(brain, self, plan)
        if other is None:
            return
        if meant:
            plan.target_id = other.id
            world.resource(minds.Relationships).move(npc.id, other.id, friendliness=WARMING, trust=WARMING)
        world.events.emit(NPCSocialInteractionEvent(npc.id, other.id, self.name))


class Gossip(Action):
    """Takes someone aside to pass on news, which is believed as far as the teller is trusted."""

    name = "gossip"
    minutes = 15
    gains = {COMFORT: 0.03}
    activities = (ActivityType.SOCIALIZE,)
    traits = {"sociable": 0.09, "curious": 0.07}
    pose = "deep in talk"
    pause_hours = 3
    seeks = True
    hobby_of = tuple(traits)

    def plan(self, brain: Brain) -> Plan | str:
        plan = _seek_company(brain, self)
        if not isinstance(plan, str) and plan.room_id == brain.room_id and not brain.company():
            return "there is nobody about"
        return plan

    def finish(self, brain: Brain, plan: Plan) -> None:
        world = brain.world
        npc = brain.entity
        other, meant = _companion(brain, self, plan)
        if other is None:
            raise Refusal("There was nobody to tell.")
        plan.target_id = other.id
        for hearer in brain.company() if brain.mission_for(self) and not meant else [other]:
            world.resource(minds.SocialFabricSystem).gossip.share(npc.id, hearer.id)
            world.events.emit(NPCSocialInteractionEvent(npc.id, hearer.id, self.name))


class Confront(Action):
    """Has it out with someone, in words."""

    name = "confront"
    minutes = 3
    gains = {PURPOSE: 0.05}
    activities = (ActivityType.SOCIALIZE, ActivityType.WANDER)
    traits = {"vengeful": 0.1, "brave": 0.03, "cowardly": -0.1, "shy": -0.05}
    bark = "confront"
    pause_hours = 2
    seeks = True
    sudden = True

    def possible(self, nature: Nature) -> bool:
        return False

    def plan(self, brain: Brain) -> Plan | str:
        other = _sought(brain, self)
        if other is None or not (room_id := brain.whereabouts(other.id)):
            return "its rival is not about"
        if brain.scheduled(self) and room_id != brain.room_id:
            return "its rival is elsewhere"
        return Plan(room_id, other.id)

    def check(self, brain: Brain, plan: Plan) -> None:
        realm.beside(brain.entity, brain.target(plan))
        realm.check_awake(brain.target(plan))
        if brain.target(plan).has(realm.ConfinedComponent):
            raise Refusal("The law has them already.")

    def begin(self, brain: Brain, plan: Plan) -> None:
        world = brain.world
        npc = brain.entity
        other = brain.target(plan)
        if not realm.is_player(other):
            world.resource(minds.Relationships).move(other.id, npc.id, friendliness=CHILLING)
        unsettle(world, npc, -0.1)
        unsettle(world, other, 0.15)
        world.events.emit(NPCSocialInteractionEvent(npc.id, other.id, self.name))
        world.events.emit(StorySignalEvent("confrontation", npc.id, plan.room_id, other.id, 0.5))
