"""Victims, their kin and dutiful witnesses go and tell the watch."""

from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, World
from maid_server.minds import ACCEPTED, Belief
from maid_server.story import talk
from maid_server.story.law import people
from maid_server.story.law.cases import Docket
from maid_server.story.law.court.motives import covers_for
from maid_server.story.law.offices import officers
from maid_server.story.law.watch.charges import is_crime, is_officer

PULL: Final = 0.95
"""Enough to leave work for, and not enough to leave bed."""
HOURS: Final = 16
MOST_TOLD: Final = 4


def would_report(world: World, npc: Entity, belief: Belief) -> bool:
    claim = belief.claim
    if belief.confidence < ACCEPTED or belief.secret or claim.subject == npc.id or not is_crime(world, claim):
        return False
    if covers_for(world, npc, claim.subject) or blames_a_monster(world, npc, claim):
        return False
    if claim.victim == npc.id:
        return True
    if people.stands_by(world, npc.id, claim.subject, minds.Tier.CLOSE):
        return False
    found_it_out = any(origin.teller == npc.id and origin.weight > 0 for origin in belief.origins)
    found_a_body = claim.subject == realm.SOMEONE and world.resource(minds.KnowledgeManager).rule(claim).violent
    if found_it_out and ("dutiful" in npc.tags or found_a_body):
        return True
    return claim.subject != realm.SOMEONE and claim.victim in minds.kin_of(world, npc.id)


def blames_a_monster(world: World, victim: Entity, claim: minds.Claim) -> bool:
    """Somebody who misses their purse after meeting a bandit does not think it a mystery."""
    if claim.victim != victim.id or claim.subject != realm.SOMEONE:
        return False
    trails = world.resource(minds.Trails)
    stays = [stay for stay in trails.stays_between(victim, claim.first, claim.last) if stay.room_id == claim.place]
    company = (world.entities.get(each.who) for stay in stays for each in trails.seen_during(victim, stay))
    return any(realm.kind_of(body) is realm.Kind.MONSTER for body in filter(None, company))


def go_and_report(world: World, npc: Entity, belief: Belief) -> None:
    if npc.id not in world.resource(autonomy.Brains).of:
        return
    reason = f"it means to report that {minds.word(world, belief.claim)}"
    autonomy.send(world, npc, Report.name, reason=reason, pull=PULL, hours=HOURS).claim_id = belief.claim.id


def go_and_confess(world: World, npc: Entity) -> None:
    """Have an NPC take the worst crime that it remembers doing to the watch."""
    own = world.resource(minds.KnowledgeManager).mind(npc.id).about(npc.id)
    crimes = [belief for belief in own if belief.witnessed_by(npc.id) and is_crime(world, belief.claim)]
    if worst := min(crimes, key=lambda belief: belief.claim.valence, default=None):
        go_and_report(world, npc, worst)


def officer_beside(world: World, body: Entity) -> Entity | None:
    """A guard or the magistrate in the same room, who is free to listen."""
    room_id = realm.room_id_of(body) or ""
    present = people.locals_in(world, room_id)
    if len(world.resource(realm.Places).bodies_in(room_id)) > people.MOST_IN_A_ROOM:
        present += [officer for officer in officers(world) if people.is_local_in(officer, room_id)]
    return next((npc for npc in present if npc is not body and is_officer(world, npc)), None)


