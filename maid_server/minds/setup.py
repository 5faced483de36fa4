"""Puts minds into a world."""

from maid_server.authoring import Schema
from maid_server.engine import Saving, World
from maid_server.minds.book import ClaimCountComponent, ClaimPageComponent
from maid_server.minds.concepts import Concepts
from maid_server.minds.content import declare_content
from maid_server.minds.evidence import Curiosity
from maid_server.minds.fabric import SocialFabricSystem
from maid_server.minds.feelings import Feelings
from maid_server.minds.gossip import GossipSystem
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.notoriety import ReputationComponent
from maid_server.minds.observation import KnowledgeObservationSystem
from maid_server.minds.recall import Vocabulary
from maid_server.minds.relationships import Relationships, RelationshipsComponent
from maid_server.minds.saving import MindComponent
from maid_server.minds.topics import GossipComponent
from maid_server.minds.trails import Trails


def install(world: World) -> None:
    world.register_component(ClaimPageComponent, "claims")
    world.register_component(ClaimCountComponent, "claim_count")
    world.register_component(GossipComponent, "gossip")
    world.register_component(ReputationComponent, "reputation")
    world.register_component(MindComponent, "mind", Saving.SLICES)
    world.register_component(RelationshipsComponent, "relationships", Saving.SLICES)
    declare_content(world.resource(Schema))

    world.provide(Trails(world.clock))
    world.provide(Relationships(world))
    knowledge = world.provide(KnowledgeManager(world))
    world.provide(Vocabulary(world))
    concepts = Concepts(world)
    knowledge.watchers.append(Curiosity(world).watch)
    knowledge.stance_watchers += [Feelings(world).watch, concepts.watch]
    knowledge.forgetting.on_forget = concepts.forgotten
    for system in (KnowledgeObservationSystem, GossipSystem, SocialFabricSystem):
        world.add_system(system(world))
