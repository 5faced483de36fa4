"""Players taking cases up, and finding witnesses for them."""

from collections.abc import Iterable
from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, Entity, Refusal, World
from maid_server.minds import Claim
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, span_of
from maid_server.story.law.watch.inquiry import own_deed

MOST_TAKEN_UP: Final = 3
LONGEST_WAIT: Final = 120 * TICKS_PER_DAY
"""Five days by the clock on the wall, from when a case is opened, whoever takes it and however often."""


def can_be_taken(world: World, case: Case) -> bool:
    return case.is_live and world.clock.tick < case.opened_at + LONGEST_WAIT


def take_up(world: World, player: Entity, case: Case) -> None:
    """Have a case wait for a player while they are away, and tell them how it goes."""
    docket = world.resource(Docket)
    if not case.is_live:
        raise Refusal(f"Case {case.number} is closed.")
    if own_deed(world, player, case):
        raise Refusal("You know very well who did that. The watch will do its own asking.")
    if not can_be_taken(world, case):
        raise Refusal(f"Case {case.number} has waited long enough. The watch is seeing to it now.")
    theirs = [each for each in docket.live() if player.id in each.followers and each is not case]
    if len(theirs) >= MOST_TAKEN_UP:
        raise Refusal(f"You have {MOST_TAKEN_UP} cases on hand already. Try 'drop case {theirs[0].number}'.")
    case.followers[player.id] = max(case.opened_at + LONGEST_WAIT, case.followers.get(player.id, 0))
    docket.save(case)


def put_down(world: World, player: Entity, case: Case) -> None:
    if player.id not in case.followers:
        raise Refusal(f"You have not taken up case {case.number}.")
    del case.followers[player.id]
    world.resource(Docket).save(case)


def is_waiting(world: World, case: Case) -> bool:
    """Whether nothing is to happen in a case, since the player who is accused, or all who took it up, are away."""
    if minds.is_player_id(case.accused_id):
        return people.is_logged_out(world, case.accused_id)
    return bool(case.followers) and all(people.is_logged_out(world, player_id) for player_id in case.followers)


def hold_for(world: World, player: Entity, story: Claim, until: int) -> None:
    """Have any case on a story wait while this player is away, as if they had taken it up."""
    docket = world.resource(Docket)
    case = docket.covering(story)
    if case is None or not can_be_taken(world, case) or own_deed(world, player, case):
        return
    if case.followers.get(player.id, 0) < until:
        case.followers[player.id] = until
        docket.save(case)


def seen_elsewhere(
    world: World, npc: Entity, person_id: str, matter: Claim, other_ids: Iterable[str] = ()
) -> minds.Sighting | None:
    """Where an NPC would say that it saw somebody, if that leaves them no time in which to have done the deed.

    It may speak for only a part of the time, if these other witnesses speak for the rest.
    """
    first, last = span_of(matter)
    seen = _sightings_of(world, npc, person_id, matter)
    longest = max(seen, key=lambda each: min(each.until, last) - max(each.since, first), default=None)
    if longest is None or longest.since > last or longest.until < first:
        return None
    for other in world.existing(other_ids):
        if minds.is_npc_with_mind(other) and not longest.in_passing:
            seen += _sightings_of(world, other, person_id, matter)
    slack = min(minds.SAME_MOMENT, (last - first) // 2)
    if _saw_them_absent(world, npc, longest, first, last):
        slack = min(slack, realm.PASSING_TICKS)
    is_enough_alone = longest.since <= first + slack and longest.until >= last - slack
    if is_enough_alone or sum(minds.gaps_between(seen, first, last)) <= slack:
        return longest
    return None


def _saw_them_absent(world: World, npc: Entity, seen: minds.Sighting, first: int, last: int) -> bool:
    """Whether it was awake in that room for some of the time before they came, or after they left."""
    watched = [stop for stop in minds.account(world, npc, first, last).stops if stop.awake]
    return any(stop.since < seen.since or stop.until > seen.until for stop in watched if stop.room_id == seen.room_id)


def _sightings_of(world: World, npc: Entity, person_id: str, matter: Claim) -> list[minds.Sighting]:
    """Its sightings of somebody away from the scene, about the time. There are none if it also saw them there."""
    if not matter.place or npc.id == person_id:
        return []
    first, last = span_of(matter)
    said = minds.account(world, npc, first - minds.SAME_MOMENT, last + minds.SAME_MOMENT)
    seen = [each for stop in said.stops for each in stop.saw if each.who == person_id]
    if any(each.room_id == matter.place and each.since <= last and each.until >= first for each in seen):
        return []
    return [each for each in seen if each.room_id != matter.place]
