"""Puts blackmail and exposure into a world."""

from functools import partial

from maid_server.authoring import Facet, Schema, Section, Shape
from maid_server.engine import World
from maid_server.story import journal
from maid_server.story.secrets import commands, refuting
from maid_server.story.secrets.blackmail import KeeperComponent
from maid_server.story.secrets.specs import AnswerSpec, DemandSpec
from maid_server.view import Audience, Panels


def install(world: World) -> None:
    schema = world.resource(Schema)
    schema.add_section(Section("demands", Shape.TABLE, ("demand_id",)), Facet(DemandSpec))
    schema.add_section(Section("blackmail_answers", Shape.TABLE, ("answer_id",)), Facet(AnswerSpec))
    world.register_component(KeeperComponent, "secret_keeper")
    world.resource(Panels).entry_actions.append(partial(commands.entry_actions, world))
    world.resource(Audience).outlook_notes.append(partial(refuting.outlook, world))
    world.events.subscribe(journal.EntryEvent, lambda event: world.timers.after(1, refuting.offer_a_way, world, event))
