"""News that touches the hearer, or their family, is not taken as other gossip is."""

from typing import Final, NamedTuple

from maid_server import minds
from maid_server.engine import Entity, World
from maid_server.minds import ACCEPTED, TELLABLE, Claim, Told
from maid_server.story.talk.stakes import LOVES, feeling_about, lovers_in

WEIGHTY: Final = 0.3
"""The valence, good or bad, under which a deed is no great matter even in the family."""


class Concern(NamedTuple):
    occasion: str
    kin: str
    """What the one whom it touches is to the hearer: `wife`."""
    name: str
    """The other party."""


def concern_at(world: World, npc: Entity, claim: Claim, told: Told) -> Concern | None:
    """How an NPC takes it, if what it has just been told has changed its mind about itself or one dear to it."""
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
    if occasion.startswith("told_loved") and told.after >= max(told.before, ACCEPTED):
        return Concern(occasion, tie, name)
    is_against_kin = claim.valence < 0 and occasion != "told_kin_wronged"
    is_bad_news_of_kin = dear_id in kin and (is_against_kin or occasion in ("told_betrayed", "told_grief"))
    if is_bad_news_of_kin and told.after < TELLABLE and told.before >= ACCEPTED:
        return Concern("told_kin_cleared", tie, name)
    if is_bad_news_of_kin and told.before < TELLABLE and told.after > told.before:
        return Concern("told_kin_doubt", tie, name)
    return None


def _bearing(world: World, npc: Entity, claim: Claim, kin: dict[str, str]) -> tuple[str, str]:
    """The occasion for coming to believe a claim, and whom of its own the claim touches. Empty if it touches none."""
    if lovers_in(world, claim):
        return _bearing_on_heart(world, npc, claim, kin)
    if feeling := feeling_about(world, npc, claim):
        return f"told_{feeling}", claim.object or claim.subject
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


def _bearing_on_heart(world: World, npc: Entity, claim: Claim, kin: dict[str, str]) -> tuple[str, str]:
    """A secret love is not owned to, but it shows."""
    own_loves = (each for each in minds.beliefs_about(world, npc.id, npc.id) if each.claim.predicate == LOVES)
    sweethearts = [each.claim.object for each in own_loves if each.claim.subject == npc.id and each.confidence > 0]
    if claim.predicate == LOVES and claim.object == npc.id:
        if claim.subject in sweethearts or kin.get(claim.subject) in minds.SPOUSES:
            return "told_loved_back", npc.id
        return "told_loved", npc.id
    if npc.id in claim.characters:
        return "", ""
    for lover_id in lovers_in(world, claim):
        if kin.get(lover_id) in minds.SPOUSES:
            return "told_betrayed", lover_id
        if world.resource(minds.Kin).have_parted(npc, lover_id):
            return "told_replaced", lover_id
        if lover_id in sweethearts:
            return "told_jilted", lover_id
    if claim.object in sweethearts or kin.get(claim.object) in minds.SPOUSES:
        return "told_rival", claim.object
    for relative_id in filter(kin.get, claim.characters):
        if claim.valence < 0:
            return "told_kin_shamed", relative_id
        return "told_kin_courting", relative_id
    return "", ""
