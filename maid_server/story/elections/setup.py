"""Puts elections into a world."""

from maid_server import autonomy
from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story import talk
from maid_server.story.elections import view, voters
from maid_server.story.elections.ballot import BallotComponent, BlockSpec, CanvassingSpec, ElectionsSpec
from maid_server.story.elections.system import Attend, ElectionSystem


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("elections", Shape.SINGLE), Facet(ElectionsSpec))
    schema.add_section(Section("canvassing", Shape.SINGLE), Facet(CanvassingSpec))
    schema.add_section(Section("voter_blocks", Shape.TABLE, ("block_id",)), Facet(BlockSpec))
    world.register_component(BallotComponent, "ballot")
    autonomy.add_action(world, Attend())
    world.add_system(ElectionSystem(world))
    world.resource(talk.FeatureAnswers).append(voters.answer_about_voting)
    view.install(world)
