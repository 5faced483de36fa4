"""Ranks of fame and of infamy, which follow a player's notoriety and are how they advance."""

from pathlib import Path

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.standing.ranks import Perks, Ranks, RankSpec, Side, StandingComponent, standing_of
from maid_server.story.standing.reckoning import NameTravelledEvent, RankChangedEvent, StandingSystem

__all__ = [
    "NameTravelledEvent",
    "Perks",
    "RankChangedEvent",
    "RankSpec",
    "Ranks",
    "Side",
    "StandingComponent",
    "StandingSystem",
    "install",
    "standing_of",
]


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("ranks", Shape.TABLE, ("rank_id",)), Facet(RankSpec))
    schema.add_defaults(Path(__file__).with_name("defaults.yaml"))
    world.register_component(StandingComponent, "standing")
    world.provide(Ranks(world))
    world.add_system(StandingSystem(world))
