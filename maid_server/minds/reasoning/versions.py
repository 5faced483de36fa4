"""One deed has many versions: with a name, with a figure, or with `someone`. This finds the one that is meant."""

from maid_server import realm
from maid_server.engine import World
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import HAS_TRAITS, UNDECLARED
from maid_server.minds.reasoning.rivalry import SAME_MOMENT, same_matter, same_thing
from maid_server.minds.store.beliefs import ACCEPTED, FOLDED, TELLABLE, Belief
from maid_server.minds.store.claims import Basis, Claim


def versions_held(mind: Mind, claim: Claim) -> list[Belief]:
    """What a mind holds of the deed that a claim tells of, whoever is said to have done it."""
    return mind.recalled(lambda other: other.predicate == claim.predicate and same_matter(other, claim))


def clues_to(world: World, mind: Mind, claim: Claim) -> list[str]:
    """The traits that a mind has found or heard that the doer of a deed has."""
    find = world.resource(KnowledgeManager).claims.get
    glimpses = [each for each in versions_held(mind, claim) if each.claim.masked and each.confidence >= TELLABLE]
    traits = [trait for glimpse in glimpses for trait in glimpse.claim.traits]
    for belief in mind.about(realm.SOMEONE):
        clue = belief.claim
        if clue.predicate == HAS_TRAITS and clue.links and belief.confidence >= TELLABLE:
            mystery = find(clue.links[0])
            if clue.links[0] == claim.id or (mystery is not None and same_matter(mystery, claim)):
                traits += clue.traits
    return list(dict.fromkeys(traits))


def naming(world: World, claim: Claim, doer_id: str) -> Claim:
    """The version of a story in which this person or figure did it: one that is going round, or else a draft."""
    knowledge = world.resource(KnowledgeManager)
    for known in knowledge.claims.alike(doer_id, claim.predicate, claim.object):
        same_details = (known.place, known.tick, known.leeway) == (claim.place, claim.tick, claim.leeway)
        if same_matter(known, claim) and (same_details or not knowledge.truth.is_unseen(known)):
            return known
    basis = Basis.SEEN if claim.basis == Basis.SEEN else Basis.SAID
    version = knowledge.drafts.version(claim, doer_id, basis)
    version.rivals = tuple(rival.id for rival in knowledge.claims.rivals_of(version))
    return version


def claim_told(
    world: World,
    teller_id: str,
    hearer_id: str,
    subject: str,
    predicate: str,
    object: str = "",
    other: str = "",
    place: str = "",
    first: int | None = None,
    last: int | None = None,
    *,
    true: bool = True,
    count: int = 1,
) -> Claim | None:
    """The story that a statement joins, or None if it is a new one. `first` and `last` bound any time that it gave.

    A lucky guess at a deed that nobody saw is a new story, just as a wrong guess is.
    """
    knowledge = world.resource(KnowledgeManager)
    teller = knowledge.mind(teller_id)
    hearer = knowledge.mind(hearer_id)
    fitting = [
        claim
        for claim in _saying(knowledge, subject, predicate, object)
        if other in ("", claim.other)
        and place in ("", claim.place)
        and count in (1, claim.count)
        and (first is None or last is None or (claim.first <= last and claim.last >= first))
        and not claim.routine
        and (teller.recalls(claim.id) or not knowledge.truth.is_unseen(claim))
    ]
    if not fitting:
        return None
    newest = fitting[0]
    held = next(filter(None, (hearer.belief(claim.id) for claim in fitting)), None)
    teller_was_there = newest.basis != Basis.SAID and teller.recalls(newest.id)
    if held is None or (true and teller_was_there and newest is not held.claim):
        return newest
    if first is not None or not true or held.confidence > -ACCEPTED:
        return held.claim  # so that one story is never held twice over
    if held.first_hand(hearer.id) and world.clock.tick - held.claim.tick <= SAME_MOMENT:
        return held.claim  # the hearer has only just denied it
    if newest is held.claim:
        return None  # with no time given, a rejected story may be of a new occasion
    return newest


def _saying(knowledge: KnowledgeManager, subject: str, predicate: str, object: str) -> list[Claim]:
    """The live claims that say this, newest first."""
    now = knowledge.world.clock.tick
    found = [
        claim
        for claim in knowledge.claims.about(subject)
        if claim.predicate == predicate and same_thing(claim.object, object) and claim.expires > now
    ]
    if knowledge.predicates.get(predicate, UNDECLARED).mutual:
        found += knowledge.claims.alike(object, predicate, subject)
    return sorted(found, key=lambda claim: (claim.tick, not claim.changed_by, claim.id), reverse=True)


def fold_solved_mysteries(knowledge: KnowledgeManager, mind: Mind, belief: Belief, before: float) -> None:
    """Somebody who believes that they know who did a thing stops saying that `someone` did."""
    claim = belief.claim
    if not knowledge.rule(claim).traces:
        return
    mysteries = [each.claim for each in mind.about(realm.SOMEONE) if same_matter(each.claim, claim)]
    if not mysteries:
        return
    named = [each for each in versions_held(mind, claim) if each.claim.subject != realm.SOMEONE]
    solved = any(each.confidence >= ACCEPTED and not each.flags & FOLDED and not each.secret for each in named)
    for mystery in mysteries:
        mind.set_flag(mystery.id, FOLDED, solved)
    mind.topics = None
