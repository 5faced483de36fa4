"""Calling a hearing: choosing who sits, fetching those who know something, and sending everybody home again."""

from itertools import islice
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, World
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Stage, span_of
from maid_server.story.law.court.motives import Motive, PledgesComponent, motive_of
from maid_server.story.law.court.sitting import ATTEND, Sitting, cases_in
from maid_server.story.law.court.testimony import belief_against, charge_in, must_stand_down, testimony_of
from maid_server.story.law.custody import Hold, confine
from maid_server.story.law.following import seen_elsewhere
from maid_server.story.law.offices import bench, officers
from maid_server.story.law.specs import law_of
from maid_server.story.law.telling import advise, cry
from maid_server.view import Audience

MOST_COUNTS: Final = 8
MOST_CALLED: Final = 10
MOST_FRIENDS: Final = 2
MOST_ONLOOKERS: Final = 5
MOST_ASKED_TO_SIT: Final = 60
ONLOOKERS_REACH: Final = 3
SUMMONS_PULL: Final = 5.5
"""More than fear, so that a witness stays beside the accused."""
ONLOOKERS_PULL: Final = 0.9


def choose_magistrate(world: World, cases: list[Case]) -> Entity | None:
    """The first on the bench who is at liberty and has no part in these cases. One who must stand down is a witness."""
    charges = [(case, charge) for case in cases if (charge := charge_in(world, case))]
    for npc in islice(bench(world), MOST_ASKED_TO_SIT):
        if not realm.is_at_liberty(npc):
            continue
        barred_from = [case for case, charge in charges if must_stand_down(world, npc, case, charge)]
        if not barred_from:
            return npc
        for case in barred_from:
            if npc.id != case.accused_id:
                case.add_witness(npc.id)
                world.resource(Docket).save(case)
    return None


def call_hearing(world: World, accused: Entity) -> Sitting | None:
    """None if nobody can sit."""
    law = law_of(world)
    cases = world.resource(Docket).against(accused.id, Stage.ARRESTED)[:MOST_COUNTS]
    magistrate = choose_magistrate(world, cases)
    if magistrate is None or not cases:
        return None
    now = world.clock.tick
    sitting = world.root.add(Sitting(accused.id, magistrate.id, [case.number for case in cases], now, now))
    confine(world, accused, Hold.DOCK, law.court).case_numbers = list(sitting.case_numbers)
    summon(world, sitting, magistrate, "it is to hear a case")
    witnesses = dict.fromkeys(npc for case in cases for npc in witnesses_in(world, case))
    for witness in islice(witnesses, MOST_CALLED):
        summon(world, sitting, witness, f"it is called as a witness in case {cases[0].number}")
    _draw_a_crowd(world, sitting)
    who = minds.seen_name(world, accused.id)
    court = minds.seen_name(world, law.court)
    crime = world.resource(Docket).crime_name(cases[0])
    news = f"A handbell rings: {who} is about to be heard"
    call = f"{news} at {court}, for {crime}. To watch or speak, 'go to {court}'."
    cry(world, cases[0], call, except_in=law.court, keep=False)
    for player in world.existing(each for each in world.resource(Audience).screens if each != accused.id):
        if realm.room_id_of(player) == law.court:
            advise(world, player, f"{news} here, for {crime}.")
        elif has_a_part(world, player, cases[0]):
            sitting.summoned.append(player.id)
            advise(world, player, f"You are called to speak of {who}. The court will wait a little: 'go to {court}'.")
    sitter = realm.own_name(magistrate)
    advise(world, accused, f"A handbell is rung. {sitter} will hear you at {court}, once the witnesses are in.")
    return sitting


def has_a_part(world: World, player: Entity, case: Case) -> bool:
    """Whether a player is accused, has taken up the case, was wronged, or saw or named the accused."""
    belief = belief_against(world, world.resource(minds.KnowledgeManager).mind(player.id), case)
    origin_ids = [origin.id for origin in belief.origins] if belief else []
    return player.id in (*case.followers, case.accused_id, case.victim_id, case.accuser_id, *origin_ids)


