"""Puts gems into a world."""

from functools import partial

from maid_server.authoring import ContentChangedEvent, Facet, Schema, Section, Shape
from maid_server.commands import Command, CommandTable
from maid_server.engine import World
from maid_server.realm import GiftEvent, world_spec
from maid_server.story.gems import commands, view
from maid_server.story.gems.hosts import HostComponent
from maid_server.story.gems.introduction import IntroductionSystem
from maid_server.story.gems.lessons import LessonSpec, PupilComponent, excuse_from_the_errand
from maid_server.story.gems.power import PowerComponent
from maid_server.story.gems.stones import GemComponent, GemsComponent, carries_a_gem
from maid_server.story.gems.upkeep import UpkeepSystem
from maid_server.story.gems.uses import capture
from maid_server.story.gems.uses.compulsion import CompelledComponent, CompulsionSystem
from maid_server.story.standing import StandingSystem


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("lessons", Shape.TABLE, ("lesson_id",)), Facet(LessonSpec))
    world.register_component(GemComponent, "gem")
    world.register_component(GemsComponent, "gems")
    world.register_component(PowerComponent, "power")
    world.register_component(HostComponent, "gem_host")
    world.register_component(CompelledComponent, "compelled")
    world.register_component(PupilComponent, "pupil", upgrades=[excuse_from_the_errand])
    world.events.subscribe(GiftEvent, partial(capture.on_gift, world))
    for system in (UpkeepSystem, CompulsionSystem, IntroductionSystem):
        world.add_system(system(world))
    world.resource(StandingSystem).is_host = partial(carries_a_gem, world)
    view.install(world)
    world.events.subscribe(ContentChangedEvent, lambda event: _follow_the_switch(world))


def _follow_the_switch(world: World) -> None:
    """A world with `gems: false` has none of their commands. What players have is kept, in case it changes back."""
    table = world.resource(CommandTable)
    if world_spec(world).gems:
        table.add_modules(commands)
    else:
        table.remove(*(each for each in vars(commands).values() if isinstance(each, Command)))
