"""Directed gossip: telling someone on purpose. Distortion comes from the hearer's trust."""

from dataclasses import dataclass
from typing import Final

from maid_server.engine import AnyId, Entity, World
from maid_server.minds.entries import GossipPacket
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.attribution import taken_for
from maid_server.minds.reasoning.mind import DENIAL
from maid_server.minds.social.relationships import LIMIT, Relationships
from maid_server.minds.spreading.embellishing import embellish
from maid_server.minds.spreading.topics import Topics, temperament
from maid_server.minds.store.beliefs import Belief, Origin
from maid_server.minds.store.claims import Claim

CONFIDING_TRUST: Final = 60


@dataclass(slots=True)
class Told:
    """How a telling went: whether it was news, and the hearer's confidence before and after."""

    news: bool
    before: float
    after: float
    retort: bool = False
    """The hearer, who was there or is named in it, denied it in return."""


class KnowledgeGossipProcessor:
    """Tells one claim, or the teller's best news, to one hearer."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._knowledge = world.resource(KnowledgeManager)
        self._relationships = world.resource(Relationships)
        self._topics = world.resource(Topics)
        self._chance = world.chance("directed gossip")

    def distortion(self, teller_id: str, hearer_id: str) -> float:
        trust = (self._relationships.trust(hearer_id, teller_id) + LIMIT) / (2 * LIMIT)
        return 0.5 - 0.4 * trust

    def packet(self, teller_id: AnyId, hearer_id: AnyId, claim: Claim) -> GossipPacket:
        teller_id = str(teller_id)
        hearer_id = str(hearer_id)
        return GossipPacket(teller_id, hearer_id, claim, self.distortion(teller_id, hearer_id), directed=True)

    def deliver(self, packet: GossipPacket) -> Told:
        knowledge = self._knowledge
        claim = packet.claim
        teller_id = packet.sender_npc_id
        hearer_id = packet.receiver_npc_id
        before = knowledge.confidence(hearer_id, claim)
        news = knowledge.propagate(packet)
        retort = news and knowledge.minds[hearer_id].would_retort(claim, teller_id)
        if retort:
            knowledge.propagate(self.packet(hearer_id, teller_id, claim))
        return Told(news, before, knowledge.confidence(hearer_id, claim), retort)

    def share(self, teller_id: AnyId, hearer_id: AnyId) -> Told | None:
        """Tell the first thing on the teller's list that the hearer has not heard, if there is one."""
        teller = self._knowledge.mind(teller_id)
        hearer = self._knowledge.mind(hearer_id)
        tendency = temperament(self._world.entities[teller.id]).gossip_tendency
        if not tendency:
            return None
        offers = self._topics.listed(teller, tendency, self._chance)
        claim = self._topics.first_news(teller, hearer, offers, 1 - self.distortion(teller.id, hearer.id))
        if claim is None:
            return None
        packet = self.packet(teller_id, hearer_id, claim)
        embellish(self._knowledge, packet)
        return self.deliver(packet)


def tell(world: World, teller_id: AnyId, hearer_id: AnyId, claim: Claim) -> Told:
    """Tell what the teller holds of a claim, secret or not, wherever the two are."""
    gossip = world.resource(KnowledgeGossipProcessor)
    return gossip.deliver(gossip.packet(teller_id, hearer_id, claim))


def assert_to(
    world: World, speaker: Entity, hearer: Entity, claim: Claim, side: float = 1.0, statement: int = 0
) -> Told:
    """Affirm a claim as its origin, or with a `side` below 0 deny it. The speaker's own mind is left as it is."""
    gossip = world.resource(KnowledgeGossipProcessor)
    packet = gossip.packet(speaker.id, hearer.id, claim)
    weight = side * (1 - packet.distortion_factor)
    packet.origins = [Origin(speaker.id, weight, speaker.id, world.clock.tick, statement)]
    return gossip.deliver(packet)


def declare(world: World, speaker_id: AnyId, hearer_id: AnyId, claim: Claim, true: bool = True) -> Told:
    """Assert or deny a claim on one's own word alone. Saying the opposite later is a recanting."""
    speaker = world.entities[str(speaker_id)]
    side = 1.0 if true else -1.0
    belief = world.resource(KnowledgeManager).witness(speaker.id, claim, side)
    if belief is None:
        return tell(world, speaker.id, hearer_id, claim)
    statement = next(origin.statement for origin in belief.origins if origin.id == speaker.id)
    return assert_to(world, speaker, world.entities[str(hearer_id)], claim, side, statement)


def overhear(world: World, teller_id: AnyId, listener_id: AnyId, claim: Claim) -> bool:
    """Let a bystander catch what the teller says of a claim. Returns whether it was news to them."""
    packet = world.resource(KnowledgeGossipProcessor).packet(teller_id, listener_id, claim)
    knowledge = world.resource(KnowledgeManager)
    if claim.changed_by == packet.sender_npc_id and (heard := knowledge.claims.get(claim.links[0])) is not None:
        weight = max(0.0, knowledge.confidence(teller_id, heard)) * (1 - packet.distortion_factor)
        packet.origins = [Origin(claim.changed_by, weight, claim.changed_by, world.clock.tick)]
    return knowledge.convey(packet) is not None


def professed(world: World, npc_id: AnyId, belief: Belief) -> float:
    """The confidence that an NPC would voice, where 0 is saying nothing. The accused never tells against itself."""
    mind = world.resource(KnowledgeManager).mind(npc_id)
    if not mind.telling(belief, 1.0, world.clock.tick):
        return 0.0
    if belief.claim.accused == mind.id and not mind.is_player:
        return DENIAL
    return belief.confidence


def confides(world: World, npc_id: AnyId, asker_id: AnyId) -> bool:
    """Whether an NPC trusts someone with its secrets."""
    return world.resource(Relationships).trust(npc_id, taken_for(world, str(npc_id), str(asker_id))) >= CONFIDING_TRUST
