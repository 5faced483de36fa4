"""The one reader of what players type to villagers. It makes a speech act of a line, and changes nothing.

A line goes through these steps:

  naming/tokens     slips are mended, the time is taken out, names are found and padding is dropped
  naming/phrases    pronouns, owners, kin and numbers are joined to their names
  deeds/clauses     who did what to whom
  deeds/statements  whether the line asserts that
  choosing/choice   a statement, a question about a deed, or one of the things asked for in asks.yaml

The words are data, in `words/english/`, and a world adds its own under `language:`.
"""

from maid_server.story.reading.acts import (
    MANNERS,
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
from maid_server.story.reading.deeds.statements import NO_DEED
from maid_server.story.reading.naming.names import deed_of, family_of, name_as_person, part_of, stands_for
from maid_server.story.reading.reader import MOST_CHARACTERS, Reader
from maid_server.story.reading.words.spelling import lemma
from maid_server.story.reading.words.times import Span
