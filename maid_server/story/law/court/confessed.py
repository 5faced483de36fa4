"""Somebody who has confessed in court does not go back to denying it."""

from maid_server.story import talk
from maid_server.story.law.cases import Case, Docket, Stage
from maid_server.story.reading import SUBJECT, Act, Intent, Sort
from maid_server.story.talk.answers.recalling import pointed_at


def answer_as_confessed(answering: talk.Answering, act: Act) -> bool:
    """Own to a deed when asked about it. False if the question may be about any other."""
    if not _is_about_own_deed(answering, act):
        return False
    docket = answering.world.resource(Docket)
    theirs = [case for case in docket.all() if case.accused_id == answering.npc.id]
    if not theirs or not _was_confessed(theirs[-1]):
        return False
    case = theirs[-1]
    matter = docket.matter(case)
    if matter is None or (act.deed is not None and act.deed.predicate != case.crime):
        return False
    named = [mention for mention in act.mentions if mention.sort is not Sort.PRONOUN]
    if not pointed_at(answering, named, ())(matter):
        return False
    answering.add("law_owned_up", crime=docket.crime_name(case))
    return True


def _is_about_own_deed(answering: talk.Answering, act: Act) -> bool:
    if act.intent is Intent.BLAME:
        return act.about is None or act.about.first() == answering.npc.id
    if act.intent is not Intent.DEED or act.deed is None:
        return False
    doer = act.deed.parts.get(SUBJECT)
    return doer is not None and doer.first() == answering.npc.id


def _was_confessed(case: Case) -> bool:
    return case.stage is Stage.CONVICTED and bool(case.trials) and case.trials[-1].confessed
