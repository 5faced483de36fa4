"""Gems, by which a player reads and changes the mind of an NPC who carries one; and the way to a first gem."""

from functools import partial
from pathlib import Path

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.realm import GiftEvent
from maid_server.story.gems import capture
from maid_server.story.gems.capture import captives_of, subdue
from maid_server.story.gems.changes import FORCES, PLAIN, Change, Forecast, predict, work
from maid_server.story.gems.driving import CompelledComponent, CompulsionSystem, compel, sustain
from maid_server.story.gems.events import (
    CompulsionEndedEvent,
    GemGainedEvent,
    GemLostEvent,
    GemStirredEvent,
    GemWorkedEvent,
    LessonEvent,
    SubdueFailedEvent,
    SustainLapsedEvent,
)
from maid_server.story.gems.hosts import HostComponent, Merged, belief_named, history_of, merge, scry
from maid_server.story.gems.introduction import IntroductionSystem, LessonSpec, PupilComponent, lesson_for, mentor_in
from maid_server.story.gems.power import PowerComponent, power_of
from maid_server.story.gems.stones import (
    GEM,
    RING,
    GemComponent,
    GemsComponent,
    cut_gem,
    gem_due_at,
    gems_in,
    gems_of,
    host_of,
    hosts_of,
    link,
    set_gem,
    setting_of,
    shatter,
)
from maid_server.story.gems.upkeep import UpkeepSystem

__all__ = [
    "FORCES",
    "GEM",
    "PLAIN",
    "RING",
    "Change",
    "CompelledComponent",
    "CompulsionEndedEvent",
    "Forecast",
    "GemComponent",
    "GemGainedEvent",
    "GemLostEvent",
    "GemStirredEvent",
    "GemWorkedEvent",
    "GemsComponent",
    "HostComponent",
    "LessonEvent",
    "LessonSpec",
    "Merged",
    "PowerComponent",
    "PupilComponent",
    "SubdueFailedEvent",
    "SustainLapsedEvent",
    "belief_named",
    "captives_of",
    "compel",
    "cut_gem",
    "gem_due_at",
    "gems_in",
    "gems_of",
    "history_of",
    "host_of",
    "hosts_of",
    "install",
    "lesson_for",
    "link",
    "mentor_in",
    "merge",
    "power_of",
    "predict",
    "scry",
    "set_gem",
    "setting_of",
    "shatter",
    "subdue",
    "sustain",
    "work",
]


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("lessons", Shape.TABLE, ("lesson_id",)), Facet(LessonSpec))
    schema.add_defaults(Path(__file__).with_name("defaults.yaml"))
    world.register_component(GemComponent, "gem")
    world.register_component(GemsComponent, "gems")
    world.register_component(PowerComponent, "power")
    world.register_component(HostComponent, "gem_host")
    world.register_component(CompelledComponent, "compelled")
    world.register_component(PupilComponent, "pupil")
    world.events.subscribe(GiftEvent, partial(capture.on_gift, world))
    for system in (UpkeepSystem, CompulsionSystem, IntroductionSystem):
        world.add_system(system(world))
