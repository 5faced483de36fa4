"""A player's world view: the journal, and telling, questioning and lying from it."""

from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.events import EntryEvent, ReadEvent, ToldEvent
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.pages import How
from maid_server.story.journal.questioning import compare, confront, investigate, show
from maid_server.story.journal.searching import JournalSearch
from maid_server.story.journal.statements import Statement, parse
from maid_server.story.journal.telling import (
    check_hearer,
    convey_entry,
    enter_own_story,
    is_old,
    require_bare_face,
    side_of,
    tell_claim,
    tell_entry,
)
