"""What characters believe, and how they come to: seeing, gossip, evidence, credibility, feelings and notoriety.

Players and NPCs have the same kind of mind. `BeliefStore` keeps its beliefs, `Mind` reasons with them,
`KnowledgeManager` makes every change, and the systems feed that.
"""

from maid_server.minds.entries import GossipPacket, KnowledgeEntry
from maid_server.minds.events import (
    AccountGivenEvent,
    ConceptEvent,
    DescribedEvent,
    DiscoveryEvent,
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
from maid_server.minds.perception.accounts import SHAMEFUL, Account, Stop, account, gaps_between, sightings
from maid_server.minds.perception.common_knowledge import (
    NUMBERS,
    ONWARD,
    Neighbourhoods,
    amenity,
    is_in_view,
    is_npc_with_mind,
    known_traits,
    named,
    way_to,
    who_fits,
)
from maid_server.minds.perception.discovery import DiscoverySystem
from maid_server.minds.perception.evidence import NOTHING, Finding, investigate, search_person, show_evidence
from maid_server.minds.perception.observation import COINS, KnowledgeObservationSystem
from maid_server.minds.perception.traces import keep_fresh, mystery_of
from maid_server.minds.perception.trails import Sighting, Trails
from maid_server.minds.reasoning.attribution import attributed_to
from maid_server.minds.reasoning.concepts import ConceptSpec
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import (
    DEATHS,
    DIED,
    FALLS,
    HAS_TRAITS,
    IS_REALLY,
    KILLED,
    WAS_AT,
    PredicateSpec,
)
from maid_server.minds.reasoning.recall import Memory, beliefs_about, memories, open_news
from maid_server.minds.reasoning.rivalry import LATELY, SAME_MOMENT, same_matter, same_thing, times_meant, two_places
from maid_server.minds.reasoning.versions import claim_told, clues_to, naming, versions_held
from maid_server.minds.reasoning.weights import combine
from maid_server.minds.setup import install
from maid_server.minds.social.drift import SocialFabricSystem
from maid_server.minds.social.feelings import Opinion, atone, deed_weight, discredit, grievance, opinion, refuses
from maid_server.minds.social.kin import SPOUSES, Kin, KinComponent, kin_of
from maid_server.minds.social.notoriety import Notoriety, ReputationComponent, Talk
from maid_server.minds.social.relationships import Relationships, Tie, Tier
from maid_server.minds.spreading.alibis import alibi_in, give_account, last_seen, was_at
from maid_server.minds.spreading.directed import (
    KnowledgeGossipProcessor,
    Told,
    assert_to,
    confides,
    declare,
    overhear,
    professed,
    tell,
)
from maid_server.minds.spreading.gossip import GossipSystem
from maid_server.minds.spreading.topics import GossipComponent, temperament
from maid_server.minds.spreading.trace import culprit_of, stance_of, truth_of
from maid_server.minds.store.beliefs import (
    ACCEPTED,
    AUTHORED,
    EVIDENCE,
    IDEA,
    MENDING_DAYS,
    SECRET,
    TELLABLE,
    Belief,
    Origin,
    Stance,
)
from maid_server.minds.store.capacity import has_room, next_to_go
from maid_server.minds.store.claim_rows import claim_from_fields, claim_to_fields
from maid_server.minds.store.claims import MEMORABLE, Basis, Claim, is_player_id
from maid_server.minds.store.saving import MindComponent
from maid_server.minds.store.upgrades import FORMAT_1_CLAIM_FIELDS
from maid_server.minds.vocabulary.beliefs import WHOSE, NewsSpec, Predicate, mind_of
from maid_server.minds.wording import as_whoever, in_sentence, name_for, pronouns_of, seen_name, word
from maid_server.realm import SOMEONE

__all__ = [
    "COINS",
    "AccountGivenEvent",
    "Belief",
    "ConceptEvent",
    "DescribedEvent",
    "DiscoveryEvent",
    "GossipSpreadEvent",
    "GossipSystem",
    "InvestigatedEvent",
    "KnowledgeEntry",
    "KnowledgeGossipProcessor",
    "KnowledgeLearnedEvent",
    "KnowledgeManager",
    "KnowledgeObservationSystem",
    "LookWantedEvent",
    "MemoryFormedEvent",
    "MemoryWithdrawnEvent",
    "Mind",
    "Notoriety",
    "OldNewsEvent",
    "PlayerLearnedEvent",
    "PlayerToldEvent",
    "Relationships",
    "SocialFabricSystem",
    "account",
    "attributed_to",
    "beliefs_about",
    "clues_to",
    "culprit_of",
    "declare",
    "give_account",
    "investigate",
    "kin_of",
    "last_seen",
    "memories",
    "naming",
    "opinion",
    "search_person",
    "show_evidence",
    "tell",
    "truth_of",
    "who_fits",
    "word",
]
