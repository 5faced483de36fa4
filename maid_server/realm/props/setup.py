"""Puts the props into a world."""

from maid_server.authoring import Facet, Schema
from maid_server.engine import World
from maid_server.realm.props import vocabulary
from maid_server.realm.props.drinks import DrinkComponent, DrinkSpec, QuenchedComponent, define_drink
from maid_server.realm.props.lids import LidComponent, LidSpec, define_lid
from maid_server.realm.props.light import LightComponent, LightSpec, define_light
from maid_server.realm.props.piles import PileComponent, PileSpec, PileSystem, define_pile

__all__ = ["install_props", "vocabulary"]  # importing the vocabulary is what adds its words


def install_props(world: World) -> None:
    world.register_component(LidComponent, "lid")
    world.register_component(LightComponent, "light")
    world.register_component(DrinkComponent, "drink")
    world.register_component(QuenchedComponent, "quenched")
    world.register_component(PileComponent, "pile")
    world.add_system(PileSystem(world))
    schema = world.resource(Schema)
    schema.extend("items", Facet(LidSpec, define_lid))
    schema.extend("items", Facet(LightSpec, define_light))
    schema.extend("items", Facet(DrinkSpec, define_drink))
    schema.extend("items", Facet(PileSpec, define_pile))
