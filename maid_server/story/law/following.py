"""Players taking cases up, and finding witnesses for them."""

from collections.abc import Iterable
from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.minds import Claim
from maid_server.story import talk
from maid_server.story.journal.mysteries.notes import StatementEvent
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Stage, span_of
from maid_server.story.law.court.thanks import take_side
from maid_server.story.law.telling import advise

MOST_TAKEN_UP: Final = 3
LONGEST_WAIT: Final = 120 * TICKS_PER_DAY
"""Five days by the clock on the wall."""


def take_up(world: World, player: Entity, case: Case) -> None:
    """Have a case wait for a player while they are away, and tell them how it goes."""
    docket = world.resource(Docket)
    if not case.is_live:
        raise Refusal(f"Case {case.number} is closed.")
    if player.id in case.followers:
        return
    theirs = [each for each in docket.live() if player.id in each.followers]
    if len(theirs) >= MOST_TAKEN_UP:
        raise Refusal(f"You have {MOST_TAKEN_UP} cases on hand already. Try 'drop case {theirs[0].number}'.")
    case.followers.append(player.id)
    docket.keep_fresh(case)
    docket.save(case)


def put_down(world: World, player: Entity, case: Case) -> None:
    if player.id not in case.followers:
        raise Refusal(f"You have not taken up case {case.number}.")
    case.followers.remove(player.id)
    world.resource(Docket).save(case)


def is_waiting(world: World, case: Case) -> bool:
    """Whether nothing is to happen in a case, since the player who is accused, or all who took it up, are away."""
    if minds.is_player_id(case.accused_id):
        return people.is_logged_out(world, case.accused_id)
    now = world.clock.tick
    player_ids = [*case.followers, *(player_id for player_id, until in case.held_until.items() if until > now)]
    return bool(player_ids) and all(people.is_logged_out(world, player_id) for player_id in player_ids)


def hold_for(world: World, player: Entity, story: Claim, until: int) -> None:
    """Have any case on a story wait while this player is away, as if they had taken it up."""
    docket = world.resource(Docket)
    case = docket.covering(story)
    if case is not None and case.is_live and case.held_until.get(player.id) != until:
        case.held_until[player.id] = until
        docket.save(case)


def seen_elsewhere(
    world: World, npc: Entity, person_id: str, matter: Claim, other_ids: Iterable[str] = ()
) -> minds.Sighting | None:
    """Where an NPC would say that it saw somebody, if that leaves them no time in which to have done the deed.

    It may speak for only a part of the time, if these other witnesses speak for the rest.
    """
    first, last = span_of(matter)
    slack = min(minds.SAME_MOMENT, (last - first) // 2)
    seen = _sightings_of(world, npc, person_id, matter)
    if not seen:
        return None
    for each in seen:
        if each.since <= first + slack and each.until >= last - slack:
            return each
    others = [other for other in world.existing(other_ids) if other is not npc and minds.is_npc_with_mind(other)]
    by_others = [each for other in others for each in _sightings_of(world, other, person_id, matter)]
    longest = max(seen, key=lambda each: each.until - each.since)
    is_of_the_time = longest.since < last and longest.until > first and not longest.in_passing
    if by_others and is_of_the_time and sum(minds.gaps_between([*seen, *by_others], first, last)) <= slack:
        return longest
    return None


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


def say_why_no_use(world: World, npc: Entity, player: Entity, case: Case) -> None:
    """One who saw the accused for a part of the time is listed, in case another is found for the rest."""
    docket = world.resource(Docket)
    matter = docket.matter(case)
    seen = _sightings_of(world, npc, case.accused_id, matter) if matter else []
    if not seen:
        talk.say(world, npc, "law_nothing_to_add", player, private=True)
        return
    longest = max(seen, key=lambda each: each.until - each.since)
    accused = minds.seen_name(world, case.accused_id)
    place = minds.seen_name(world, longest.room_id)
    talk.say(world, npc, "law_saw_too_little", player, private=True, accused=accused, place=place)
    case.add_witness(npc.id)
    docket.save(case)
    span = f"{world.clock.time_of_day(longest.since)} to {world.clock.time_of_day(longest.until)}"
    advise(world, player, f"That covers {span}. Find who saw {accused} for the rest of the time, and 'summon' them.")


def on_statement(world: World, event: StatementEvent) -> None:
    """A villager whom a player asks about the hour of a crime sees what its answer means for the accused."""
    player = world.entities[event.player_id]
    npc = world.entities[event.statement.speaker_id]
    docket = world.resource(Docket)
    for case in docket.all():
        matter = docket.matter(case)
        if matter is None or not docket.names_a_person(case) or not can_be_cleared(case):
            continue
        first, last = span_of(matter)
        is_that_hour = first <= event.statement.last and last >= event.statement.first
        if not is_that_hour or npc.id in case.witnesses:
            continue
        if seen_elsewhere(world, npc, case.accused_id, matter, case.witnesses):
            world.timers.after(1, come_forward, world, npc, player, case)


def can_be_cleared(case: Case) -> bool:
    return case.stage in (Stage.WANTED, Stage.ARRESTED) or (case.stage is Stage.CONVICTED and bool(case.trials))


def come_forward(world: World, npc: Entity, player: Entity, case: Case) -> bool:
    """Have a villager who can clear the accused promise to say so. Says whether it can."""
    docket = world.resource(Docket)
    matter = docket.matter(case)
    sighting = matter and seen_elsewhere(world, npc, case.accused_id, matter, case.witnesses)
    if not matter or not sighting or docket.get(case.number) is not case:
        return False
    accused = minds.seen_name(world, case.accused_id)
    place = minds.seen_name(world, sighting.room_id)
    talk.say(world, npc, "law_will_clear", player, private=True, accused=accused, place=place)
    if npc.id not in case.witnesses:
        take_side(player, case.accused_id, matter, is_against=False)
    case.add_witness(npc.id)
    docket.save(case)
    if case.stage is Stage.CONVICTED:
        advise(
            world,
            player,
            f"That is new evidence. To have the case heard again, find a guard and 'appeal {case.number}'.",
        )
    else:
        advise(world, player, capital(f"{realm.the(npc)} will be called as a witness in case {case.number}."))
    return True
