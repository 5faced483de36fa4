"""How a player stands: what `score` and `time` would tell them, and the lists that features keep for them."""

import msgspec

from maid_server import minds, realm
from maid_server.commands import Context
from maid_server.engine import Entity, Role, World
from maid_server.engine.text import capital
from maid_server.story.gems import power_of
from maid_server.story.standing import Ranks, Side
from maid_server.story.standing.view import next_rung
from maid_server.view import Panel, Panels, fill_panels

FIRST_PANELS = ("Letters", "Funerals", "Coming up", "Errands", "Who wants help", "Cases")
"""What a player can do now comes before what is days away."""
MOST_SAID = 2


class Said(msgspec.Struct):
    text: str
    believers: int
    good: bool


class Renown(msgspec.Struct):
    """The ladder that the player has climbed further, and the stories that weigh most."""

    side: Side
    points: float
    goal: float
    """The points of the next rank. At the top, the player's own."""
    next: str
    said: list[Said]


class Status(msgspec.Struct):
    world: str
    name: str
    builder: bool
    time: str
    health: tuple[int, int]
    power: tuple[int, int]
    coins: int
    ranks: list[str]
    renown: Renown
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
        renown=_renown(world, player),
        panels=_panels(world, player),
    )


def _renown(world: World, player: Entity) -> Renown:
    notoriety = world.resource(minds.Notoriety)
    name = notoriety.of(player.id)
    side = max(Side, key=lambda each: getattr(name, each))
    points = getattr(name, side)
    goal = points
    if rank := world.resource(Ranks).next_for(player, side):
        goal = rank.points
    said: dict[str, Said] = {}
    for talk in notoriety.said_of(player.id):
        if len(said) == MOST_SAID:
            break
        text = capital(minds.word(world, talk.claim, listener=player.id, place=False))
        said.setdefault(text, Said(text, talk.believers, talk.points >= 0))
    return Renown(side, points, goal, "".join(next_rung(world, player, side)), list(said.values()))


def _panels(world: World, player: Entity) -> list[Panel]:
    coming_up = Panel("Coming up", [])
    panels = fill_panels(world.resource(Panels).for_players, player)
    for panel in panels:
        coming_up.rows += [row for row in panel.rows if row.coming_up]
        panel.rows = [row for row in panel.rows if not row.coming_up]
    places = {title: place for place, title in enumerate(FIRST_PANELS)}
    filled = [panel for panel in [coming_up, *panels] if panel.rows]
    return sorted(filled, key=lambda panel: places.get(panel.title, len(places)))
