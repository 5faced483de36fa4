"""Puts ranks into a world."""

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.standing import view
from maid_server.story.standing.rank_updates import StandingSystem
from maid_server.story.standing.ranks import Ranks, RankSpec, StandingComponent


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("ranks", Shape.TABLE, ("rank_id",)), Facet(RankSpec))
    world.register_component(StandingComponent, "standing")
    world.provide(Ranks(world))
    world.add_system(StandingSystem(world))
    view.install(world)
