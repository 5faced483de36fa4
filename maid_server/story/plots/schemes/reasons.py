"""Why a villager wronged somebody, kept from the moment of the deed so that they can say so if they confess."""

from typing import ClassVar, Final

import msgspec

from maid_server import minds, realm
from maid_server.authoring import Content
from maid_server.engine import Component, Entity
from maid_server.rules import SELF, Scope
from maid_server.story.plots.schemes.specs import TARGET
from maid_server.story.plots.schemes.state import SchemeComponent
from maid_server.story.talk.phrasebook import PhraseSpec
from maid_server.story.talk.stakes import LOVES

MOST_KEPT: Final = 4
OF_THE_HEART: Final = (LOVES, "affair_with")


class Reason(msgspec.Struct, frozen=True):
    victim_id: str
    occasion: str
    """The phrase in which it is told."""
    fact: str = ""
    """The belief that moved them, in their own words. It is kept as words because the belief may be forgotten."""
    name: str = ""
    """Whoever told them it; or whom the deed was meant to hurt, if that was not its victim."""


class ReasonsComponent(Component):
    reasons: list[Reason] = []
    fields_with_ids: ClassVar = ("reasons",)


def note_reason(scope: Scope, victim: Entity) -> None:
    kept = scope.require(SELF).get_or_add(ReasonsComponent)
    others = [each for each in kept.reasons if each.victim_id != victim.id]
    kept.reasons = [*others, *_reason_in(scope, victim)][-MOST_KEPT:]


def reason_for(doer: Entity, victim_id: str) -> Reason | None:
    """None if they acted on no particular belief."""
    return next((each for each in doer.peek_or_blank(ReasonsComponent).reasons if each.victim_id == victim_id), None)


def _reason_in(scope: Scope, victim: Entity) -> list[Reason]:
    world = scope.world
    doer_id = scope.id_of(SELF)
    target = scope.find(TARGET)
    if target is not None and target is not victim:
        return [Reason(victim.id, "why_frame", name=realm.the_real(target))]
    plot = scope.require(SELF).try_peek(SchemeComponent)
    if plot and world.resource(Content).spec("phrases", f"why_{plot.scheme}", PhraseSpec):
        return [Reason(victim.id, f"why_{plot.scheme}")]
    mind = minds.mind_of(scope, SELF)
    belief = mind.recall(scope.grounds[0]) if mind and scope.grounds else None
    if belief is None:
        return []
    claim = belief.claim
    fact = minds.word(world, claim, doer_id, place=False)
    if claim.predicate in OF_THE_HEART:
        return [Reason(victim.id, "why_love", fact)]
    if claim.subject == doer_id:
        return [Reason(victim.id, "why_debt", fact)]
    if belief.first_hand(doer_id):
        return [Reason(victim.id, "why_grudge", fact)]
    return [Reason(victim.id, "why_tale", fact, minds.name_for(world, belief.source))]
