"""Puts traits and disguises into a world."""

from pathlib import Path

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.realm.components import ClothesComponent
from maid_server.realm.looks.clothes import ClothesSpec, define_clothes
from maid_server.realm.looks.traits import OwnTraitsSpec, Traits, TraitSpec


def install_appearance(world: World) -> None:
    world.register_component(ClothesComponent, "clothes")
    schema = world.resource(Schema)
    schema.add_section(Section("traits", Shape.TABLE, ("trait_id",)), Facet(TraitSpec))
    schema.extend("items", Facet(ClothesSpec, define_clothes))
    schema.extend("npcs", Facet(OwnTraitsSpec))
    schema.add_defaults(Path(__file__).with_name("defaults.yaml"))
    world.provide(Traits(world))
