"""Serving a warrant. A guard must see the accused; a villager then submits or runs, and a player is challenged."""

from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Component, Entity, World, to_ticks
from maid_server.engine.text import counted, listing
from maid_server.story import talk
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Exhibit, Stage
from maid_server.story.law.court.motives import covers_for
from maid_server.story.law.court.sitting import sitting_of
from maid_server.story.law.custody import Escort, Hold, confine, custody_of, release
from maid_server.story.law.following import is_waiting
from maid_server.story.law.offices import fine_of, working_officers
from maid_server.story.law.specs import law_of
from maid_server.story.law.telling import advise, cry, narrate
from maid_server.story.law.truth.records import is_protected
from maid_server.story.law.watch.charges import is_crime, take_note

GRACE_TICKS: Final = to_ticks(15)
"""How long a player who is challenged has to answer."""
SHORT_GRACE_TICKS: Final = to_ticks(5)
"""The same, for one who has run before."""
HEAD_START_TICKS: Final = to_ticks(5)
NOTICE_TICKS: Final = TICKS_PER_HOUR
"""The least time between a villager's arrest and their hearing, for others to find witnesses in."""
MOST_WAITING: Final = 6
"""With this many villagers waiting to be heard, no more are arrested."""
SAVING_UP_TICKS: Final = 12 * TICKS_PER_HOUR
"""How long after a player's hearing their petty charges are kept, to be heard together."""
RUNNERS: Final = frozenset(("cowardly", "light_fingered"))
HUNT_PULL: Final = 1.6


class ChallengedComponent(Component):
    """On somebody whom a guard has called on to stand."""

    guard_id: str
    room_id: str
    until: int


class Hunt(autonomy.Prompted):
    """Looks for somebody who is wanted. Seeing them is what leads to the arrest."""

    name = "hunt"
    minutes = 6
    pose = "looking for somebody"
    seeks = True

    def plan_mission(self, brain: autonomy.Brain, mission: autonomy.Mission) -> autonomy.Plan | str:
        room_id = brain.whereabouts(mission.target_id)
        if room_id is None:
            return "it has run out of places to look"
        return autonomy.Plan(room_id, mission.target_id)


def send_hunting(world: World, officer: Entity, case: Case) -> None:
    reason = f"it has a warrant in case {case.number}"
    autonomy.send(world, officer, Hunt.name, None, case.accused_id, reason=reason, pull=HUNT_PULL, hours=1)


def wearer_or_self(world: World, accused_id: str) -> Entity | None:
    """The body that anybody beside it would take for this person or figure."""
    body = world.entities.get(accused_id)
    if body is not None and body.has(realm.HeldComponent):
        body = realm.holder_of(world, body)
    if body is None or realm.room_id_of(body) is None or realm.seen_id(body) != accused_id:
        return None
    return body


def warrants_for(world: World, person: Entity) -> list[Case]:
    """The warrants in somebody's name, and for the figure that they are seen as. The gravest come first."""
    docket = world.resource(Docket)
    is_villager = not realm.is_player(person)
    cases = []
    for accused_id in dict.fromkeys((person.id, realm.appearance_by_light(person).id)):
        for case in docket.against(accused_id, Stage.WANTED):
            matter = docket.matter(case)
            must_wait = is_villager and is_waiting(world, case)
            if matter is not None and not must_wait and not is_protected(world, person, matter):
                cases.append(case)
    return sorted(cases, key=lambda case: -docket.gravity(case.crime))


def price_to_settle(world: World, player: Entity, cases: list[Case]) -> int | None:
    """What it costs to have no hearing. None unless every charge is petty."""
    prices = [crime.settle if crime else None for crime in map(world.resource(Docket).crime_of, cases)]
    return fine_of(world, sum(filter(None, prices)), player) if prices and all(prices) else None


def is_room_for_a_villager(world: World) -> bool:
    arrested = {case.accused_id for case in world.resource(Docket).live() if case.stage is Stage.ARRESTED}
    return sum(not minds.is_player_id(each) for each in arrested) < MOST_WAITING


