"""Steering the world as it runs: going anywhere, unseen if need be, and changing the clock and the weather."""

from pydantic import TypeAdapter, ValidationError

from maid_server import realm
from maid_server.authoring import Hour
from maid_server.commands.building.targets import builder_command
from maid_server.commands.context import Context
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import capital, listing
from maid_server.view import Audience


def _room_of(ctx: Context, entity: Entity) -> Entity:
    """The room that something is, or is in."""
    holder = realm.outermost_holder(ctx.world, entity)
    if holder.has(realm.RoomComponent):
        return holder
    room = ctx.world.get_entity(realm.room_id_of(holder) or "")
    if room is None:
        raise Refusal(capital(f"{realm.the(holder)} is not in the world just now."))
    return room


@builder_command("@invis")
def invis(ctx: Context) -> None:
    """Go unseen, or be seen again. Nobody notices what an invisible builder does, and it makes no news."""
    unseen = not ctx.actor.has_tag(realm.INVISIBLE)
    if unseen:
        ctx.actor.add_tag(realm.INVISIBLE)
        ctx.send("You are invisible.")
    else:
        ctx.actor.remove_tag(realm.INVISIBLE)
        ctx.send("You can be seen again.")


@builder_command("@goto <target:anything>")
def goto(ctx: Context, target: Entity) -> None:
    """Go to a room, or to wherever an NPC, player or item is."""
    room = _room_of(ctx, target)
    if room is ctx.room:
        raise Refusal("You are already there.")
    realm.wake(ctx.world, ctx.actor)
    realm.teleport(ctx.world, ctx.actor, room.id)


@builder_command("@teleport <target:anything> [to] <place:anything>", lasting=True)
def teleport(ctx: Context, target: Entity, place: Entity) -> None:
    """Send an NPC, player or item to a room, or to wherever something else is."""
    room = _room_of(ctx, place)
    if target.has(realm.RoomComponent):
        raise Refusal("A room cannot be moved.")
    if target.has(realm.ItemComponent):
        realm.transfer(ctx.world, target, room)
    elif _room_of(ctx, target) is not room:
        if target is not ctx.actor:
            ctx.world.resource(Audience).tell(target.id, "The world blurs, and you are somewhere else.")
        realm.teleport(ctx.world, target, room.id)
    ctx.send(capital(f"{realm.the(target)} is now in {realm.own_name(room)} [{room.id}]."))


@builder_command("@time [<hour:word>]")
def hurry(ctx: Context, hour: str = "") -> None:
    """Run the world as fast as it will go until an hour, such as 18 or 06:30. Nothing is skipped, and everyone
    feels it. `@time stop` goes back to the usual pace."""
    clock = ctx.world.clock
    now = f"It is {clock.stamp(clock.tick)}."
    if hour.lower() == "stop":
        ctx.host.hurry_until(clock.tick)
        ctx.send(f"{now} Time runs at its usual pace.")
    elif hour:
        try:
            until = clock.next_at(TypeAdapter(Hour).validate_python(hour))
        except ValidationError:
            raise Refusal("Give an hour, such as 18, 06:30 or 7pm.") from None
        ctx.send(f"{now} Hurrying on to {clock.stamp(until)}.")
        ctx.host.hurry_until(until)
    else:
        ctx.send(f"{now} '@time HOUR' hurries on to that hour.")


@builder_command("@weather [<kind:word>]")
def weather(ctx: Context, kind: str = "") -> None:
    """Change the weather. It goes its own way again within a few hours."""
    if kind.lower() not in list(realm.Weather):
        raise Refusal(f"The weather is {realm.weather_of(ctx.world)}. Choose {listing(realm.Weather, 'or')}.")
    realm.set_weather(ctx.world, realm.Weather(kind.lower()))
    ctx.send(f"The weather is now {kind.lower()}.")
