"""Somebody who has confessed, in court or to the one who is asking, does not go back to denying it."""

from collections.abc import Iterator

from maid_server import minds
from maid_server.story import talk
from maid_server.story.journal.mysteries.interviews import confessed_deeds
from maid_server.story.law.cases import Docket, Stage
from maid_server.story.reading import SUBJECT, Act, Intent, Sort
from maid_server.story.talk.answers.recalling import pointed_at


def answer_as_confessed(answering: talk.Answering, act: Act) -> bool:
    """Own to a deed when asked about it. False if the question may be about any other."""
    if not _is_about_own_deed(answering, act):
        return False
    named = [mention for mention in act.mentions if mention.sort is not Sort.PRONOUN]
    for deed, occasion, crime in _confessions(answering):
        is_that_kind = act.deed is None or act.deed.predicate == deed.predicate
        if is_that_kind and pointed_at(answering, named, ())(deed):
            answering.add(occasion, crime=crime)
            return True
    return False


def _confessions(answering: talk.Answering) -> Iterator[tuple[minds.Claim, str, str]]:
    """Each deed, with the occasion for owning to it again and the name of the crime."""
    npc = answering.npc
    docket = answering.world.resource(Docket)
    for case in [each for each in docket.all() if each.accused_id == npc.id][-1:]:
        matter = docket.matter(case)
        if matter and case.stage is Stage.CONVICTED and case.trials and case.trials[-1].confessed:
            yield matter, "law_owned_up", docket.crime_name(case)
    for deed in confessed_deeds(answering.world, answering.player, npc):
        yield deed, "confessed_already", ""


def _is_about_own_deed(answering: talk.Answering, act: Act) -> bool:
    if act.intent is Intent.BLAME:
        return act.about is None or act.about.first() == answering.npc.id
    if act.intent is not Intent.DEED or act.deed is None:
        return False
    doer = act.deed.parts.get(SUBJECT)
    return doer is not None and doer.first() == answering.npc.id
