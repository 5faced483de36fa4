"""Finding the stories that a question points at, and telling them."""

from collections.abc import Callable

from maid_server import minds, realm
from maid_server.minds import Belief, Claim
from maid_server.story import reading
from maid_server.story.reading import OBJECT, OTHER, PLACE, SUBJECT, Act, Mention, Reader
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.small_talk import hour_in_words

Test = Callable[[Claim], bool]


def held(answering: Answering, test: Test) -> list[Belief]:
    """Its beliefs and memories that pass a test, the most telling first and what it disbelieves last."""

    def rank(belief: Belief) -> tuple[bool, bool, float, int]:
        claim = belief.claim
        return claim.expired, belief.confidence < 0, -claim.importance * abs(belief.confidence), -claim.id

    return sorted(answering.mind.recalled(test), key=rank)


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
    for role in roles:
        part, name = reading.part_of(claim, role)
        if reading.stands_for(answering.world, mention, part, name):
            return True
    return False


def is_one_story(beliefs: list[Belief]) -> bool:
    """Whether they are at most versions of one deed, which may differ over who did it."""
    return len({(each.claim.predicate, each.claim.object) for each in beliefs}) <= 1


def tell_parts(answering: Answering, act: Act, beliefs: list[Belief]) -> bool:
    """Tell some beliefs, and own up if they lack the very part that was asked for."""
    if act.asks == "where":
        beliefs = [each for each in beliefs if each.claim.place] or beliefs
    if not answering.tell(beliefs):
        return False
    claims = [belief.claim for belief in answering.answer.beliefs]
    if not claims:
        return True
    claim = claims[0]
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
    if lacks.get(act.asks) and "hear" not in act.words:
        answering.add(f"unknown_{act.asks}")
    elif act.asks == "when" and "hear" not in act.words:
        _say_the_hour(answering, claim)
    return True


def _say_the_hour(answering: Answering, claim: Claim) -> None:
    clock = answering.world.clock
    if claim.leeway:
        answering.add("when_between", first=clock.time_of_day(claim.first), last=clock.time_of_day(claim.last))
    else:
        answering.add("when_about", when=hour_in_words(clock, claim.tick))
