"""What each witness has to say, and how it reaches the magistrate.

Everything is turned into origins for or against one claim, the *charge*, in the magistrate's mind. The verdict is then
simply that mind's confidence in it.
"""

from dataclasses import dataclass, field
from typing import Final

from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import NEVER, Entity, World
from maid_server.minds import ACCEPTED, TELLABLE, Belief, Claim, Mind, Origin
from maid_server.story import talk
from maid_server.story.law.cases import Case, Docket, span_of
from maid_server.story.law.court.motives import Motive, motive_of
from maid_server.story.law.following import seen_elsewhere
from maid_server.story.law.watch.inquiry import DEDUCTION, FALSE_ALIBI, FALSE_ALIBI_WEIGHT, who_broke_alibi

OATH: Final = 0.9
"""What is left of a weight after an oath's distortion."""
PLAYERS_OATH: Final = 0.7
GOODS: Final = 0.9
DENIAL: Final = -0.45


@dataclass(slots=True)
class Testimony:
    kind: str
    """It is said as the phrase `law_swear_KIND`."""
    origins: list[Origin] = field(default_factory=list)
    slots: dict[str, str] = field(default_factory=dict)
    besides: list[Claim] = field(default_factory=list)
    """Other stories that it tells as it holds them: a figure's deed, who the figure is, another's guilt."""


def charge_in(world: World, case: Case) -> Claim | None:
    """The version of the matter that names the accused."""
    matter = world.resource(Docket).matter(case)
    if matter is None:
        return None
    charge = minds.naming(world, matter, case.accused_id)
    if charge.id < 0:
        world.resource(minds.KnowledgeManager).claims.enter(charge)
    return charge


def belief_against(world: World, mind: Mind, case: Case) -> Belief | None:
    """The firmest of a mind's beliefs and memories that the accused did it."""
    docket = world.resource(Docket)
    versions = [belief for belief in mind.about(case.accused_id) if docket.is_about(case, belief.claim)]
    return max(versions, key=lambda belief: (bool(belief.first_hand(mind.id)), abs(belief.confidence)), default=None)


def testimony_of(world: World, witness: Entity, case: Case, charge: Claim) -> Testimony:
    """What an NPC would swear. It changes nothing."""
    knowledge = world.resource(minds.KnowledgeManager)
    mind = knowledge.mind(witness.id)
    matter = world.resource(Docket).matter(case) or charge
    motive = motive_of(world, witness, case.accused_id)
    if motive is Motive.BLAME:
        return Testimony("seen", [own_word(world, witness.id, OATH)])
    if motive is Motive.SHIELD:
        return _false_alibi(world, witness, matter)
    if motive is Motive.SILENCE:
        return Testimony("nothing")

    belief = belief_against(world, mind, case)
    saw_it = belief is not None and belief.confidence >= TELLABLE and belief.witnessed_by(witness.id)
    if not saw_it:
        if other := _saw_another_do_it(world, mind, case):
            weight = -OATH * (other.first_hand(witness.id) or 0)
            slots = {"other": minds.seen_name(world, other.claim.subject)}
            return Testimony("another", [own_word(world, witness.id, weight)], slots, [other.claim])
        if sighting := seen_elsewhere(world, witness, case.accused_id, matter, case.witnesses):
            slots = {"place": minds.seen_name(world, sighting.room_id)}
            return Testimony("alibi", [own_word(world, witness.id, -OATH)], slots)
        if knowledge.first_hand.weight(mind, charge) < 0:
            return Testimony("denial", [own_word(world, witness.id, -OATH)])

    testimony = Testimony("nothing")
    if belief is not None and abs(belief.confidence) >= TELLABLE:
        testimony = _as_believed(world, mind, belief, case)
    _add_what_else_it_knows(world, witness, case, matter, testimony)
    return testimony


def own_word(world: World, speaker_id: str, weight: float) -> Origin:
    """A new statement, which replaces whatever the speaker was heard to say before."""
    return Origin(speaker_id, weight, speaker_id, world.clock.tick, world.serial + 1)


def _false_alibi(world: World, liar: Entity, matter: Claim) -> Testimony:
    """It must be for somewhere that the liar could have been, and is worthless under the same roof as the deed."""
    stop = minds.account(world, liar, *span_of(matter)).main
    life = liar.peek(realm.NPCComponent)
    rooms = [room_id for room_id in (stop.room_id if stop else "", life.home, life.workplace) if room_id]
    for room_id in rooms:
        if not _share_a_roof(world, room_id, matter.place):
            return Testimony("alibi", [own_word(world, liar.id, -OATH)], {"place": minds.seen_name(world, room_id)})
    return Testimony("too_near", slots={"place": minds.seen_name(world, life.workplace or life.home)})


