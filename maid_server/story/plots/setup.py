"""Puts plots into a world."""

from maid_server.authoring import Facet, Schema
from maid_server.engine import World
from maid_server.story.plots.lives.changes import revert_life
from maid_server.story.plots.lives.life import LifeComponent, LifeSpec, keep_life


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.extend("npcs", Facet(LifeSpec, define=keep_life, revert=revert_life))
    world.register_component(LifeComponent, "life")
