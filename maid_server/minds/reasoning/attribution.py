"""Laying a figure's deeds at somebody's door.

An NPC that accepts "the hooded figure is Silas" draws a conclusion from each deed of the figure's that it holds: that
Silas did it. The conclusion is an ordinary belief, with one origin whose weight is the two confidences multiplied. So
opinion, notoriety and the law need know nothing of disguises. It is redone when either belief changes, and is not
volunteered, since the two that it rests on are.
"""

from typing import NamedTuple

from maid_server import realm
from maid_server.engine import TICKS_PER_DAY, World
from maid_server.engine.text import definite
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import IS_REALLY
from maid_server.minds.reasoning.versions import naming, versions_held
from maid_server.minds.reasoning.weights import NEWS
from maid_server.minds.store.beliefs import ACCEPTED, EVIDENCE, FOLDED, TELLABLE, Belief
from maid_server.minds.store.claims import Claim


class Attribution(NamedTuple):
    person_id: str
    confidence: float


def wearer_of(mind: Mind, figure_id: str, tick: int) -> Attribution | None:
    """Who a mind accepts was under a disguise, within a game day of a tick."""
    accepted = [link for link in _links(mind, figure_id, tick) if link.confidence >= ACCEPTED]
    surest = max(accepted, key=lambda link: link.confidence, default=None)
    if surest is None:
        return None
    return Attribution(surest.claim.object, surest.confidence)


def attributed_to(mind: Mind, claim: Claim) -> Attribution | None:
    """Whom a mind blames or credits for a deed, and how surely. None for `someone`, or an unidentified figure."""
    belief = mind.recall(claim.id)
    if belief is None or claim.subject == realm.SOMEONE:
        return None
    if not claim.masked:
        return Attribution(claim.subject, belief.confidence)
    wearer = wearer_of(mind, claim.subject, claim.tick)
    if wearer is None:
        return None
    return Attribution(wearer.person_id, wearer.confidence * belief.confidence)


def taken_for(world: World, viewer_id: str, body_id: str) -> str:
    """The id under which a viewer deals with somebody: their own, unless they are in the room and disguised.

    It is then the figure's, or that of whoever the viewer believes the figure to be.
    """
    body = world.entities.get(body_id)
    viewer = world.entities.get(viewer_id)
    if body is None or viewer is None:
        return body_id
    disguise = realm.disguise_of(body)
    if disguise is None or realm.room_id_of(body) != realm.room_id_of(viewer):
        return body_id
    wearer = wearer_of(world.resource(KnowledgeManager).mind(viewer_id), disguise.id, world.clock.tick)
    if wearer:
        return wearer.person_id
    return disguise.id


def _links(mind: Mind, figure_id: str, tick: int) -> list[Belief]:
    return [belief for belief in mind.about(figure_id) if _names_the_wearer(belief.claim, tick)]


def _names_the_wearer(claim: Claim, tick: int) -> bool:
    return claim.predicate == IS_REALLY and abs(claim.tick - tick) <= TICKS_PER_DAY


class Conclusions:
    """Draws and withdraws an NPC's conclusions as its beliefs about figures change."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._knowledge = world.resource(KnowledgeManager)
        self._concluding = False

    def watch(self, mind: Mind, belief: Belief, before: float) -> None:
        """A conclusion can shake the witness on whom it rests. To redraw it for that would never end."""
        if not belief.claim.masked or self._concluding:
            return
        self._concluding = True
        try:
            self._follow(mind, belief.claim)
        finally:
            self._concluding = False

    def _follow(self, mind: Mind, claim: Claim) -> None:
        if claim.predicate == IS_REALLY:
            for deed in mind.about(claim.subject):
                if _names_the_wearer(claim, deed.claim.tick):
                    self._conclude(mind, deed.claim, claim)
        else:
            for link in _links(mind, claim.subject, claim.tick):
                self._conclude(mind, claim, link.claim)

    def _conclude(self, mind: Mind, deed: Claim, link: Claim) -> None:
        if not deed.valence or deed.expired or link.object in (mind.id, deed.object, deed.other):
            return
        named = naming(self._world, deed, link.object)
        origin_id = f"{EVIDENCE}the link between {definite(deed.subject_name)} and {link.object_name}"
        held = mind.recall(named.id)
        origins = held.origins if held else []
        drawn = sum(origin.weight for origin in origins if origin.id == origin_id and origin.teller == mind.id)
        tellings = [each.claim for each in versions_held(mind, deed) if each.claim.subject == deed.subject]
        weight = max((_weight(mind, each, link.object) for each in tellings), default=0.0)
        if abs(weight - drawn) < NEWS:
            return
        if weight:
            if not named.worth:
                named.worth = deed.worth
                named.fame_share = deed.fame_share
                self._knowledge.claims.changed(named)
            self._knowledge.find_out(mind, named, origin_id, weight)
            if held is None:
                mind.set_flag(named.id, FOLDED)
        elif others := [origin for origin in origins if origin.id != origin_id]:
            self._knowledge.hold(mind, named, others)
        else:
            self._knowledge.erase(mind.id, named)


def _weight(mind: Mind, deed: Claim, person_id: str) -> float:
    """How surely a mind concludes that this person did a figure's deed.

    It is 0 if only players vouch for the deed, or a player could turn their own boast into an NPC's conclusion.
    """
    laid = attributed_to(mind, deed)
    belief = mind.recall(deed.id)
    if laid is None or belief is None or not belief.corroborated:
        return 0.0
    if laid.person_id != person_id or laid.confidence < TELLABLE:
        return 0.0
    return laid.confidence
