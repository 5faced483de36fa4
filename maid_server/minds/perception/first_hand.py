"""What an NPC who is told a story knows of it already, by having done it, suffered it or been there.

It knows only what it could have seen. So a victim can deny that a thing happened, but cannot tell the right name from
a wrong one unless it saw the face.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from maid_server import realm
from maid_server.engine import Entity
from maid_server.minds.perception.accounts import stays_admitted
from maid_server.minds.perception.trails import Stay, Trails
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import IS_REALLY
from maid_server.minds.reasoning.rivalry import LATELY, times_meant
from maid_server.minds.store.claims import Claim

if TYPE_CHECKING:
    from maid_server.minds.knowledge import KnowledgeManager

YES: Final = 1.0
NO: Final = -1.0
CANNOT_SAY: Final = 0.0


class FirstHand:
    """Gives an NPC's own weight for a claim that it has just heard."""

    def __init__(self, knowledge: KnowledgeManager) -> None:
        self._knowledge = knowledge
        self._entities = knowledge.world.entities
        self._trails = knowledge.world.resource(Trails)

    def weight(self, hearer: Mind, claim: Claim) -> float:
        involved = hearer.id in (claim.subject, claim.victim, claim.object)
        if hearer.is_player or claim.minor or not (involved or claim.place):
            return CANNOT_SAY
        belief = hearer.belief(claim.id)
        if belief is not None and belief.first_hand(hearer.id) is not None:
            return CANNOT_SAY
        if claim.predicate == IS_REALLY:
            return NO if hearer.id == claim.object else CANNOT_SAY  # rightly or not
        subject = self._entities.get(claim.subject)
        if self._knowledge.rule(claim).exclusive == "place" and subject and self._knowledge.has_mind(subject):
            return self.on_whereabouts(hearer, claim)
        if self._can_deny(hearer, claim):
            return NO
        return CANNOT_SAY

    def on_whereabouts(self, hearer: Mind, claim: Claim) -> float:
        """Whether it can bear out or break a claim that a person was in a place."""
        body = self._entities[hearer.id]
        first, last = times_meant(claim)
        if hearer.id == claim.subject:
            admitted = stays_admitted(self._trails, hearer, body, first, last)
            if any(stay.room_id == claim.place for stay in admitted):
                return YES
            return NO
        watch = self._watch(body, claim.place, first, last)
        sightings = [each for stay in watch for each in self._trails.seen_during(body, stay)]
        seen = [each for each in sightings if each.who == claim.subject]
        if claim.leeway:
            watched = sum(stay.until - stay.since for stay in watch)
            missed = watched - sum(each.until - each.since for each in seen)
            confirmed = bool(seen) and missed < realm.PASSING_TICKS and watched >= claim.leeway
            refuted = missed >= realm.PASSING_TICKS
        else:
            confirmed = bool(seen)
            refuted = not seen and self._was_there(body, claim)
        if confirmed:
            return YES
        if refuted and not any(self._is_figure(each.who) for each in sightings):
            return NO
        return CANNOT_SAY

    def _can_deny(self, hearer: Mind, claim: Claim) -> bool:
        rule = self._knowledge.rule(claim)
        if rule.mutual and hearer.id in (claim.subject, claim.object):
            turned_round = self._knowledge.claims.alike(claim.object, claim.predicate, claim.subject)
            return not claim.happened and not any(hearer.has_witnessed(each) for each in turned_round)
        if hearer.id == claim.subject:
            return not claim.happened
        body = self._entities[hearer.id]
        suffered = hearer.id == claim.victim and not rule.behind_the_back
        if not suffered and not (rule.visible and self._was_there(body, claim)):
            return False
        if not suffered and (rule.goods or rule.any_theft):
            return self._missed_the_accused(body, claim)  # a theft can be done under one's nose
        if claim.happened:
            return False
        if rule.whereabouts:
            return True
        facts = self._knowledge.truth.behind(claim)
        return all(hearer.has_witnessed(fact) for fact in facts)

    def _missed_the_accused(self, body: Entity, claim: Claim) -> bool:
        """Whether it saw nobody there who could have been the subject."""
        if claim.subject == realm.SOMEONE:
            return False
        watch = self._watch(body, claim.place, *times_meant(claim))
        seen = {each.who for stay in watch for each in self._trails.seen_during(body, stay)}
        return claim.subject not in seen and not any(map(self._is_figure, seen))

    def _was_there(self, body: Entity, claim: Claim) -> bool:
        """Whether it was awake in the place at the time; with no time given, for all of the hour before."""
        if claim.dated:
            first = claim.first
        else:
            first = max(0, claim.tick - LATELY)
        return any(
            stay.awake and stay.room_id == claim.place and stay.since <= first and stay.until >= claim.last
            for stay in self._trails.stays(body)
        )

    def _watch(self, body: Entity, room_id: str, first: int, last: int) -> list[Stay]:
        """Its waking stays in a room in a span of time."""
        stays = self._trails.stays_between(body, first, last)
        return [stay for stay in stays if stay.awake and stay.room_id == room_id]

    def _is_figure(self, seen_id: str) -> bool:
        entity = self._entities.get(seen_id)
        return entity is not None and bool(realm.figure_name(entity))
