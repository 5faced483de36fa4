"""Notoriety: what the villagers hold about each character, summed as it changes.

Each belief earns its claim a share. A character's name is the shares of the live claims about them, plus what has
settled. A claim's shares settle together when it expires, in the commit that retires it, so that a crash cannot count
them twice. One belief's share settles alone if it is lost, other than by disproof, after a day.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from maid_server.engine import TICKS_PER_DAY, Component, World
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.store.beliefs import Belief
from maid_server.minds.store.book import ClaimBook
from maid_server.minds.store.claims import Claim, is_player_id, template_id_of


class ReputationComponent(Component):
    """A character's settled name, and how often each kind of deed has been talked of."""

    fame: float = 0.0
    infamy: float = 0.0
    deeds: dict[str, int] = {}


class Renown(NamedTuple):
    fame: float
    infamy: float


@dataclass(frozen=True, slots=True)
class Talk:
    """One thing that is said of someone: how many NPCs hold it, and its points, which are negative for infamy."""

    claim: Claim
    believers: int
    points: float


class Notoriety:
    """Fame and infamy for each character, read without visiting a mind."""

    def __init__(self, world: World, claims: ClaimBook) -> None:
        self._world = world
        self._claims = claims
        self._live: dict[str, list[float]] = {}
        self.changed: dict[str, None] = {}
        """Players whose notoriety has moved. Whoever reads this empties it."""

    def of(self, character_id: str) -> Renown:
        fame, infamy = self._live.get(character_id, (0.0, 0.0))
        entity = self._world.entities.get(character_id)
        if entity is not None and (settled := entity.try_peek(ReputationComponent)) is not None:
            fame, infamy = fame + settled.fame, infamy + settled.infamy
        return Renown(max(0.0, round(fame, 9)), max(0.0, round(infamy, 9)))

    def said_of(self, character_id: str) -> list[Talk]:
        """The good and the ill now going round, the weightiest first."""
        talk = [
            Talk(claim, claim.believers, _points(claim, claim.heard) * (1 if claim.valence > 0 else -1))
            for claim in self._claims.about(character_id)
            if claim.believers
        ]
        return sorted(talk, key=lambda each: -abs(each.points))

    def count(self, mind: Mind, belief: Belief) -> None:
        """Bring up to date what an NPC's belief about someone else earns."""
        claim = belief.claim
        earned = belief.share
        if earned == belief.earned or claim.expired or not mind.recalls(claim.id):
            return
        if not claim.worth:
            self._appraise(claim)
        if not belief.earned:
            claim.believers += 1
        elif not earned:
            claim.believers -= 1
        self._add(claim, earned - belief.earned)
        mind.set_earned(belief, earned)

    def recount(self, minds: Iterable[Mind]) -> None:
        """Sum every live share afresh, as after loading."""
        claims = self._claims.all()
        for claim in claims:
            claim.heard = 0.0
            claim.believers = 0
        for mind in minds:
            for claim, earned in mind.earnings():
                if claim.expired:
                    continue
                if claim.worth and claim.subject != mind.id and not mind.is_player:
                    claim.heard += earned
                    claim.believers += 1
                elif (belief := mind.belief(claim.id)) is not None:
                    mind.set_earned(belief, 0.0)
        self._live.clear()
        for claim in claims:
            if claim.believers:
                heard = claim.heard
                claim.heard = 0.0
                self._add(claim, heard)

    def lose(self, belief: Belief) -> None:
        """A belief has left its mind before its time."""
        claim = belief.claim
        if not belief.earned or claim.expired:
            return
        if self._world.clock.tick - belief.tick >= TICKS_PER_DAY:
            self._settle(claim, belief.earned)
        else:
            self._add(claim, -belief.earned)
        claim.believers -= 1

    def expire(self, claim: Claim) -> None:
        if claim.believers:
            self._settle(claim, claim.heard)
            claim.believers = 0

    def _add(self, claim: Claim, heard: float) -> None:
        claim.heard += heard
        totals = self._live.get(claim.subject)
        if totals is None:
            totals = self._live[claim.subject] = [0.0, 0.0]
        totals[claim.valence < 0] += _points(claim, heard)
        if heard < 0 and max(totals) < 1e-9:
            del self._live[claim.subject]
        if is_player_id(claim.subject):
            self.changed[claim.subject] = None

    def _settle(self, claim: Claim, heard: float) -> None:
        self._add(claim, -heard)
        if (reputation := self._reputation(claim)) is None:
            return
        if claim.valence > 0:
            reputation.fame += _points(claim, heard)
        else:
            reputation.infamy += _points(claim, heard)

    def _appraise(self, claim: Claim) -> None:
        """A second deed of a kind is worth half, a third a third. Tales are counted apart, so as not to spoil deeds."""
        times = 1
        if (reputation := self._reputation(claim)) is not None:
            kind = f"{'' if claim.happened else '?'}{claim.predicate} {template_id_of(claim.victim or claim.object)}"
            times = reputation.deeds[kind] = reputation.deeds.get(kind, 0) + 1
        claim.worth = 1 / times
        self._claims.changed(claim)

    def _reputation(self, claim: Claim) -> ReputationComponent | None:
        entity = self._world.entities.get(claim.subject)
        return (entity.try_get(ReputationComponent) or entity.add(ReputationComponent())) if entity else None


def _points(claim: Claim, heard: float) -> float:
    return heard * claim.importance * claim.worth
