"""Making up for a deed, and being shown to have lied about one."""

from typing import Final

from maid_server.engine import World
from maid_server.minds.events import MemoryWithdrawnEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.social.feelings import Feelings
from maid_server.minds.store.beliefs import Verdict
from maid_server.minds.store.claims import Claim

MOST_WHO_FORGIVE: Final = 500


def atone(world: World, claim: Claim) -> None:
    """Mark a deed as paid for. It is still believed, and its infamy stays, but the fear and most of the ill will go."""
    if claim.atoned or claim.valence >= 0:
        return
    knowledge = world.resource(KnowledgeManager)
    feelings = Feelings(world)
    for holder_id in knowledge.claims.holders(claim, MOST_WHO_FORGIVE):
        mind = knowledge.minds.get(holder_id)
        belief = None
        if mind:
            belief = mind.recall(claim.id)
        if mind and belief and not mind.is_player:
            feelings.forgive(mind, belief)
            world.events.emit(MemoryWithdrawnEvent(holder_id, claim.id))
    claim.atoned = True
    knowledge.claims.changed(claim)


def discredit(world: World, listener_id: str, origin_id: str, claim: Claim) -> None:
    """Have a listener count it against an origin that it was wrong once. `claim` is what showed that."""
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(listener_id)
    mind.verdicts_to_change().setdefault(origin_id, {})[claim.id] = Verdict(
        right=False, affirmed=True, tick=world.clock.tick
    )
    knowledge.follow(mind, mind.reread(mind.resting_on([origin_id])))
