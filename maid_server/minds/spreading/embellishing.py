"""How a story changes in the mouth of an embellisher: a detail lost, a number grown, the wrong person named.

The new version is a claim of its own, which links to the old, and its origin is the embellisher. An NPC settles once
how it will tell each story, and goes on believing the version that it heard.
"""

from typing import Final

from maid_server.engine import World
from maid_server.minds.entries import GossipPacket
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.predicates import HAS_TRAITS, IS_REALLY
from maid_server.minds.social.relationships import Relationships
from maid_server.minds.spreading.topics import temperament
from maid_server.minds.store.beliefs import EMBELLISHED, REHEARSED, TELLABLE, Origin
from maid_server.minds.store.claims import Claim

MAX_CHANGES: Final = 3


class Embellishing:
    """Swaps a packet's claim for the teller's own version of it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._knowledge = world.resource(KnowledgeManager)
        self._relationships = world.resource(Relationships)
        self._chance = world.chance("embellishment")

    def retell(self, packet: GossipPacket) -> None:
        teller = self._knowledge.minds[packet.sender_npc_id]
        claim = packet.claim
        belief = teller.belief(claim.id)
        if belief is None or belief.confidence < TELLABLE or belief.secret or teller.id in claim.characters:
            return
        hearer = self._knowledge.minds[packet.receiver_npc_id]
        if (
            claim.routine
            or claim.predicate in (HAS_TRAITS, IS_REALLY)
            or claim.changes >= MAX_CHANGES
            or hearer.recalls(claim.id)
        ):
            return
        tempted = bool(belief.flags & EMBELLISHED)
        if not belief.flags & REHEARSED:
            tempted = self._chance.random() < temperament(self._world.entities[teller.id]).embellishment
            teller.set_flag(claim.id, REHEARSED)
            teller.set_flag(claim.id, EMBELLISHED, tempted)
            self._knowledge.minds.changed(teller)
        if tempted and (version := self._version(claim, teller.id)) is not None:
            weight = belief.confidence * (1 - packet.distortion_factor)
            packet.claim = version
            packet.origins = [Origin(teller.id, weight, teller.id, self._world.clock.tick)]

    def _version(self, claim: Claim, teller_id: str) -> Claim | None:
        for known in self._knowledge.claims.versions(claim):
            if known.changed_by == teller_id:
                return known
        subject = claim.subject
        place = claim.place
        count = claim.count
        scapegoats = [each for each in self._relationships.rivals(teller_id) if each not in claim.characters]
        doer = self._world.entities.get(claim.subject)
        possible = {
            "detail": place and place != claim.object,
            "number": claim.object_name.lower().startswith(("a ", "an ")),
            "person": claim.valence < 0 and scapegoats and doer and self._knowledge.has_mind(doer),
        }
        match self._chance.choice([change for change, can in possible.items() if can] or [""]):
            case "detail":
                place = ""
            case "number":
                count += self._chance.randint(1, count + 1)
            case "person":
                subject = self._chance.choice(scapegoats)
            case _:
                return None
        version = self._knowledge.drafts.tale(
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