def make_report(world: World, npc: Entity, officer: Entity, first_id: int | None = None) -> None:
    """Tell an officer of the crimes that an NPC has at heart, with any clues. `first_id` is told whatever it is."""
    mind = world.resource(minds.KnowledgeManager).mind(npc.id)
    wrongs = mind.held(lambda claim: claim.valence < 0)
    stories = [belief for belief in wrongs if belief.claim.id == first_id or would_report(world, npc, belief)]
    stories = [belief for belief in stories if not _is_stale(world, belief.claim)]
    stories.sort(key=lambda belief: (belief.claim.id != first_id, -belief.claim.tick))
    has_spoken = False
    for belief in stories[:MOST_TOLD]:
        if belief.claim.subject == npc.id:
            _own_up(world, npc, officer, belief.claim)
        elif minds.tell(world, npc.id, officer.id, belief.claim).news and not has_spoken:
            has_spoken = True
            talk.say(world, npc, "law_report", officer, fact=minds.word(world, belief.claim, npc.id, officer.id))
            talk.say(world, officer, "law_noted", npc)
            for player in people.players_in(world, realm.room_id_of(npc) or ""):
                minds.overhear(world, npc.id, player.id, belief.claim)
        if belief.claim.victim == npc.id and belief.claim.subject != realm.SOMEONE:
            lay_evidence(world, officer, belief, belief.claim)


def _own_up(world: World, npc: Entity, officer: Entity, deed: minds.Claim) -> None:
    """A confession takes back any alibi or false accusation, which would otherwise weigh as much against it."""
    knowledge = world.resource(minds.KnowledgeManager)
    for rival in list(knowledge.mind(officer.id).rivals(deed)):
        latest = max((origin.statement for origin in rival.origins), default=0)
        minds.assert_to(world, npc, officer, rival.claim, -1.0, statement=latest + 1)
    held = knowledge.belief(officer.id, deed)
    had_owned_to_it = held is not None and any(each.id == npc.id and each.weight > 0 for each in held.origins)
    if minds.declare(world, npc.id, officer.id, deed).news or not had_owned_to_it:
        talk.say(world, npc, "law_own_up", officer, fact=minds.word(world, deed, npc.id, officer.id))
    knowledge.set_secret(officer.id, deed, False)


def lay_evidence(world: World, officer: Entity, belief: Belief, charge: minds.Claim) -> None:
    """What an accuser knows to have been found loses no weight in the telling, or no thief would be taken on it."""
    knowledge = world.resource(minds.KnowledgeManager)
    held = knowledge.belief(officer.id, charge)
    weights_held = {origin.id: origin.weight for origin in held.origins} if held else {}
    for origin in belief.origins:
        is_stronger = origin.weight > weights_held.get(origin.id, 0)  # a magistrate may have seen it in court
        if origin.is_evidence and origin.weight >= ACCEPTED and is_stronger:
            knowledge.find_out(knowledge.mind(officer.id), charge, origin.id, origin.weight)


def _is_stale(world: World, claim: minds.Claim) -> bool:
    """Once there has been a hearing, it is no news that `someone` did it."""
    case = world.resource(Docket).covering(claim)
    return claim.subject == realm.SOMEONE and case is not None and bool(case.trials)


class Report(autonomy.Prompted):
    """Looks for one guard after another, where each usually is, and last for the magistrate."""

    name = "report"
    minutes = 3
    pose = "making a complaint"

    def plan_mission(self, brain: autonomy.Brain, mission: autonomy.Mission) -> autonomy.Plan | str:
        world = brain.world
        if officer_beside(world, brain.entity) is not None:
            return autonomy.Plan(brain.room_id)
        for officer in officers(world):
            is_locked_up = officer.has(realm.ConfinedComponent)  # an arrest is cried through the village
            if officer is brain.entity or is_locked_up or autonomy.usually_asleep(world, officer):
                continue
            room_id = brain.whereabouts(officer.id)
            if room_id is not None and room_id != brain.room_id:
                return autonomy.Plan(room_id, officer.id)
        return "it can find nobody of the watch"

    def begin(self, brain: autonomy.Brain, plan: autonomy.Plan) -> None:
        officer = officer_beside(brain.world, brain.entity)
        mission = brain.mission_for(self)
        if officer is not None and mission is not None:
            make_report(brain.world, brain.entity, officer, mission.claim_id)
        elif mission is not None:
            mission.times += 1
            brain.entity.mark(autonomy.MissionsComponent)
