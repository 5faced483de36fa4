"""Puts plots into a world."""

from functools import partial

from maid_server import autonomy
from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.plots import commands
from maid_server.story.plots.lives.changes import revert_life
from maid_server.story.plots.lives.life import LifeComponent, LifeSpec, keep_life
from maid_server.story.plots.people import Roster
from maid_server.story.plots.props import PropComponent, SignComponent, sign_on
from maid_server.story.plots.schemes.acting import Plot, note_failure
from maid_server.story.plots.schemes.course import SchemePredicate, Schemes
from maid_server.story.plots.schemes.pacing import PlotSystem
from maid_server.story.plots.schemes.reasons import ReasonsComponent
from maid_server.story.plots.schemes.specs import PacingSpec, SchemeSpec
from maid_server.story.plots.schemes.state import PacingComponent, SchemeComponent, SchemerComponent
from maid_server.story.plots.vocabulary.crimes import DamageComponent
from maid_server.view import Audience, Panels


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("schemes", Shape.TABLE, ("scheme_id",)), Facet(SchemeSpec))
    schema.add_section(Section("pacing", Shape.SINGLE), Facet(PacingSpec))
    schema.extend("npcs", Facet(LifeSpec, define=keep_life, revert=revert_life))
    world.register_component(DamageComponent, "damage")
    world.register_component(LifeComponent, "life")
    world.register_component(PacingComponent, "pacing")
    world.register_component(PropComponent, "prop")
    world.register_component(ReasonsComponent, "reasons")
    world.register_component(SchemeComponent, "scheme")
    world.register_component(SchemerComponent, "schemer")
    world.register_component(SignComponent, "sign")
    world.provide(Roster(world))
    world.provide(Schemes(world))
    world.add_system(PlotSystem(world))
    autonomy.add_action(world, Plot())
    autonomy.register_predicate(world, SchemePredicate, "scheme")
    world.events.subscribe(autonomy.ActionFailedEvent, partial(note_failure, world))
    world.resource(Audience).look_notes.append(partial(sign_on, world))
    panels = world.resource(Panels)
    panels.for_builders["Plots"] = partial(commands.scheme_rows, world)
    panels.for_builders["Lives changed"] = partial(commands.life_rows, world)
    panels.for_villagers["Plot"] = partial(commands.scheme_rows, world)
    panels.for_villagers["Life"] = partial(commands.life_rows, world)
