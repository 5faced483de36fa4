"""One character's world view, and its reasoning. Nothing here touches the world, so a copy can try a change.

A belief's `confidence` is worked out from its origins, its rivals' origins and this mind's credibility of each. It
is stored, so that reading is free, and worked out again whenever one of those three changes. Each method that changes
the mind returns the beliefs whose confidence it may have moved, for `KnowledgeManager` to act on.
"""

from __future__ import annotations

from bisect import insort
from collections import deque
from collections.abc import Collection, Iterable
from copy import copy
from operator import attrgetter
from typing import Final

from msgspec.structs import replace

from maid_server.minds.reasoning.credibility import Verdict, Verdicts, credibility, judge, record_verdict
from maid_server.minds.reasoning.weights import NEWS, Voice, counting, join, merge, pass_on
from maid_server.minds.store.beliefs import IDEA, SUSTAINED, TELLABLE, Belief, Origin
from maid_server.minds.store.claims import Claim, is_player_id

DENIAL: Final = -0.5
"""What the accused says to a charge, guilty or not."""

Change = tuple[Belief, float]
"""A belief, and its confidence before."""

_KEEPING_ORDER: Final = attrgetter("claim.importance", "claim.id")


class Mind:
    """Beliefs and memories by claim id, in the order learned, and verdicts on those who told them."""

    __slots__ = ("_by_worth", "beliefs", "id", "is_player", "memories", "topics", "trivia", "unsaved", "verdicts")

    def __init__(self, id: str) -> None:
        self.id = id
        self.is_player = is_player_id(id)
        self.beliefs: dict[int, Belief] = {}
        self.memories: dict[int, Belief] = {}
        self.verdicts: Verdicts = {}
        self.topics: tuple[int, tuple[Belief, ...]] | None = None
        """Until which tick, and what it has to tell, in order. Any change clears it."""
        self.unsaved = False
        self.trivia: deque[int] | None = deque() if self.is_player else None
        """The routine claims that a player has lately taken in."""
        self._by_worth: list[Belief] | None = None
        """Once the mind has been full: its beliefs in the order that they would go, among some that have gone."""

    def copy(self) -> Mind:
        """A mind that thinks alike, and that nothing else knows of."""
        twin = Mind(self.id)
        twin.beliefs = {claim_id: copy(belief) for claim_id, belief in self.beliefs.items()}
        twin.memories = {claim_id: copy(belief) for claim_id, belief in self.memories.items()}
        twin.verdicts = {origin_id: dict(record) for origin_id, record in self.verdicts.items()}
        return twin

    # Reading

    def recall(self, claim_id: int) -> Belief | None:
        """The belief, or the memory that is left of it."""
        return self.beliefs.get(claim_id) or self.memories.get(claim_id)

    def rivals(self, claim: Claim) -> list[Belief]:
        """What it holds that cannot be true if `claim` is."""
        return [belief for rival_id in claim.rivals if (belief := self.beliefs.get(rival_id)) is not None]

    def credibility(self, origin_id: str, reading: Claim | None = None) -> float:
        record = self.verdicts.get(origin_id)
        return credibility(record, reading) if record else 1.0

    def weakest(self) -> Belief:
        """The belief that goes first when the mind is full."""
        if self._by_worth is None:
            self._by_worth = sorted(self.beliefs.values(), key=_KEEPING_ORDER)
        queue = self._by_worth
        while self.beliefs.get(queue[0].claim.id) is not queue[0]:
            del queue[0]
        return queue[0]

    def has_room(self, claim: Claim, capacity: int) -> bool:
        """Whether a new belief in `claim` would be kept."""
        if len(self.beliefs) < capacity or self.is_player:
            return True
        weakest = self.weakest().claim
        if claim.importance != weakest.importance:
            return claim.importance > weakest.importance
        return claim.id > weakest.id or claim.id < 0

    def telling(self, belief: Belief, fidelity: float, tick: int) -> list[Origin]:
        """What this mind would pass on of a belief, where `fidelity` is 1 less the distortion."""
        claim, confidence = belief.claim, belief.confidence
        if claim.subject == self.id and claim.valence < 0 and not self.is_player:
            charged = any(origin.id != self.id and origin.weight > 0 for origin in belief.origins)
            return [Origin(self.id, DENIAL * fidelity, self.id, tick)] if charged else []
        if -TELLABLE < confidence < TELLABLE:
            return []
        if not belief.more and not claim.rivals:
            carry = belief.carry if belief.origin == self.id else 1.0
            return [Origin(belief.origin, confidence * fidelity * carry, self.id, tick, belief.statement)]
        origins = belief.origins
        statements = {origin.id: origin.statement for origin in origins}
        return [
            Origin(name, weight * belief.carry if name == self.id else weight, self.id, tick, statements[name])
            for name, weight in pass_on(self._voices(origins, claim), confidence, fidelity)
        ]

    def would_retort(self, claim: Claim, teller_id: str) -> bool:
        """Whether, just told a claim, this NPC denies it to the teller: it is accused, or knows better."""
        belief = self.beliefs.get(claim.id)
        if belief is None or self.is_player or not (belief.more or claim.subject == self.id):
            return False
        affirmed = any(origin.teller == teller_id and origin.weight > 0 for origin in belief.origins)
        return affirmed and (claim.accused == self.id or (belief.first_hand(self.id) or 0) < 0 < -belief.confidence)

    def hearing(self, claim: Claim, told: list[Origin], capacity: int) -> list[Origin] | None:
        """The origins that it would hold after being told, or None if that is no news."""
        belief = self.beliefs.get(claim.id)
        if belief is not None:
            return merge(belief.origins, told, self.id)
        if not self.has_room(claim, capacity):
            return None
        if len(told) == 1:
            first = told[0]
            return told if first.teller == self.id or (first.id != self.id and abs(first.weight) >= NEWS) else None
        return merge([], told, self.id)

    def finding(self, claim: Claim, found: Origin, held: list[Origin] | None = None) -> list[Origin]:
        """The origins that it would hold after seeing something for itself."""
        if held is None and (belief := self.recall(claim.id)) is not None:
            held = belief.origins
        return (merge(held, [found], self.id) or held) if held else [found]

    # Changing

    def take_in(self, belief: Belief) -> None:
        """Add a new belief as it stands, with no thought."""
        self.beliefs[belief.claim.id] = belief
        self.topics = None
        if self._by_worth is not None:
            insort(self._by_worth, belief, key=_KEEPING_ORDER)
            if len(self._by_worth) > 2 * len(self.beliefs):
                self._by_worth = None

    def hold(self, claim: Claim, origins: list[Origin]) -> list[Change]:
        """Hold exactly these origins for a claim, and think again. The first change is to that belief."""
        belief = self.beliefs.get(claim.id) or self.memories.get(claim.id)
        if belief is not None:
            belief.origins = origins
            return self._reconsider(claim, belief)
        first = origins[0]
        belief = Belief(claim, 0.0, first.id, first.weight, first.teller, first.tick, first.statement)
        self.take_in(belief)
        if len(origins) == 1 and not claim.rivals and first.id not in self.verdicts:
            belief.confidence = first.weight
            return [(belief, 0.0)]
        belief.more = tuple(origins[1:])
        return self._reconsider(claim, belief)

    def witness(self, claim: Claim, weight: float, tick: int) -> list[Change]:
        """Set or replace the weight of its own eyes."""
        return self.hold(claim, self.finding(claim, Origin(self.id, weight, self.id, tick)))

    def erase(self, claim: Claim) -> list[Change]:
        """Lose a belief or a memory. Verdicts outlive it."""
        self.topics = None
        if self.beliefs.pop(claim.id, None) is None:
            self.memories.pop(claim.id, None)
        return self.reread(self.rivals(claim)) if claim.rivals else []

    def doubt_self(self, claim: Claim, tick: int) -> list[Change]:
        """Keep a planted belief as a mere idea, and trust its own eyes less from now on."""
        if (belief := self.recall(claim.id)) is not None:
            belief.flag(IDEA, True)
        self.verdicts.setdefault(self.id, {})[claim.id] = Verdict(False, True, tick)
        return self.reread(self.resting_on([self.id]))

    def resting_on(self, origin_ids: Collection[str]) -> list[Belief]:
        """The beliefs whose confidence may depend on the credibility of these origins."""
        return [
            belief
            for belief in self.beliefs.values()
            if belief.origin in origin_ids
            or belief.claim.rivals
            or (belief.more and any(origin.id in origin_ids for origin in belief.more))
        ]

    def reread(self, beliefs: Iterable[Belief]) -> list[Change]:
        """Work out these beliefs' confidence again."""
        self.topics = None
        changes = [(belief, belief.confidence) for belief in beliefs]
        for belief, _ in changes:
            belief.confidence = self._confidence(belief)
        return changes

    # Reasoning

    def _voices(self, origins: list[Origin], claim: Claim) -> list[Voice]:
        judged = self.verdicts
        return [
            (origin.id, origin.weight * credibility(judged[origin.id], claim) if origin.id in judged else origin.weight)
            for origin in origins
        ]

    def _with_rivals(self, belief: Belief) -> list[Origin]:
        """Its origins, and each origin for a rival, counted once against it."""
        if not belief.claim.rivals:
            return belief.origins
        strongest = {(origin.id, origin.weight > 0): origin for origin in belief.origins}
        for rival in self.rivals(belief.claim):
            for origin in rival.origins:
                counted = strongest.get((origin.id, False))
                if origin.weight > (0 if counted is None else -counted.weight):
                    strongest[origin.id, False] = replace(origin, weight=-origin.weight)
        return list(strongest.values())

    def _confidence(self, belief: Belief) -> float:
        origins = self._with_rivals(belief)
        if belief.flags & SUSTAINED and (own := belief.first_hand(self.id)):
            origins = [origin for origin in origins if origin.weight * own > 0]
        return join([weight for _, weight in counting(self._voices(origins, belief.claim))])

    def _reconsider(self, claim: Claim, belief: Belief) -> list[Change]:
        touched = {claim.id: belief} | {rival.claim.id: rival for rival in self.rivals(claim)}
        tick = max(origin.tick for origin in belief.origins)
        rejudged = [origin_id for each in touched.values() for origin_id in self._judge(each, tick)]
        if rejudged:
            touched |= {each.claim.id: each for each in self.resting_on(rejudged)}
        return self.reread(touched.values())

    def _judge(self, belief: Belief, tick: int) -> list[str]:
        """Redo the verdicts on a belief's origins. Returns those whose credibility may have moved."""
        claim = belief.claim
        if claim.minor or any(map(self.recall, claim.grounds)):
            return []  # a concept's origins answer for its parts
        weighed = self._with_rivals(belief)
        # What a player merely says, with a statement's number, is not what they saw.
        own = [each.weight for each in weighed if each.teller == self.id and not (self.is_player and each.statement)]
        scores = judge(claim, own, [(origin.id, origin.weight) for origin in weighed if origin.teller != self.id])
        return [
            origin.id
            for origin in belief.origins
            if origin.id != self.id
            and record_verdict(self.verdicts, origin.id, claim, scores.get(origin.id), origin.weight > 0, tick)
        ]
