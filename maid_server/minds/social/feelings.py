"""What believing does: it moves relationships, forms memories, and shapes an NPC's opinion of someone."""

from dataclasses import dataclass
from typing import Final

from maid_server.engine import TICKS_PER_DAY, AnyId, World
from maid_server.minds.events import MemoryFormedEvent, MemoryWithdrawnEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.attribution import taken_for
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.recall import beliefs_about
from maid_server.minds.social.kin import kin_of
from maid_server.minds.social.relationships import LIMIT, WARM, Relationships
from maid_server.minds.store.beliefs import ACCEPTED, FELT, MENDING_DAYS, TELLABLE, Belief, Stance
from maid_server.minds.store.claims import Claim
from maid_server.minds.store.forgetting import memorable

# How far a deed of valence 1 moves friendliness, by who it was done to.
TO_ONESELF: Final = 60.0
TO_KIN: Final = 55.0
TO_A_FRIEND: Final = 40.0
TO_ANYONE: Final = 20.0
TRUST_SHARE: Final = 0.5
"""Trust moves too, by this share, but only for what one has seen: talk alone earns none."""

DEEDS_SHARE: Final = 0.5
"""The most that believed deeds move regard."""
REFUSES: Final = -0.6
FLEES: Final = 0.5
CRIME: Final = -0.5
"""The valence from which a deed is a matter for the guard."""
PRICE_SWING: Final = 0.25
FEAR_AS_VICTIM: Final = 1.5
COWED: Final = 0.6
BLOODLESS_SHARE: Final = 0.3
"""How much a wrong that is not violent adds to dread."""
OLD_NEWS_SHARE: Final = 0.5
"""How much a deed weighs once it is only remembered, before it begins to fade."""
ATONED_SHARE: Final = 0.2
"""How much of the ill will for a deed is left once it has been paid for."""
MOST_WHO_FORGIVE: Final = 500


def feel(world: World, mind: Mind, belief: Belief, before: float) -> None:
    """Acts when an NPC comes to accept a claim, and takes it back when it stops."""
    accepted = belief.confidence >= ACCEPTED
    if accepted == (before >= ACCEPTED):
        return
    claim = belief.claim
    if claim.valence and claim.subject != mind.id and accepted != bool(belief.flags & FELT):
        _move_relationship(world, mind, belief, accepted)
    kind: type[MemoryFormedEvent | MemoryWithdrawnEvent] = MemoryWithdrawnEvent
    if accepted:
        kind = MemoryFormedEvent
    if world.events.wanted(kind) and memorable(claim, mind.id):
        world.events.emit(kind(mind.id, claim.id))


def _move_relationship(world: World, mind: Mind, belief: Belief, accepted: bool) -> None:
    claim = belief.claim
    doer = world.entities.get(claim.subject)
    if doer is None or not KnowledgeManager.has_mind(doer):
        return
    friendliness = _how_much_it_matters(world, mind, claim) * claim.valence
    if claim.valence > 0:
        friendliness *= claim.worth  # a kindness means less when repeated; a wrong does not
    if claim.atoned:
        friendliness *= ATONED_SHARE
    trust = 0.0
    if belief.first_hand(mind.id):
        trust = friendliness * TRUST_SHARE
    if accepted:
        world.resource(Relationships).move(mind.id, doer.id, friendliness, trust)
    else:
        world.resource(Relationships).undo(mind.id, doer.id, friendliness, trust)
    mind.set_flag(claim.id, FELT, accepted)


def _how_much_it_matters(world: World, mind: Mind, claim: Claim) -> float:
    if claim.victim == mind.id:
        return TO_ONESELF
    if claim.victim and claim.victim in kin_of(world, mind.id):
        return TO_KIN * claim.importance
    if claim.victim and world.resource(Relationships).friendliness(mind.id, claim.victim) >= WARM:
        return TO_A_FRIEND * claim.importance
    return TO_ANYONE * claim.importance


def atone(world: World, claim: Claim) -> None:
    """Mark a deed as paid for. It is still believed, and its infamy stays, but the fear and most of the ill will go."""
    if claim.atoned or claim.valence >= 0:
        return
    knowledge = world.resource(KnowledgeManager)
    for holder_id in knowledge.claims.holders(claim, MOST_WHO_FORGIVE):
        mind = knowledge.mind(holder_id)
        belief = mind.recall(claim.id)
        if belief is None or mind.is_player:
            continue
        if belief.flags & FELT:
            friendliness = _how_much_it_matters(world, mind, claim) * claim.valence * (1 - ATONED_SHARE)
            world.resource(Relationships).undo(mind.id, claim.subject, friendliness, friendliness * TRUST_SHARE)
        world.events.emit(MemoryWithdrawnEvent(holder_id, claim.id))
    claim.atoned = True
    knowledge.claims.changed(claim)


def discredit(world: World, listener_id: str, origin_id: str, claim: Claim) -> None:
    """Have a listener count it against an origin that it was wrong once. `claim` is what showed that."""
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(listener_id)
    knowledge.follow(mind, mind.doubt(origin_id, claim, world.clock.tick))