def _share_a_roof(world: World, room_id: str, other_id: str) -> bool:
    are_indoors = all(realm.OUTDOORS not in room.tags for room in world.existing((room_id, other_id)))
    return room_id == other_id or (are_indoors and other_id in dict(realm.around(world, room_id, 1)))


def _saw_another_do_it(world: World, mind: Mind, case: Case) -> Belief | None:
    docket = world.resource(Docket)
    for belief in mind.recalled(lambda claim: docket.is_about(case, claim)):
        claim = belief.claim
        is_another = claim.subject not in (case.accused_id, realm.SOMEONE, mind.id) and not claim.masked
        has_one_doer = world.resource(minds.KnowledgeManager).rule(claim).exclusive == "object"
        if is_another and has_one_doer and belief.confidence >= ACCEPTED and belief.witnessed_by(mind.id):
            return belief
    return None


def _as_believed(world: World, mind: Mind, belief: Belief, case: Case) -> Testimony:
    """Hearsay passes as in gossip. What the witness saw or found for itself is sworn to one thing at a time."""
    now = world.clock.tick
    told = {origin.id: origin for origin in mind.telling(belief, OATH, now)}
    for origin in belief.origins:
        if origin.teller == mind.id and origin.weight * belief.confidence > 0:
            weight = origin.weight * OATH
            if origin.id == mind.id:
                weight *= belief.carry * mind.credibility(mind.id, belief.claim)
            told[origin.id] = Origin(origin.id, weight, mind.id, now, origin.statement)
    told.pop(case.accused_id, None)
    origins = list(told.values())
    if not origins:
        return Testimony("nothing")
    if mind.id in told and told[mind.id].weight < 0:
        return Testimony("denial", origins)
    if mind.id in told and case.victim_id == mind.id:
        return Testimony("suffered", origins)
    if mind.id in told:
        return Testimony("seen", origins)
    if belief.confidence < 0:
        return Testimony("doubt", origins)
    matter = world.resource(Docket).matter(case) or belief.claim
    traits = minds.clues_to(world, mind, matter)
    if DEDUCTION in told and told[DEDUCTION].weight >= ACCEPTED and traits:
        return Testimony("deduction", origins, {"traits": " and ".join(traits)})
    hearsay = [origin for origin in origins if not origin.is_evidence]
    if hearsay:
        source = max(hearsay, key=lambda origin: origin.weight)
        return Testimony("hearsay", origins, {"source": minds.seen_name(world, source.id)})
    source = max(origins, key=lambda origin: origin.weight)
    return Testimony("evidence", origins, {"evidence": minds.seen_name(world, source.id)})


def _add_what_else_it_knows(world: World, witness: Entity, case: Case, matter: Claim, testimony: Testimony) -> None:
    """What bears on the charge less directly. The weightiest is what is said aloud, if nothing else was."""
    docket = world.resource(Docket)
    mind = world.resource(minds.KnowledgeManager).mind(witness.id)
    is_slight = testimony.kind in ("nothing", "hearsay", "doubt", "evidence")
    for belief in mind.recalled(lambda claim: claim.masked or claim.subject == realm.SOMEONE):
        claim = belief.claim
        if belief.confidence < ACCEPTED:
            continue
        first_hand = belief.witnessed_by(witness.id)
        if claim.predicate == minds.IS_REALLY and claim.object == case.accused_id:
            testimony.besides.append(claim)
            if is_slight and first_hand and testimony.kind != "figure":
                testimony.kind = "unmasked"
                testimony.slots = {"figure": claim.subject_name}
        elif claim.masked and docket.is_about(case, claim):
            testimony.besides.append(claim)
            if is_slight and first_hand:
                testimony.kind = "figure"
                testimony.slots = {"figure": claim.subject_name}
        elif testimony.kind == "nothing" and witness.id == case.victim_id and docket.is_about(case, claim):
            testimony.kind = "loss"
            testimony.slots = {"fact": minds.word(world, claim, witness.id)}
    if is_slight and matter.place:
        _add_where_the_accused_was(world, witness, case, matter, testimony)


