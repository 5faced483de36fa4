"""Prisoners: taking them from place to place, keeping them there, and letting them go.

A prisoner is confined, and has a room in which they are meant to be. The guard who arrests them walks them to it.
If that takes too long, and for any later move, they are simply put there, so that nothing can jam. A sentence runs only
while its prisoner is in the world.
"""

from enum import StrEnum
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR, Component, Entity, World, to_ticks
from maid_server.story import talk
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Stage
from maid_server.story.law.specs import law_of
from maid_server.story.law.telling import advise, narrate

LONGEST_FOR_A_PLAYER: Final = to_ticks(140)
"""The most that a player serves, whatever the sentence."""
PLAYERS_SHARE: Final = 1 / 6
COUNT_TICKS: Final = to_ticks(2)
"""How often what is left of a sentence is counted down."""
LONGEST_WALK: Final = to_ticks(35)
RESPITE_TICKS: Final = 6 * TICKS_PER_HOUR
ESCORT_PULL: Final = 6.0
HECKLING_TICKS: Final = to_ticks(25)
HECKLING_A_VILLAGER: Final = 0.3
"""A villager sits for longer, and so is heckled at only this share of those times."""


class Hold(StrEnum):
    WAITING = "waiting"
    """For a hearing."""
    DOCK = "dock"
    STOCKS = "stocks"
    GAOL = "gaol"
    BANISHED = "banished"


SERVING: Final = (Hold.STOCKS, Hold.GAOL, Hold.BANISHED)
POSES: Final = {
    Hold.WAITING: "under arrest",
    Hold.DOCK: "standing before the court",
    Hold.STOCKS: "sitting in the stocks",
    Hold.GAOL: "behind bars",
}
REFUSALS: Final = {
    Hold.WAITING: "You are under arrest. You will be heard very soon.",
    Hold.DOCK: "You are before the court. You may 'testify', 'show' a thing, or 'apologise'.",
    Hold.STOCKS: "You are in the stocks. You may 'pay', 'bribe' a guard, or try to 'escape'.",
    Hold.GAOL: "You are behind bars. You may 'pay', 'bribe' a guard, or try to 'escape'.",
    Hold.BANISHED: "You are banished.",
}


class CustodyComponent(Component):
    hold: Hold
    room_id: str
    case_numbers: list[int] = []
    escort_id: str = ""
    arrives_by: int = 0
    """While they are on the way, the tick at which they are put there. 0 once they are."""
    heard_at: int = 0
    """When their hearing is due."""
    ticks_left: int = 0
    counted_at: int = 0


class Escort(autonomy.Prompted):
    name = "escort"
    minutes = 2
    pose = "guarding a prisoner"


def custody_of(person: Entity) -> CustodyComponent | None:
    """To read only."""
    return person.try_peek(CustodyComponent)


def confine(world: World, person: Entity, hold: Hold, room_id: str, escort: Entity | None = None) -> CustodyComponent:
    """Take somebody into custody, or move them on within it."""
    custody = person.try_get(CustodyComponent) or person.add(CustodyComponent(hold, room_id))
    _dismiss_escort(world, person)
    custody.hold = hold
    custody.room_id = room_id
    custody.counted_at = world.clock.tick
    custody.arrives_by = 0
    person.add(realm.ConfinedComponent(REFUSALS[hold]))
    if brain := world.resource(autonomy.Brains).of.get(person.id):
        world.resource(autonomy.ActionExecutor).stop(brain)
    realm.wake(world, person)
    if realm.room_id_of(person) == room_id:
        return custody
    custody.arrives_by = world.clock.tick + 1
    if escort is not None and people.can_be_sent(world, escort):
        custody.escort_id = escort.id
        custody.arrives_by += LONGEST_WALK
        person.add(realm.FollowingComponent(escort.id))
        reason = f"it has charge of {realm.own_name(person)}"
        autonomy.send(world, escort, Escort.name, room_id, reason=reason, pull=ESCORT_PULL, hours=1)
    return custody


def add_term(world: World, person: Entity, hold: Hold, hours: float) -> None:
    """Add to somebody's sentence."""
    law = law_of(world)
    held = custody_of(person)
    ticks = round(hours * TICKS_PER_HOUR)
    if held is not None and held.hold in SERVING:
        ticks += held.ticks_left
        hold = max(hold, held.hold, key=SERVING.index)
    if realm.is_player(person):
        ticks = min(ticks, LONGEST_FOR_A_PLAYER)
    rooms = {Hold.STOCKS: law.stocks or law.court, Hold.GAOL: law.gaol}
    room_id = rooms.get(hold) or realm.room_id_of(person) or law.court
    confine(world, person, hold, room_id).ticks_left = ticks


def release(world: World, person: Entity) -> None:
    """End custody, whatever the reason."""
    custody = custody_of(person)
    if custody is None:
        return
    _dismiss_escort(world, person)
    person.remove(CustodyComponent)
    person.remove(realm.ConfinedComponent)
    if realm.room_id_of(person) is not None:
        realm.set_pose(person, "")
    elif custody.hold is Hold.BANISHED and not person.has(realm.DeadComponent):
        realm.teleport(world, person, custody.room_id)
    world.resource(autonomy.Brains).wake_npc(person.id, "it was set free")


