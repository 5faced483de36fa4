"""What a guard does about a crime with no name on it.

The guard follows the case's leads, one mission for each. Searching the place gives traits, and those who fit are the
suspects. Each is asked where they were, and somebody from that place is asked in turn. When the leads run out, whoever
has been caught in a lie, or is the only one left without an alibi, is deduced to have done it.
"""

from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import listing
from maid_server.minds import Belief, Claim, Mind
from maid_server.story import talk
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Lead, Stage, span_of
from maid_server.story.law.court.motives import covers_for
from maid_server.story.law.truth.records import is_protected
from maid_server.story.law.watch.charges import drop

DEDUCTION: Final = "@the watch's reasoning"
DEDUCTION_WEIGHT: Final = 0.6
FALSE_ALIBI: Final = "@a false alibi"
FALSE_ALIBI_WEIGHT: Final = 0.75
MOST_SUSPECTS: Final = 5
"""With more who fit than this, the watch does not know where to begin."""
MOST_BYSTANDERS: Final = 4
PULL: Final = 1.3
HOURS: Final = 1.5


class Inquire(autonomy.Prompted):
    """Follows the first lead of the case whose number is in the mission."""

    name = "inquire"
    minutes = 4
    pose = "making inquiries"
    seeks = True
    sudden = True

    def plan_mission(self, brain: autonomy.Brain, mission: autonomy.Mission) -> autonomy.Plan | str:
        room_id = mission.room_id or brain.whereabouts(mission.target_id) or brain.room_id
        return autonomy.Plan(room_id, mission.target_id)

    def begin(self, brain: autonomy.Brain, plan: autonomy.Plan) -> None:
        world = brain.world
        docket = world.resource(Docket)
        for case in docket.live():
            if case.officer_id == brain.entity.id and case.leads:
                _follow(world, brain.entity, case)
                docket.save(case)
                return


def send_on_lead(world: World, officer: Entity, case: Case) -> None:
    lead = case.leads[0]
    reason = f"it is looking into case {case.number}"
    if lead.target_id not in world.entities:
        return
    if lead.kind == "search":
        autonomy.send(world, officer, Inquire.name, lead.target_id, reason=reason, pull=PULL, hours=HOURS)
    else:
        autonomy.send(world, officer, Inquire.name, None, lead.target_id, reason=reason, pull=PULL, hours=HOURS)


def why_untriable(world: World, officers: list[Entity], matter: Claim) -> str:
    """The reason to drop a case that one of these blames on a monster. Empty if none does."""
    knowledge = world.resource(minds.KnowledgeManager)
    held = (each for officer in officers for each in minds.versions_held(knowledge.mind(officer.id), matter))
    for doer in world.existing(each.claim.subject for each in held if each.confidence >= minds.ACCEPTED):
        if realm.kind_of(doer) is realm.Kind.MONSTER:
            return f"it was the work of {realm.own_name(doer)}, whom no court can try"
    return ""


def _follow(world: World, officer: Entity, case: Case) -> None:
    """The lead stays first on the list, for the system to cross off."""
    lead = case.leads[0]
    matter = world.resource(Docket).matter(case)
    target = world.entities.get(lead.target_id)
    if matter is None or target is None:
        return
    if lead.kind == "search":
        if realm.room_id_of(officer) == target.id:
            _search(world, officer, case, matter)
        return
    if realm.room_id_of(target) == realm.room_id_of(officer) and realm.is_awake(target):
        _ask_whereabouts(world, officer, target, case, matter)


def _search(world: World, officer: Entity, case: Case, matter: Claim) -> None:
    minds.investigate(world, officer, matter)
    for bystander in people.locals_in(world, matter.place)[:MOST_BYSTANDERS]:
        if bystander is not officer:
            _take_statement(world, officer, bystander, case)
    mind = world.resource(minds.KnowledgeManager).mind(officer.id)
    if why := why_untriable(world, [officer], matter):
        drop(world, case, why)
        return
    traits = minds.clues_to(world, mind, matter)
    if not traits:
        talk.say(world, officer, "law_no_clues")
        return
    talk.say(world, officer, "law_clues", traits=listing(traits))
    fitting = [
        person
        for person in minds.who_fits(world, officer, traits, matter.place)
        if person.id not in (officer.id, case.victim_id) and not is_protected(world, person, matter)
    ]
    if len(fitting) <= MOST_SUSPECTS:
        case.suspects = [person.id for person in fitting]
        case.leads += [Lead("suspect", person.id) for person in fitting if minds.is_npc_with_mind(person)]


def _take_statement(world: World, officer: Entity, npc: Entity, case: Case) -> None:
    docket = world.resource(Docket)
    mind = world.resource(minds.KnowledgeManager).mind(npc.id)
    for belief in mind.held(lambda claim: docket.is_about(case, claim)):
        subject = belief.claim.subject
        if subject != npc.id and not belief.secret and not covers_for(world, npc, subject):
            minds.tell(world, npc.id, officer.id, belief.claim)


