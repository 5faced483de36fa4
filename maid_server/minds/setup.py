"""Puts minds into a world."""

from functools import partial

from maid_server.authoring import Schema
from maid_server.engine import Saving, World
from maid_server.minds.content import declare_content
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.common_knowledge import Neighbourhoods
from maid_server.minds.perception.discovery import DiscoverySystem
from maid_server.minds.perception.evidence import BelongingComponent
from maid_server.minds.perception.living import SeenAlive
from maid_server.minds.perception.observation import KnowledgeObservationSystem
from maid_server.minds.perception.trails import KeptSpansComponent, TrailComponent, Trails
from maid_server.minds.perception.truth import LossesComponent
from maid_server.minds.reasoning.attribution import Conclusions
from maid_server.minds.reasoning.concepts import Concepts
from maid_server.minds.reasoning.curiosity import wonder
from maid_server.minds.reasoning.recall import Vocabulary
from maid_server.minds.reasoning.versions import fold_solved_mysteries
from maid_server.minds.social.drift import SocialFabricSystem
from maid_server.minds.social.feelings import feel
from maid_server.minds.social.kin import Kin, KinComponent
from maid_server.minds.social.notoriety import ReputationComponent
from maid_server.minds.social.relationships import Relationships, RelationshipsComponent
from maid_server.minds.spreading.gossip import GossipSystem
from maid_server.minds.spreading.topics import GossipComponent, Topics
from maid_server.minds.store.book import PAGE_PREFIX, ClaimCountComponent, ClaimPageComponent
from maid_server.minds.store.content_changes import ContentFollower
from maid_server.minds.store.saving import MindComponent
from maid_server.minds.store.upgrades import name_claim_fields, pack_mind
from maid_server.minds.upkeep import MindUpkeepSystem
from maid_server.minds.vocabulary.beliefs import watch_for_rules
from maid_server.minds.vocabulary.checks import check_stories


def install(world: World) -> None:
    world.register_component(ClaimPageComponent, "claims", upgrades=[name_claim_fields])
    world.loaded_first += (PAGE_PREFIX,)
    world.register_component(ClaimCountComponent, "claim_count")
    world.register_component(GossipComponent, "gossip")
    world.register_component(ReputationComponent, "reputation")
    world.register_component(MindComponent, "mind", Saving.BULK, upgrades=[pack_mind])
    world.register_component(RelationshipsComponent, "relationships", Saving.BULK)
    world.register_component(TrailComponent, "trail", Saving.SLICES)
    world.register_component(KeptSpansComponent, "kept_spans")
    world.register_component(LossesComponent, "losses")
    world.register_component(BelongingComponent, "belonging")
    world.register_component(KinComponent, "kin")
    declare_content(world.resource(Schema))
    world.resource(Schema).add_check(check_stories)

    world.add_system(Trails(world))
    world.provide(Kin(world))
    world.add_system(Neighbourhoods(world))
    world.provide(Relationships(world))
    knowledge = world.provide(KnowledgeManager(world))
    world.provide(ContentFollower(world))
    world.provide(Vocabulary(world))
    world.provide(Topics(knowledge))
    concepts = Concepts(world)
    knowledge.forgetting.on_forget = concepts.forgotten
    knowledge.watchers += [partial(wonder, knowledge), Conclusions(world).watch]
    knowledge.stance_watchers += [
        partial(feel, world),
        concepts.watch,
        partial(fold_solved_mysteries, knowledge),
        partial(watch_for_rules, world),
        world.add_system(SeenAlive(world)).watch,
    ]
    for system in (KnowledgeObservationSystem, DiscoverySystem, MindUpkeepSystem, GossipSystem, SocialFabricSystem):
        world.add_system(system(world))
