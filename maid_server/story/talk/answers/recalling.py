"""Finding the stories that a question points at, and telling them."""

from collections.abc import Callable

from maid_server import minds, realm
from maid_server.minds import Belief, Claim
from maid_server.story import reading
from maid_server.story.reading import OBJECT, OTHER, PERSON, PLACE, SUBJECT, THING, Act, Mention, Reader
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.small_talk import hour_in_words

Test = Callable[[Claim], bool]


def held(answering: Answering, test: Test) -> list[Belief]:
    """Its beliefs and memories that pass a test, the most telling first and what it disbelieves last."""

    def rank(belief: Belief) -> tuple[bool, bool, float, int]:
        claim = belief.claim
        return claim.expired, belief.confidence < 0, -claim.importance * abs(belief.confidence), -claim.id

    return sorted(answering.mind.recalled(test), key=rank)


def stories_of(answering: Answering, mentions: list[Mention], predicates: tuple[str, ...] = ()) -> list[Belief]:
    return held(answering, pointed_at(answering, mentions, predicates))


def pointed_at(answering: Answering, mentions: list[Mention], predicates: tuple[str, ...]) -> Test:
    """A test for claims that have all these names, in any role, and one of these predicates if there are any."""
    akin = answering.world.resource(Reader).lexicon.verbs.akin
    wanted = {*predicates, *(each for predicate in predicates for each in akin.get(predicate, ()))}

    def test(claim: Claim) -> bool:
        if wanted and claim.predicate not in wanted:
            return False
        return all(has_part(answering, claim, mention, (SUBJECT, OBJECT, OTHER, PLACE)) for mention in mentions)

    return test


def has_part(answering: Answering, claim: Claim, mention: Mention, roles: tuple[str, ...]) -> bool:
    return any(reading.stands_for(answering.world, mention, *reading.part_of(claim, role)) for role in roles)


def preferring(beliefs: list[Belief], person: Mention, is_doer: bool) -> list[Belief]:
    """Those in which somebody is the doer, or those in which they are not; or all, if there are none such."""
    return [each for each in beliefs if (each.claim.subject in person.kinds) == is_doer] or beliefs


def is_one_story(beliefs: list[Belief]) -> bool:
    """Whether they are at most versions of one deed, which may differ over who did it."""
    return len({(each.claim.predicate, each.claim.object) for each in beliefs}) <= 1


def tell_parts(answering: Answering, act: Act, beliefs: list[Belief]) -> bool:
    """Tell some beliefs, and own up if they lack the very part that was asked for."""
    if act.asks == "where":
        beliefs = [each for each in beliefs if each.claim.place] or beliefs
    if not answering.tell(beliefs):
        return False
    if not answering.answer.beliefs:
        return True
    claim = answering.answer.beliefs[0].claim
    roles = act.deed.parts.items() if act.deed else ()
    asked = [role for role, mention in roles if mention.is_open]
    if act.asks == "who" and not act.deed:
        asked = [SUBJECT]
    answering.answer.cast += [reading.part_of(claim, role)[0] for role in asked]
    rule = answering.world.resource(minds.KnowledgeManager).rule(claim)
    lacks = {
        "who": claim.subject == realm.SOMEONE and SUBJECT in asked,
        "where": not claim.place and rule.object != PLACE,
        "when": not (claim.dated and claim.place),
        "why": True,
    }
    clock = answering.world.clock
    if "hear" in act.words:
        return True
    if lacks.get(act.asks):
        answering.add(f"unknown_{act.asks}")
    elif act.asks == "when" and claim.leeway:
        answering.add("when_between", first=clock.time_of_day(claim.first), last=clock.time_of_day(claim.last))
    elif act.asks == "when":
        answering.add("when_about", when=hour_in_words(clock, claim.tick))
    return True


def guess(answering: Answering, act: Act) -> bool:
    """The last resort for a strange verb, as in `who discombobulated Bo?`

    If just one story has those names in those roles, it is told, as a guess. False if there are none, or several.
    """
    names = act.mentions
    if act.asks == "who":
        names = names + act.owners
    has_roles = act.asks == "who" or (act.doer and act.asks not in ("", "why", "how"))
    if not (act.is_question and names and (has_roles or any(mention.first(THING) for mention in names))):
        return False
    stories = [each for each in answering.affirmed(stories_of(answering, names)) if not each.claim.routine]
    if act.doer is not None:
        stories = [each for each in stories if each.claim.subject in act.doer.kinds]
    elif act.asks == "who" and len(names) == 1:
        stories = [each for each in stories if each.claim.subject not in names[0].ids(PERSON)]
    if len(stories) != 1:
        return False
    answering.add("guess")
    return tell_parts(answering, act, stories)
