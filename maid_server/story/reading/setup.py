"""Puts the reader into a world."""

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.reading.reader import Reader
from maid_server.story.reading.words.language import LanguageSpec, check_language


def install(world: World) -> None:
    world.resource(Schema).add_section(Section("language", Shape.SINGLE), Facet(LanguageSpec))
    world.resource(Schema).add_check(check_language)
    world.provide(Reader(world))
