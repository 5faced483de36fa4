"""The watch, cases, arrests and hearings. The law acts on what people believe, and docs/law.md has its rules."""

from maid_server.story.law.amends import pardon
from maid_server.story.law.cases import Case, Docket, Stage
from maid_server.story.law.court.motives import Motive, give_motive
from maid_server.story.law.court.sitting import sitting_of
from maid_server.story.law.custody import Hold, custody_of
from maid_server.story.law.events import CaseEvent, OfficeChangedEvent
from maid_server.story.law.following import hold_for, take_up
from maid_server.story.law.offices import appoint, magistrate, office_holder, officers, set_fines
from maid_server.story.law.people import can_be_sent, could_come_and_watch
from maid_server.story.law.specs import has_law, law_of
from maid_server.story.law.watch.charges import is_crime
from maid_server.story.law.watch.reporting import lay_evidence

__all__ = [
    "CaseEvent",
    "Docket",
    "OfficeChangedEvent",
    "appoint",
    "custody_of",
    "give_motive",
    "office_holder",
    "pardon",
    "set_fines",
    "take_up",
]
