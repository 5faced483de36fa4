"""One villager, as a builder sees them on the living map: needs, plan, reasons, beliefs and ties."""

from collections.abc import Iterator

import msgspec

from maid_server import minds, realm
from maid_server.autonomy import Brains
from maid_server.commands import explain_brain, explain_decision
from maid_server.engine import Entity, World
from maid_server.engine.text import capital, unpaint
from maid_server.minds import Belief, KnowledgeManager, Relationships
from maid_server.story.browser.living.rooms import Atlas
from maid_server.story.browser.living.stories import date_of
from maid_server.view import Panel, Panels, Row, fill_panels

RUNNERS_UP = 2


class Villager(msgspec.Struct):
    id: str
    name: str
    room: int
    needs: dict[str, int]
    """How well each is met, out of 100."""
    panels: list[Panel]


def villager_of(world: World, npc: Entity) -> Villager:
    needs = {}
    if brain := world.resource(Brains).of.get(npc.id):
        needs = {capital(category): round(100 * need.value) for category, need in brain.needs.needs.items()}
    room = world.resource(Atlas).number(realm.room_id_of(npc))
    panels = fill_panels(world.resource(Panels).for_villagers, npc)
    return Villager(npc.id, capital(realm.own_name(npc)), room, needs, panels)


def plan_rows(world: World, npc: Entity) -> Iterator[Row]:
    brain = world.resource(Brains).of.get(npc.id)
    if brain is None:
        yield Row("They decide nothing for themselves.")
        return
    for line in explain_brain(brain):
        yield Row(line.strip())


def reason_rows(world: World, npc: Entity) -> Iterator[Row]:
    """The last decision, as `@why` explains it."""
    brain = world.resource(Brains).of.get(npc.id)
    if brain is None or not brain.decisions:
        return
    for explanation in explain_decision(world, brain.decisions[-1], RUNNERS_UP):
        verdict, _, terms = unpaint(explanation).partition("\n")
        yield Row(capital(verdict.strip()), terms.strip())


def belief_rows(world: World, npc: Entity) -> Iterator[Row]:
    knowledge = world.resource(KnowledgeManager)
    if not knowledge.has_mind(npc):
        return
    beliefs = [belief for belief in knowledge.mind(npc.id).recalled() if not belief.claim.minor]
    beliefs.sort(key=lambda belief: belief.claim.importance * abs(belief.confidence), reverse=True)
    for belief in beliefs:
        yield Row(capital(minds.word(world, belief.claim)), _standing(world, npc, belief), story=belief.claim.id)


def _standing(world: World, npc: Entity, belief: Belief) -> str:
    source = f"from {minds.name_for(world, belief.source)}"
    if belief.source == npc.id:
        source = "at first hand"
    if belief.secret:
        source += ", a secret"
    truth = f"{minds.truth_of(world, belief.claim)}, {date_of(world, belief.claim)}"
    return f"{belief.stance} ({belief.confidence:+.2f}), {source}; {truth}"


def tie_rows(world: World, npc: Entity) -> Iterator[Row]:
    ties = world.resource(Relationships).ties(npc.id)
    for other_id in sorted(ties, key=lambda each: -abs(ties[each].friendliness)):
        tie = ties[other_id]
        feeling = f"friendliness {tie.friendliness:+.0f}, trust {tie.trust:+.0f}"
        yield Row(capital(minds.name_for(world, other_id)), feeling, npc=other_id)
