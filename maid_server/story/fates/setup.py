"""Puts nursing, funerals, stand-ins and newcomers into a world."""

from functools import partial

from maid_server import autonomy
from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story import talk
from maid_server.story.fates.absences import AbsenceComponent
from maid_server.story.fates.falling import Nurse
from maid_server.story.fates.funerals import GraveComponent, Mourn, funeral_rows
from maid_server.story.fates.grief import GriefSystem, answer_for_the_fallen
from maid_server.story.fates.specs import FatesSpec
from maid_server.story.fates.stand_ins import StandInComponent
from maid_server.story.fates.system import FatesSystem
from maid_server.view import Panels


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("fates", Shape.SINGLE), Facet(FatesSpec))
    world.register_component(AbsenceComponent, "absence")
    world.register_component(GraveComponent, "grave")
    world.register_component(StandInComponent, "stand_in")
    autonomy.add_action(world, Nurse())
    autonomy.add_action(world, Mourn())
    world.add_system(FatesSystem(world))
    world.add_system(GriefSystem(world))
    world.resource(talk.FeatureAnswers).append(answer_for_the_fallen)
    world.resource(Panels).for_players["Funerals"] = partial(funeral_rows, world)
