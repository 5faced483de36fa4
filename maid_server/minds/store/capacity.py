"""What a full mind takes in, and what it drops to do so. A player's mind is never full.

A belief's *worth* is its claim's importance times how firmly it is held, for or against. The least worth goes first,
and then the oldest. Three rules keep a mind from being flooded:

- Secrets, and what content gave it, are never dropped.
- It always has room for what it sees or finds, even if that takes it past its capacity.
- *Talk*, for which nothing speaks but players' word, fills at most a quarter of it. Past that, new talk displaces
  only other talk, and takes it from whoever has told it most.
"""

from collections import Counter
from typing import Final

from maid_server.minds.store.belief_store import BeliefStore, FirstToGo
from maid_server.minds.store.beliefs import AUTHORED, SECRET, Belief, Origin
from maid_server.minds.store.claims import Claim, is_player_id

KEPT: Final = SECRET | AUTHORED
TALK_SHARE: Final = 0.25
MAX_MEMORIES: Final = 32


def has_room(mind: BeliefStore, claim: Claim, origins: list[Origin], capacity: int) -> bool:
    """Whether a new belief on these origins would be kept."""
    if mind.is_player or mind.belief_count + 1 <= capacity * TALK_SHARE:
        return True
    is_talk = _is_talk(mind, origins)
    if mind.belief_count < capacity and not is_talk:
        return True
    if any(origin.teller == mind.id for origin in origins):
        return True
    if is_talk and (displaced := _talk_to_go(mind, capacity)) is not None:
        counts = _talk_by_origin(mind)
        takes_a_fair_share = counts.get(origins[0].id, 0) + 1 < counts[displaced.origin]
        return takes_a_fair_share or _outweighs(claim, origins, displaced)
    if mind.belief_count < capacity:
        return True
    weakest = _weakest(mind)
    return weakest is not None and _outweighs(claim, origins, weakest)


def next_to_go(mind: BeliefStore, origins: list[Origin], capacity: int) -> Claim | None:
    """What must be dropped before a new belief on these origins is taken in; None once nothing more need go, or can."""
    if mind.is_player or mind.belief_count + 1 <= capacity * TALK_SHARE:
        return None
    if _is_talk(mind, origins) and (displaced := _talk_to_go(mind, capacity)) is not None:
        return displaced.claim
    if mind.belief_count >= capacity and (weakest := _weakest(mind)) is not None:
        return weakest.claim
    return None


def memory_to_go(mind: BeliefStore) -> Claim | None:
    """The memory to drop when there are too many: the oldest.

    If those that rest only on players' word are over their share, it is the oldest of them.
    """
    if mind.memory_count <= MAX_MEMORIES:
        return None
    memories = [memory for memory in mind.remembered() if not memory.flags & KEPT]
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


def _cache(mind: BeliefStore) -> FirstToGo:
    """What a full mind would drop first. It is cached, since such a mind is offered far more than it takes in."""
    if mind.first_to_go is None:
        mind.first_to_go = FirstToGo()
    return mind.first_to_go


def _talk_by_origin(mind: BeliefStore) -> dict[str, int]:
    cache = _cache(mind)
    if cache.talk is None:
        talk = [belief for belief in mind.uncorroborated() if not belief.flags & KEPT]
        counts = Counter(belief.origin for belief in talk)
        most = max(counts.values(), default=0)
        from_the_loudest = [belief for belief in talk if counts[belief.origin] == most]
        cache.talk = counts
        cache.weakest_talk = min(from_the_loudest, key=_keeping_order, default=None)
    return cache.talk


def _talk_to_go(mind: BeliefStore, capacity: int) -> Belief | None:
    """If talk (see `_is_talk`) fills its share of the mind: the weakest, from the origin that supplied most."""
    if sum(_talk_by_origin(mind).values()) < int(capacity * TALK_SHARE):
        return None
    return _cache(mind).weakest_talk


def _weakest(mind: BeliefStore) -> Belief | None:
    cache = _cache(mind)
    if cache.weakest is None:
        order = [(claim.importance * abs(confidence), claim.id) for claim, confidence in mind.confidences(without=KEPT)]
        if order:
            _, claim_id = min(order)
            cache.weakest = mind.belief(claim_id)
    return cache.weakest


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
