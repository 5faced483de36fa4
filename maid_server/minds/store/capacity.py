"""What a full mind takes in, and what it drops to do so. A player's mind is never full."""

from maid_server.minds.store.belief_store import BeliefStore
from maid_server.minds.store.beliefs import Origin
from maid_server.minds.store.claims import Claim


def has_room(mind: BeliefStore, claim: Claim, origins: list[Origin], capacity: int) -> bool:
    """Whether a new belief on these origins would be kept."""
    weakest = next_to_go(mind, origins, capacity)
    if weakest is None:
        return True
    if claim.importance != weakest.importance:
        return claim.importance > weakest.importance
    return claim.id > weakest.id or claim.id < 0


def next_to_go(mind: BeliefStore, origins: list[Origin], capacity: int) -> Claim | None:
    """What must be dropped before a new belief on these origins is taken in; None once there is room."""
    if mind.belief_count < capacity or mind.is_player:
        return None
    return min(mind.claims(), key=lambda claim: (claim.importance, claim.id))
