"""Concepts: events joined into an attack, attacks into a pattern.

A concept is a claim like any other, and minds that reach it separately share it. It borrows its origins from its
parts, so that a crowd who all reason from one farmer's word are still only that farmer.
"""

from typing import Annotated, Final

from msgspec.structs import replace
from pydantic import Field

from maid_server.authoring import Content, ContentChangedEvent, Ref, Share, Spec
from maid_server.engine import World, template_id_of, to_ticks
from maid_server.minds.events import ConceptEvent, PlayerLearnedEvent
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.drafts import is_kind
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.weights import merge, pass_on
from maid_server.minds.store.beliefs import ACCEPTED, EVIDENCE, FOLDED, Belief, Origin, Stance
from maid_server.minds.store.capacity import has_room
from maid_server.minds.store.claims import Claim, is_player_id
from maid_server.realm import Kind

FALLEN: Final = EVIDENCE + "its parts proving false"
MAX_LINKS: Final = 16

PredicateId = Annotated[str, Ref(("predicates",))]


class ConceptSpec(Spec):
    """A rule that joins several claims about one kind of subject into one."""

    concept_id: str = Field(description="Its id.")
    predicate: PredicateId = Field(description="The claim that it makes. The object is the place of its newest part.")
    of: tuple[PredicateId, ...] = Field(min_length=1, description="The kinds of claim that it rests on.")
    at_least: int = Field(default=1, ge=1, le=MAX_LINKS, description="How many of those it takes.")
    along_with: tuple[PredicateId, ...] = Field(default=(), description="Kinds of claim that it also links to.")
    within_seconds: float = Field(default=300, gt=0, le=1e12, description="How far apart its parts may be.")
    same_place: bool = Field(default=False, description="Whether its parts must share a place.")
    by_monsters: bool = Field(default=False, description="Only for what monsters do to villagers and their animals.")
    absorbs: bool = Field(default=False, description="Whether it is told in place of its parts.")
    max_confidence: Share = Field(default=1, description="The most that its rumour starts at.")


