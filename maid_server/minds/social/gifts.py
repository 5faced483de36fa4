"""What a gift is worth: to those who see it, and to the giver's name. Both follow what it cost the giver."""

from typing import Final

from maid_server import realm
from maid_server.engine import World
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.social.notoriety import ReputationComponent
from maid_server.minds.store.claims import Claim

TOKEN: Final = 1
"""So much of a gift's cost counts for nothing."""
HANDSOME: Final = 10
"""The cost from which a gift is as fine a deed as a gift can be."""
HALF_OF_ALL: Final = 50
"""When somebody has given away this much, they have had half of all the fame that giving can bring."""


def weigh_gift(world: World, claim: Claim, gift: realm.GiftEvent) -> None:
    """Set the valence and `fame_share` of the draft that tells of a gift.

    One giver's shares sum to less than 1, however the gifts are split up and whoever gets them.
    """
    cost = _cost(world, gift)
    if cost <= TOKEN:
        claim.valence = 0.0
        return
    claim.valence *= min(1.0, cost / HANDSOME)
    reputation = world.entities[gift.giver_id].get_or_add(ReputationComponent)
    before = _generosity(reputation.given)
    reputation.given += cost - TOKEN
    claim.fame_share = _generosity(reputation.given) - before


def _generosity(given: int) -> float:
    return given / (given + HALF_OF_ALL)


def _cost(world: World, gift: realm.GiftEvent) -> int:
    """In coin. Stolen goods cost nothing, and nor does what another player can hand straight back."""
    giver = world.entities.get(gift.giver_id)
    receiver = world.entities.get(gift.receiver_id)
    if giver is None or receiver is None or not KnowledgeManager.has_mind(receiver):
        return 0
    if realm.is_player(giver) and realm.is_player(receiver):
        return 0
    if gift.item_id is None:
        return gift.coins
    item = world.entities.get(gift.item_id)
    if item is None:
        return 0
    held = item.try_peek(realm.HeldComponent)
    if held is not None and held.stolen_from:
        return 0
    return item.peek(realm.ItemComponent).value
