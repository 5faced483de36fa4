"""Asking what a mind believes, teaching it, making news, and reacting when it comes to believe."""

from collections.abc import Iterator
from typing import Annotated, Any, Final, Literal

from pydantic import Field

from maid_server import realm
from maid_server.authoring import AnyCase, Spec
from maid_server.engine import Entity, Refusal, World, template_id_of
from maid_server.minds.entries import KnowledgeEntry
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.perception.observation import KnowledgeObservationSystem
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.store.beliefs import ACCEPTED, EVIDENCE, Belief
from maid_server.minds.store.claims import Claim, is_player_id
from maid_server.minds.wording import word
from maid_server.rules import (
    HERE,
    PLAYER,
    SELF,
    Effect,
    Reaction,
    Reactions,
    Scope,
    Search,
    Where,
    Who,
    may_play,
    picked_role,
    within,
)

PARTS: Final = ("subject", "object", "other", "victim", "place")
Confidence = Annotated[float, Field(ge=-1, le=1)]
Predicate = Annotated[str, Field(min_length=1)]
WHOSE = Field(default=SELF, description="Whose mind.")


def mind_of(scope: Scope, name: str) -> Mind | None:
    thinker = scope.find(name)
    knowledge = scope.world.resource(KnowledgeManager)
    if thinker is None or not knowledge.has_mind(thinker):
        return None
    return knowledge.mind(thinker.id)


class StorySpec(Spec):
    """What a belief must be about. Each part is a role, an id, `any ROLE` or plain text; unset, it is anything."""

    subject: str = Field(default="", description="Who did it.")
    predicate: str = Field(default="", description="What they did.")
    object: str = Field(default="", description="To whom or what.")
    other: str = Field(default="", description="A third party: whom it was stolen from, or given to.")
    victim: str = Field(default="", description="Whom it was done to, whether that is the object or the third party.")
    place: str = Field(default="", description="The room in which it happened.")
    deed: Annotated[Literal["good", "bad"], AnyCase] | None = Field(
        default=None, description="Only a deed that earns fame, or infamy."
    )

    def fitted(self, scope: Scope, mind: Mind, claim: Claim) -> Scope | None:
        """The scope with whoever this picks from the claim, or None if the claim does not fit."""
        if self.predicate not in ("", claim.predicate):
            return None
        if (self.deed == "good" and claim.valence <= 0) or (self.deed == "bad" and claim.valence >= 0):
            return None
        for part in PARTS:
            wanted: str = getattr(self, part)
            actual: str = getattr(claim, part)
            if role := picked_role(wanted):
                if not may_play(scope, role, actual):
                    return None
                scope = scope.binding(role, actual)
            elif wanted and not _stands_for(scope, mind, wanted, actual):
                return None
        return scope


def _stands_for(scope: Scope, mind: Mind, name: str, part: str) -> bool:
    if not part:
        return False
    if name in scope.roles or name in (PLAYER, HERE):
        return part == as_known(scope, mind, name)
    return name in (part, template_id_of(part)) or name.lower() == part.lower()


def as_known(scope: Scope, mind: Mind, name: str) -> str:
    """The id under which a mind knows a role: a figure's, if they stand before it in disguise."""
    entity = scope.find(name)
    if entity is None:
        return scope.id_of(name)
    if scope.room_id(name) != scope.room_id(mind.id):
        return entity.id
    return realm.seen_id(entity, scope.world.entities[mind.id])


class BeliefSpec(StorySpec):
    at_least: Confidence | None = Field(default=None, description="How sure. Unset: 0.5, at which it is accepted.")
    at_most: Confidence | None = Field(default=None, description="With -0.5, it is held to be false.")
    seen: bool | None = Field(default=None, description="Whether it must be first-hand, or must not.")
    secret: bool | None = Field(default=None, description="Whether it must be a secret, or must not.")
    since_start: bool = Field(default=False, description="Only what has happened since the quest or scheme began.")

    def is_held_so(self, scope: Scope, mind: Mind, belief: Belief) -> bool:
        at_least = self.at_least
        if at_least is None and self.at_most is None:
            at_least = ACCEPTED
        if not within(belief.confidence, at_least, self.at_most):
            return False
        if self.since_start and belief.claim.tick < scope.began:
            return False
        seen = belief.witnessed_by(mind.id)
        return self.seen in (None, seen) and self.secret in (None, belief.secret)


