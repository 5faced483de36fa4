"""How a story changes in the mouth of an embellisher: a detail lost, a number grown, the wrong person named.

The new version is a claim of its own, which links to the old, and its origin is the embellisher. An NPC settles once
how it will tell each story, and goes on believing the version that it heard.
"""

from typing import Final

from maid_server.minds.entries import GossipPacket
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.predicates import HAS_TRAITS, IS_REALLY
from maid_server.minds.social.relationships import Relationships
from maid_server.minds.spreading.topics import temperament
from maid_server.minds.store.beliefs import EMBELLISHED, REHEARSED, TELLABLE, Origin
from maid_server.minds.store.claims import Claim

MAX_CHANGES: Final = 3
STREAM: Final = "embellishment"


def embellish(knowledge: KnowledgeManager, packet: GossipPacket) -> None:
    """Swap a packet's claim for the teller's own version of it, if it has one."""
    odds = temperament(knowledge.world.entities[packet.sender_npc_id]).embellishment
    if not odds:
        return
    teller = knowledge.minds[packet.sender_npc_id]
    claim = packet.claim
    belief = teller.belief(claim.id)
    if belief is None or belief.confidence < TELLABLE or belief.secret or teller.id in claim.characters:
        return
    hearer = knowledge.minds[packet.receiver_npc_id]
    can_change = not claim.routine and claim.predicate not in (HAS_TRAITS, IS_REALLY) and claim.changes < MAX_CHANGES
    if not can_change or hearer.recalls(claim.id):
        return
    tempted = bool(belief.flags & EMBELLISHED)
    if not belief.flags & REHEARSED:
        tempted = knowledge.world.chance(STREAM).random() < odds
        teller.set_flag(claim.id, REHEARSED)
        teller.set_flag(claim.id, EMBELLISHED, tempted)
        knowledge.minds.changed(teller)
    if tempted and (version := _version(knowledge, claim, teller.id)) is not None:
        weight = belief.confidence * (1 - packet.distortion_factor)
        packet.claim = version
        packet.origins = [Origin(teller.id, weight, teller.id, knowledge.world.clock.tick)]


def _version(knowledge: KnowledgeManager, claim: Claim, teller_id: str) -> Claim | None:
    for known in knowledge.claims.versions(claim):
        if known.changed_by == teller_id:
            return known
    chance = knowledge.world.chance(STREAM)
    subject = claim.subject
    place = claim.place
    count = claim.count
    rivals = knowledge.world.resource(Relationships).rivals(teller_id)
    garbled = (tale for each in rivals for tale in knowledge.claims.about(each) if tale.changed_by and tale.valence < 0)
    blamed = {tale.subject for tale in garbled if not tale.expired}  # or the most disliked would be blamed for all
    scapegoats = [each for each in rivals if each not in claim.characters and each not in blamed]
    doer = knowledge.world.entities.get(claim.subject)
    possible = {
        "detail": place and place != claim.object,
        "number": claim.object_name.lower().startswith(("a ", "an ")),
        "person": claim.valence < 0 and not claim.atoned and scapegoats and doer and knowledge.has_mind(doer),
    }
    match chance.choice([change for change, can in possible.items() if can] or [""]):
        case "detail":
            place = ""
        case "number":
            count += chance.randint(1, count + 1)
        case "person":
            subject = chance.choice(scapegoats)
        case _:
            return None
    version = knowledge.drafts.tale(
        subject, claim.predicate, claim.object, claim.other, place, claim.tick, claim.leeway
    )
    version.object_name = claim.object_name
    version.other_name = claim.other_name
    version.count = count
    version.importance = claim.importance
    version.valence = claim.valence
    version.on_monster = claim.on_monster
    version.expires = claim.expires
    version.dated = claim.dated
    version.links = (claim.id,)
    version.changed_by = teller_id
    version.changes = claim.changes + 1
    if subject == claim.subject:
        version.subject_name = claim.subject_name
        version.happened = claim.happened
        version.true_doer = claim.true_doer
    return version
