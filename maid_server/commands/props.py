"""Doors, lids, lights and drink."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.slots import carried, in_reach, one_of, slot
from maid_server.commands.table import command
from maid_server.engine import Component, Entity, Refusal
from maid_server.engine.text import listing


@slot("door_or_lid")
def door_or_lid(ctx: Context, typed: str) -> str | Entity:
    """The direction of the door that is named by its direction, its name, or both; or else an item in reach."""
    ways = realm.known_exits(ctx.world, ctx.actor, ctx.room.id)
    doors = {direction: way for direction, way in ways.items() if way.door}
    words = {realm.direction_named(word) for word in typed.split()} - {"the"}
    found = [each for each, way in doors.items() if words <= {each, "door", *realm.words_of(way.door)}]
    if len(found) > 1:
        raise Refusal(f"Which way: {listing(found, 'or')}?")
    if found:
        return found[0]
    if realm.direction_named(typed) in ("door", *realm.OPPOSITE):
        if doors:
            raise Refusal("There is no such door here.")
        raise Refusal("There is no door here.")
    # One with a lid comes first, so that `chest` is not the chest key.
    lidded_first = sorted(in_reach(ctx), key=lambda item: not item.has(realm.LidComponent))
    missing = "You see no such door here, and no '{}' with a lid."
    if realm.is_dark_for(ctx.actor):
        missing = "It is too dark to find the {}."
    return one_of(typed, lidded_first, missing)


def _work(ctx: Context, target: str | Entity, verb: str) -> None:
    if isinstance(target, str):
        realm.use_door(ctx.world, ctx.actor, target, verb)
    else:
        realm.use_lid(ctx.world, ctx.actor, target, verb)
        ctx.screen.hold()


@command("open <thing:door_or_lid>", topic="Moving")
def open_it(ctx: Context, thing: str | Entity) -> None:
    """Open a container, or a door, named by what it is or by its direction."""
    _work(ctx, thing, "open")


@command("close|shut <thing:door_or_lid>", topic="Moving")
def close_it(ctx: Context, thing: str | Entity) -> None:
    """Close a door or a container."""
    _work(ctx, thing, "close")


@command("lock <thing:door_or_lid> [with <key:held>]", topic="Moving")
def lock(ctx: Context, thing: str | Entity, key: Entity | None = None) -> None:
    """Lock a closed door or container, if you carry its key."""
    _work(ctx, thing, "lock")


@command("unlock <thing:door_or_lid> [with <key:held>]", topic="Moving")
def unlock(ctx: Context, thing: str | Entity, key: Entity | None = None) -> None:
    """Unlock a door or a container, if you carry its key."""
    _work(ctx, thing, "unlock")


def _choose(ctx: Context, typed: str, kind: type[Component], none_here: str) -> list[Entity]:
    """What is in reach and has this use, narrowed by a name if one was typed. Else whatever else has that name."""
    reachable = in_reach(ctx)
    usable = [item for item in reachable if item.has(kind)]
    if typed:
        return realm.matching(typed, usable) or [one_of(typed, reachable, "You see no '{}' here.")]
    if not usable:
        raise Refusal(none_here)
    return usable


def _set_burning(ctx: Context, typed: str, burning: bool) -> None:
    named = _choose(ctx, typed, realm.LightComponent, "You have nothing that gives light.")
    lights = [item for item in named if item.has(realm.LightComponent)]
    to_change = [item for item in lights if item.peek(realm.LightComponent).burning != burning]
    realm.set_burning(ctx.world, ctx.actor, (to_change or named)[0], burning)


@command("light [<thing:name>]", topic="Items", lasting=True, exact=True)
def light(ctx: Context, thing: str = "") -> None:
    """Light a lantern or a candle that has been put out. Carried or set down, it lets everybody there see."""
    _set_burning(ctx, thing, burning=True)


@command("douse|extinguish|snuff [<thing:name>]", topic="Items", lasting=True, exact=True)
def douse(ctx: Context, thing: str = "") -> None:
    """Put out a light. In the dark you see nothing, and nobody can tell who you are."""
    _set_burning(ctx, thing, burning=False)


@command("drink|sip|quaff [from] [<thing:name>]", topic="Items", lasting=True, exact=True)
def drink(ctx: Context, thing: str = "") -> None:
    """Drink something that you carry, or from a well or a fountain. Drink heals a little."""
    named = _choose(ctx, thing, realm.DrinkComponent, "You have nothing to drink, and there is nothing here.")
    at_hand = [item for item in named if item in carried(ctx) or item.peek(realm.ItemComponent).fixed]
    realm.drink(ctx.world, ctx.actor, (at_hand or named)[0])
