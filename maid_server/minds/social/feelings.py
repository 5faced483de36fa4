"""What believing does: it moves relationships, forms memories, and shapes an NPC's opinion of someone."""

from dataclasses import dataclass
from typing import Final

from maid_server.engine import TICKS_PER_DAY, AnyId, World
from maid_server.minds.events import MemoryFormedEvent, MemoryWithdrawnEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.social.relationships import LIMIT, WARM, Relationships
from maid_server.minds.store.beliefs import ACCEPTED, FELT, MENDING_DAYS, TELLABLE, Belief
from maid_server.minds.store.forgetting import memorable

# How far a deed of valence 1 moves friendliness, by who it was done to.
TO_ONESELF: Final = 60.0
TO_A_FRIEND: Final = 40.0
TO_ANYONE: Final = 20.0
TRUST_SHARE: Final = 0.5
"""Trust moves too, by this share, but only for what one has seen: talk alone earns none."""

REFUSES: Final = -0.6
FLEES: Final = 0.5
CRIME: Final = -0.5
"""The valence from which a deed is a matter for the guard."""
PRICE_SWING: Final = 0.25


class Feelings:
    """Acts when an NPC comes to accept a claim, and takes it back when it stops."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._relationships = world.resource(Relationships)

    def watch(self, mind: Mind, belief: Belief, before: float) -> None:
        accepted = belief.confidence >= ACCEPTED
        if accepted == (before >= ACCEPTED):
            return
        claim = belief.claim
        if claim.valence and claim.subject != mind.id and accepted != bool(belief.flags & FELT):
            self._feel(mind, belief, accepted)
        kind = MemoryFormedEvent if accepted else MemoryWithdrawnEvent
        if self._world.events.wanted(kind) and memorable(claim, mind.id):
            self._world.events.emit(kind(mind.id, claim.id))

    def _feel(self, mind: Mind, belief: Belief, accepted: bool) -> None:
        claim, relationships = belief.claim, self._relationships
        doer = self._world.entities.get(claim.subject)
        if doer is None or not KnowledgeManager.has_mind(doer):
            return
        if claim.victim == mind.id:
            amount = TO_ONESELF
        else:
            dear = claim.victim and relationships.friendliness(mind.id, claim.victim) >= WARM
            amount = (TO_A_FRIEND if dear else TO_ANYONE) * claim.importance
        amount *= claim.valence * (claim.worth if claim.valence > 0 else 1)
        trust = amount * TRUST_SHARE if belief.first_hand(mind.id) else 0.0
        (relationships.move if accepted else relationships.undo)(mind.id, doer.id, amount, trust)
        mind.set_flag(claim.id, FELT, accepted)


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
    """Regard is friendliness, moved up to half way by believed deeds. A remembered deed fades over a week."""
    knowledge = world.resource(KnowledgeManager)
    mind, other_id = knowledge.mind(npc_id), str(other_id)
    deeds = fear = heaviest = 0.0
    reason, calls_guard = None, False
    for belief in mind.about(other_id):
        claim = belief.claim
        if not claim.valence or belief.confidence < TELLABLE:
            continue
        weight = belief.confidence * claim.importance * claim.valence
        if claim.expired:
            weight *= max(0.0, 1 - (world.clock.tick - claim.expires) / (MENDING_DAYS * TICKS_PER_DAY)) / 2
        elif claim.valence <= CRIME and belief.confidence >= ACCEPTED and not belief.secret:
            calls_guard = True
        if weight < 0 and knowledge.rule(claim).violent:
            fear = max(fear, -weight * (1.5 if claim.victim == mind.id else 1) / (2 if claim.expired else 1))
        if abs(weight) > heaviest and not belief.secret:
            heaviest, reason = abs(weight), belief
        deeds += weight
    friendliness = world.resource(Relationships).friendliness(mind.id, other_id) / LIMIT
    regard = max(-1.0, min(1.0, friendliness + max(-1.0, min(1.0, deeds)) / 2))
    return Opinion(regard, min(1.0, fear), reason, calls_guard)
