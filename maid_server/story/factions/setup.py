"""Puts factions into a world."""

from functools import partial

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story.factions import commands
from maid_server.story.factions.standing import FactionSpec, check_factions
from maid_server.view import Audience


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("factions", Shape.TABLE, ("faction_id",)), Facet(FactionSpec))
    schema.add_check(check_factions)
    world.resource(Audience).look_notes.append(partial(commands.membership_note, world))
