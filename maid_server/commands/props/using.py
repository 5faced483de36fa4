"""Lights and drink."""

from maid_server import realm
from maid_server.commands.context import Context
from maid_server.commands.slots import carried, in_reach, one_of
from maid_server.commands.table import command
from maid_server.engine import Component, Entity, Refusal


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
