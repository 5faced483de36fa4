"""Puts boards and mail into a world."""

from functools import partial

from maid_server.authoring import Facet, Schema
from maid_server.engine import EntityRemovedEvent, World
from maid_server.story.post import view
from maid_server.story.post.boards import BoardComponent, BoardSpec, clear_removed, define_board
from maid_server.story.post.posts import PostComponent, PostCountComponent, Posts


def install(world: World) -> None:
    world.register_component(BoardComponent, "board")
    world.register_component(PostComponent, "post")
    world.register_component(PostCountComponent, "post_count")
    world.provide(Posts())
    world.resource(Schema).extend("items", Facet(BoardSpec, define_board))
    world.events.subscribe(EntityRemovedEvent, partial(clear_removed, world))
    view.install(world)