def _add_where_the_accused_was(world: World, witness: Entity, case: Case, matter: Claim, testimony: Testimony) -> None:
    """That they were missed where they claim to have been, or else where they were seen."""
    accused = world.entities.get(case.accused_id)
    if accused is None or not minds.is_npc_with_mind(accused):
        return
    knowledge = world.resource(minds.KnowledgeManager)
    alibi = minds.alibi_in(world, minds.account(world, accused, *span_of(matter)))
    if alibi is None or alibi.place == matter.place:
        return
    room_ids = [each.room_id for each in minds.sightings(world, witness, *span_of(matter)) if each.who == accused.id]
    if knowledge.first_hand.on_whereabouts(knowledge.mind(witness.id), alibi) < 0:
        testimony.kind = "not_there"
        there = "there the whole time" if alibi.place in room_ids else "there"
        testimony.slots = {"place": minds.seen_name(world, alibi.place), "there": there}
    elif room_ids and testimony.kind in ("nothing", "hearsay") and witness.id in case.witnesses:
        testimony.kind = "met"
        testimony.slots = {"place": minds.seen_name(world, min(room_ids, key=lambda each: each == alibi.place))}


def in_words(world: World, witness: Entity, case: Case, charge: Claim, testimony: Testimony) -> str:
    slots = {"fact": minds.word(world, charge, witness.id, place=False)} | testimony.slots
    accused = minds.seen_name(world, case.accused_id)
    return talk.line(world, witness, f"law_swear_{testimony.kind}", None, accused=accused, **slots)


def hear(world: World, magistrate: Entity, charge: Claim, origins: list[Origin]) -> None:
    """Have the magistrate take in origins for the charge, however full its mind is."""
    knowledge = world.resource(minds.KnowledgeManager)
    mind = knowledge.mind(magistrate.id)
    world.serial += 1
    if origins and (held := mind.hearing(charge, origins, NEVER)):
        knowledge.hold(mind, charge, held)


def swear(world: World, witness: Entity, magistrate: Entity, charge: Claim, testimony: Testimony) -> None:
    knowledge = world.resource(minds.KnowledgeManager)
    hear(world, magistrate, charge, testimony.origins)
    for claim in testimony.besides:
        knowledge.convey(minds.GossipPacket(witness.id, magistrate.id, claim, 1 - OATH))


def set_aside_unsworn(world: World, magistrate: Entity, charge: Claim, sworn_ids: list[str]) -> None:
    """What players said against a charge, and did not swear to, counts for nothing."""
    mind = world.resource(minds.KnowledgeManager).mind(magistrate.id)
    belief = mind.recall(charge.id)
    for origin_id, weight in mind.counted(belief) if belief else ():
        if weight < 0 and minds.is_player_id(origin_id) and origin_id not in sworn_ids:
            hear_afresh(world, magistrate, charge, origin_id, 0.0)


def hear_afresh(world: World, magistrate: Entity, charge: Claim, speaker_id: str, weight: float) -> None:
    """All that somebody has said, in court or out of it and alibi included, becomes this one origin."""
    knowledge = world.resource(minds.KnowledgeManager)
    mind = knowledge.mind(magistrate.id)
    for rival in mind.rivals(charge):
        most = max(0.0, -weight)
        if any(origin.id == speaker_id and origin.weight > most for origin in rival.origins):
            lessened = [replace(each, weight=most) if each.id == speaker_id else each for each in rival.origins]
            knowledge.hold(mind, rival.claim, lessened)
    hear(world, magistrate, charge, [own_word(world, speaker_id, weight)])


def weigh(world: World, magistrate: Entity, case: Case, charge: Claim) -> float:
    """The magistrate's confidence in the charge, with whatever it holds under other versions that name the accused."""
    docket = world.resource(Docket)
    knowledge = world.resource(minds.KnowledgeManager)
    mind = knowledge.mind(magistrate.id)
    for belief in mind.about(case.accused_id):
        if belief.claim is not charge and docket.is_about(case, belief.claim):
            hear(world, magistrate, charge, [origin for origin in belief.origins if origin.id != case.accused_id])
    if breaker_id := who_broke_alibi(mind, case.accused_id, docket.matter(case) or charge):
        hear(world, magistrate, charge, [Origin(FALSE_ALIBI, FALSE_ALIBI_WEIGHT * OATH, breaker_id, world.clock.tick)])
    held = mind.recall(charge.id)
    return held.confidence if held else 0.0


def must_stand_down(world: World, npc: Entity, case: Case, charge: Claim) -> bool:
    """Whether somebody is a party to a case, or knows of it at first hand, and so cannot sit."""
    parties = (case.accused_id, case.victim_id)
    if npc.id in parties or any(npc.id in minds.kin_of(world, party) for party in parties):
        return True
    docket = world.resource(Docket)
    versions = world.resource(minds.KnowledgeManager).mind(npc.id).recalled(lambda claim: docket.is_about(case, claim))
    if any(belief.first_hand(npc.id) for belief in versions):
        return True
    kind = testimony_of(world, npc, case, charge).kind
    has_inquired = npc.id in case.witnesses and kind in ("deduction", "not_there")
    return has_inquired or kind in ("seen", "alibi", "denial")
