"""How somebody stands with a faction: the mean of what its members make of them, from -100 to 100.

A member starts from its own regard, and then takes sides. What it believes was done to one of its own counts for more,
and what it believes was done to a rival's counts the other way. A deed that no member has heard of counts for nothing.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Annotated, Final, NamedTuple

from pydantic import Field

from maid_server import minds
from maid_server.authoring import Concern, Content, Ref, Spec
from maid_server.engine import Entity, World, template_id_of
from maid_server.realm import NpcId

FactionId = Annotated[str, Ref(("factions",))]

MOST_ASKED: Final = 30
FOR_ITS_OWN: Final = 0.5
FOR_A_RIVAL: Final = -1.5
"""What a deed's weight is multiplied by, and added to a member's regard."""


class FactionSpec(Spec):
    faction_id: str = Field(description="Its id.")
    name: str = Field(min_length=1, max_length=120, description="As it stands in a sentence: `the Ferrymen's Guild`.")
    members: tuple[NpcId, ...] = Field(default=(), description=f"Its NPCs. The first {MOST_ASKED} speak for it.")
    rivals: tuple[FactionId, ...] = Field(default=(), description="Factions whose friends it thinks the less of.")

    def includes(self, npc_id: str) -> bool:
        return npc_id in self.members or template_id_of(npc_id) in self.members


class Standing(NamedTuple):
    score: float = 0
    reason: minds.Belief | None = None
    """The belief that weighs most with any member. It is never a secret."""


def faction_table(world: World) -> Mapping[str, FactionSpec]:
    return world.resource(Content).table("factions", FactionSpec)


def members_of(world: World, faction: FactionSpec) -> Iterator[Entity]:
    """Those who speak for it: the first so many that have minds."""
    content = world.resource(Content)
    knowledge = world.resource(minds.KnowledgeManager)
    members = (npc for name in faction.members for npc in content.placed(name) if knowledge.has_mind(npc))
    return islice(members, MOST_ASKED)


def standing_with(world: World, faction: FactionSpec, person_id: str) -> Standing:
    others = (member for member in members_of(world, faction) if member.id != person_id)
    views = [_view_of(world, member, person_id, faction) for member in others]
    if not views:
        return Standing()
    strongest = max(views, key=lambda view: (view.reason is not None, abs(view.score)))
    return Standing(sum(view.score for view in views) / len(views), strongest.reason)


def _view_of(world: World, member: Entity, person_id: str, faction: FactionSpec) -> Standing:
    opinion = minds.opinion(world, member.id, person_id)
    regard = opinion.regard
    for belief in world.resource(minds.KnowledgeManager).mind(member.id).about(person_id):
        victim = belief.claim.victim
        if belief.confidence < minds.TELLABLE:
            continue
        if faction.includes(victim):
            regard += FOR_ITS_OWN * minds.deed_weight(belief, world.clock.tick)
        elif any(faction_table(world)[rival].includes(victim) for rival in faction.rivals):
            regard += FOR_A_RIVAL * minds.deed_weight(belief, world.clock.tick)
    return Standing(100 * max(-1.0, min(1.0, regard)), opinion.reason)


def check_factions(world: World) -> Iterator[Concern]:
    for key, faction in faction_table(world).items():
        if next(members_of(world, faction), None) is None:
            yield Concern("factions", key, "has no member with a mind, so everybody's standing with it is always 0")
