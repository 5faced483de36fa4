"""Violence and the answers to it: raiding, attacking, fleeing, calling for help and coming to it."""

from collections.abc import Iterator
from itertools import islice

from maid_server import realm
from maid_server.autonomy.acting.action import Action, Plan
from maid_server.autonomy.acting.sending import send
from maid_server.autonomy.brain import Brain, Brains
from maid_server.autonomy.components import Mission, RaiderComponent
from maid_server.autonomy.events import NPCBarkEvent, StorySignalEvent
from maid_server.autonomy.schedules.schedule import HOME
from maid_server.engine import TICKS_PER_HOUR, Entity, Refusal, World, template_id_of
from maid_server.realm import FightingComponent, Kind

GUARDS_WHO_COME = 2
EMPTY_HANDED_TICKS = TICKS_PER_HOUR
"""How soon a raider who found nobody tries again."""
MOST_WHO_HEAR = 400
DUTY = 2.0
"""The pull of a call for help: what it adds to the score of answering it."""
HUNT = 1.8
"""The pull of a raid."""
HOMEWARD = 1.5
"""The pull of getting away after a raid."""


def is_outlaw(body: Entity) -> bool:
    return realm.kind_of(body) is Kind.MONSTER or realm.AGGRESSIVE in body.tags or body.has(RaiderComponent)


def is_assailant(world: World, foe: Entity) -> bool:
    """Whether someone has picked a fight, with a villager or a player, that is still going on."""
    fight = foe.try_peek(FightingComponent)
    if fight is None or not fight.started_it:
        return False
    victim = world.entities.get(fight.opponent_id)
    if victim is None or is_outlaw(victim):
        return False
    return realm.is_player(victim) or realm.kind_of(victim) is Kind.VILLAGER


class Prompted(Action):
    """An action that an NPC does only when something sends it."""

    def plan(self, brain: Brain) -> Plan | str:
        return "nothing calls for it"


class Flee(Prompted):
    """Breaks from any fight, then runs home, or next door if the danger is at home, and lies low."""

    name = "flee"
    minutes = 20
    traits = {"cowardly": 0.5, "brave": -0.5}
    pose = "cowering"
    bark = "flee"
    mid_fight = True

    def plan_mission(self, brain: Brain, mission: Mission) -> Plan | str:
        here = brain.room_id
        ways = realm.exits_of(brain.world, here).values()
        if brain.fighting:
            if not any(way.state is realm.Door.OPEN for way in ways):
                return "it is cornered"
            return Plan(here, ticks=4)
        danger = mission.room_id or brain.whereabouts(mission.target_id)
        exits = [way.to for way in ways if way.state is not realm.Door.LOCKED]
        refuges = [brain.landmarks.resolve(brain.entity, HOME), here, *exits]
        for room_id in refuges:
            if room_id and room_id != danger and not brain.avoiding(room_id):
                return Plan(room_id)
        return "there is nowhere to run"

    def begin(self, brain: Brain, plan: Plan) -> None:
        if brain.fighting:
            realm.flee(brain.world, brain.entity)


class CallForHelp(Prompted):
    """Raises a cry, which brings the nearest guards, even from their beds."""

    name = "call_for_help"
    minutes = 0.2
    bark = "call_for_help"
    pause_hours = 0.5
    sudden = mid_fight = True

    def plan_mission(self, brain: Brain, mission: Mission) -> Plan | str:
        return Plan(brain.room_id, mission.target_id)

    def begin(self, brain: Brain, plan: Plan) -> None:
        world = brain.world
        npc = brain.entity
        guards = (other for other in self._in_earshot(brain) if other.nature.is_guard and not other.fighting)
        free = [guard.entity for guard in guards if guard is not brain and guard.entity.id != plan.target_id]
        mission = brain.mission_for(self)
        described = mission.target_id if mission else plan.target_id
        for guard in sorted(free, key=lambda guard: not realm.is_awake(guard))[:GUARDS_WHO_COME]:
            reason = f"{realm.the(npc)} called for help"
            send(world, guard, Rescue.name, plan.room_id, described, reason=reason, pull=DUTY, hours=1)
        world.events.emit(StorySignalEvent("alarm", npc.id, plan.room_id, plan.target_id, 0.7))

    def _in_earshot(self, brain: Brain) -> Iterator[Brain]:
        places = brain.world.resource(realm.Places)
        brains = brain.world.resource(Brains).of
        bodies = (body for room in brain.landmarks.near(brain.room_id) for body in places.bodies_in(room.id))
        return (brains[body.id] for body in islice(bodies, MOST_WHO_HEAR) if body.id in brains)


