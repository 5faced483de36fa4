"""News that touches the hearer, or their family, is not taken as other gossip is."""

from typing import Final, NamedTuple

from maid_server import minds
from maid_server.engine import Entity, World
from maid_server.minds import ACCEPTED, TELLABLE, Claim, Told

WEIGHTY: Final = 0.3
"""The valence, good or bad, under which a deed is no great matter even in the family."""


class Concern(NamedTuple):
    occasion: str
    kin: str
    """What the one whom it touches is to the hearer: `wife`."""
    name: str
    """The other party."""


def concern_at(world: World, npc: Entity, claim: Claim, told: Told) -> Concern | None:
    """How an NPC takes it, if what it has just been told has changed its mind about itself or its family."""
    kin = minds.kin_of(world, npc.id)
    occasion, dear_id = _bearing(world, npc, claim, kin)
    if not occasion:
        return None
    other_id = claim.subject
    if dear_id == claim.subject:
        other_id = claim.object
    tie = kin.get(dear_id, "")
    name = minds.name_for(world, other_id)
    if told.before < ACCEPTED <= told.after:
        return Concern(occasion, tie, name)
    is_bad_news_of_kin = claim.valence < 0 and dear_id in kin
    if is_bad_news_of_kin and told.after < TELLABLE and told.before >= ACCEPTED:
        return Concern("told_kin_cleared", tie, name)
    if is_bad_news_of_kin and told.before < TELLABLE <= told.after:
        return Concern("told_kin_doubt", tie, name)
    return None


def _bearing(world: World, npc: Entity, claim: Claim, kin: dict[str, str]) -> tuple[str, str]:
    """The occasion for coming to believe a claim, and whom of its own the claim touches. Empty if it touches none."""
    parties = (claim.subject, claim.object)
    is_a_liaison = claim.valence < 0 and world.resource(minds.KnowledgeManager).rule(claim).mutual
    if is_a_liaison and npc.id not in parties:
        for party in parties:
            if kin.get(party) in minds.SPOUSES:
                return "told_betrayed", party
    if claim.subject == npc.id or abs(claim.valence) < WEIGHTY:
        return "", ""
    if claim.subject in kin and claim.valence < 0:
        return "told_kin_shamed", claim.subject
    if claim.subject in kin:
        return "told_kin_praised", claim.subject
    if claim.valence > 0 or claim.subject == minds.SOMEONE:
        return "", ""
    if claim.victim == npc.id:
        return "told_wronged", npc.id
    if claim.victim in kin:
        return "told_kin_wronged", claim.victim
    return "", ""
