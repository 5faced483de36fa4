"""From what the watch believes to cases and warrants."""

from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, World
from maid_server.minds import ACCEPTED, Belief, Claim
from maid_server.story.law.cases import Case, Docket, Lead, Stage
from maid_server.story.law.offices import magistrate
from maid_server.story.law.specs import crimes_of, has_law
from maid_server.story.law.telling import advise, post_notice, tell_followers
from maid_server.story.law.truth.records import announce, is_protected

MOST_ON_ONE_WORD: Final = 2
"""How many live cases may rest on one player's word alone."""
MOST_OPEN: Final = 60
"""How many cases with no suspect are kept open. Past that the least grave is dropped."""
MOST_WARRANTS_EACH: Final = 8
MOST_TRIALS: Final = 3


def is_crime(world: World, claim: Claim) -> bool:
    """Whether a claim tells of a wrong that a person did, and that has not been paid for."""
    if claim.predicate not in crimes_of(world) or claim.valence >= 0 or claim.expired or claim.atoned:
        return False
    victim = world.entities.get(claim.victim)
    if victim is not None and realm.kind_of(victim) in (realm.Kind.ANIMAL, realm.Kind.MONSTER):
        return False
    if claim.masked or claim.subject == realm.SOMEONE:
        return True
    doer = world.entities.get(claim.subject)
    return doer is not None and minds.KnowledgeManager.has_mind(doer)


def is_officer(world: World, npc: Entity) -> bool:
    """Whether a case opens on this one's belief."""
    return autonomy.is_guard(world, npc) or npc is magistrate(world)


def take_note(world: World, officer: Entity, belief: Belief) -> Case | None:
    """Act on a crime that a guard or the magistrate accepts: open a case, or add to one, and perhaps name somebody."""
    docket = world.resource(Docket)
    claim = belief.claim
    case = docket.covering(claim)
    is_new = case is None
    if is_new and _has_used_up_their_word(world, belief):
        return None
    if case is None:
        case = docket.open(claim)
    elif case.is_live or _is_grounds_to_reopen(case, belief):
        docket.attach(case, claim)
    else:
        return case
    if case.stage is Stage.OPEN and claim.place and not case.suspects and not case.leads:
        case.leads = [Lead("search", claim.place)]
    for origin in belief.origins:
        witness = world.entities.get(origin.id)
        if witness is not None and minds.is_npc_with_mind(witness):
            case.add_witness(witness.id)
    if claim.subject != realm.SOMEONE and _takes_the_place_of_the_accused(world, officer, case, belief):
        _issue_warrant(world, officer, case, belief)
    docket.save(case)
    if is_new:
        announce(world, case, "opened")
        if case.stage is Stage.OPEN:
            post_notice(world, case, f"case {case.number}: {case.summary}. Who knows of it?")
        _make_room(world)
    return case


def sole_accuser(belief: Belief) -> str:
    """The player on whose word alone a belief rests, if it does."""
    if belief.corroborated:
        return ""
    return belief.strongest.id


def _has_used_up_their_word(world: World, belief: Belief) -> bool:
    accuser_id = sole_accuser(belief)
    if not accuser_id or accuser_id == belief.claim.subject:
        return False
    knowledge = world.resource(minds.KnowledgeManager)
    resting = 0
    for case in world.resource(Docket).live():
        first_version = knowledge.claims.get(case.claim_ids[0])
        their_own = first_version and knowledge.belief(accuser_id, first_version)
        began_it = case.stage is Stage.OPEN and not case.witnesses and bool(their_own)
        if case.accuser_id == accuser_id or began_it:
            resting += 1
    return resting >= MOST_ON_ONE_WORD


