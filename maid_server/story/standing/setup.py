"""Puts ranks into a world."""

from pathlib import Path

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.commands import CommandTable
from maid_server.engine import World
from maid_server.story.standing import commands, view, vocabulary
from maid_server.story.standing.rank_updates import StandingSystem
from maid_server.story.standing.ranks import Ranks, RankSpec, StandingComponent

__all__ = ["install", "vocabulary"]  # importing the vocabulary is what adds its words


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("ranks", Shape.TABLE, ("rank_id",)), Facet(RankSpec))
    schema.add_defaults(Path(__file__).with_name("defaults.yaml"))
    world.register_component(StandingComponent, "standing")
    world.provide(Ranks(world))
    world.add_system(StandingSystem(world))
    view.install(world)
    world.resource(CommandTable).add_modules(commands)
