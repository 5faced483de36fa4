"""Puts boards and mail into a world."""

from maid_server.authoring import Facet, Schema
from maid_server.engine import World
from maid_server.story.post import view
from maid_server.story.post.boards import BoardComponent, BoardSpec, define_board
from maid_server.story.post.posts import PostsComponent


def install(world: World) -> None:
    world.register_component(BoardComponent, "board")
    world.register_component(PostsComponent, "posts")
    world.resource(Schema).extend("items", Facet(BoardSpec, define_board))
    view.install(world)
