"""Being asked about a case, or a journal entry, by its number."""

import re
from typing import Final

from maid_server import autonomy, minds
from maid_server.engine.text import capital
from maid_server.story import journal, talk
from maid_server.story.journal.mysteries.interviews import own_to_it_again
from maid_server.story.law.cases import Docket
from maid_server.story.law.specs import has_law
from maid_server.story.law.view import state_of
from maid_server.story.reading import Act

_CASE: Final = re.compile(r"\bcase ([0-9]{1,6})\b", re.IGNORECASE)
_ENTRY: Final = re.compile(r"(?:about )?(?:entry |journal )?([0-9]{1,6})\??", re.IGNORECASE)


def answer_about_entry(answering: talk.Answering, act: Act) -> bool:
    named = _ENTRY.fullmatch(act.typed.strip())
    entry = journal.journal_of(answering.world, answering.player.id).get(int(named[1])) if named else None
    if entry is not None and own_to_it_again(answering.world, answering.player, answering.npc, entry):
        return True
    return entry is not None and bool(answering.tell(minds.versions_held(answering.mind, entry.claim), most=1))


def answer_about_case(answering: talk.Answering, act: Act) -> bool:
    """A guard says how it stands, and anybody tells what they would of the matter. False if no case is named."""
    world = answering.world
    named = _CASE.search(act.typed)
    if named is None or not has_law(world):
        return False
    docket = world.resource(Docket)
    case = docket.get(int(named[1]))
    if case is None:
        answering.add("law_no_such_case", number=named[1])
        return True
    beliefs = list(answering.mind.recalled(lambda claim: docket.is_about(case, claim)))
    beliefs.sort(key=lambda belief: -belief.confidence)
    if autonomy.is_guard(world, answering.npc):
        answering.add("law_case_stands", summary=case.summary, state=capital(state_of(world, case, answering.player)))
    elif not answering.tell(beliefs, most=1):
        answering.add("law_case_not_mine")
    return True
