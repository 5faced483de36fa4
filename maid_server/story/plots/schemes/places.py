"""Where a step is done, and whether the moment is right, by what the schemer knows and can see."""

from collections import Counter
from itertools import islice
from typing import Final

from maid_server import minds, realm
from maid_server.autonomy import (
    HOME,
    WORKPLACE,
    ActivityType,
    Brain,
    Landmarks,
    ScheduleComponent,
    usual_place,
    usually_asleep,
)
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.rules import HERE, SELF, Scope, check
from maid_server.story.plots.people import neighbours_of
from maid_server.story.plots.schemes.specs import QUIET, TAVERN, SchemeStepSpec

NEARBY_ROOMS: Final = 16
EVENING: Final = 20 * TICKS_PER_HOUR


def room_at(scope: Scope, place: str, owner_name: str = SELF) -> str:
    """Empty where there is no such place."""
    here = scope.room_id(SELF) or ""
    if place in (HOME, WORKPLACE):
        owner = scope.find(owner_name)
        life = owner.try_peek(realm.NPCComponent) if owner else None
        if life is None:
            return ""
        return life.home if place == HOME else life.workplace
    if place == TAVERN:
        return _gathering_place(scope, here)
    if place == QUIET:
        return _quiet_spot(scope, here)
    if place == HERE:
        return here
    return place


def _gathering_place(scope: Scope, here: str) -> str:
    """Where most neighbours spend their evenings; or else the nearest place that serves food."""
    world = scope.world
    landmarks = world.resource(Landmarks)
    haunts: Counter[str] = Counter()
    for neighbour in world.existing(neighbours_of(world, scope.require(SELF))):
        schedule = neighbour.try_peek(ScheduleComponent)
        block = schedule.day.at(EVENING)[0] if schedule else None
        if block and block.activity is ActivityType.SOCIALIZE:
            haunts[landmarks.resolve(neighbour, block.location) or here] += 1
    if haunts:
        return haunts.most_common(1)[0][0]
    return landmarks.tavern(here) or here


def _quiet_spot(scope: Scope, here: str) -> str:
    """A place nearby that few have cause to pass through, and out of doors if there is one."""
    nearby = list(islice(scope.world.resource(Landmarks).near(here), NEARBY_ROOMS))
    outdoors = [room for room in nearby if realm.OUTDOORS in room.tags] or nearby
    outdoors.sort(key=lambda room: len(room.peek(realm.RoomComponent).exits))
    if not outdoors:
        return here
    return scope.world.chance("plots").choice(outdoors[:3]).id


def reason_to_wait(brain: Brain, scope: Scope, step: SchemeStepSpec, room_id: str) -> str:
    """Empty if it would set out now."""
    if not brain.world.clock.is_between(step.hour, step.until):
        return "it is waiting for the right hour"
    if step.meet is not None:
        other = scope.find(step.meet)
        if other is None or _seems_asleep(brain, other):
            return f"{scope.name(step.meet)} is not about"
        if brain.sees(other.id) and other.has(realm.ConfinedComponent):
            return f"{scope.name(step.meet)} is in custody"
    owner = scope.find(step.of)
    if step.empty and owner and _is_in_until_later(brain.world, owner, room_id):
        return f"{scope.name(step.of)} is usually there at this hour"
    readiness = check(step.when, scope)
    if not readiness:
        return f"it must wait, since {readiness.why()}"
    return ""


def _is_in_until_later(world: World, owner: Entity, room_id: str) -> bool:
    """Somebody who keeps to one place all day is no likelier to be out at another hour."""
    schedule = owner.try_peek(ScheduleComponent)
    if schedule is None or len({block.location for block in schedule.blocks}) < 2:
        return False
    return usual_place(world, owner) == room_id


def _seems_asleep(brain: Brain, other: Entity) -> bool:
    if brain.sees(other.id):
        return not realm.is_awake(other)
    return usually_asleep(brain.world, other)


def onlooker(scope: Scope, step: SchemeStepSpec) -> Entity | None:
    """Somebody whom the schemer can see, and would rather were not there."""
    if not (step.unseen or step.empty):
        return None
    schemer = scope.require(SELF)
    room_id = scope.room_id(SELF) or ""
    expected = (schemer.id, scope.id_of(step.meet or SELF))
    for body in scope.world.resource(realm.Places).bodies_in(room_id):
        if body.id in expected or not minds.KnowledgeManager.has_mind(body):
            continue
        if realm.is_in_sight(body, room_id) and (step.empty or realm.is_awake(body)):
            return body
    return None
