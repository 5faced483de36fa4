"""What characters believe, and how they come to: seeing, gossip, evidence, credibility, feelings and notoriety.

Players and NPCs have the same kind of mind. `Mind` reasons, `KnowledgeManager` is the one store,
and the systems feed it.
"""

from maid_server.minds.beliefs import ACCEPTED, TELLABLE, Belief, Origin, Stance
from maid_server.minds.book import LATELY, SAME_MOMENT
from maid_server.minds.claims import SAVED_FIELDS, Claim
from maid_server.minds.concepts import ConceptSpec
from maid_server.minds.directed import (
    KnowledgeGossipProcessor,
    Told,
    confides,
    declare,
    overhear,
    professed,
    tell,
)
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
from maid_server.minds.evidence import Finding, investigate, show_evidence, worth_looking
from maid_server.minds.fabric import SocialFabricSystem
from maid_server.minds.feelings import Opinion, opinion
from maid_server.minds.gossip import GossipSystem
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.mind import Mind
from maid_server.minds.notoriety import Notoriety, Renown, Talk
from maid_server.minds.observation import COINS, KnowledgeObservationSystem
from maid_server.minds.predicates import PredicateSpec
from maid_server.minds.recall import Memory, beliefs_about, concerns, memories
from maid_server.minds.relationships import Relationships, RelationshipsComponent, Tie, Tier
from maid_server.minds.saving import MindComponent
from maid_server.minds.setup import install
from maid_server.minds.topics import GossipComponent, temperament
from maid_server.minds.trails import Trails
from maid_server.minds.weights import combine
from maid_server.minds.wording import in_sentence, name_for, word

__all__ = [
    "ACCEPTED",
    "COINS",
    "LATELY",
    "SAME_MOMENT",
    "SAVED_FIELDS",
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
    "beliefs_about",
    "combine",
    "concerns",
    "confides",
    "declare",
    "in_sentence",
    "install",
    "investigate",
    "memories",
    "name_for",
    "opinion",
    "overhear",
    "professed",
    "show_evidence",
    "tell",
    "temperament",
    "word",
    "worth_looking",
]