def _ask_whereabouts(world: World, officer: Entity, npc: Entity, case: Case, matter: Claim) -> None:
    first, last = span_of(matter)
    talk.say(world, officer, "law_ask_where", npc, when=time_in_words(world, matter))
    said = minds.give_account(world, npc, officer, first, last)
    _take_statement(world, officer, npc, case)
    if said.main is None:
        talk.say(world, npc, "law_cannot_recall", officer)
        return
    talk.say(world, npc, "law_was_at", officer, place=minds.seen_name(world, said.main.room_id))
    if case.leads[0].kind == "bystander":
        mind = world.resource(minds.KnowledgeManager).mind(officer.id)
        for suspect_id in case.suspects:
            if who_broke_alibi(mind, suspect_id, matter) == npc.id:
                talk.say(world, npc, "law_never_saw", officer, accused=minds.seen_name(world, suspect_id))
    elif checker_id := _who_could_say(world, npc, said.main, case):
        case.leads.append(Lead("bystander", checker_id))


def _who_could_say(world: World, suspect: Entity, stop: minds.Stop, case: Case) -> str:
    """Whoever the suspect says was with them, or else somebody who lives or works there."""
    named = [world.entities.get(sighting.who) for sighting in stop.saw if not sighting.in_passing]
    for npc in filter(None, named):
        if minds.is_npc_with_mind(npc) and npc.id != case.officer_id:
            return npc.id
    for npc in world.resource(minds.Neighbourhoods).around(stop.room_id):
        life = npc.peek(realm.NPCComponent)
        if npc is not suspect and npc.id != case.officer_id and stop.room_id in (life.workplace, life.home):
            return npc.id
    return ""


def own_deed(world: World, npc: Entity, case: Case) -> Belief | None:
    """Somebody's own memory of having done it, true or planted."""
    docket = world.resource(Docket)
    for belief in world.resource(minds.KnowledgeManager).mind(npc.id).about(npc.id):
        if docket.is_about(case, belief.claim) and belief.witnessed_by(npc.id):
            return belief
    return None


def conclude(world: World, officer: Entity, case: Case) -> None:
    """With no leads left, name the one suspect who is left, if there is one."""
    knowledge = world.resource(minds.KnowledgeManager)
    matter = world.resource(Docket).matter(case)
    if matter is None or case.stage is not Stage.OPEN:
        return
    mind = knowledge.mind(officer.id)
    liars = [suspect_id for suspect_id in case.suspects if who_broke_alibi(mind, suspect_id, matter)]
    left = liars or [suspect_id for suspect_id in case.suspects if not _is_cleared(mind, suspect_id, matter)]
    if len(left) != 1:
        return
    charge = minds.naming(world, matter, left[0])
    knowledge.find_out(mind, charge, DEDUCTION, DEDUCTION_WEIGHT)
    if liars:
        knowledge.find_out(mind, charge, FALSE_ALIBI, FALSE_ALIBI_WEIGHT)
        case.add_witness(who_broke_alibi(mind, left[0], matter))
    talk.say(world, officer, "law_deduced", accused=minds.seen_name(world, left[0]))


def alibis_of(mind: Mind, person_id: str, matter: Claim) -> list[Belief]:
    """What a mind holds of where somebody was at the time, if that was not the scene."""
    first, last = span_of(matter)
    return [
        belief
        for belief in mind.about(person_id)
        if belief.claim.predicate == minds.WAS_AT and belief.claim.place != matter.place
        if belief.claim.first <= last and belief.claim.last >= first
    ]


def who_broke_alibi(mind: Mind, person_id: str, matter: Claim) -> str:
    """The villager who, as far as this mind has heard, gives the lie to where somebody says that they were."""
    for alibi in alibis_of(mind, person_id, matter):
        backers = [origin.id for origin in alibi.origins if origin.weight > 0]
        breakers = [origin.id for origin in alibi.origins if origin.weight < 0 and not minds.is_player_id(origin.id)]
        if backers == [person_id] and breakers:
            return breakers[0]
    return ""


def _is_cleared(mind: Mind, person_id: str, matter: Claim) -> bool:
    origins = [origin for alibi in alibis_of(mind, person_id, matter) for origin in alibi.origins]
    return any(origin.id != person_id and origin.weight > 0 for origin in origins)


def time_in_words(world: World, claim: Claim) -> str:
    """`at about 14:00 yesterday`."""
    clock = world.clock
    first, last = span_of(claim)
    middle = (first + last) // 2
    days = clock.day - clock.day_at(middle)
    day = {0: "today", 1: "yesterday"}.get(days, f"on day {clock.day_at(middle)}")
    return f"at about {clock.time_of_day(middle)[:-1]}0 {day}"