class Concepts:
    """Forms, grows and fells concepts as NPCs' beliefs change."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._knowledge = world.resource(KnowledgeManager)
        self._rules = world.resource(Content).table("concepts", ConceptSpec)
        self._involved: set[str] = set()
        world.events.subscribe(ContentChangedEvent, lambda event: self._involved.clear())
        world.events.subscribe(PlayerLearnedEvent, self._recognise)

    def watch(self, mind: Mind, belief: Belief, before: float) -> None:
        claim = belief.claim
        if not self._involved:
            self._involved.update(*((rule.predicate, *rule.of, *rule.along_with) for rule in self._rules.values()))
        if claim.predicate not in self._involved:
            return
        stance = belief.stance
        for rule in self._rules.values():
            if claim.predicate == rule.predicate:
                self._world.events.emit(ConceptEvent(mind.id, claim.id, rule.concept_id, stance.value))
            elif claim.predicate in rule.of or claim.predicate in rule.along_with:
                if stance is Stance.REJECTED or before <= -ACCEPTED:
                    self._review(mind, claim, rule)
                if stance is Stance.ACCEPTED and not claim.expired:
                    self._gather(mind, belief, rule)

    def forgotten(self, mind: Mind, belief: Belief) -> None:
        for rule in self._rules.values():
            if belief.claim.predicate == rule.predicate and belief.confidence >= ACCEPTED:
                self._world.events.emit(ConceptEvent(mind.id, belief.claim.id, rule.concept_id, "forgotten"))

    def _recognise(self, event: PlayerLearnedEvent) -> None:
        """When a player is told a concept, such as a raid, and saw enough of its parts, count them as a witness."""
        mind = self._knowledge.minds[event.player_id]
        belief = mind.belief(event.claim_id)
        if belief is None or not belief.claim.grounds or belief.first_hand(mind.id) is not None:
            return
        parts = filter(None, map(mind.recall, belief.claim.grounds))
        seen = [part for part in parts if part.origin == mind.id and part.weight > 0 and not part.statement]
        for rule in self._rules.values():
            if rule.predicate == belief.claim.predicate and len(seen) >= rule.at_least:
                self._knowledge.find_out(mind, belief.claim, mind.id, rule.max_confidence)

    def _gather(self, mind: Mind, newest: Belief, rule: ConceptSpec) -> None:
        """Form a concept, or add to it, now that one more of its parts is accepted."""
        if rule.by_monsters and not is_kind(self._world.entities.get(newest.claim.subject), Kind.MONSTER):
            return

        def may_be_a_part(claim: Claim) -> bool:
            if claim.predicate not in rule.of and claim.predicate not in rule.along_with:
                return False
            if rule.by_monsters and (is_player_id(claim.victim) or claim.on_monster):
                return False
            return _alike(claim, newest.claim, rule)

        held = mind.remembered(may_be_a_part) + mind.held(may_be_a_part)
        parts = [part for part in held if part.confidence >= ACCEPTED and not part.secret]
        grounds = [part for part in parts if part.claim.predicate in rule.of]
        if len({part.claim.changed_from or part.claim.id for part in grounds}) < rule.at_least:
            return
        concept = self._concept_of([part.claim for part in grounds], rule)
        if concept is None:
            return
        concept.grounds = _extended(concept.grounds, grounds)
        concept.links = _extended(concept.links, parts)
        self._knowledge.claims.changed(concept)
        weakest = sorted(grounds, key=lambda part: -part.confidence)[rule.at_least - 1]
        self._adopt(mind, concept, weakest, rule)
        if rule.absorbs and mind.holds(concept.id):
            for part in parts:
                mind.set_flag(part.claim.id, FOLDED)

    def _concept_of(self, grounds: list[Claim], rule: ConceptSpec) -> Claim | None:
        """The live concept that these belong to, or a new one dated by the latest of them."""
        latest = max(grounds, key=lambda claim: claim.tick)
        knowledge = self._knowledge
        now = self._world.clock.tick
        if not latest.place:
            return None
        for subject in dict.fromkeys(claim.subject for claim in grounds):
            for known in reversed(knowledge.claims.about(subject)):
                formed_so = known.predicate == rule.predicate and known.grounds
                if formed_so and known.expires > now and _alike(known, latest, rule):
                    return known
        concept = knowledge.drafts.tale(latest.subject, rule.predicate, latest.place, "", latest.place, latest.tick)
        concept.subject_name = latest.subject_name
        concept.dated = latest.dated
        concept.happened = sum(claim.happened for claim in grounds) >= rule.at_least
        if concept.expires > now:
            return concept
        return None

    def _adopt(self, mind: Mind, concept: Claim, part: Belief, rule: ConceptSpec) -> None:
        origins = {origin.id: origin for origin in part.origins}
        voices = [(origin.id, origin.weight) for origin in origins.values()]
        traces = self._knowledge.rule(concept).traces
        borrowed = [
            replace(origins[name], id=_counted_as(origins[name], traces), weight=weight, peak=0.0)
            for name, weight in pass_on(voices, min(part.confidence, rule.max_confidence), 1.0)
        ]
        held = mind.belief(concept.id)
        merged = merge(held.origins if held else [], borrowed, mind.id)
        if merged and (held or has_room(mind, concept, merged, self._knowledge.capacity)):
            self._knowledge.hold(mind, concept, merged)

    def _review(self, mind: Mind, part: Claim, rule: ConceptSpec) -> None:
        """After a part has changed: reject its concepts if too few parts stand, and otherwise undo that rejection."""
        for belief in mind.held(lambda claim: part.id in claim.grounds):
            concept = belief.claim
            held = [ground for ground in map(mind.recall, concept.grounds) if ground is not None]
            rejected = [ground for ground in held if ground.confidence <= -ACCEPTED]
            others = [origin for origin in belief.origins if origin.id != FALLEN]
            if rejected and len(concept.grounds) - len(rejected) < rule.at_least:
                for ground in held:
                    mind.set_flag(ground.claim.id, FOLDED, False)
                self._knowledge.hold(mind, concept, [Origin(FALLEN, -1.0, mind.id, self._world.clock.tick)])
            elif others:
                self._knowledge.hold(mind, concept, others)
            else:
                self._knowledge.erase(mind.id, concept)


def _counted_as(origin: Origin, traces: str) -> str:
    """The traces of a concept's parts are the concept's own, and count once."""
    if traces and origin.is_evidence:
        return EVIDENCE + traces
    return origin.id


def _alike(a: Claim, b: Claim, rule: ConceptSpec) -> bool:
    return (
        template_id_of(a.subject) == template_id_of(b.subject)
        and abs(a.tick - b.tick) <= to_ticks(rule.within_seconds)
        and (a.place == b.place or not rule.same_place)
    )


def _extended(claim_ids: tuple[int, ...], beliefs: list[Belief]) -> tuple[int, ...]:
    return tuple(dict.fromkeys((*claim_ids, *(belief.claim.id for belief in beliefs))))[-MAX_LINKS:]
