"""Going from room to room."""

from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies import at_peace, beside, is_awake, room_id_of, the
from maid_server.realm.components import Door, FightingComponent, FollowingComponent, PositionComponent
from maid_server.realm.doors import exits_of
from maid_server.realm.events import RoomEnterEvent, RoomLeaveEvent
from maid_server.realm.places import Index, Places, file, unfile


def move(world: World, actor: Entity, direction: str) -> None:
    """Walk through an exit, bringing any followers."""
    position = at_peace(actor)
    way = exits_of(world, position.room_id).get(direction)
    if way is None or way.to not in world.entities:
        raise Refusal("You cannot go that way.")
    if way.state is not Door.OPEN:
        raise Refusal(f"The {way.door} is {way.state}.")
    _relocate(world, actor, position, way.to, direction)


def teleport(world: World, body: Entity, room_id: str) -> None:
    """Put a body in a room, from anywhere or from outside the world."""
    position = body.try_peek(PositionComponent)
    if position is None:
        body.add(PositionComponent(room_id))
        world.events.emit(RoomEnterEvent(body.id, room_id))
    else:
        _relocate(world, body, position, room_id, None)


def _relocate(world: World, body: Entity, position: PositionComponent, to: str, direction: str | None) -> None:
    places = world.resource(Places)
    origin = position.room_id
    places.leave(body, origin)
    places.enter(body, to)
    position.room_id = to
    position.pose = ""
    body.mark(PositionComponent)
    world.events.emit(RoomLeaveEvent(body.id, origin, to, direction))
    world.events.emit(RoomEnterEvent(body.id, to, origin, direction))
    followers = world.resource(Followers).of.get(body.id)
    if followers and direction:
        for follower in list(followers.values()):
            if room_id_of(follower) == origin and is_awake(follower) and not follower.has(FightingComponent):
                _relocate(world, follower, follower.peek(PositionComponent), to, direction)


class Followers:
    def __init__(self) -> None:
        self.of: Index = {}


def follow(world: World, actor: Entity, leader: Entity) -> None:
    """Go wherever the leader walks, until `stop_following`."""
    beside(actor, leader)
    if (theirs := leader.try_peek(FollowingComponent)) and theirs.leader_id == actor.id:
        raise Refusal(capital(f"{the(leader)} is following you."))
    lead(world, leader, actor)


def lead(world: World, leader: Entity, follower: Entity) -> None:
    stop_following(world, follower)
    follower.add(FollowingComponent(leader.id))
    file(world.resource(Followers).of, leader.id, follower)


def stop_following(world: World, follower: Entity) -> None:
    if following := follower.try_peek(FollowingComponent):
        unfile(world.resource(Followers).of, following.leader_id, follower)
        follower.remove(FollowingComponent)
