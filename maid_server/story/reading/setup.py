"""Puts the reader into a world."""

from maid_server.authoring import Schema
from maid_server.engine import World
from maid_server.story.reading.reader import Reader
from maid_server.story.reading.words import language


def install(world: World) -> None:
    language.declare(world.resource(Schema))
    world.provide(Reader(world))
