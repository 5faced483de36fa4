"""How a player stands: what `score` and `time` would tell them, and the lists that features keep for them."""

import msgspec

from maid_server import realm
from maid_server.commands import Context
from maid_server.engine import Role
from maid_server.engine.text import capital
from maid_server.story.gems import power_of
from maid_server.story.standing import Ranks, Side
from maid_server.view import Panel, Panels, fill_panels

FIRST_PANELS = ("Letters", "Funerals", "Errands", "Who wants help", "Cases")
"""What a player can do now comes before what is days away."""


class Status(msgspec.Struct):
    world: str
    name: str
    builder: bool
    time: str
    health: tuple[int, int]
    power: tuple[int, int]
    coins: int
    ranks: list[str]
    panels: list[Panel]


def status_for(ctx: Context) -> Status:
    world = ctx.world
    player = ctx.actor
    health = player.peek(realm.HealthComponent)
    ladders = [world.resource(Ranks).held(player, side) for side in Side]
    return Status(
        world=realm.world_spec(world).name,
        name=realm.own_name(player),
        builder=ctx.role >= Role.BUILDER,
        time=capital(world.clock.stamp(world.clock.tick)),
        health=(health.current, health.maximum),
        power=power_of(world, player),
        coins=realm.coins_of(player),
        ranks=[held[-1].title for held in ladders if held and held[-1].points],
        panels=sorted(fill_panels(world.resource(Panels).for_players, player), key=_place_of),
    )


def _place_of(panel: Panel) -> int:
    if panel.title in FIRST_PANELS:
        return FIRST_PANELS.index(panel.title)
    return len(FIRST_PANELS)