def witnesses_in(world: World, case: Case) -> list[Entity]:
    """Those whom the watch knows of, the victim, the accused's friends, and anybody who has cause to speak."""
    knowledge = world.resource(minds.KnowledgeManager)
    charge = charge_in(world, case)
    if charge is None:
        return []
    named = [*reversed(case.witnesses), case.victim_id]
    for officer in officers(world):
        if belief := belief_against(world, knowledge.mind(officer.id), case):
            named += [origin.id for origin in belief.origins]
    with_motives = world.having(PledgesComponent).values()
    pledged = [npc for npc in with_motives if motive_of(world, npc, case.accused_id) in (Motive.SHIELD, Motive.BLAME)]
    everybody = dict.fromkeys([*_friends_who_can_clear(world, case), *pledged, *world.existing(named)])
    keepers = [realm.outermost_holder(world, item) for item in world.existing(each.item_id for each in case.exhibits)]

    def is_needed(npc: Entity) -> bool:
        if npc in keepers or not autonomy.is_guard(world, npc):
            return True
        return testimony_of(world, npc, case, charge).kind != "nothing"

    return [npc for npc in everybody if npc.id != case.accused_id and minds.is_npc_with_mind(npc) and is_needed(npc)]


def _friends_who_can_clear(world: World, case: Case) -> list[Entity]:
    """The accused calls on friends and kin who were with them. Others do not put themselves forward unasked."""
    accused = world.entities.get(case.accused_id)
    matter = world.resource(Docket).matter(case)
    if accused is None or matter is None:
        return []
    seen_ids = [each.who for each in minds.sightings(world, accused, *span_of(matter))]
    company = filter(minds.is_npc_with_mind, world.existing(dict.fromkeys(seen_ids)))
    friends = [npc for npc in company if people.stands_by(world, npc.id, accused.id)]
    return [npc for npc in friends if seen_elsewhere(world, npc, accused.id, matter)][:MOST_FRIENDS]


def summon(world: World, sitting: Sitting, npc: Entity, reason: str, pull: float = SUMMONS_PULL) -> None:
    """Somebody who is dead, held or fighting does not come."""
    court = law_of(world).court
    if npc.id in sitting.summoned or not realm.is_at_liberty(npc):
        return
    sitting.summoned.append(npc.id)
    world.root.mark(Sitting)
    if people.can_be_sent(world, npc):
        autonomy.send(world, npc, ATTEND, court, reason=reason, pull=pull, hours=2)
    elif realm.room_id_of(npc) != court:
        npc.add(autonomy.NavigationIntent(court))
    else:
        realm.wake(world, npc)


def _draw_a_crowd(world: World, sitting: Sitting) -> None:
    """Those who hear the bell and are not minding a shop come to watch."""
    if world.clock.is_night:
        return
    rooms = islice(realm.around(world, law_of(world).court, ONLOOKERS_REACH), 40)
    near = [npc for room_id, _ in rooms for npc in people.locals_in(world, room_id)]
    idle = [npc for npc in near if npc.id not in sitting.summoned and people.could_come_and_watch(world, npc)]
    for npc in idle[:MOST_ONLOOKERS]:
        summon(world, sitting, npc, "it wants to watch a hearing", ONLOOKERS_PULL)


def is_still_awaited(world: World, npc_id: str) -> bool:
    npc = world.entities.get(npc_id)
    if npc is None or not realm.is_at_liberty(npc) or realm.room_id_of(npc) == law_of(world).court:
        return False
    if realm.is_player(npc):
        return people.is_playing(world, npc_id)
    mission = people.mission_of(world, npc, ATTEND)
    return mission.pull >= SUMMONS_PULL if mission else npc.has(autonomy.NavigationIntent)


def disperse(world: World, sitting: Sitting) -> None:
    """End a hearing, finished or not."""
    world.root.remove(Sitting)
    for npc in filter(minds.is_npc_with_mind, world.existing(sitting.summoned)):
        if npc.id in world.resource(autonomy.Brains).of:
            autonomy.call_off(world, npc, ATTEND)
        elif realm.room_id_of(npc) not in (None, npc.peek(realm.NPCComponent).workplace):
            npc.add(autonomy.NavigationIntent(npc.peek(realm.NPCComponent).workplace))


def witnesses_present(world: World, sitting: Sitting) -> list[Entity]:
    court = law_of(world).court
    called = dict.fromkeys(npc for case in cases_in(world, sitting) for npc in witnesses_in(world, case))
    return [npc for npc in called if people.is_local_in(npc, court) and npc.id != sitting.magistrate_id]