def _is_grounds_to_reopen(case: Case, belief: Belief) -> bool:
    """Whether it names somebody on the word of an origin that no hearing of theirs has weighed."""
    subject = belief.claim.subject
    if subject == realm.SOMEONE or belief.claim.masked or len(case.trials) >= MOST_TRIALS:
        return False
    if case.stage is Stage.CONVICTED and subject == case.accused_id:
        return False
    if case.stage is Stage.DROPPED and subject == case.accused_id:
        since_then = (origin for origin in belief.origins if origin.tick > case.changed_at)
        return any(origin.weight > 0 and origin.teller == origin.id for origin in since_then)
    return _has_unweighed_origin(case, belief)


def _has_unweighed_origin(case: Case, belief: Belief) -> bool:
    subject = belief.claim.subject
    weighed = {origin_id for trial in case.trials if trial.accused_id == subject for origin_id in trial.weights}
    return any(origin.weight >= ACCEPTED and origin.id not in weighed for origin in belief.origins)


def _takes_the_place_of_the_accused(world: World, officer: Entity, case: Case, belief: Belief) -> bool:
    docket = world.resource(Docket)
    claim = belief.claim
    if case.stage is Stage.ARRESTED:
        return False
    if case.stage is Stage.WANTED and claim.subject == case.accused_id:
        if belief.corroborated:
            case.accuser_id = ""
        return False
    if case.has_cleared(claim.subject) and not _has_unweighed_origin(case, belief):
        return False
    if _has_used_up_their_word(world, belief) and case.opened_at != world.clock.tick:
        return False
    if len(docket.against(claim.subject, Stage.WANTED)) >= MOST_WARRANTS_EACH:
        return False
    suspect = world.entities.get(claim.subject)
    if suspect is not None and is_protected(world, suspect, claim):
        return False
    if case.stage is not Stage.WANTED:
        return True
    if claim.masked:
        return False
    if not docket.names_a_person(case):
        return True
    mind = world.resource(minds.KnowledgeManager).mind(officer.id)
    earlier = [each.confidence for each in mind.about(case.accused_id) if docket.is_part_of(case, each.claim)]
    return belief.confidence > max(earlier, default=ACCEPTED)


def _issue_warrant(world: World, officer: Entity, case: Case, belief: Belief) -> None:
    case.accused_id = belief.claim.subject
    case.accuser_id = sole_accuser(belief)
    case.rests_until = 0
    case.ending = ""
    case.add_witness(officer.id)
    world.resource(Docket).move(case, Stage.WANTED)
    tell_followers(world, case, f"case {case.number}: the watch now wants {minds.seen_name(world, case.accused_id)}.")
    accused = world.entities.get(case.accused_id)
    if accused is not None and realm.is_player(accused) and case.has_cleared(accused.id):
        warning = f"You were cleared once, but the watch has new evidence, and wants you again: 'case {case.number}'."
        advise(world, accused, warning)


def note_if_still_held(world: World, officer: Entity, claim: Claim) -> None:
    belief = world.resource(minds.KnowledgeManager).belief(officer.id, claim) if officer.world else None
    if belief is not None and belief.confidence >= ACCEPTED and has_law(world) and is_crime(world, claim):
        take_note(world, officer, belief)


def drop(world: World, case: Case, why: str) -> None:
    case.ending = why
    return_exhibits(world, case)
    world.resource(Docket).move(case, Stage.DROPPED)
    tell_followers(world, case, f"case {case.number} is dropped: {why}.")


def return_exhibits(world: World, case: Case) -> list[Entity]:
    """Give back to the victim whatever of theirs the watch still has."""
    victim = world.entities.get(case.victim_id)
    returned = []
    for exhibit in case.exhibits:
        item = world.entities.get(exhibit.item_id)
        keeper = realm.outermost_holder(world, item) if item else None
        if item and keeper and victim and keeper.id in case.witnesses and keeper is not victim:
            realm.transfer(world, item, victim)
            returned.append(item)
    return returned


def _make_room(world: World) -> None:
    docket = world.resource(Docket)
    unsolved = [case for case in docket.live() if case.stage is Stage.OPEN and not case.followers]
    if len(unsolved) > MOST_OPEN:
        drop(world, min(unsolved, key=lambda case: docket.gravity(case.crime)), "the watch has graver things on hand")