def serve_on_sight(world: World, case: Case) -> None:
    """Act on a warrant, if an officer is looking at the accused."""
    body = wearer_or_self(world, case.accused_id)
    if body is None or people.is_logged_out(world, body.id) or body.has(realm.FightingComponent):
        return
    held = custody_of(body)
    if held is not None:
        if held.hold is Hold.WAITING:
            book(world, body, [case])
        return
    sitting = sitting_of(world)
    if sitting is not None and sitting.magistrate_id == body.id:
        return  # the watch waits for the court to rise
    room_id = realm.room_id_of(body)
    officers = autonomy.guards_in(world, room_id or "") if world.having(autonomy.GUARD) else working_officers(world)
    watching = [each for each in officers if realm.room_id_of(each) == room_id and would_act(world, each, body)]
    if not watching or case not in warrants_for(world, body):
        return
    guard = watching[0]
    if realm.is_player(body):
        if not _save_up(world, guard, body):
            _challenge(world, guard, body)
    elif is_room_for_a_villager(world):
        _call_on_villager(world, guard, body)


def would_act(world: World, officer: Entity, body: Entity) -> bool:
    if officer is body or not realm.is_awake(officer) or not realm.is_at_liberty(officer):
        return False
    return not covers_for(world, officer, body.id) and not people.mission_of(world, officer, Escort.name)


def _save_up(world: World, guard: Entity, player: Entity) -> bool:
    """Put off the petty charges of somebody lately heard, unless a player was wronged. Says whether it did."""
    docket = world.resource(Docket)
    cases = warrants_for(world, player)
    heard_at = [trial.tick for case in docket.all() for trial in case.trials if trial.accused_id == player.id]
    can_wait = all(case.accused_id == player.id and not minds.is_player_id(case.victim_id) for case in cases)
    due = max(heard_at) + SAVING_UP_TICKS if heard_at else 0
    if due <= world.clock.tick or not can_wait or price_to_settle(world, player, cases) is None:
        return False
    for case in cases:
        case.rests_until = due
        docket.save(case)
    talk.say(world, guard, "law_saved_up", player, crime=crimes_in_words(world, cases))
    advise(world, player, f"Petty charges will be heard together after {world.clock.stamp(due)}. See 'cases'.")
    return True


def _challenge(world: World, guard: Entity, player: Entity) -> None:
    now = world.clock.tick
    room_id = realm.room_id_of(player) or ""
    earlier = player.try_peek(ChallengedComponent)
    if earlier is not None and earlier.room_id == room_id and now <= earlier.until + GRACE_TICKS:
        if now >= earlier.until:
            narrate(world, player, "{g} {g:take} {a} by the collar.", g=guard, a=player)
            arrest(world, guard, player)
        return
    cases = warrants_for(world, player)
    realm.wake(world, player)
    if people.can_be_sent(world, guard):
        send_hunting(world, guard, cases[0])
    if earlier is not None and now < earlier.until + TICKS_PER_HOUR:
        player.add(ChallengedComponent(guard.id, room_id, now + SHORT_GRACE_TICKS))
        talk.say(world, guard, "law_chase", player)
        return
    player.add(ChallengedComponent(guard.id, room_id, now + GRACE_TICKS))
    talk.say(world, guard, "law_challenge", player, crime=crimes_in_words(world, cases))
    price = price_to_settle(world, player, cases)
    pay = f", or 'pay' {counted(price, 'coin')} and be done" if price else ""
    advise(world, player, f"You can 'surrender' and be heard at once{pay}. Or run, or fight. Be quick.")


def _call_on_villager(world: World, guard: Entity, npc: Entity) -> None:
    """One who is the running kind does so once, and is then caught."""
    can_run = realm.is_awake(npc) and not npc.has(ChallengedComponent) and not RUNNERS.isdisjoint(npc.tags)
    realm.wake(world, npc)
    talk.say(world, guard, "law_challenge", npc, crime=crimes_in_words(world, warrants_for(world, npc)))
    if can_run and autonomy.urge(world, npc, "flee", guard.id):
        npc.add(ChallengedComponent(guard.id, realm.room_id_of(npc) or "", world.clock.tick))
        talk.say(world, npc, "law_runs", guard)
        for each in warrants_for(world, npc):
            each.rests_until = world.clock.tick + HEAD_START_TICKS
            world.resource(Docket).save(each)
        return
    talk.say(world, npc, "law_submits", guard)
    arrest(world, guard, npc)


def crimes_in_words(world: World, cases: list[Case]) -> str:
    return listing(dict.fromkeys(map(world.resource(Docket).crime_name, cases)))


