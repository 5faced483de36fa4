"""What really happened. Only perception, and builders' tools, may ask.

A *fact* is the claim that records a deed under its real doer's id. Those who saw the doer's face hold that very claim.
Everybody else holds a version of it: one with a figure for its subject, one with `someone`, or a tale.
"""

from typing import Final

from maid_server import realm
from maid_server.engine import TICKS_PER_DAY, Component, World, template_id_of, to_ticks
from maid_server.minds.perception.trails import Trails
from maid_server.minds.reasoning.predicates import IS_REALLY
from maid_server.minds.reasoning.rivalry import same_matter, same_occasion, times_meant
from maid_server.minds.store.book import ClaimBook
from maid_server.minds.store.claims import Basis, Claim

PROVOCATION_TICKS: Final = to_ticks(120)


class LossesComponent(Component):
    """The last few thefts from a character, as the ids of their facts."""

    thefts: list[int] = []
    unnoticed: dict[int, int] = {}
    """For each that they have yet to miss, the tick from which they will."""


def is_fact(claim: Claim) -> bool:
    return claim.happened and claim.basis == Basis.DEED and not claim.changed_by and not claim.grounds


class Truth:
    """Compares claims with the facts."""

    def __init__(self, world: World, claims: ClaimBook) -> None:
        self._world = world
        self._claims = claims
        self._trails = world.resource(Trails)

    def behind(self, claim: Claim) -> list[Claim]:
        """The live facts that a claim may be telling of, whoever it says did the deed."""
        objects = dict.fromkeys((claim.object, template_id_of(claim.object)))
        alike = [each for object in objects for each in self._claims.done_to(claim.predicate, object)]
        facts = [each for each in alike if is_fact(each) and same_matter(each, claim)]
        if self._claims.rule(claim).any_theft:
            facts += self._thefts_from(claim)
        return facts

    def label(self, claim: Claim) -> str:
        if not claim.happened:
            return "false"
        if claim.count > 1 and claim.count > self.count(claim):
            return "exaggerated"
        return "true"

    def count(self, claim: Claim) -> int:
        """How many victims or things of this kind the deed was really done to. At least 1."""
        doer = claim.true_doer or claim.subject
        objects = {
            each.object
            for each in self._claims.about(doer)
            if is_fact(each)
            and each.predicate == claim.predicate
            and template_id_of(each.object) == template_id_of(claim.object)
            and claim.place in ("", each.place)
            and same_occasion(each, claim)
        }
        return max(1, len(objects))

    def culprit(self, claim: Claim) -> str:
        """The id of who really did what a claim tells of. Empty if nothing of the kind happened."""
        if claim.true_doer:
            return claim.true_doer
        if claim.happened and claim.subject != realm.SOMEONE:
            return claim.subject
        return ""

    def is_unseen(self, claim: Claim) -> bool:
        """Whether this really happened and only its doer holds the claim. Others' stories must not reuse it."""
        return is_fact(claim) and claim.dated and set(self._claims.holders(claim, 2)) <= {claim.subject}

    def settle(self, tale: Claim) -> None:
        """Note on a new tale whether it is true, and who really did what it tells of."""
        if tale.predicate == IS_REALLY:
            tale.happened = self._wore(tale)
            return
        if self._claims.rule(tale).whereabouts:
            tale.happened = self._was_there(tale)
            return
        facts = self.behind(tale)
        true_versions = [
            each
            for each in (*facts, *self._claims.alike(tale.subject, tale.predicate, tale.object))
            if each.happened and tale.subject in (each.subject, realm.SOMEONE)
            if each in facts or same_matter(each, tale)
        ]
        tale.happened = bool(true_versions)
        if known := true_versions or facts:
            tale.true_doer = self.culprit(known[0])

    def was_provoked(self, deed: Claim) -> bool:
        """Whether the victim had just been seen doing violence, so that to answer it is no crime."""
        return any(
            earlier.happened
            and earlier.basis in (Basis.DEED, Basis.SEEN)
            and earlier.valence < 0
            and deed.tick - earlier.tick <= PROVOCATION_TICKS
            and self._claims.rule(earlier).violent
            and (earlier.place == deed.place or not self.is_unseen(earlier))
            for earlier in self._claims.about(deed.victim)
        )

    def _thefts_from(self, claim: Claim) -> list[Claim]:
        victim = self._world.entities.get(claim.victim)
        if victim is None or not victim.has(LossesComponent):
            return []
        thefts = [self._claims.get(fact_id) for fact_id in victim.peek(LossesComponent).thefts]
        return [each for each in thefts if each and claim.place in ("", each.place) and same_occasion(each, claim)]

    def _wore(self, claim: Claim) -> bool:
        person = self._world.entities.get(claim.object)
        stays = self._trails.stays(person) if person else []
        first = claim.tick - TICKS_PER_DAY
        last = claim.tick + TICKS_PER_DAY
        return any(stay.figure == claim.subject and stay.overlaps(first, last) for stay in stays)

    def _was_there(self, claim: Claim) -> bool:
        """Whether the subject was in the place at about that time; with leeway, for all of it."""
        body = self._world.entities.get(claim.subject)
        if body is None:
            return False
        stays = self._trails.stays_between(body, *times_meant(claim))
        if claim.leeway:
            there = sum(stay.until - stay.since for stay in stays if stay.room_id == claim.place)
            return there > claim.last - claim.first - realm.PASSING_TICKS
        return any(stay.room_id == claim.place for stay in stays)