class Rescue(Prompted):
    """Fights whoever is attacking a villager or a player. If they have gone, it searches the place."""

    name = "rescue"
    minutes = 1
    traits = {"brave": 0.3, "cowardly": -1.0}
    sudden = True

    def begin(self, brain: Brain, plan: Plan) -> None:
        world = brain.world
        npc = brain.entity
        foe = world.entities.get(plan.target_id or "")
        if foe is None or realm.room_id_of(foe) != plan.room_id:
            send(world, npc, "investigate", plan.room_id, reason="the trouble was over", pull=HOMEWARD, hours=1)
        elif realm.kind_of(foe) is Kind.MONSTER and brain.nature.is_guard:
            realm.attack(world, npc, foe)
        elif is_assailant(world, foe) and (is_outlaw(foe) or not brain.nature.is_guard):
            world.events.emit(NPCBarkEvent(npc.id, plan.room_id, self.name, foe.id))
            realm.attack(world, npc, foe)  # a guard overpowers a person instead: see `guarding`


class Attack(Prompted):
    name = "attack"
    minutes = 1
    sudden = True

    def begin(self, brain: Brain, plan: Plan) -> None:
        realm.attack(brain.world, brain.entity, brain.target(plan))


def _quarry(world: World, raider: Entity, room_id: str) -> list[Entity]:
    """Those in a room whom a raider would kill or, if it has no prey, rob."""
    prey = (raider.try_peek(RaiderComponent) or RaiderComponent(())).prey
    bodies = [body for body in islice(world.resource(realm.Places).bodies_in(room_id), 64) if not is_outlaw(body)]
    if not prey:
        return [body for body in bodies if realm.coins_of(body) and realm.INVISIBLE not in body.tags]
    return [body for body in bodies if is_prey(body, prey)]


def is_prey(body: Entity, prey: tuple[str, ...]) -> bool:
    npc = body.try_peek(realm.NPCComponent)
    return npc is not None and not {body.id, template_id_of(body.id), npc.archetype, *body.tags}.isdisjoint(prey)


def consider_raiding(brain: Brain) -> None:
    """Send a raider out, if its time has come, to one of its places. It cannot know what it will find there."""
    world = brain.world
    npc = brain.entity
    clock = brain.world.clock
    raider = npc.try_peek(RaiderComponent)
    if raider is None or clock.tick < raider.next_at:
        return
    if not clock.is_between(raider.start_hour, raider.end_hour):
        return
    if places := [place for place in raider.places if place in world.entities]:
        raider.next_at = clock.tick + round(raider.every_hours * TICKS_PER_HOUR)
        npc.mark(RaiderComponent)
        place = world.chance("raids").choice(places)
        send(world, npc, Raid.name, place, reason="it is time to raid", pull=HUNT).times = raider.kills


class Raid(Prompted):
    """Kills its prey or robs a passer-by, and makes for home."""

    name = "raid"
    minutes = 2
    bark = "raid"
    sudden = True

    def check(self, brain: Brain, plan: Plan) -> None:
        if home := brain.landmarks.resolve(brain.entity, HOME):
            send(brain.world, brain.entity, "move_to", home, reason="the raid is over", pull=HOMEWARD)
        if not _quarry(brain.world, brain.entity, plan.room_id):
            raider = brain.entity.try_peek(RaiderComponent)
            mission = brain.mission_for(self)
            if raider and mission and mission.times == raider.kills:
                raider.next_at = min(raider.next_at, brain.world.clock.tick + EMPTY_HANDED_TICKS)
                brain.entity.mark(RaiderComponent)
            raise Refusal("There was nothing to raid.")

    def begin(self, brain: Brain, plan: Plan) -> None:
        world = brain.world
        npc = brain.entity
        victim = world.chance("raids").choice(_quarry(world, npc, plan.room_id))
        world.events.emit(StorySignalEvent("raid", npc.id, plan.room_id, victim.id, 0.9))
        if (raider := npc.try_peek(RaiderComponent)) and raider.prey:
            realm.attack(world, npc, victim)
        else:
            realm.steal(world, npc, victim)
