"""Looking at the world and at oneself."""

import re

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.slots import bodies_here, carried, in_reach, is_container, one_of
from maid_server.commands.table import command
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, counted, paint
from maid_server.realm import DescriptionComponent, Door, Exit, HealthComponent, ItemComponent
from maid_server.view import Audience
from maid_server.view.looks import body_text, condition, item_text, room_name, room_text, sky
from maid_server.view.maps import map_in_words, map_text

_INSIDE = re.compile("(.+) (?:in|inside) (.+)", re.IGNORECASE)
_PARTS_OF_DAY = ((21, "night"), (18, "evening"), (12, "afternoon"), (7, "morning"), (5, "dawn"), (0, "night"))


@command("look|l|examine|x|read [at|in] [<target:name>]", topic="Looking")
def look(ctx: Context, target: str = "") -> None:
    """Look at the room, or at someone, something, a detail or a direction."""
    realm.require_awake(ctx.actor)
    if target.lower() in ("", "here", "around", "room"):
        ctx.send(room_text(ctx.world, ctx.actor))
        return
    direction = realm.direction_named(target)
    if way := realm.known_exits(ctx.world, ctx.actor, ctx.room.id).get(direction):
        ctx.send(_detail(ctx, direction) or _way(ctx, direction, way))
        return
    if not realm.matching(target, carried(ctx)):
        realm.require_light(ctx.actor)
    visible = [*bodies_here(ctx, target), *in_reach(ctx), ctx.actor]
    typed = set(realm.words_of(target))
    names_something = any(typed <= set(realm.words_for(each, ctx.actor)) for each in visible)
    seen = None
    if not names_something:
        seen = _inside_container(ctx, target)
        detail = _detail(ctx, target)
        if detail and not seen:
            ctx.send(detail)
            return
    if typed <= {"me", "self", "myself"}:
        seen = ctx.actor
    seen = seen or one_of(target, visible, "You see no '{}' here.", ctx.actor)
    if seen.has(ItemComponent):
        ctx.send(item_text(ctx.world, ctx.actor, seen))
    else:
        ctx.send(body_text(ctx.world, ctx.actor, seen))


def _inside_container(ctx: Context, target: str) -> Entity | None:
    """What `plum in flour bag` names; None if it does not end with a container."""
    parts = _INSIDE.fullmatch(target)
    if parts is None:
        return None
    boxes = list(filter(is_container, in_reach(ctx)))
    try:
        named = realm.matching(parts[2], boxes) or [one_of(parts[2], boxes, "")]
    except Refusal:
        return None
    realm.check_not_shut(named[0])
    inside = [item for box in named if not realm.is_shut(box) for item in realm.things_in(ctx.world, box)]
    return one_of(parts[1], inside, "There is no '{}' in that.")


def _detail(ctx: Context, target: str) -> str | None:
    if realm.is_dark_for(ctx.actor):
        return None
    typed = set(realm.words_of(target))
    for each in (ctx.room, *carried(ctx), *realm.things_in(ctx.world, ctx.room), *bodies_here(ctx)[:20]):
        description = each.try_peek(DescriptionComponent)
        for words, text in description.details.items() if description else ():
            if typed & set(realm.words_of(words)):
                return text
    return None


def _way(ctx: Context, direction: str, way: Exit) -> str:
    beyond = ctx.world.entities.get(way.to)
    if way.state is not Door.OPEN or beyond is None:
        return f"{direction.capitalize()}: the {way.door or 'way'} is {way.state}."
    through = ""
    if way.door:
        through = f", through the open {way.door}"
    return f"{direction.capitalize()}: {room_name(ctx.actor, beyond)}{through}."


@command("exits", topic="Looking")
def exits(ctx: Context) -> None:
    """List the ways out, and where they lead."""
    ways = realm.known_exits(ctx.world, ctx.actor, realm.require_awake(ctx.actor).room_id)
    if not ways:
        raise Refusal("There is no way out.")
    ctx.send("\n".join(_way(ctx, direction, way) for direction, way in ways.items()))


@command("map", topic="Looking")
def show_map(ctx: Context) -> None:
    """Draw the rooms around you."""
    realm.require_light(ctx.actor)
    if ctx.screen.screenreader:
        ctx.send(map_in_words(ctx.world, ctx.room.id))
    else:
        ctx.send(map_text(ctx.world, ctx.room.id))


@command("time|weather", topic="Looking")
def time(ctx: Context) -> None:
    """Tell the day, the hour and the weather. A day passes in an hour of play."""
    clock = ctx.world.clock
    part = next(word for hour, word in _PARTS_OF_DAY if clock.hour >= hour)
    weather = sky(ctx.world) or f"The sky is {realm.weather_of(ctx.world)}."
    ctx.send(f"It is {part}: {clock.stamp(clock.tick)}. {weather}")


@command("score|sc|stats", topic="Looking")
def score(ctx: Context) -> None:
    """Show your health, strength, coin and standing."""
    health = ctx.actor.peek(HealthComponent)
    damage, armour = realm.might(ctx.world, ctx.actor)
    lines = [
        paint(realm.own_name(ctx.actor), Tone.TITLE),
        f"Health: {health.current} of {health.maximum} ({condition(health)})",
        f"Hardest blow: {damage}. Armour: {armour}.",
        f"Purse: {counted(realm.coins_of(ctx.actor), 'coin')}",
    ]
    lines += [line for notes in ctx.world.resource(Audience).score_notes for line in notes(ctx.actor)]
    ctx.send("\n".join(lines))
