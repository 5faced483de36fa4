"""What a full mind takes in, and what it drops to do so. A player's mind is never full.

A belief's *worth* is its claim's importance times how firmly it is held, for or against. The least worth goes first,
and then the oldest. Three rules keep a mind from being flooded:

- Secrets, and what content gave it, are never dropped.
- It always has room for what it sees or finds, even if that takes it past its capacity.
- *Talk*, for which nothing speaks but players' word, fills at most a quarter of it. Past that, new talk displaces
  only other talk, and takes it from whoever has told it most.
"""

from collections import Counter
from functools import cached_property
from typing import Final

from maid_server.minds.store.belief_store import BeliefStore
from maid_server.minds.store.beliefs import AUTHORED, SECRET, Belief, Origin
from maid_server.minds.store.claims import Claim, is_player_id

KEPT: Final = SECRET | AUTHORED
TALK_SHARE: Final = 0.25
MAX_MEMORIES: Final = 32


def has_room(mind: BeliefStore, claim: Claim, origins: list[Origin], capacity: int) -> bool:
    """Whether a new belief on these origins would be kept."""
    if mind.is_player or mind.belief_count + 1 <= capacity * TALK_SHARE:
        return True
    displaced_talk = _talk_to_go(mind, origins, capacity)
    if displaced_talk is None and mind.belief_count < capacity:
        return True
    if any(origin.teller == mind.id for origin in origins):
        return True
    if displaced_talk is not None:
        counts = _first_to_go(mind).talk_by_origin
        takes_a_fair_share = counts[origins[0].id] + 1 < counts[displaced_talk.origin]
        return takes_a_fair_share or _outweighs(claim, origins, displaced_talk)
    weakest = _first_to_go(mind).weakest
    return weakest is not None and _outweighs(claim, origins, weakest)


def next_to_go(mind: BeliefStore, origins: list[Origin], capacity: int) -> Claim | None:
    """What must be dropped before a new belief on these origins is taken in; None once nothing more need go, or can."""
    if mind.is_player or mind.belief_count + 1 <= capacity * TALK_SHARE:
        return None
    displaced = _talk_to_go(mind, origins, capacity)
    if displaced is None and mind.belief_count >= capacity:
        displaced = _first_to_go(mind).weakest
    if displaced is None:
        return None
    return displaced.claim


def memory_to_go(mind: BeliefStore) -> Claim | None:
    """The memory to drop when there are too many: the oldest.

    If those that rest only on players' word are over their share, it is the oldest of them.
    """
    remembered = mind.remembered()
    if len(remembered) <= MAX_MEMORIES:
        return None
    memories = [memory for memory in remembered if not memory.flags & KEPT]
    talk = [memory for memory in memories if not memory.corroborated]
    if len(talk) > MAX_MEMORIES * TALK_SHARE:
        return talk[0].claim
    if memories:
        return memories[0].claim
    return None


def _is_talk(mind: BeliefStore, origins: list[Origin]) -> bool:
    """Whether a belief is "talk": it was told to this mind, and none but players affirm it.

    A story that villagers only deny is talk too, or a player could fill minds with lies by having them denied.
    """
    for origin in origins:
        if origin.weight > 0 and not is_player_id(origin.id):
            return False
    return any(origin.teller != mind.id for origin in origins)


def _talk_to_go(mind: BeliefStore, origins: list[Origin], capacity: int) -> Belief | None:
    """What a new belief would displace if it is talk, and talk already fills its share of the mind."""
    if not _is_talk(mind, origins) or len(_first_to_go(mind).talk) < int(capacity * TALK_SHARE):
        return None
    return _first_to_go(mind).weakest_talk


class _FirstToGo:
    """What a mind would drop first. It is kept until the mind changes, since a full one refuses most offers."""

    def __init__(self, mind: BeliefStore) -> None:
        self._mind = mind

    @cached_property
    def weakest(self) -> Belief | None:
        droppable = self._mind.confidences(without=KEPT)
        if not droppable:
            return None
        _, claim_id = min([(claim.importance * abs(confidence), claim.id) for claim, confidence in droppable])
        return self._mind.belief(claim_id)

    @cached_property
    def talk(self) -> list[Belief]:
        return [belief for belief in self._mind.held() if not belief.corroborated and not belief.flags & KEPT]

    @cached_property
    def talk_by_origin(self) -> Counter[str]:
        return Counter(belief.origin for belief in self.talk)

    @cached_property
    def weakest_talk(self) -> Belief | None:
        """Of that from the origin that has supplied most."""
        counts = self.talk_by_origin
        return min(self.talk, key=lambda belief: (-counts[belief.origin], _keeping_order(belief)), default=None)


def _first_to_go(mind: BeliefStore) -> _FirstToGo:
    cached: _FirstToGo = mind.first_to_go or _FirstToGo(mind)
    mind.first_to_go = cached
    return cached


def _keeping_order(belief: Belief) -> tuple[float, int]:
    return belief.claim.importance * abs(belief.confidence), belief.claim.id


def _outweighs(claim: Claim, origins: list[Origin], held: Belief) -> bool:
    """Whether a new belief is worth more than one that is held. It is judged by its strongest origin."""
    worth = claim.importance * max(abs(origin.weight) for origin in origins)
    held_worth, held_id = _keeping_order(held)
    if worth != held_worth:
        return worth > held_worth
    is_a_draft = claim.id < 0
    return is_a_draft or claim.id > held_id
