"""The content that minds read: predicates, concepts, relationships, knowledge, and how each NPC talks."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from maid_server.authoring import Concern, Content, Facet, Schema, Section, Shape, Share, Spec
from maid_server.engine import Entity, World
from maid_server.minds.entries import KnowledgeEntry
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.concepts import ConceptSpec
from maid_server.minds.reasoning.predicates import PredicateSpec
from maid_server.minds.social.kin import KinSpec
from maid_server.minds.social.relationships import Relationships
from maid_server.minds.spreading.topics import USUAL, GossipComponent
from maid_server.minds.store.beliefs import AUTHORED
from maid_server.minds.store.claims import Claim
from maid_server.realm import NPCComponent, NpcId, RoomId

Feeling = Annotated[float, Field(ge=-100, le=100)]


class TalkerSpec(Spec):
    gossip_tendency: Share = Field(default=0.5, description="How often it speaks up, and how much it has to tell.")
    embellishment: Share = Field(default=0, description="The share of stories that change in its mouth.")


class RelationshipSpec(Spec):
    holder: NpcId = Field(alias="from", description="Who feels it.")
    to: NpcId = Field(description="Toward whom.")
    friendliness: Feeling = Field(default=0, description="From -100 to 100. At -20 and below, they do not gossip.")
    trust: Feeling = Field(default=0, description="From -100 to 100. From 60, secrets are told.")
    mutual: bool = Field(default=False, description="Whether the other feels the same.")

    def pairs(self) -> tuple[str, str]:
        return self.holder, self.to


class KnowledgeSpec(Spec):
    npc: NpcId = Field(description="Who knows it.")
    subject: str = Field(min_length=1, description="An id, or plain text.")
    predicate: str = Field(min_length=1, description="Any word. An undeclared one is middling news with no expiry.")
    object: str = Field(default="", description="An id, or plain text.")
    other: str = Field(default="", description="A third party: whom it was stolen from, or given to.")
    place: RoomId | None = Field(default=None, description="Where it happened.")
    confidence: float = Field(default=1, ge=-1, le=1, description="Below 0, it is held to be false.")
    ttl_seconds: Annotated[float, Field(gt=0, le=1e12)] | Literal["never"] | None = Field(
        default=None, description="How long it is news, or `never`. Unset: the predicate's; never, for a secret."
    )
    secret: bool = Field(default=False, description="Never volunteered: trust, evidence or a gem brings it out.")
    happened: bool | None = Field(default=None, description="Whether it is true. A false one can be found out.")


def declare_content(schema: Schema) -> None:
    schema.add_section(Section("predicates", Shape.TABLE, ("predicate_id",)), Facet(PredicateSpec))
    schema.add_section(Section("concepts", Shape.TABLE, ("concept_id",)), Facet(ConceptSpec))
    schema.add_section(
        Section("relationships", Shape.SEEDS, ("from", "to")),
        Facet(RelationshipSpec, create=_relate, withdraw=_estrange),
        Facet(KinSpec),
    )
    schema.add_section(
        Section("knowledge", Shape.SEEDS, ("npc", "subject", "predicate", "object")),
        Facet(KnowledgeSpec, create=_teach, withdraw=_unteach),
    )
    schema.extend("npcs", Facet(TalkerSpec, _define_talker))
    schema.add_defaults(Path(__file__).with_name("defaults.yaml"))
    schema.add_check(_check_knowers)


def _define_talker(world: World, npc: Entity, spec: TalkerSpec) -> None:
    talk = GossipComponent(spec.gossip_tendency, spec.embellishment)
    if talk == USUAL:
        npc.remove(GossipComponent)
    else:
        npc.add(talk)


def _relate(world: World, root: Entity, spec: RelationshipSpec) -> None:
    content = world.resource(Content)
    relationships = world.resource(Relationships)
    others = content.placed(spec.to)
    for holder in content.placed(spec.holder):
        for other in others:
            if other is not holder:
                relationships.set(holder.id, other.id, spec.friendliness, spec.trust)
                if spec.mutual:
                    relationships.set(other.id, holder.id, spec.friendliness, spec.trust)


def _estrange(world: World, root: Entity, spec: RelationshipSpec) -> None:
    _relate(world, root, spec.model_copy(update={"friendliness": 0, "trust": 0}))


def _teach(world: World, root: Entity, spec: KnowledgeSpec) -> None:
    knowledge = world.resource(KnowledgeManager)
    lasts = spec.ttl_seconds
    if lasts is None and spec.secret:
        lasts = "never"
    entry = KnowledgeEntry(
        spec.subject,
        spec.predicate,
        spec.object,
        spec.confidence,
        ttl_seconds=math.inf if lasts == "never" else lasts,
        other=spec.other,
        place=spec.place or "",
        secret=spec.secret,
        true=spec.happened,
    )
    for npc in world.resource(Content).placed(spec.npc):
        if knowledge.has_mind(npc):
            if (belief := knowledge.add(npc.id, entry)) is not None:
                knowledge.mind(npc.id).set_flag(belief.claim.id, AUTHORED)
                _tell_those_in_it(world, belief.claim, spec.secret)
            npc.mark_lasting()


def _tell_those_in_it(world: World, claim: Claim, secret: bool) -> None:
    """Give a true story to its subject, and to its object if the predicate has `object_knows`."""
    knowledge = world.resource(KnowledgeManager)
    if not claim.happened:
        return
    involved = [claim.subject]
    if knowledge.rule(claim).object_knows:
        involved.append(claim.object)
    for npc in world.existing(involved):
        if npc.has(NPCComponent) and knowledge.has_mind(npc) and not knowledge.mind(npc.id).holds(claim.id):
            knowledge.witness(npc.id, claim, secret=secret)
            knowledge.mind(npc.id).set_flag(claim.id, AUTHORED)
            npc.mark_lasting()


def _unteach(world: World, root: Entity, spec: KnowledgeSpec) -> None:
    knowledge = world.resource(KnowledgeManager)
    for npc in filter(knowledge.has_mind, world.resource(Content).placed(spec.npc)):
        knowledge.remove(npc.id, spec.subject, spec.predicate, spec.object)
        npc.mark_lasting()


def _check_knowers(world: World) -> Iterator[Concern]:
    content = world.resource(Content)
    for key, spec in content.table("knowledge", KnowledgeSpec).items():
        if not all(map(KnowledgeManager.has_mind, content.placed(spec.npc))):
            yield Concern("knowledge", key, f"'{spec.npc}' is a monster or an animal, so it cannot know anything")
