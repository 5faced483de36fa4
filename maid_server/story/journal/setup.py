"""Puts the journal into a world."""

from pathlib import Path

from maid_server.authoring import Schema
from maid_server.commands import CommandTable
from maid_server.engine import World
from maid_server.story.journal import view
from maid_server.story.journal.commands import questioning as questioning_commands
from maid_server.story.journal.commands import reading
from maid_server.story.journal.commands import telling as telling_commands
from maid_server.story.journal.keeping import JournalSystem
from maid_server.story.journal.mysteries import view as mystery_view
from maid_server.story.journal.mysteries.notes import NotesComponent, NoteTaker
from maid_server.story.journal.mysteries.pockets import SearchAdvice
from maid_server.story.journal.pages import JournalPageComponent, name_past_fields
from maid_server.story.journal.searching import Search
from maid_server.story.journal.telling import tell_statement
from maid_server.story.talk import Conversations


def install(world: World) -> None:
    world.register_component(JournalPageComponent, "journal_page", upgrades=[name_past_fields])
    world.resource(Schema).add_defaults(Path(__file__).with_name("phrases.yaml"))
    world.resource(Schema).add_defaults(Path(__file__).with_name("concern.yaml"))
    world.resource(Conversations).take_statement = tell_statement
    world.provide(Search(world))
    world.add_system(JournalSystem(world))
    view.install(world)
    world.register_component(NotesComponent, "notes")
    world.provide(NoteTaker(world))
    mystery_view.install(world)
    world.provide(SearchAdvice())
    world.resource(CommandTable).add_modules(reading, questioning_commands, telling_commands)
