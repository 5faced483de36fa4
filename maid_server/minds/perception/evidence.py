"""Going to look: corpses, tracks and stolen goods."""

from dataclasses import dataclass
from typing import Final

from maid_server.engine import AnyId, Entity, World, to_ticks
from maid_server.minds.events import InvestigatedEvent, LookWantedEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.store.beliefs import ACCEPTED, EVIDENCE, TELLABLE, WONDERED, Belief
from maid_server.minds.store.claims import Claim
from maid_server.realm import (
    CorpseComponent,
    Places,
    beside,
    check_awake,
    name_of,
    outermost_holder,
    require_peace,
    room_id_of,
)

FOUND: Final = 0.9
NOTHING: Final = "no sign of it"
WORTH_A_LOOK: Final = 0.6
"""The importance from which a doubtful claim is looked into."""


@dataclass(frozen=True, slots=True)
class Finding:
    """What a search, or a thing shown, says about one claim."""

    claim: Claim
    supports: bool
    what: str


def investigate(world: World, actor: Entity, claim: Claim | None = None) -> list[Finding]:
    """Search the actor's room for signs of one claim and its rivals, or else of anything at all."""
    room_id = require_peace(actor).room_id
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(actor.id)
    if claim is None:
        held = list(mind.claims())
        claims = held + [each for each in _deeds_at(knowledge, room_id) if not mind.holds(each.id)]
    else:
        claims = [claim, *(rival.claim for rival in mind.rivals(claim))]
    findings = [finding for each in claims if (finding := _look(knowledge, each, room_id)) is not None]
    for finding in findings:
        _weigh(knowledge, mind, finding)
    world.events.emit(InvestigatedEvent(actor.id, room_id))
    return findings


def show_evidence(world: World, shower: Entity, viewer: Entity, item: Entity) -> list[Finding]:
    """Show a thing, which bears on any theft of it that the viewer has heard of."""
    beside(shower, viewer)
    check_awake(viewer)
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(viewer.id)
    findings = [
        Finding(claim, claim.happened or claim.subject == shower.id, name_of(item))
        for claim in mind.claims()
        if claim.object == item.id and knowledge.rule(claim).goods and not claim.expired
    ]
    for finding in findings:
        _weigh(knowledge, mind, finding)
    return findings


def worth_looking(world: World, npc_id: AnyId) -> list[tuple[Claim, str]]:
    """The claims that an NPC has cause to look into, and where; the most important first."""
    knowledge = world.resource(KnowledgeManager)
    mind = knowledge.mind(npc_id)
    weighty = mind.held(lambda claim: claim.importance >= WORTH_A_LOOK)
    wanted = [(b.claim, room) for b in weighty if (room := _where_to_look(knowledge, mind, b))]
    return sorted(wanted, key=lambda each: -each[0].importance)


class Curiosity:
    """Says, once for each belief, that it wants looking into."""

    def __init__(self, world: World) -> None:
        self._knowledge = world.resource(KnowledgeManager)
        self._events = world.events

    def watch(self, mind: Mind, belief: Belief, before: float) -> None:
        if (
            belief.claim.importance < WORTH_A_LOOK
            or belief.flags & WONDERED
            or not self._events.wanted(LookWantedEvent)
        ):
            return
        if room_id := _where_to_look(self._knowledge, mind, belief):
            mind.set_flag(belief.claim.id, WONDERED)
            self._events.emit(LookWantedEvent(mind.id, belief.claim.id, room_id))


def _where_to_look(knowledge: KnowledgeManager, mind: Mind, belief: Belief) -> str | None:
    claim = belief.claim
    if claim.importance < WORTH_A_LOOK or belief.teller == mind.id or not _traces_last(knowledge, claim):
        return None
    if belief.more:
        doubtful = abs(belief.confidence) < ACCEPTED and all(origin.teller != mind.id for origin in belief.more)
    else:
        doubtful = belief.weight >= TELLABLE
    if not doubtful:
        return None
    suspect = knowledge.world.entities.get(claim.subject) if knowledge.rule(claim).goods else None
    return claim.place or (room_id_of(suspect) if suspect else None)


def _traces_last(knowledge: KnowledgeManager, claim: Claim) -> bool:
    rule = knowledge.rule(claim)
    age = knowledge.world.clock.tick - claim.tick
    return bool(rule.traces) and not claim.expired and age <= to_ticks(rule.trace_seconds)


def _deeds_at(knowledge: KnowledgeManager, room_id: str) -> list[Claim]:
    return [claim for claim in knowledge.claims.at(room_id) if claim.happened and not claim.changed_by]


def _look(knowledge: KnowledgeManager, claim: Claim, room_id: str) -> Finding | None:
    """Stolen goods tell against whoever has them, guilty or not. Other traces tell the truth."""
    world, rule = knowledge.world, knowledge.rule(claim)
    suspect, goods = world.entities.get(claim.subject), world.entities.get(claim.object)
    suspect_here = rule.goods and not claim.expired and suspect is not None and room_id_of(suspect) == room_id
    if suspect_here and goods is not None and outermost_holder(world, goods) is suspect:
        return Finding(claim, True, f"{claim.object_name} on {claim.subject_name}")
    if not _traces_last(knowledge, claim) or not (claim.place == room_id or (suspect_here and not claim.place)):
        return None
    if not claim.happened:
        return Finding(claim, False, NOTHING)
    for thing in world.resource(Places).things_in(room_id):
        corpse = thing.try_peek(CorpseComponent)
        if corpse is not None and corpse.died_at == claim.tick and corpse.body_id in (claim.subject, claim.object):
            return Finding(claim, True, name_of(thing))
    return Finding(claim, True, rule.traces)


def _weigh(knowledge: KnowledgeManager, mind: Mind, finding: Finding) -> None:
    """A piece of evidence is one origin, named by what it is, however many see it."""
    knowledge.find_out(mind, finding.claim, EVIDENCE + finding.what, FOUND if finding.supports else -FOUND)
