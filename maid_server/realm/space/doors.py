"""Doors and keys. Both sides of a door move together, and a door left alone goes back to how it rests."""

from maid_server.engine import TICKS_PER_HOUR, Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.bodies.state import able
from maid_server.realm.components import Door, Exit, ItemComponent, NPCComponent, RoomComponent
from maid_server.realm.events import DoorEvent
from maid_server.realm.space.places import Places

SETTLE_TICKS = 2 * TICKS_PER_HOUR

# For each verb: the state that it needs, the state that it leaves, and why not from each other state.
_VERBS = {
    "open": (Door.CLOSED, Door.OPEN, {Door.OPEN: "is already open", Door.LOCKED: "is locked"}),
    "close": (Door.OPEN, Door.CLOSED, {Door.CLOSED: "is already closed", Door.LOCKED: "is already closed"}),
    "lock": (Door.CLOSED, Door.LOCKED, {Door.OPEN: "must be closed first", Door.LOCKED: "is already locked"}),
    "unlock": (Door.LOCKED, Door.CLOSED, {Door.OPEN: "is already open", Door.CLOSED: "is not locked"}),
}


def exits_of(world: World, room_id: str) -> dict[str, Exit]:
    room = world.entities.get(room_id)
    layout: RoomComponent | None = room.components.get(RoomComponent) if room else None
    if not layout:
        return {}
    return layout.exits


def is_at_home(actor: Entity, room_id: str, way: Exit) -> bool:
    """Whether it is an NPC, on its way into or out of its own home or workplace. Then nothing keeps it out."""
    npc = actor.try_peek(NPCComponent)
    return npc is not None and not {room_id, way.to}.isdisjoint((npc.home, npc.workplace))


def has_key(world: World, actor: Entity, room_id: str, way: Exit) -> bool:
    return is_at_home(actor, room_id, way) or carries_key(world, actor, way.key)


def carries_key(world: World, actor: Entity, key: str) -> bool:
    carried = world.resource(Places).things_in(actor.id)
    return bool(key) and any(item.peek(ItemComponent).template == key for item in carried)


def resting_state(*, closed: bool, locked: bool) -> Door:
    if locked:
        return Door.LOCKED
    if closed:
        return Door.CLOSED
    return Door.OPEN


def state_after(verb: str, state: Door, name: str) -> Door:
    """What opening, closing, locking or unlocking would leave a door or a lid as. `name` is for the refusal."""
    needed, after, why_not = _VERBS[verb]
    if state is not needed:
        raise Refusal(capital(f"{name} {why_not[state]}."))
    return after


def use_door(world: World, actor: Entity, direction: str, verb: str) -> None:
    """Open, close, lock or unlock the door in a direction."""
    room_id = able(actor).room_id
    way = exits_of(world, room_id).get(direction)
    if way is None or not way.door:
        raise Refusal("There is no door that way.")
    before = way.state
    after = state_after(verb, before, f"the {way.door}")
    if Door.LOCKED in (before, after) and not has_key(world, actor, room_id, way):
        raise Refusal(f"You have no key that fits the {way.door}.")
    set_door(world, room_id, way, after)
    if before is way.rests:
        settle_later(world, room_id, direction)
    world.events.emit(DoorEvent(actor.id, room_id, direction, verb))


def open_way(world: World, actor: Entity, direction: str) -> None:
    """Unlock and open whatever door stands in a direction."""
    way = exits_of(world, able(actor).room_id).get(direction)
    if way and way.state is Door.LOCKED:
        use_door(world, actor, direction, "unlock")
    if way and way.state is Door.CLOSED:
        use_door(world, actor, direction, "open")


def way_back(world: World, room_id: str, way: Exit) -> tuple[str, Exit] | None:
    """The direction and exit on the far side of `way` that lead back through the same door."""
    for direction, back in exits_of(world, way.to).items():
        if back.to == room_id and bool(back.door) == bool(way.door):
            return direction, back
    return None


def settle_later(world: World, room_id: str, direction: str) -> None:
    way = exits_of(world, room_id)[direction]
    way.settles_at = world.clock.tick + SETTLE_TICKS
    world.entities[room_id].mark(RoomComponent)
    world.timers.at(way.settles_at, _settle, world, room_id, direction)


def resume_settling(world: World, room: Entity) -> None:
    """Set the timers of a room's doors again, after loading."""
    for direction, way in room.peek(RoomComponent).exits.items():
        if way.state is way.rests:
            continue
        back = way_back(world, room.id, way)
        due = max(way.settles_at, back[1].settles_at if back else 0)
        world.timers.at(due, _settle, world, room.id, direction)


def _settle(world: World, room_id: str, direction: str) -> None:
    way = exits_of(world, room_id).get(direction)
    if way is None or way.state is way.rests:
        return
    if world.resource(Places).watched(room_id) or world.resource(Places).watched(way.to):
        settle_later(world, room_id, direction)
    else:
        set_door(world, room_id, way, way.rests)


def set_door(world: World, room_id: str, way: Exit, state: Door) -> None:
    way.state = state
    world.entities[room_id].mark(RoomComponent)
    if back := way_back(world, room_id, way):
        back[1].state = state
        world.entities[way.to].mark(RoomComponent)
