"""Planting, altering and erasing, and foreseeing what each will do.

All three are one kind of change: some beliefs are taken out, and perhaps one is put in as the host's own. `predict`
makes it on a copy of the host's mind, with the mind's own code, and `make_change` pays that price and does it.
"""

from dataclasses import dataclass
from math import ceil
from typing import Final

from maid_server import minds
from maid_server.engine import TICKS_PER_DAY, Entity, Refusal, World
from maid_server.minds import IDEA, MENDING_DAYS, Belief, Claim, Mind, has_room, next_to_go
from maid_server.story.gems.hosts import MOST_NOTED, HostComponent, number_beliefs
from maid_server.story.gems.power import spend_power
from maid_server.story.gems.stones import GemWorkedEvent
from maid_server.story.gems.uses.capture import HOLD_TICKS
from maid_server.story.journal import Statement

PLAIN: Final = 0.75
FORCES: Final = {"firmly": 0.85, "utterly": 1.0}
"""The weight of a planted memory, by the word for it. The heaviest costs double."""
STRAIN: Final = 0.9
"""What a planted memory's weight is multiplied by when told, for each supporting change."""

# Costs, in power.
PLANTING: Final = 6
ERASING: Final = 4
EACH_DETAIL: Final = 1
CONFLICT: Final = 8
"""For each belief that it goes against, times the host's confidence in that."""
EACH_REJECTION: Final = 0.5
"""The share that each rejected attempt of the last week adds."""


@dataclass(frozen=True, slots=True)
class MemoryChange:
    host: Entity
    old: Belief | None = None
    new: Statement | None = None
    weight: float = PLAIN


@dataclass(frozen=True, slots=True)
class Forecast:
    cost: int
    takes: bool
    confidence: float
    """How sure the host will be of what is put in, be that a claim or its denial."""
    removed: list[Belief]
    against: list[Belief]
    """What the host holds that goes against it."""
    rejections: int
    self_trust: float
    carry: float
    """The share of its weight that it keeps when told."""


def predict(world: World, change: MemoryChange) -> Forecast:
    """What a change would cost and do. It changes nothing."""
    host = change.host
    new = change.new
    now = world.clock.tick
    knowledge = world.resource(minds.KnowledgeManager)
    history = host.peek_or_blank(HostComponent)
    mind = knowledge.mind(host.id)
    removed = [each for each in _whole_incident(mind, change.old) if new is None or each.claim is not new.claim]
    rejections = sum(now - tick < MENDING_DAYS * TICKS_PER_DAY for tick in history.rejections)
    surcharge = 1 + EACH_REJECTION * rejections
    effort: float = sum(ERASING + EACH_DETAIL * len(each.more) for each in removed)
    if new is None:
        return Forecast(ceil(effort * surcharge), True, 0.0, removed, [], rejections, 1.0, 1.0)

    claim = new.claim
    side = 1 if new.true else -1
    if claim.expired or claim.expires <= now:
        raise Refusal("That would be so long ago that it would fade at once.")
    trial = mind.copy()
    for belief in removed:
        trial.erase(belief.claim)
    held = trial.recall(claim.id)
    opposed = [held] if held and held.confidence * side < 0 else []
    opposed += [rival for rival in trial.rivals(claim) if new.true and rival.confidence >= minds.TELLABLE]
    effort += PLANTING + EACH_DETAIL * _details(new.known) + CONFLICT * sum(abs(each.confidence) for each in opposed)
    cost = ceil(effort * (1 + (change.weight - PLAIN) / (1 - PLAIN)) * surcharge - 1e-9)
    confidence = side * _confidence_after(trial, claim, side * change.weight, knowledge.capacity, now)
    cleared = [each for each in history.erased if new.true and each in claim.rivals and mind.recall(each) is None]
    return Forecast(
        cost=cost,
        takes=confidence >= minds.ACCEPTED,
        confidence=confidence,
        removed=removed,
        against=[real for each in opposed if (real := mind.recall(each.claim.id))],
        rejections=rejections,
        self_trust=mind.credibility(host.id, claim),
        carry=STRAIN ** (len(removed) + len(cleared)),
    )


def make_change(world: World, player: Entity, change: MemoryChange) -> Forecast:
    """Pay for a change and make it. One that does not take stays as an idea, and shakes the host's trust in itself."""
    forecast = predict(world, change)
    host = change.host
    spend_power(world, player, forecast.cost)
    knowledge = world.resource(minds.KnowledgeManager)
    history = host.get_or_add(HostComponent)
    for belief in forecast.removed:
        history.erased = [*history.erased, belief.claim.id][-MOST_NOTED:]
        knowledge.erase(host.id, belief.claim)
    if change.new is not None:
        claim = change.new.claim
        weight = change.weight if change.new.true else -change.weight
        if knowledge.witness(host.id, claim, weight, carry=forecast.carry) is not None:
            history.planted = [*(each for each in history.planted if each != claim.id), claim.id][-MOST_NOTED:]
            knowledge.mind(host.id).set_flag(claim.id, IDEA, False)
        if not forecast.takes:
            history.rejections = [*history.rejections, world.clock.tick][-MOST_NOTED:]
            knowledge.mark_idea(host.id, claim)
        number_beliefs(world, host)
    host.mark_lasting()
    world.events.emit(GemWorkedEvent(player.id, "alter" if change.old else "plant"))
    return forecast


def _whole_incident(mind: Mind, belief: Belief | None) -> list[Belief]:
    """A belief and, if it is of a wrong done to the host, the rest of what that person did to it at the time."""
    if belief is None:
        return []
    claim = belief.claim
    return [belief] + [
        each
        for each in mind.about(claim.subject)
        if each.claim is not claim
        and mind.id == claim.victim == each.claim.victim
        and max(claim.valence, each.claim.valence) <= 0
        and abs(each.claim.tick - claim.tick) <= HOLD_TICKS
    ]


def _details(claim: Claim) -> int:
    names_a_place = claim.place not in ("", claim.object)
    return [bool(claim.other), names_a_place, claim.dated].count(True)


def _confidence_after(trial: Mind, claim: Claim, weight: float, capacity: int, now: int) -> float:
    """The confidence that the mind ends with, once it has made room as a full one does."""
    if trial.recall(claim.id) is None:
        seen = [minds.Origin(trial.id, weight, trial.id, now)]
        if not has_room(trial, claim, seen, capacity):
            return 0.0
        while (weakest := next_to_go(trial, seen, capacity)) is not None:
            trial.erase(weakest)
    return trial.witness(claim, weight, now)[0][0].confidence
