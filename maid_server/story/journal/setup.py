"""Puts the journal into a world."""

from functools import partial

from maid_server import minds
from maid_server.engine import World
from maid_server.story.journal import view
from maid_server.story.journal.keeping import JournalSystem
from maid_server.story.journal.mysteries import notes
from maid_server.story.journal.pages import JournalPageComponent, name_past_fields
from maid_server.story.journal.searching import JournalSearch
from maid_server.story.journal.telling import tell_statement
from maid_server.story.talk import Conversations
from maid_server.view import Audience


def install(world: World) -> None:
    world.register_component(JournalPageComponent, "journal_page", upgrades=[name_past_fields])
    world.resource(Conversations).take_statement = tell_statement
    world.provide(JournalSearch(world))
    world.add_system(JournalSystem(world))
    view.install(world)
    world.register_component(notes.NotesComponent, "notes")
    world.events.subscribe(minds.AccountGivenEvent, partial(notes.on_account_given, world))
    world.events.subscribe(minds.DescribedEvent, partial(notes.on_described, world))
    world.resource(Audience).look_notes.append(notes.on_look)