class Believes(Search):
    believes: BeliefSpec = Field(description="The owner believes or remembers this. It picks from its beliefs.")
    who: Who = WHOSE

    def matches(self, scope: Scope) -> Iterator[Scope]:
        mind = mind_of(scope, self.who)
        if mind is None:
            return
        for belief, fitted in self._fitting(scope, mind):
            if self.believes.is_held_so(scope, mind, belief):
                yield fitted.resting_on(belief.claim.id)

    def explain(self, scope: Scope) -> str:
        mind = mind_of(scope, self.who)
        if mind is None:
            return f"{scope.name(self.who)} has no mind"
        fitting = [belief for belief, _ in self._fitting(scope, mind)]
        held = [belief for belief in fitting if self.believes.is_held_so(scope, mind, belief)]
        if not fitting:
            return f"{scope.name(self.who)} has heard nothing of the kind"
        rested_on = [belief for belief in held if belief.claim.id in scope.grounds]
        belief = (rested_on or held or fitting)[0]
        return f"{scope.name(self.who)} holds at {belief.confidence:.2f} that {word(scope.world, belief.claim)}"

    def _fitting(self, scope: Scope, mind: Mind) -> Iterator[tuple[Belief, Scope]]:
        """The beliefs that are about the right thing, the weightiest first."""
        story = self.believes
        parts = (story.subject, story.object, story.other, story.victim)
        if known := next((part for part in parts if part in scope.roles), None):
            beliefs = mind.involving(as_known(scope, mind, known))
        else:
            predicate = story.predicate
            beliefs = mind.recalled(lambda claim: predicate in ("", claim.predicate))
        beliefs.sort(key=lambda belief: (-abs(belief.confidence) * belief.claim.importance, -belief.claim.id))
        for belief in beliefs:
            fitted = story.fitted(scope, mind, belief.claim)
            if fitted is not None:
                yield belief, fitted


class NewsSpec(Spec):
    """A claim. Each part is a role, an id or plain text."""

    subject: str = Field(min_length=1, description="Who did it.")
    predicate: Predicate = Field(description="What they did.")
    object: str = Field(default="", description="To whom or what.")
    other: str = Field(default="", description="A third party: whom it was stolen from, or given to.")

    def cast(self, scope: Scope) -> list[str]:
        """Its subject, object and other, with an id in place of each role."""
        return [part and scope.id_of(part) for part in (self.subject, self.object, self.other)]


class LessonSpec(NewsSpec):
    place: Where | None = Field(default=None, description="Where it happened.")
    confidence: Confidence = Field(default=1, description="Below 0, it is held to be false.")
    secret: bool = Field(default=False, description="Whether it is kept as a secret.")
    source: Who | None = Field(default=None, description="On whose word. Unset: its own, or for a player the owner's.")
    evidence: str = Field(default="", description="It is learnt from this instead, such as `a letter`.")
    happened: bool | None = Field(default=None, description="Whether it is true. A false one can be found out.")


class Learn(Effect):
    learn: LessonSpec = Field(description="The owner comes to believe this. A player gets it in their journal.")
    who: Who = Field(default="", description="Who learns it. Unset: the owner, or the player if it has no mind.")

    def apply(self, scope: Scope) -> None:
        lesson = self.learn
        mind = mind_of(scope, self.who or SELF)
        if mind is None and not self.who:
            mind = mind_of(scope, PLAYER)
        if mind is None:
            raise Refusal("there is no mind to learn it")
        source = mind_of(scope, lesson.source or SELF)
        is_hearsay = source is not None and source is not mind and (lesson.source is not None or mind.is_player)
        subject, object, other = (
            as_known(scope, mind, part) if part in scope.roles else part
            for part in (lesson.subject, lesson.object, lesson.other)
        )
        entry = KnowledgeEntry(subject, lesson.predicate, object, lesson.confidence, other=other)
        entry.secret = lesson.secret
        entry.true = lesson.happened
        if lesson.place is not None:
            entry.place = scope.room_id(lesson.place) or ""
        if lesson.evidence:
            entry.source_type = "gossip"
            entry.source_npc_id = EVIDENCE + lesson.evidence
        elif source is not None and is_hearsay:
            entry.source_type = "gossip"
            entry.source_npc_id = source.id
        scope.world.resource(KnowledgeManager).add(mind.id, entry)
        scope.world.entities[mind.id].mark_lasting()


class Deed(Effect):
    deed: NewsSpec = Field(description="This really happens, and those who are in the room witness it.")
    room: Where = Field(default=HERE, description="Which room.")

    def apply(self, scope: Scope) -> None:
        room_id = scope.room_id(self.room)
        subject_id, object_id, other_id = self.deed.cast(scope)
        if room_id is None or not subject_id:
            return
        observation = scope.world.resource(KnowledgeObservationSystem)
        observation.observe(subject_id, self.deed.predicate, object_id, room_id, other_id)


class ComesToBelieve(Reaction, StorySpec):
    """This NPC comes to accept a story. Each of its parts is a role, and `player` is a player who is in it."""

    key = "believes"
    binds = PARTS
    lasting = True

    def fits(self, scope: Scope, detail: Any) -> bool:
        mind = mind_of(scope, SELF)
        return mind is not None and self.fitted(scope, mind, detail) is not None

    def cast(self, scope: Scope) -> Scope:
        for part in PARTS:
            if role := picked_role(getattr(self, part)):
                scope = scope.binding(role, scope.roles[part])
        return scope


def watch_for_rules(world: World, mind: Mind, belief: Belief, before: float) -> None:
    """Sets off `when: believes`. What content gives an NPC to begin with is no news to it."""
    reactions = world.resource(Reactions)
    owner: Entity | None = reactions.listeners.get(ComesToBelieve.key, {}).get(mind.id)
    if owner is None or not world.started or not before < ACCEPTED <= belief.confidence:
        return
    claim = belief.claim
    roles = {part: getattr(claim, part) for part in PARTS}
    if player_id := next(filter(is_player_id, claim.characters), None):
        roles[PLAYER] = player_id
    reactions.notify(owner, ComesToBelieve.key, claim, (claim.id,), **roles)
