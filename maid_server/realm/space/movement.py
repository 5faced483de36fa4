"""Going from room to room.

Villagers and animals come and go unnoticed (see `EventBus`) where there is no player. A player notices those who stop
in the room or set out from it; of those who only pass through, one now and then, as it leaves.
"""

from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.speech import reaches, require_welcome
from maid_server.realm.bodies.state import beside, is_awake, is_player, require_peace, require_unconfined, room_id_of
from maid_server.realm.components import (
    Door,
    FightingComponent,
    FollowingComponent,
    Kind,
    NPCComponent,
    PositionComponent,
    SubduedComponent,
)
from maid_server.realm.events import RoomEnterEvent, RoomLeaveEvent
from maid_server.realm.looks.seeing import the
from maid_server.realm.space.doors import exits_of
from maid_server.realm.space.places import PLAYER, Places
from maid_server.realm.space.secret_ways import find_exits, why_barred

PASSING_TICKS = 20
"""A stay shorter than this leaves no trail, and a room notices one passer-by in this time."""
PASSING = "passing by"
"""The pose of a neighbour who is on its way elsewhere."""
NEIGHBOURS = (Kind.VILLAGER, Kind.ANIMAL)
"""Those whose comings and goings are no news."""


def move(world: World, actor: Entity, direction: str) -> None:
    """Walk through an exit, bringing any followers."""
    position = require_peace(actor)
    way = exits_of(world, position.room_id).get(direction)
    if way is None or way.to not in world.entities:
        raise Refusal("You cannot go that way.")
    if way.state is not Door.OPEN:
        raise Refusal(f"The {way.door} is {way.state}.")
    origin = position.room_id
    if refusal := why_barred(world, actor, origin, direction):
        raise Refusal(refusal)
    if PLAYER in actor.tags:
        find_exits(world, actor, origin, leading_to=way.to)
        find_exits(world, actor, way.to, leading_to=origin)
    relocate(world, actor, position, way.to, direction)


def teleport(world: World, body: Entity, room_id: str) -> None:
    """Put a body in a room, from anywhere or from outside the world."""
    position = body.try_peek(PositionComponent)
    if position is None:
        body.add(PositionComponent(room_id, since=world.clock.tick))
        world.events.emit(RoomEnterEvent(body.id, room_id))
    else:
        relocate(world, body, position, room_id, None)


def relocate(
    world: World, body: Entity, position: PositionComponent, to: str, direction: str | None, onward: bool = False
) -> None:
    """Move a body with no checks, for a caller that has made them. With a `direction`, followers come too.

    `onward` says that it will not stop in the room that it comes to.
    """
    places = world.resource(Places)
    events = world.events
    now = world.clock.tick
    origin = position.room_id
    since = position.since
    npc = body.components.get(NPCComponent)
    neighbour = direction is not None and npc is not None and npc.kind in NEIGHBOURS
    passing = position.pose == PASSING
    onward = onward and neighbour
    places.move(body, origin, to)
    position.room_id = to
    position.pose = PASSING if onward else ""
    position.since = now
    body.mark(PositionComponent)
    noticed = not neighbour or now - since >= PASSING_TICKS
    if not noticed and origin in places.players and not (passing and places.passer_due.get(origin, 0) > now):
        noticed = True
        if passing:
            places.passer_due[origin] = now + PASSING_TICKS
    if noticed or events.wanted(RoomLeaveEvent, False):
        events.emit(RoomLeaveEvent(body.id, origin, to, direction, since, passing), noticed)
    noticed = not neighbour or (not onward and to in places.players)
    if noticed or events.wanted(RoomEnterEvent, False):
        events.emit(RoomEnterEvent(body.id, to, origin, direction), noticed)
    if direction and body.id in places.followers:
        for follower in list(places.followers[body.id].values()):
            is_free = room_id_of(follower) == origin and is_awake(follower) and not follower.has(FightingComponent)
            if is_free and not why_barred(world, follower, origin, direction):
                relocate(world, follower, follower.peek(PositionComponent), to, direction)


def follow(world: World, actor: Entity, leader: Entity) -> None:
    """Go wherever the leader walks, until `stop_following`."""
    require_unconfined(actor)
    beside(actor, leader)
    require_welcome(actor, leader)
    if (theirs := leader.try_peek(FollowingComponent)) and theirs.leader_id == actor.id:
        raise Refusal(capital(f"{the(leader)} is following you."))
    actor.add(FollowingComponent(leader.id))


def stop_if_unwelcome(world: World, follower: Entity) -> None:
    """Stop a player from following another, once they are muted or ignored. A captive is still led."""
    following = follower.try_peek(FollowingComponent)
    if following is None or follower.has(SubduedComponent):
        return
    leader = world.entities.get(following.leader_id)
    if leader and is_player(leader) and not reaches(follower, leader):
        stop_following(follower)


def stop_following(follower: Entity) -> None:
    follower.remove(FollowingComponent)