def finish_sentence(world: World, person: Entity) -> None:
    """Let somebody go who has paid for what they did."""
    custody = custody_of(person)
    if custody is None:
        return
    release(world, person)
    for case in filter(None, map(world.resource(Docket).get, custody.case_numbers)):
        atone_for(world, case, person)
    if custody.hold is Hold.BANISHED:
        narrate(world, person, "{a} {a:come} back from banishment, footsore and thinner.", a=person)
    elif custody.hold in SERVING:
        opens = {Hold.STOCKS: "The stocks are unlocked", Hold.GAOL: "The cell is unlocked"}[custody.hold]
        narrate(world, person, "{opens}, and {a} {a:go} free.", opens=opens, a=person)
    _give_time_to_settle(world, person)


def _give_time_to_settle(world: World, person: Entity) -> None:
    """Nobody goes straight from a sentence into another arrest."""
    docket = world.resource(Docket)
    warrants = docket.against(person.id, Stage.WANTED)
    for case in warrants:
        case.rests_until = world.clock.tick + RESPITE_TICKS
        docket.save(case)
    if not warrants:
        paid = "Your debt is paid. People will remember, but they will deal with you as a neighbour again."
        advise(world, person, paid)
        return
    case = warrants[0]
    crime = docket.crime_name(case)
    wanted = f"That debt is paid, but the watch still wants you for {crime}: see 'case {case.number}'."
    until = world.clock.time_of_day(case.rests_until)
    advise(world, person, f"{wanted} They give you until {until} to make amends, or to 'surrender'.")


def atone_for(world: World, case: Case, person: Entity) -> None:
    """End the alarm and most of the ill will for all that was part of a case."""
    docket = world.resource(Docket)
    as_a_figure = [claim for claim in docket.versions(case) if claim.masked]
    for claim in (*world.resource(minds.KnowledgeManager).claims.about(person.id), *as_a_figure):
        if docket.is_part_of(case, claim):
            minds.atone(world, claim)


def keep(world: World, person: Entity) -> bool:
    """Look in on a prisoner. False if they have been got away, and the caller must deal with an escape."""
    custody = person.peek(CustodyComponent)
    now = world.clock.tick
    room_id = realm.room_id_of(person)
    if people.is_logged_out(world, person.id):
        return True
    if custody.room_id not in world.entities:
        custody = confine(world, person, custody.hold, law_of(world).gaol)
    if custody.hold in SERVING:
        _serve(world, person)
    if room_id is None or not person.has(CustodyComponent):
        return True
    is_time_to_heckle = custody.counted_at == now and custody.ticks_left % HECKLING_TICKS < COUNT_TICKS
    if custody.hold is Hold.BANISHED:
        _send_away(world, person, room_id)
    elif custody.arrives_by:
        return _walk(world, person, room_id)
    elif room_id != custody.room_id:
        if person.has(realm.SubduedComponent):
            return False
        realm.teleport(world, person, custody.room_id)  # they have died, and woken elsewhere
        narrate(world, person, "{a} {a:are} carried back, with the sentence still to serve.", a=person)
    elif person.peek(realm.PositionComponent).pose != POSES[custody.hold]:
        realm.set_pose(person, POSES[custody.hold])
    elif custody.hold is Hold.STOCKS and is_time_to_heckle:
        _heckle(world, person, room_id)
    return True


def _serve(world: World, person: Entity) -> None:
    if world.clock.tick - person.peek(CustodyComponent).counted_at < COUNT_TICKS:
        return
    custody = person.get(CustodyComponent)
    custody.counted_at = world.clock.tick
    custody.ticks_left -= COUNT_TICKS
    if custody.ticks_left <= 0:
        finish_sentence(world, person)


def _walk(world: World, person: Entity, room_id: str) -> bool:
    custody = person.peek(CustodyComponent)
    escort = world.entities.get(custody.escort_id)
    if room_id != custody.room_id and world.clock.tick < custody.arrives_by and escort is not None:
        return not escort.has(realm.DeadComponent) and not escort.has(realm.SubduedComponent)
    _dismiss_escort(world, person)
    person.get(CustodyComponent).arrives_by = 0
    if room_id != custody.room_id:
        place = minds.seen_name(world, custody.room_id)
        narrate(world, person, "{a} {a:are} hustled away to {place}.", a=person, place=place)
        realm.teleport(world, person, custody.room_id)
        narrate(world, person, "{a} {a:are} brought in.", a=person)
    realm.set_pose(person, POSES[custody.hold])
    return True


def _dismiss_escort(world: World, person: Entity) -> None:
    custody = person.get(CustodyComponent)
    realm.stop_following(person)
    if escort := world.entities.get(custody.escort_id):
        autonomy.call_off(world, escort, Escort.name)
    custody.escort_id = ""


def _send_away(world: World, person: Entity, room_id: str) -> None:
    narrate(world, person, "{a} {a:shoulder} a bundle and {a:take} the road, with nobody's blessing.", a=person)
    since = person.peek(realm.PositionComponent).since
    person.remove(realm.PositionComponent)
    person.mark_lasting()
    world.events.emit(realm.RoomLeaveEvent(person.id, room_id, since=since))


def _heckle(world: World, person: Entity, room_id: str) -> None:
    """Somebody who is passing has a word for whoever is in the stocks, by what they believe."""
    if room_id not in world.resource(realm.Places).players or world.resource(realm.Ambience).is_hushed(room_id):
        return
    passers = people.locals_in(world, room_id)
    if not passers or (not realm.is_player(person) and world.chance("heckling").random() > HECKLING_A_VILLAGER):
        return
    passer = world.chance("heckling").choice(passers)
    if minds.opinion(world, passer.id, person.id).regard < 0:
        talk.say(world, passer, "law_jeer", person)
    else:
        talk.say(world, passer, "law_pity", person)
