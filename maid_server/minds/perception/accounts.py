"""Accounts: where somebody says that they were in a span of time, and whom they saw.

An honest account is read off the trail. Somebody who remembers doing wrong in that span says instead that they spent
all of it where they were just before or after. Whoever really was in that place can break the lie.
"""

from collections.abc import Iterable
from typing import Final

import msgspec

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.minds.perception.trails import Sighting, Stay, Trails
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.store.saving import Minds

SHAMEFUL: Final = -0.3
"""The valence from which a doer hides where they were."""
MOST_SEEN: Final = 24


class Stop(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """One place in an account."""

    room_id: str
    since: int
    until: int
    awake: bool
    saw: tuple[Sighting, ...]
    """People and figures, those seen longest first. `Sighting.in_passing` tells those who only went by."""


class Account(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """What somebody says of a span of time. Nothing in it shows whether it is a lie."""

    speaker_id: str
    first: int
    last: int
    stops: tuple[Stop, ...]
    """In order of time, leaving out rooms only walked through. Empty if they do not remember."""

    @property
    def main(self) -> Stop | None:
        """Where they spent most of it."""
        return max(self.stops, key=lambda stop: stop.until - stop.since, default=None)


def hour_of(world: World, tick: int) -> tuple[int, int]:
    """The first and last tick of the clock hour that holds a tick, as far as it has gone."""
    first = tick - (tick + world.clock.epoch) % TICKS_PER_HOUR
    return first, max(first, min(first + TICKS_PER_HOUR, world.clock.tick))


def account(world: World, npc: Entity, tick: int, last: int | None = None) -> Account:
    """What an NPC would say of the time from `tick` to `last`, or else of that clock hour. It tells nobody."""
    first = tick
    if last is None:
        first, last = hour_of(world, tick)
    trails = world.resource(Trails)
    mind = world.resource(Minds)[npc.id]
    stays = stays_admitted(trails, mind, npc, first, last)
    lasting = [stay for stay in stays if stay.until - stay.since >= realm.PASSING_TICKS]
    stops = [
        Stop(stay.room_id, stay.since, stay.until, stay.awake, _company(world, npc, stay))
        for stay in lasting or stays[-1:]
    ]
    return Account(npc.id, first, last, tuple(stops))


def sightings(world: World, npc: Entity, first: int, last: int) -> list[Sighting]:
    """Whom an NPC would own to having seen in a span of time, on its way as well as where it stopped."""
    stays = stays_admitted(world.resource(Trails), world.resource(Minds)[npc.id], npc, first, last)
    return sorted((each for stay in stays for each in _company(world, npc, stay)), key=lambda each: each.since)


def gaps_between(seen: Iterable[Sighting], first: int, last: int) -> list[int]:
    """The length of each part of a span of time that none of these sightings covers."""
    gaps = []
    covered_until = first
    for sighting in sorted(seen, key=lambda each: each.since):
        gaps.append(min(sighting.since, last) - covered_until)
        covered_until = max(covered_until, sighting.until)
    gaps.append(last - covered_until)
    return [gap for gap in gaps if gap > 0]


def stays_admitted(trails: Trails, mind: Mind, body: Entity, first: int, last: int) -> list[Stay]:
    """The stays that somebody owns to in a span of time."""
    stays = trails.stays_between(body, first, last)
    scenes = _scenes_to_hide(trails, mind, body, first, last)
    if not scenes or not stays:
        return stays
    cover = _cover(trails, body, scenes, first, last)
    if cover is None:
        return stays
    return [Stay(cover, stays[0].since, stays[-1].until)]


def _scenes_to_hide(trails: Trails, mind: Mind, body: Entity, first: int, last: int) -> set[str]:
    """The rooms of the span in which it remembers doing wrong."""
    misdeeds = [
        belief.claim
        for belief in mind.about(mind.id)
        if belief.claim.valence <= SHAMEFUL and belief.claim.dated and belief.witnessed_by(mind.id)
    ]
    return {
        stay.room_id
        for stay in trails.stays(body)
        if stay.overlaps(first, last)
        and any(deed.place == stay.room_id and stay.overlaps(deed.first, deed.last) for deed in misdeeds)
    }


def _cover(trails: Trails, body: Entity, scenes: set[str], first: int, last: int) -> str | None:
    """The likeliest other place to have been: where it stayed nearest to that time, or else its work or home."""
    middle = (first + last) // 2
    lasting = [stay for stay in trails.stays(body) if stay.until - stay.since >= realm.PASSING_TICKS]
    nearest = sorted(lasting, key=lambda stay: max(stay.since - middle, middle - stay.until))
    rooms = [stay.room_id for stay in nearest]
    if npc := body.try_peek(realm.NPCComponent):
        rooms += [npc.workplace, npc.home]
    return next((room_id for room_id in rooms if room_id and room_id not in scenes), None)


def _company(world: World, npc: Entity, stay: Stay) -> tuple[Sighting, ...]:
    """Whom it saw there. A liar can name only those whom it saw while it really was there."""
    trails = world.resource(Trails)
    real = [each for each in trails.stays_between(npc, stay.since, stay.until) if each.room_id == stay.room_id]
    sightings = [
        sighting
        for each in real
        for sighting in trails.seen_during(npc, each)
        if realm.kind_of(world.entities.get(sighting.who, npc)) is not realm.Kind.ANIMAL
    ]
    # Ties go by what was seen, or their order would tell whose face is under a hood.
    sightings.sort(key=lambda sighting: (sighting.since - sighting.until, sighting.since, sighting.who))
    return tuple(sightings[:MOST_SEEN])
