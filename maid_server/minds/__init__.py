"""What characters believe, and how they come to: seeing, gossip, evidence, credibility, feelings and notoriety.

Players and NPCs have the same kind of mind. `BeliefStore` keeps its beliefs, `Mind` reasons with them,
`KnowledgeManager` makes every change, and the systems feed that.
"""

from maid_server.minds.entries import GossipPacket, KnowledgeEntry
from maid_server.minds.events import (
    ConceptEvent,
    GossipSpreadEvent,
    InvestigatedEvent,
    KnowledgeLearnedEvent,
    LookWantedEvent,
    MemoryFormedEvent,
    MemoryWithdrawnEvent,
    OldNewsEvent,
    PlayerLearnedEvent,
    PlayerToldEvent,
)
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.common_knowledge import amenity, named, way_to
from maid_server.minds.perception.evidence import Finding, investigate, show_evidence, worth_looking
from maid_server.minds.perception.observation import COINS, KnowledgeObservationSystem
from maid_server.minds.perception.trails import Trails
from maid_server.minds.reasoning.concepts import ConceptSpec
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import PredicateSpec
from maid_server.minds.reasoning.recall import Memory, beliefs_about, concerns, memories
from maid_server.minds.reasoning.weights import combine
from maid_server.minds.setup import install
from maid_server.minds.social.drift import SocialFabricSystem
from maid_server.minds.social.feelings import Opinion, opinion
from maid_server.minds.social.notoriety import Notoriety, Renown, Talk
from maid_server.minds.social.relationships import Relationships, RelationshipsComponent, Tie, Tier
from maid_server.minds.spreading.directed import (
    KnowledgeGossipProcessor,
    Told,
    confides,
    declare,
    overhear,
    professed,
    tell,
)
from maid_server.minds.spreading.gossip import GossipSystem
from maid_server.minds.spreading.topics import GossipComponent, temperament
from maid_server.minds.spreading.trace import stance_of, truth_of
from maid_server.minds.store.beliefs import ACCEPTED, TELLABLE, Belief, Origin, Stance
from maid_server.minds.store.book import LATELY, SAME_MOMENT
from maid_server.minds.store.claim_rows import claim_from_fields, claim_to_fields
from maid_server.minds.store.claims import Claim
from maid_server.minds.store.saving import MindComponent
from maid_server.minds.wording import in_sentence, name_for, word

__all__ = [
    "ACCEPTED",
    "COINS",
    "LATELY",
    "SAME_MOMENT",
    "TELLABLE",
    "Belief",
    "Claim",
    "ConceptEvent",
    "ConceptSpec",
    "Finding",
    "GossipComponent",
    "GossipPacket",
    "GossipSpreadEvent",
    "GossipSystem",
    "InvestigatedEvent",
    "KnowledgeEntry",
    "KnowledgeGossipProcessor",
    "KnowledgeLearnedEvent",
    "KnowledgeManager",
    "KnowledgeObservationSystem",
    "LookWantedEvent",
    "Memory",
    "MemoryFormedEvent",
    "MemoryWithdrawnEvent",
    "Mind",
    "MindComponent",
    "Notoriety",
    "OldNewsEvent",
    "Opinion",
    "Origin",
    "PlayerLearnedEvent",
    "PlayerToldEvent",
    "PredicateSpec",
    "Relationships",
    "RelationshipsComponent",
    "Renown",
    "SocialFabricSystem",
    "Stance",
    "Talk",
    "Tie",
    "Tier",
    "Told",
    "Trails",
    "amenity",
    "beliefs_about",
    "claim_from_fields",
    "claim_to_fields",
    "combine",
    "concerns",
    "confides",
    "declare",
    "in_sentence",
    "install",
    "investigate",
    "memories",
    "name_for",
    "named",
    "opinion",
    "overhear",
    "professed",
    "show_evidence",
    "stance_of",
    "tell",
    "temperament",
    "truth_of",
    "way_to",
    "word",
    "worth_looking",
]
