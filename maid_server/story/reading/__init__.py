"""The one reader of what players type to villagers. It makes a speech act of a line, and changes nothing.

A line goes through these steps, a module each:

  spelling   `wats teh millers son stoel` as `what 's the millers son stole`
  times      `last night` comes out, as a span of ticks
  names      runs of words that name somebody, something or somewhere
  phrases    pronouns, owners, kin and numbers are joined to their names
  clauses    who did what to whom
  reader     a statement, a question about a deed, or one of the things asked for in asks.yaml

All the words are data, in `english/`, and a world adds its own under `language:`.
"""

from maid_server.story.reading.acts import (
    OBJECT,
    OTHER,
    PERSON,
    PLACE,
    SUBJECT,
    THING,
    Act,
    Context,
    Deed,
    Intent,
    Manner,
    Mention,
    Sort,
)
from maid_server.story.reading.explaining import explained
from maid_server.story.reading.family import family_of
from maid_server.story.reading.names import deed_of, name_as_person, part_of, stands_for
from maid_server.story.reading.reader import MANNERS, MOST_CHARACTERS, Reader
from maid_server.story.reading.spelling import lemma
from maid_server.story.reading.statements import NO_DEED
from maid_server.story.reading.times import Span

__all__ = [
    "MANNERS",
    "MOST_CHARACTERS",
    "NO_DEED",
    "OBJECT",
    "OTHER",
    "PERSON",
    "PLACE",
    "SUBJECT",
    "THING",
    "Act",
    "Context",
    "Deed",
    "Intent",
    "Manner",
    "Mention",
    "Reader",
    "Sort",
    "Span",
    "deed_of",
    "explained",
    "family_of",
    "lemma",
    "name_as_person",
    "part_of",
    "stands_for",
]
