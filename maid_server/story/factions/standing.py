"""How somebody stands with a faction: the mean of what its members make of them, from -100 to 100.

A member starts from its own regard, and then takes sides. What it believes was done to one of its own counts for more,
and what it believes was done to a rival's counts the other way. A deed that no member has heard of counts for nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Final

from pydantic import Field

from maid_server import minds
from maid_server.authoring import Concern, Content, Ref, Spec
from maid_server.engine import Entity, World, template_id_of
from maid_server.minds import deed_weight
from maid_server.realm import NpcId

FactionId = Annotated[str, Ref(("factions",))]

MOST_ASKED: Final = 30
"""Of a larger faction, the first so many speak for it."""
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


@dataclass(frozen=True, slots=True)
class Standing:
    score: float
    reason: minds.Belief | None
    """The belief that weighs most with any member. It is never a secret."""


def members_of(world: World, faction: FactionSpec) -> Iterator[Entity]:
    """Those that have minds."""
    content = world.resource(Content)
    knowledge = world.resource(minds.KnowledgeManager)
    return (npc for name in faction.members for npc in content.placed(name) if knowledge.has_mind(npc))


def standing_with(world: World, faction: FactionSpec, person_id: str) -> Standing:
    factions = world.resource(Content).table("factions", FactionSpec)
    rivals = [factions[rival] for rival in faction.rivals]
    others = (member for member in members_of(world, faction) if member.id != person_id)
    views = [_view_of(world, member, person_id, faction, rivals) for member in islice(others, MOST_ASKED)]
    if not views:
        return Standing(0, None)
    strongest = max(views, key=lambda view: (view.reason is not None, abs(view.score)))
    return Standing(sum(view.score for view in views) / len(views), strongest.reason)


def _view_of(
    world: World, member: Entity, person_id: str, faction: FactionSpec, rivals: Sequence[FactionSpec]
) -> Standing:
    opinion = minds.opinion(world, member.id, person_id)
    regard = opinion.regard
    for belief in world.resource(minds.KnowledgeManager).mind(member.id).about(person_id):
        victim = belief.claim.victim
        if belief.confidence < minds.TELLABLE:
            continue
        if faction.includes(victim):
            regard += FOR_ITS_OWN * deed_weight(belief, world.clock.tick)
        elif any(rival.includes(victim) for rival in rivals):
            regard += FOR_A_RIVAL * deed_weight(belief, world.clock.tick)
    return Standing(100 * max(-1.0, min(1.0, regard)), opinion.reason)


def check_factions(world: World) -> Iterator[Concern]:
    for key, faction in world.resource(Content).table("factions", FactionSpec).items():
        if next(members_of(world, faction), None) is None:
            yield Concern("factions", key, "has no member with a mind, so everybody's standing with it is always 0")
