"""Walking, doors, following and resting."""

from maid_server import minds, realm
from maid_server.commands.context import Context
from maid_server.commands.shortcuts import MOST_COMMANDS, LineRefusal
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import capital
from maid_server.realm import Door, FollowingComponent, the
from maid_server.view import Audience


@command("go|walk|enter [to|into] <direction:name>", topic="Moving")
def go(ctx: Context, direction: str) -> None:
    """Walk through an exit. The direction alone will do: north, or n. A closed door is opened on the way.

    Name a place instead, as in 'go to the inn', to walk all the way there. '2n3e' walks north twice and east three
    times.
    """
    direction = realm.direction_named(direction)
    audience = ctx.world.resource(Audience)
    try:
        ways = realm.exits_of(ctx.world, realm.require_peace(ctx.actor).room_id)
        if direction not in ways:
            place = _place_named(ctx, direction)
            if place is ctx.room:
                ctx.send("You are there already.")  # no reason to drop the rest of `go to inn;eat`
                return
            direction = _set_off(ctx, place)
        if ways[direction].state is Door.CLOSED:
            realm.use_door(ctx.world, ctx.actor, direction, "open")
        if ways[direction].to in ctx.bound_for or not ctx.pending:
            ctx.bound_for = ()
        audience.doer_is_bound_for = ctx.bound_for
        realm.move(ctx.world, ctx.actor, direction)
    except Refusal as refusal:
        raise LineRefusal(str(refusal)) from None
    finally:
        audience.doer_is_bound_for = ()


def _set_off(ctx: Context, place: Entity) -> str:
    """Give the first step toward a place, and queue the others."""
    route = ctx.world.resource(realm.Paths).route(ctx.room.id, place.id)
    if not route or crosses_hidden_room(ctx, route):
        raise Refusal("You know of no way there.")
    name = minds.in_sentence(realm.name_of(place))
    if len(route) > MOST_COMMANDS:
        ctx.send(f"It is {len(route):,} steps to {name}. You walk the first {MOST_COMMANDS}, and stop.")
        ctx.pending.clear()
    elif len(route) > 1:
        ctx.send(f"You set off for {name}: {minds.way_to(ctx.world, ctx.room.id, place.id)}.")
    ctx.bound_for = (place.id,)
    ctx.pending.extendleft(f"go {step}" for step in reversed(route[1:MOST_COMMANDS]))
    return route[0]


def _place_named(ctx: Context, typed: str) -> Entity:
    words = realm.words_of(typed)
    if typed in realm.OPPOSITE or not words:
        raise Refusal("You cannot go that way.")
    place = minds.named(ctx.world, ctx.actor, words)
    if place is None or not place.has(realm.RoomComponent):
        rooms = (each for each in ctx.world.resource(realm.Names).find(typed) if each.has(realm.RoomComponent))
        place = next((room for room in rooms if realm.on_public_map(ctx.world, room.id)), None)
    place = place or minds.amenity(ctx.world, ctx.actor, words)
    if place is None:
        raise Refusal(f"You cannot go that way. You know of no place called '{typed[:60]}'.")
    return place


def crosses_hidden_room(ctx: Context, route: realm.Route) -> bool:
    """Whether the way leads from open ground into a hidden room. One may always find the way out of one."""
    room = ctx.room
    for direction in route:
        way = realm.known_exits(ctx.world, ctx.actor, room.id).get(direction)
        if way is None:
            return True
        beyond = ctx.world.entities[way.to]
        if realm.HIDDEN in beyond.tags and realm.HIDDEN not in room.tags:
            return True
        room = beyond
    return False


@command("recall", topic="Moving", exact=True)
def recall(ctx: Context) -> None:
    """Get back to where new players begin, if you are trapped or lost.

    It takes a minute, and comes to nothing if you move, fight or are seized.
    """
    ctx.world.resource(realm.Recall).begin(ctx.actor)
    start = ctx.world.entities[realm.start_room_id(ctx.world)]
    place = minds.in_sentence(realm.name_of(start))
    ctx.send(f"You shut your eyes and think of {place}. Stay where you are for a minute, and you will be there.")
    audience = ctx.world.resource(Audience)
    audience.narrate(ctx.room.id, "{a} {a:begin} to fade.", a=ctx.actor)


@command("follow [<leader:here>]", "unfollow", topic="Moving")
def follow(ctx: Context, leader: Entity | None = None) -> None:
    """Go wherever someone goes. With no name, stop."""
    if leader is not None and leader is not ctx.actor:
        realm.follow(ctx.world, ctx.actor, leader)
        ctx.send(f"You fall in behind {the(leader)}. Type 'follow' to stop.")
        ctx.world.resource(Audience).tell(leader.id, capital(f"{the(ctx.actor)} falls in behind you."))
    elif ctx.actor.has(FollowingComponent):
        realm.stop_following(ctx.actor)
        ctx.send("You go your own way.")
    else:
        raise Refusal("You are not following anyone. Try 'follow NAME'.")


@command("rest|sleep", topic="Moving")
def rest(ctx: Context) -> None:
    """Doze, and heal five times as fast. You see and hear nothing until you wake."""
    realm.sleep(ctx.world, ctx.actor)


@command("wake|stand [up] [<sleeper:here>]", topic="Moving")
def wake(ctx: Context, sleeper: Entity | None = None) -> None:
    """Get up, or wake someone else."""
    body = sleeper or ctx.actor
    if realm.is_awake(body):
        if body is ctx.actor:
            raise Refusal("You are already awake, and on your feet. If you meant something else, see 'help stand'.")
        raise Refusal(f"Nobody needs to wake {the(body)}.")
    if body is not ctx.actor:
        realm.require_welcome(ctx.actor, body)
        ctx.world.resource(Audience).narrate(ctx.room.id, "{a} {a:shake} {b:the} by the shoulder.", a=ctx.actor, b=body)
    realm.wake(ctx.world, body)