@dataclass(frozen=True, slots=True)
class Opinion:
    """What one NPC makes of someone, by its own beliefs and feelings alone."""

    regard: float
    """From -1, loathing, to 1, admiration."""
    fear: float
    """From 0 to 1."""
    reason: Belief | None
    """The belief that weighs most. It is never a secret."""
    calls_guard: bool
    """Whether it believes them guilty of a crime that has not been paid for."""
    raises_alarm: bool = False
    """Whether the sight of them is enough for a cry: that crime was violent, or it saw it done, and is untried."""
    cowed: bool = False
    """Whether their wrongs, paid for or not, add up to dread. The brave take twice as much, and a guard has none."""

    @property
    def price_factor(self) -> float:
        return 1 - PRICE_SWING * self.regard

    @property
    def refuses(self) -> bool:
        """Whether it will neither talk nor trade."""
        return self.regard <= REFUSES

    @property
    def flees(self) -> bool:
        return self.fear >= FLEES


def opinion(world: World, npc_id: AnyId, other_id: AnyId) -> Opinion:
    """Regard is friendliness, moved up to half way by believed deeds. A remembered deed fades over a week.

    Somebody who stands before the NPC in disguise is judged as whoever it takes them for.
    """
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(npc_id)
    other_id = taken_for(world, mind.id, str(other_id))
    deeds = [belief for belief in mind.about(other_id) if belief.claim.valence and belief.confidence >= TELLABLE]
    total = 0.0
    fear = 0.0
    dread = 0.0
    heaviest = 0.0
    reason = None
    for belief in deeds:
        weight = deed_weight(belief, world.clock.tick)
        total += weight
        if weight < 0:
            fright = _fear(mind, belief.claim, weight)
            is_violent = knowledge.rule(belief.claim).violent
            fear = max(fear, fright if is_violent else 0)
            dread += fright * (1 if is_violent else BLOODLESS_SHARE) / (ATONED_SHARE if belief.claim.atoned else 1)
        if abs(weight) > heaviest and not belief.secret:
            heaviest = abs(weight)
            reason = belief
    friendliness = world.resource(Relationships).friendliness(mind.id, other_id) / LIMIT
    regard = _within_one(friendliness + _within_one(total) * DEEDS_SHARE)
    crimes = list(filter(_is_for_the_guard, deeds))
    untried = (crime for crime in crimes if not _was_cleared_since(mind, crime.claim))
    raises_alarm = any(knowledge.rule(crime.claim).violent or crime.first_hand(mind.id) for crime in untried)
    tags = world.entities[mind.id].tags if dread >= COWED else ()
    cowed = "guard" not in tags and dread >= COWED * (2 if "brave" in tags else 1)
    return Opinion(regard, min(1.0, fear), reason, calls_guard=bool(crimes), raises_alarm=raises_alarm, cowed=cowed)


def grievance(world: World, npc_id: str, other_id: str) -> Belief | None:
    """The weightiest unpaid wrong that the NPC lays at the other's door, and would speak of. Its own come first."""
    for belief in sorted(beliefs_about(world, npc_id, other_id), key=lambda each: each.claim.victim != npc_id):
        claim = belief.claim
        is_a_party = claim.subject == other_id or world.resource(KnowledgeManager).rule(claim).mutual
        is_open = not (belief.secret or claim.atoned or claim.expired)
        if claim.valence < 0 and is_a_party and is_open and belief.stance is Stance.ACCEPTED:
            return belief
    return None


def refuses(world: World, npc_id: str, other_id: str) -> bool:
    """As `Opinion.refuses`. Deeds alone cannot sink regard so far, so most minds need not be searched."""
    friendliness = world.resource(Relationships).friendliness(npc_id, taken_for(world, npc_id, other_id)) / LIMIT
    return friendliness - DEEDS_SHARE <= REFUSES and opinion(world, npc_id, other_id).refuses


def deed_weight(belief: Belief, now: int) -> float:
    """How much a believed deed counts for its doer, or against them."""
    claim = belief.claim
    weight = belief.confidence * claim.importance * claim.valence
    if claim.atoned:
        weight *= ATONED_SHARE
    if claim.expired:
        faded = (now - claim.expires) / (MENDING_DAYS * TICKS_PER_DAY)
        weight *= max(0.0, 1 - faded) * OLD_NEWS_SHARE
    return weight


def _fear(mind: Mind, claim: Claim, weight: float) -> float:
    fear = -weight
    if claim.victim == mind.id:
        fear *= FEAR_AS_VICTIM
    if claim.expired:
        fear *= OLD_NEWS_SHARE
    return fear


def _is_for_the_guard(belief: Belief) -> bool:
    is_a_live_crime = belief.claim.valence <= CRIME and not belief.claim.expired and not belief.claim.atoned
    return is_a_live_crime and belief.confidence >= ACCEPTED and not belief.secret


def _was_cleared_since(mind: Mind, deed: Claim) -> bool:
    verdicts = (each for each in mind.about(deed.subject) if each.claim.predicate == "acquitted")
    return any(each.confidence >= TELLABLE and each.claim.tick > deed.tick for each in verdicts)


def _within_one(value: float) -> float:
    return max(-1.0, min(1.0, value))
