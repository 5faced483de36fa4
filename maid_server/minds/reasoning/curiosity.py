"""Which of an NPC's beliefs it has cause to look into, and where."""

from typing import Final

from maid_server import realm
from maid_server.minds.events import LookWantedEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.traces import traces_last
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.versions import versions_held
from maid_server.minds.spreading.alibis import last_seen
from maid_server.minds.store.beliefs import ACCEPTED, TELLABLE, WONDERED, Belief
from maid_server.minds.store.claims import Claim

WORTH_A_LOOK: Final = 0.6
"""The importance from which a doubtful claim is looked into."""


def wonder(knowledge: KnowledgeManager, mind: Mind, belief: Belief, before: float) -> None:
    """Says, once for each belief, that it wants looking into."""
    claim = belief.claim
    events = knowledge.world.events
    if claim.importance < WORTH_A_LOOK or belief.flags & WONDERED or not events.wanted(LookWantedEvent):
        return
    if not _is_doubtful(mind, belief) or not traces_last(knowledge, claim):
        return
    if claim.place and not _has_searched(mind, claim):
        mind.set_flag(claim.id, WONDERED)
        events.emit(LookWantedEvent(mind.id, claim.id, claim.place))
    elif not claim.place and (room_id := _where_to_find_the_thief(knowledge, mind, claim)):
        mind.set_flag(claim.id, WONDERED)
        events.emit(LookWantedEvent(mind.id, claim.id, room_id, claim.subject))


def _where_to_find_the_thief(knowledge: KnowledgeManager, mind: Mind, claim: Claim) -> str | None:
    suspect = knowledge.world.entities.get(claim.subject)
    if suspect is None or suspect.id == mind.id or not knowledge.rule(claim).goods:
        return None
    if seen := last_seen(knowledge.world, mind.id, suspect.id):
        return seen.room_id
    neighbour = suspect.try_peek(realm.NPCComponent)
    if not neighbour:
        return None
    return neighbour.workplace


def _is_doubtful(mind: Mind, belief: Belief) -> bool:
    """Whether it is all hearsay, and either contested or from one origin."""
    if belief.teller == mind.id:
        return False
    if not belief.more:
        return belief.weight >= TELLABLE
    return abs(belief.confidence) < ACCEPTED and all(origin.teller != mind.id for origin in belief.more)


def _has_searched(mind: Mind, claim: Claim) -> bool:
    if not mind.about(realm.SOMEONE):
        return False
    origins = (origin for belief in versions_held(mind, claim) for origin in belief.origins)
    return any(origin.is_evidence and origin.teller == mind.id for origin in origins)
