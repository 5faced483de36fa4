"""What a story means to the one who tells it and the one who hears it, so that a widow does not sound like a gossip."""

from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.minds import Belief, Claim

FIRST_HAND: Final = ("fact_seen", "fact_known", "fact_found")
BELIEVED_HEARSAY: Final = ("fact_sure", "fact_heard")
CLOSE_FRIEND: Final = 60
"""The friendliness from which a death is grieved."""
SORE: Final = ("grief", "betrayed")
LOVES: Final = "loves"
PARTED: Final = "parted_from"


def felt_occasion(world: World, npc: Entity, claim: Claim, to: Entity, usual: str) -> str:
    """The occasion that suits the teller's stake in a story. What it only half believes keeps its usual words."""
    if usual == "fact_own":
        return _own_occasion(npc, claim, to)
    if usual == "fact_yours" and feeling_about(world, npc, claim) in SORE:
        return "fact_yours_sore"
    if usual not in (*FIRST_HAND, *BELIEVED_HEARSAY) or npc.id in claim.characters:
        return usual
    if feeling := feeling_about(world, npc, claim):
        if usual in BELIEVED_HEARSAY:
            return f"fact_{feeling}_told"
        return f"fact_{feeling}"
    may_be_shared = usual == "fact_seen" and to.id not in claim.characters and realm.seen_id(to, npc) == to.id
    if may_be_shared and world.resource(minds.KnowledgeManager).mind(to.id).has_witnessed(claim):
        return "fact_shared"
    return usual


def calls_for_sympathy(npc: Entity, belief: Belief, to: Entity) -> bool:
    """Whether the NPC is about to speak of a wrong to the one who suffered it."""
    claim = belief.claim
    is_victim = claim.valence < 0 and claim.victim == realm.seen_id(to, npc)
    return is_victim and claim.subject != npc.id and belief.stance is minds.Stance.ACCEPTED


def lovers_in(world: World, claim: Claim) -> tuple[str, ...]:
    """Whose heart a story says is taken: both in an affair, but only the one who loves."""
    if claim.predicate == LOVES:
        return (claim.subject,)
    if claim.valence < 0 and world.resource(minds.KnowledgeManager).rule(claim).mutual:
        return claim.subject, claim.object
    return ()


def _own_occasion(npc: Entity, claim: Claim, to: Entity) -> str:
    if claim.predicate == PARTED:
        return "fact_parted"
    if claim.victim == npc.id and claim.valence < 0:
        return "fact_suffered"
    if to.id in claim.characters:
        return "fact_between_us"
    return "fact_own"


def feeling_about(world: World, npc: Entity, claim: Claim) -> str:
    """`grief`, `grave`, `betrayed`, or nothing."""
    if claim.predicate in minds.FALLS:
        return _feeling_about_fall(world, npc, claim)
    if npc.id in claim.characters:
        return ""
    kin = world.resource(minds.Kin)
    family = kin.of(npc.id)
    if any(family.get(part) in minds.SPOUSES or kin.have_parted(npc, part) for part in lovers_in(world, claim)):
        return "betrayed"
    return ""


def _feeling_about_fall(world: World, npc: Entity, claim: Claim) -> str:
    fallen_id = fallen_in(claim)
    fallen = world.entities.get(fallen_id)
    if fallen is None or realm.kind_of(fallen) is not realm.Kind.VILLAGER:
        return ""
    is_close = world.resource(minds.Relationships).friendliness(npc.id, fallen_id) >= CLOSE_FRIEND
    if is_close or fallen_id in minds.kin_of(world, npc.id):
        return "grief"
    return "grave"


def fallen_in(claim: minds.Claim) -> str:
    """Who a claim says was killed or struck down, if it says so of anybody."""
    if claim.predicate not in minds.FALLS:
        return ""
    return claim.object or claim.subject


def false_tale(world: World, npc: Entity, player: Entity) -> Claim | None:
    """The latest story that began with the player, and that the NPC has found to be untrue."""
    knowledge = world.resource(minds.KnowledgeManager)
    verdicts = knowledge.mind(npc.id).verdicts.get(realm.seen_id(player, npc), {})
    for claim_id, verdict in reversed(verdicts.items()):
        if verdict.affirmed and not verdict.right and (claim := knowledge.claims.get(claim_id)):
            return claim
    return None