def arrest(world: World, officer: Entity, person: Entity) -> None:
    """Take somebody on all their warrants, unmask and search them, and set off with them."""
    law = law_of(world)
    cases = warrants_for(world, person)
    if not cases:
        return
    person.remove(ChallengedComponent)
    person.remove(realm.SubduedComponent)
    for captive in realm.captives_of(world, person):
        realm.release(world, person, captive)
    autonomy.call_off(world, officer, Hunt.name)
    realm.wake(world, officer)
    realm.wake(world, person)
    if disguise := realm.disguise_of(person):
        narrate(world, person, "{g} {g:tear} away {a:'s} disguise.", g=officer, a=person)
        realm.take_off(world, person, disguise)
    if realm.is_player(person):
        confine(world, person, Hold.WAITING, law.court, officer).heard_at = world.clock.tick
    else:
        confine(world, person, Hold.WAITING, law.gaol, officer).heard_at = next_sitting(world)
    for case in cases:
        case.add_witness(officer.id)
    book(world, person, cases)
    _search(world, officer, person)
    if realm.is_player(person):
        talk.say(world, officer, "law_come_along", person, place=minds.seen_name(world, law.court))
        return
    when = world.clock.time_of_day(next_sitting(world))
    taken = "fetched back to answer" if cases[0].was_put_off else "arrested"
    news = f"{minds.seen_name(world, person.id)} is {taken} for {crimes_in_words(world, cases)}"
    hearing = f"and will be heard at {minds.seen_name(world, law.court)} at {when}"
    cry(world, cases[0], f"word goes round: {news}, {hearing}. See 'case {cases[0].number}'.")


def next_sitting(world: World) -> int:
    earliest = world.clock.tick + NOTICE_TICKS
    sittings = [world.clock.next_at(hour) for hour in law_of(world).sittings]
    sittings += [tick + TICKS_PER_DAY for tick in sittings]
    return min(tick for tick in sittings if tick >= earliest)


def book(world: World, person: Entity, cases: list[Case]) -> None:
    for case in cases:
        case.accused_id = person.id
        world.resource(Docket).move(case, Stage.ARRESTED)


def _search(world: World, officer: Entity, person: Entity) -> None:
    """Stolen goods are kept by the officer, to be shown in court. A case left to a player is not looked into."""
    knowledge = world.resource(minds.KnowledgeManager)
    docket = world.resource(Docket)
    taken_up = [case for case in docket.live() if case.stage is Stage.OPEN and case.followers]
    overlook = [] if realm.is_player(person) else [story for case in taken_up for story in docket.versions(case)]
    for finding in minds.search_person(world, officer, person, overlook):
        belief = knowledge.belief(officer.id, finding.claim)
        if belief is None or not is_crime(world, finding.claim):
            continue
        case = docket.covering(finding.claim)
        if case is None or case.stage is not Stage.ARRESTED:
            case = take_note(world, officer, belief)
        carried = realm.all_things_in(world, person)
        item = next((each for each in carried if minds.same_thing(finding.claim.object, each.id)), None)
        if case is None or item is None or case.accused_id != person.id or not case.is_live:
            continue
        narrate(world, person, "{g} {g:search} {a}, and {g:hold} up {item}.", g=officer, a=person, item=item)
        realm.transfer(world, item, officer)
        case.exhibits.append(Exhibit(item.id, person.id, minds.EVIDENCE + finding.what))
        case.accuser_id = ""
        case.add_witness(officer.id)
        docket.attach(case, finding.claim)
        docket.save(case)


def let_go_unheard(world: World, person: Entity, hours: float) -> None:
    """Free somebody who has not been heard. Their warrants stand, and are served again after a time."""
    docket = world.resource(Docket)
    release(world, person)
    for case in docket.against(person.id, Stage.ARRESTED):
        case.rests_until = world.clock.tick + round(hours * TICKS_PER_HOUR)
        if case.trials and case.trials[-1].guilty and case.trials[-1].accused_id == person.id:
            case.stage = Stage.CONVICTED  # an appeal that was not heard leaves the verdict as it was
            docket.save(case)
        else:
            docket.move(case, Stage.WANTED)


def escape(world: World, person: Entity) -> None:
    """Get away from custody. Breaking a sentence is a crime of its own, which the watch soon finds out."""
    custody = custody_of(person)
    if custody is None:
        return
    let_go_unheard(world, person, hours=HEAD_START_TICKS / TICKS_PER_HOUR)
    if custody.hold in (Hold.WAITING, Hold.DOCK):
        return
    observation = world.resource(minds.KnowledgeObservationSystem)
    watch = [guard.id for guard in people.the_watch(world) if not covers_for(world, guard, person.id)]
    if realm.is_player(person):
        observation.observe(person.id, "escaped", "", custody.room_id, witness_ids=watch[:1])
