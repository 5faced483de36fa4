"""Puts content's reactions into a world."""

from maid_server.authoring import Facet, Schema
from maid_server.engine import World
from maid_server.story.reactions import view
from maid_server.story.reactions.system import (
    ContentReactionSystem,
    ReactiveComponent,
    ReactiveRoomSpec,
    ReactiveSpec,
    define,
    doors_exist,
)


def install(world: World) -> None:
    world.register_component(ReactiveComponent, "reactive")
    world.add_system(ContentReactionSystem(world))
    schema = world.resource(Schema)
    schema.extend("rooms", Facet(ReactiveRoomSpec, define))
    schema.extend("npcs", Facet(ReactiveSpec, define))
    schema.add_check(doors_exist)
    view.install(world)
