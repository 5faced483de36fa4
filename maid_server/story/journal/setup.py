"""Puts the journal into a world."""

from maid_server.engine import World
from maid_server.story.journal import view
from maid_server.story.journal.keeping import JournalSystem
from maid_server.story.journal.mysteries import view as mystery_view
from maid_server.story.journal.mysteries.notes import NotesComponent, NoteTaker
from maid_server.story.journal.mysteries.pockets import SearchAdvice
from maid_server.story.journal.pages import JournalPageComponent, name_past_fields
from maid_server.story.journal.searching import JournalSearch
from maid_server.story.journal.telling import tell_statement
from maid_server.story.talk import Conversations


def install(world: World) -> None:
    world.register_component(JournalPageComponent, "journal_page", upgrades=[name_past_fields])
    world.resource(Conversations).take_statement = tell_statement
    world.provide(JournalSearch(world))
    world.add_system(JournalSystem(world))
    view.install(world)
    world.register_component(NotesComponent, "notes")
    world.provide(NoteTaker(world))
    mystery_view.install(world)
    world.provide(SearchAdvice())
