"""One character's reasoning. Nothing here touches the world, so a copy of a mind can try a change.

`BeliefStore` keeps the beliefs; this works them out. A belief's `confidence` comes from its origins, its rivals'
origins and this mind's credibility of each. It is stored, so that reading is cheap, and worked out again whenever one
of those three changes. Each method that changes the mind returns the beliefs whose confidence it may have moved, for
`KnowledgeManager` to act on.
"""

from collections.abc import Collection, Iterable
from typing import Final

from msgspec.structs import replace

from maid_server.minds.reasoning.credibility import credibility, judge, record_verdict
from maid_server.minds.reasoning.rivalry import same_matter
from maid_server.minds.reasoning.weights import NEWS, Voice, counting, join, merge, pass_on
from maid_server.minds.store.belief_store import BeliefStore, Change
from maid_server.minds.store.beliefs import TELLABLE, Belief, Origin, Verdict
from maid_server.minds.store.capacity import has_room
from maid_server.minds.store.claims import Claim

DENIAL: Final = -0.5
"""What the accused says to a charge, guilty or not."""


class Mind(BeliefStore):
    """One character's world view."""

    __slots__ = ()

    # Reading

    def has_witnessed(self, claim: Claim) -> bool:
        belief = self.recall(claim.id)
        return belief is not None and belief.witnessed_by(self.id)

    def rivals(self, claim: Claim) -> list[Belief]:
        """What it holds that cannot be true if `claim` is."""
        return [belief for belief in map(self.belief, claim.rivals) if belief is not None]

    def credibility(self, origin_id: str, reading: Claim | None = None) -> float:
        record = self.verdicts.get(origin_id)
        if not record:
            return 1.0
        return credibility(record, reading)

    def counted(self, belief: Belief) -> list[Voice]:
        """Each origin that goes into a belief's confidence, rivals' included, with what it counts for."""
        return counting(self._voices(self._with_rivals(belief), belief.claim))

    def telling(self, belief: Belief, fidelity: float, tick: int) -> list[Origin]:
        """What this mind would pass on of a belief, where `fidelity` is 1 less the distortion."""
        claim = belief.claim
        if claim.subject == self.id and claim.valence < 0 and not self.is_player:
            return self._denial(belief, fidelity, tick)
        if abs(belief.confidence) < TELLABLE:
            return []
        if not belief.more and not claim.rivals:
            weight = belief.confidence * fidelity
            if belief.origin == self.id:
                weight *= belief.carry
            return [Origin(belief.origin, weight, self.id, tick, belief.statement)]
        origins = belief.origins
        statements = {origin.id: origin.statement for origin in origins}
        told = []
        for origin_id, weight in pass_on(self._voices(origins, claim), belief.confidence, fidelity):
            if origin_id == self.id:
                weight *= belief.carry
            told.append(Origin(origin_id, weight, self.id, tick, statements[origin_id]))
        return told

    def would_retort(self, claim: Claim, teller_id: str) -> bool:
        """Whether, just told a claim, this NPC denies it to the teller: it is accused, or knows better."""
        if self.is_player:
            return False
        belief = self.belief(claim.id)
        if belief is None or (not belief.more and claim.subject != self.id):
            return False
        affirmed = any(origin.teller == teller_id and origin.weight > 0 for origin in belief.origins)
        saw_otherwise = (belief.first_hand(self.id) or 0) < 0 and belief.confidence < 0
        return affirmed and (claim.accused == self.id or saw_otherwise)

    def hearing(self, claim: Claim, told: list[Origin], capacity: int) -> list[Origin] | None:
        """The origins that it would hold after being told, or None if that is no news or it has no room."""
        belief = self.belief(claim.id)
        if belief is not None:
            return merge(belief.origins, told, self.id)
        if not has_room(self, claim, told, capacity):
            return None
        if len(told) != 1:
            return merge([], told, self.id)
        # What `merge` would give, for the usual telling.
        origin = told[0]
        if origin.teller == self.id or (origin.id != self.id and abs(origin.weight) >= NEWS):
            return told
        return None

    def finding(self, claim: Claim, found: Origin, held: list[Origin] | None = None) -> list[Origin]:
        """The origins that it would hold after seeing something for itself."""
        if held is None and (belief := self.recall(claim.id)) is not None:
            held = belief.origins
        if not held:
            return [found]
        return merge(held, [found], self.id) or held

    def resting_on(self, origin_ids: Collection[str]) -> list[Belief]:
        """The beliefs whose confidence may depend on the credibility of these origins."""
        return [
            belief
            for belief in self.held()
            if belief.origin in origin_ids
            or belief.claim.rivals
            or (belief.more and any(origin.id in origin_ids for origin in belief.more))
        ]

    # Changing

    def hold(self, claim: Claim, origins: list[Origin]) -> list[Change]:
        """Hold exactly these origins for a claim, and think again. The first change is to that belief."""
        belief = self.recall(claim.id)
        if belief is None:
            return self.learn(claim, origins)
        belief = belief.with_origins(origins)
        self.update(belief)
        return self._reconsider(belief)

    def learn(self, claim: Claim, origins: list[Origin], flags: int = 0) -> list[Change]:
        """As `hold`, for a claim that it does not recall."""
        first = origins[0]
        belief = Belief(
            claim, first.weight, first.id, first.weight, first.teller, first.tick, flags, 0.0, first.statement
        )
        taken_at_its_word = len(origins) == 1 and not claim.rivals and first.id not in self.verdicts
        if taken_at_its_word:
            self.add(belief)
            return [(belief, 0.0)]
        belief = replace(belief, confidence=0.0, more=tuple(origins[1:]))
        self.add(belief)
        return self._reconsider(belief)

    def witness(self, claim: Claim, weight: float, tick: int) -> list[Change]:
        """Set or replace the weight of its own eyes."""
        return self.hold(claim, self.finding(claim, Origin(self.id, weight, self.id, tick)))

    def erase(self, claim: Claim) -> list[Change]:
        """Lose a belief or a memory. Verdicts outlive it."""
        self.remove(claim)
        if not claim.rivals:
            return []
        return self.reread(self.rivals(claim))

    def doubt(self, origin_id: str, claim: Claim, tick: int) -> list[Change]:
        """Count it against an origin, which may be its own eyes, that it was wrong about a claim."""
        self.verdicts_to_change().setdefault(origin_id, {})[claim.id] = Verdict(right=False, affirmed=True, tick=tick)
        return self.reread(self.resting_on([origin_id]))

    def reread(self, beliefs: Iterable[Belief]) -> list[Change]:
        """Work out these beliefs' confidence again. Each must be as it is held now."""
        self.topics = None
        changes = []
        for belief in beliefs:
            before = belief.confidence
            confidence = self._confidence(belief)
            if confidence != before:
                belief = replace(belief, confidence=confidence)
                self.update(belief)
            changes.append((belief, before))
        return changes

    # Reasoning

    def _denial(self, belief: Belief, fidelity: float, tick: int) -> list[Origin]:
        """The accused says nothing until it is charged, and then denies it, unless it has confessed."""
        charged = any(origin.id != self.id and origin.weight > 0 for origin in belief.origins)
        if not charged or any(same_matter(each.claim, belief.claim) for each in self.about(self.id) if each.owned_to):
            return []
        return [Origin(self.id, DENIAL * fidelity, self.id, tick)]

    def _voices(self, origins: list[Origin], claim: Claim) -> list[Voice]:
        """Each origin's weight, multiplied by this mind's credibility of it."""
        return [(origin.id, origin.weight * self.credibility(origin.id, claim)) for origin in origins]

    def _with_rivals(self, belief: Belief) -> list[Origin]:
        """Its origins, and each origin for a rival, counted once against it."""
        if not belief.claim.rivals:
            return belief.origins
        by_side = {(origin.id, origin.weight > 0): origin for origin in belief.origins}
        for rival in self.rivals(belief.claim):
            for origin in rival.origins:
                denial = by_side.get((origin.id, False))
                if origin.weight > 0 and (denial is None or origin.weight > -denial.weight):
                    by_side[origin.id, False] = replace(origin, weight=-origin.weight)
        return list(by_side.values())

    def _confidence(self, belief: Belief) -> float:
        origins = self._with_rivals(belief)
        own_weight = belief.first_hand(self.id)
        if belief.sustained and own_weight:
            origins = [origin for origin in origins if origin.weight * own_weight > 0]
        return join([weight for _, weight in counting(self._voices(origins, belief.claim))])

    def _reconsider(self, belief: Belief) -> list[Change]:
        """Judge the origins of a belief and of its rivals, then reread all that this may have moved."""
        touched = {each.claim.id: each for each in (belief, *self.rivals(belief.claim))}
        tick = max(origin.tick for origin in belief.origins)
        rejudged = [origin_id for each in touched.values() for origin_id in self._judge(each, tick)]
        if rejudged:
            touched |= {each.claim.id: each for each in self.resting_on(rejudged)}
        return self.reread(touched.values())

    def _judge(self, belief: Belief, tick: int) -> list[str]:
        """Redo the verdicts on a belief's origins. Returns those whose credibility may have moved."""
        claim = belief.claim
        if claim.minor or any(map(self.recalls, claim.grounds)):
            return []  # a concept's origins answer for its parts
        own_weights = []
        hearsay = []
        for origin in self._with_rivals(belief):
            if origin.teller != self.id:
                hearsay.append((origin.id, origin.weight))
            elif not (self.is_player and origin.statement):  # what a player merely says is not what they saw
                own_weights.append(origin.weight)
        scores = judge(claim, own_weights, hearsay)
        if not scores and not self.verdicts:
            return []
        verdicts = self.verdicts_to_change()
        return [
            origin.id
            for origin in belief.origins
            if origin.id != self.id
            and record_verdict(verdicts, origin.id, claim, scores.get(origin.id), origin.weight > 0, tick)
        ]
