"""A player's world view: the journal, and telling, questioning and lying from it."""

from pathlib import Path

from maid_server.authoring import Schema
from maid_server.engine import World
from maid_server.minds import KnowledgeManager
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.events import EntryEvent, ReadEvent, StandEvent, ToldEvent, WeighedEvent
from maid_server.story.journal.keeping import JournalSystem, journal_of
from maid_server.story.journal.pages import How, JournalPageComponent
from maid_server.story.journal.parser import Statement, parse
from maid_server.story.journal.questioning import compare, confront, investigate, show
from maid_server.story.journal.searching import Search
from maid_server.story.journal.telling import check_hearer, tell_claim, tell_entry
from maid_server.story.journal.verbs import Verbs

__all__ = [
    "Entry",
    "EntryEvent",
    "How",
    "Journal",
    "ReadEvent",
    "Search",
    "StandEvent",
    "Statement",
    "ToldEvent",
    "WeighedEvent",
    "check_hearer",
    "compare",
    "confront",
    "install",
    "investigate",
    "journal_of",
    "parse",
    "show",
    "tell_claim",
    "tell_entry",
]


def install(world: World) -> None:
    world.register_component(JournalPageComponent, "journal_page")
    world.resource(Schema).add_defaults(Path(__file__).with_name("phrases.yaml"))
    world.provide(Verbs(world.resource(KnowledgeManager).predicates))
    world.provide(Search(world))
    world.add_system(JournalSystem(world))
