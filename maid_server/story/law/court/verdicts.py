"""The verdict, which is the magistrate's own belief, and all that follows from it."""

from typing import Final

from maid_server import minds, realm, rules
from maid_server.engine import Entity, World, to_ticks
from maid_server.engine.text import Tone, counted, listing
from maid_server.minds import ACCEPTED, Claim, Origin
from maid_server.story import talk
from maid_server.story.journal.mysteries.interviews import confession_of
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Stage, Trial
from maid_server.story.law.court import testimony
from maid_server.story.law.court.motives import Motive, give_motive, motive_of
from maid_server.story.law.court.sitting import Sitting, cases_in
from maid_server.story.law.court.thanks import thank_helpers
from maid_server.story.law.custody import SERVING, CustodyComponent, custody_of, finish_sentence, release
from maid_server.story.law.specs import crimes_of, law_of
from maid_server.story.law.telling import advise, cry, post_notice
from maid_server.story.law.truth.records import label_perjury, note_answered
from maid_server.story.law.watch import charges
from maid_server.story.law.watch.inquiry import own_deed
from maid_server.view import notify

GUILTY: Final = 0.7
LENIENCY: Final = 0.5
"""What a confession, or a bribe, multiplies a sentence by."""
MOST_REASONS: Final = 3
MOST_PERJURERS: Final = 2
MARGIN: Final = 0.05
RESENTMENT: Final = 40
RISING_TICKS: Final = to_ticks(7)
"""From the verdict until the court has risen."""


def show_goods(world: World, magistrate: Entity, case: Case, charge: Claim) -> tuple[Entity, Entity] | None:
    """Have what was found on the accused shown, by whoever in court has it. Gives that person and the thing."""
    for exhibit in case.exhibits:
        item = world.entities.get(exhibit.item_id)
        keeper = realm.outermost_holder(world, item) if item else None
        is_in_court = keeper is not None and realm.room_id_of(keeper) == realm.room_id_of(magistrate)
        if item and keeper and is_in_court and minds.is_npc_with_mind(keeper) and exhibit.found_on == case.accused_id:
            seen = Origin(exhibit.origin, testimony.GOODS, magistrate.id, world.clock.tick)
            testimony.hear(world, magistrate, charge, [seen])
            return keeper, item
    return None


def who_gave_the_goods(world: World, case: Case) -> str:
    """From whom the accused remembers having them, if from anybody."""
    mind = world.resource(minds.KnowledgeManager).mind(case.accused_id)
    for exhibit in case.exhibits:
        for belief in mind.involving(exhibit.item_id):
            if belief.claim.predicate == "gave" and belief.claim.other == mind.id and belief.first_hand(mind.id):
                return belief.claim.subject
    return ""


def give_verdict(world: World, sitting: Sitting, magistrate: Entity, accused: Entity) -> None:
    first, *further = cases_in(world, sitting)
    assert sitting.trial is not None
    trial = _decide(world, sitting, magistrate, first, sitting.trial)
    sitting.trial = None
    _pronounce(world, magistrate, accused, first, trial)
    for case in further:
        _hear_further_count(world, sitting, magistrate, case)
        _decide(world, sitting, magistrate, case, Trial(accused.id, magistrate.id, world.clock.tick))
    if further:
        proved = [case for case in further if case.stage is Stage.CONVICTED]
        names = listing(dict.fromkeys(map(world.resource(Docket).crime_name, proved or further)))
        occasion = "law_also_cleared"
        if proved:
            occasion = "law_also_guilty"
        talk.say(world, magistrate, occasion, crimes=names)
    believed = {each for case in (first, *further) for each in _believed(case.trials[-1])}
    for case in (first, *further):
        _follow_up(world, magistrate, case, believed)
    for witness in world.existing(sitting.sworn):
        if realm.is_player(accused) and motive_of(world, witness, accused.id) is Motive.SHIELD:
            give_motive(world, witness, Motive.SHIELD, accused.id, "the favour is spent", hours=0)
            advise(world, accused, f"{realm.own_name(witness)} has sworn for you, and that favour is spent.")


def _believed(trial: Trial) -> list[str]:
    """Whose word the verdict followed. Nobody who is relied on for one count is called a liar on another."""
    side = 1 if trial.guilty else -1
    return [origin_id for origin_id, weight in trial.weights.items() if weight * side >= minds.TELLABLE]


def _hear_further_count(world: World, sitting: Sitting, magistrate: Entity, case: Case) -> None:
    charge = testimony.charge_in(world, case)
    if charge is None:
        return
    plea = testimony.DENIAL
    if sitting.has_confessed and minds.is_player_id(case.accused_id):
        plea = testimony.OATH
    testimony.hear_afresh(world, magistrate, charge, case.accused_id, plea)
    for witness in world.existing(sitting.sworn):
        if minds.is_npc_with_mind(witness):
            testimony.swear(world, witness, magistrate, charge, testimony.testimony_of(world, witness, case, charge))
    show_goods(world, magistrate, case, charge)


def _decide(world: World, sitting: Sitting, magistrate: Entity, case: Case, trial: Trial) -> Trial:
    docket = world.resource(Docket)
    mind = world.resource(minds.KnowledgeManager).mind(magistrate.id)
    charge = testimony.charge_in(world, case)
    if charge is not None:
        if any(exhibit.found_on == case.accused_id for exhibit in case.exhibits):
            testimony.set_aside_unsworn(world, magistrate, charge, [case.accused_id, *trial.in_person])
        trial.confidence = testimony.weigh(world, magistrate, case, charge)
        belief = mind.recall(charge.id)
        trial.weights = dict(mind.counted(belief)) if belief else {}
    has_pleaded_guilty = trial.confessed and not minds.is_player_id(trial.accused_id)
    trial.guilty = has_pleaded_guilty or trial.confidence >= GUILTY
    if sitting.has_confessed or sitting.is_bribed:
        trial.leniency = LENIENCY
    standing = next((each for each in case.trials if each.guilty and not each.overturned), None)
    case.trials.append(trial)
    if standing is not None and trial.guilty != (standing.accused_id == trial.accused_id):
        _overturn(world, case, standing)
    elif standing is not None and trial.guilty:
        trial.leniency = 0  # an appeal that fails adds nothing
    docket.move(case, trial.outcome)
    return trial


def _follow_up(world: World, magistrate: Entity, case: Case, believed: set[str]) -> None:
    trial = case.trials[-1]
    if charge := testimony.charge_in(world, case):
        _make_news(world, magistrate, case, charge, trial)
        _charge_false_witnesses(world, magistrate, case, charge, believed)
    thank_helpers(world, magistrate, case, trial)
    if not trial.guilty:
        charges.return_exhibits(world, case)
        _look_to_others(world, magistrate, case)


def _pronounce(world: World, magistrate: Entity, accused: Entity, case: Case, trial: Trial) -> None:
    """The magistrate says what weighed most."""
    who = minds.seen_name(world, accused.id)
    crime = world.resource(Docket).crime_name(case)
    strongest = sorted(trial.weights, key=lambda origin_id: -abs(trial.weights[origin_id]))
    against = [each for each in strongest if trial.weights[each] > 0]
    in_favour = [each for each in strongest if trial.weights[each] < 0 and each != accused.id]
    reasons = _as_reasons(world, accused, trial, against[:MOST_REASONS])
    if trial.guilty:
        occasion = "law_guilty"
    elif in_favour:
        occasion = "law_cleared"
        reasons = _as_reasons(world, accused, trial, in_favour[:MOST_REASONS])
    elif against:
        occasion = "law_not_proven"
    else:
        occasion = "law_no_case"
    talk.say(world, magistrate, occasion, accused=who, crime=crime, reasons=reasons)
    outcome = f"{who} is found {trial.finding} of {crime}"
    cry(world, case, f"word comes from the court: {outcome}. See 'case {case.number}'.", except_in=law_of(world).court)
    post_notice(world, case, f"{outcome}, by {realm.own_name(magistrate)}.")


def _as_reasons(world: World, accused: Entity, trial: Trial, origin_ids: list[str]) -> str:
    """`a confession, a false alibi and the word of Ann and Bo`."""
    reasons = []
    speakers = []
    for origin_id in origin_ids:
        name = minds.seen_name(world, origin_id)
        if origin_id in (accused.id, confession_of(accused)):
            reasons.append("a confession")
        elif origin_id.startswith(minds.EVIDENCE):
            reasons.append(name.replace(f" on {realm.own_name(accused)}", " found on the accused"))
        elif origin_id in trial.in_person:
            speakers.append(name)
        else:
            reasons.append(f"what {name} said out of court")
    if speakers:
        reasons.append(f"the word of {listing(speakers)}")
    return listing(dict.fromkeys(reasons))


def _make_news(world: World, magistrate: Entity, case: Case, charge: Claim, trial: Trial) -> None:
    """Those in court see the verdict, and hear the magistrate's view of the charge. Both go on as gossip."""
    court = law_of(world).court
    crime = world.resource(Docket).crime_name(case)
    observation = world.resource(minds.KnowledgeObservationSystem)
    observation.observe(case.accused_id, trial.outcome.value, crime, court)
    for listener in (*people.locals_in(world, court), *people.players_in(world, court)):
        if listener is not magistrate and abs(trial.confidence) >= minds.TELLABLE:
            minds.overhear(world, magistrate.id, listener.id, charge)


def _outweighed(world: World, trial: Trial) -> list[Entity]:
    """Those shown to be false: the verdict went against their word, and other oaths outweigh theirs."""
    side = 1 if trial.guilty else -1
    contrary = 0.0
    losers = []
    for origin_id, weight in trial.weights.items():
        person = world.entities.get(origin_id)
        if person is None or origin_id == trial.accused_id:
            continue
        if weight * side >= ACCEPTED:
            contrary = minds.combine(contrary, abs(weight))
        elif weight * side <= -minds.TELLABLE:
            losers.append(person)
    return [person for person in losers if _most_of_an_oath(person) + MARGIN < contrary]


def _most_of_an_oath(person: Entity) -> float:
    return testimony.PLAYERS_OATH if realm.is_player(person) else testimony.OATH


def _charge_false_witnesses(world: World, magistrate: Entity, case: Case, charge: Claim, believed: set[str]) -> None:
    knowledge = world.resource(minds.KnowledgeManager)
    trial = case.trials[-1]
    for liar in [each for each in _outweighed(world, trial) if each.id not in believed][:MOST_PERJURERS]:
        if liar is magistrate or not knowledge.has_mind(liar) or _had_good_cause(world, case, trial, liar):
            continue
        if trial.guilty:
            lie = knowledge.drafts.deed(liar.id, "lied_in_court")
        else:
            lie = knowledge.drafts.deed(liar.id, "accused_falsely", case.accused_id)
        label_perjury(world, lie, charge, swore_to_it=not trial.guilty)
        knowledge.witness(magistrate.id, lie)
        for listener in people.locals_in(world, law_of(world).court):
            if listener is not liar:
                minds.overhear(world, magistrate.id, listener.id, lie)
                minds.discredit(world, listener.id, liar.id, lie)
        trial.shown_false.append(liar.id)
        belief = knowledge.belief(magistrate.id, lie)
        if belief is not None and lie.predicate in crimes_of(world):
            _charge_once_the_court_rises(world, magistrate, belief)


def _had_good_cause(world: World, case: Case, trial: Trial, accuser: Entity) -> bool:
    """It is no lie to name somebody on whom the goods were found, unless one put them there or swore to the deed."""
    if who_gave_the_goods(world, case) == accuser.id:
        return False
    had_the_goods = any(exhibit.found_on == trial.accused_id for exhibit in case.exhibits)
    swore_to_it = minds.is_npc_with_mind(accuser) and accuser.id in trial.in_person
    return had_the_goods and not trial.guilty and not swore_to_it


def _charge_once_the_court_rises(world: World, magistrate: Entity, belief: minds.Belief) -> None:
    case = charges.take_note(world, magistrate, belief)
    if case is not None and case.stage is Stage.OPEN:  # no warrant could be had, and there is nothing to solve
        charges.drop(world, case, "the watch takes it for an honest mistake")
    elif case is not None:
        case.rests_until = world.clock.tick + RISING_TICKS
        world.resource(Docket).save(case)


def _look_to_others(world: World, magistrate: Entity, case: Case) -> None:
    """After an acquittal, whoever else the magistrate has come to believe did it is wanted in turn."""
    docket = world.resource(Docket)
    mind = world.resource(minds.KnowledgeManager).mind(magistrate.id)
    for belief in mind.held(lambda claim: docket.is_about(case, claim)):
        if belief.confidence >= ACCEPTED and belief.claim.subject not in (case.accused_id, realm.SOMEONE):
            world.timers.after(RISING_TICKS, charges.note_if_still_held, world, magistrate, belief.claim)


def _overturn(world: World, case: Case, trial: Trial) -> None:
    """Free somebody who was wrongly convicted, and give back their fine."""
    trial.overturned = True
    person = world.entities.get(trial.accused_id)
    if person is None:
        return
    realm.earn(person, trial.fine_paid)
    if record := person.try_get(people.RecordComponent):
        record.convictions = max(0, record.convictions - 1)
    custody = custody_of(person)
    if custody is not None and custody.hold in SERVING and case.number in custody.case_numbers:
        release(world, person)
    if realm.is_player(person):
        news = f"Your conviction in case {case.number} is overturned, and any fine repaid."
        notify(world, person.id, news, Tone.MAGIC)


def pass_sentence(world: World, sitting: Sitting, magistrate: Entity, accused: Entity) -> bool:
    """Punish the accused on each count that was proved, or let them go. Says whether anything was said."""
    docket = world.resource(Docket)
    cases = cases_in(world, sitting)
    proved = [case for case in cases if case.stage is Stage.CONVICTED]
    clauses = []
    for case in proved:
        _run_sentence(world, magistrate, accused, case)
        clauses += case.trials[-1].sentence
        docket.save(case)
    custody = accused.try_get(CustodyComponent)
    if custody is not None:
        custody.case_numbers = [case.number for case in proved]
    if clauses:
        talk.say(world, magistrate, "law_sentence", accused, sentence=listing(_merged(clauses)))
    if custody is not None and custody.hold in SERVING:
        seconds = custody.ticks_left // 4
        ways_out = "You can talk to whoever passes, 'pay' your way out, 'bribe' a guard or try to 'escape'."
        advise(world, accused, f"That is {counted(seconds, 'second')} of play. {ways_out}")
    elif proved:
        finish_sentence(world, accused)
    else:
        release(world, accused)
        advise(world, accused, "You are free to go.")
    liars = [each for case in cases for each in case.trials[-1].shown_false]
    if liars:
        names = listing(minds.seen_name(world, each) for each in dict.fromkeys(liars))
        talk.say(world, magistrate, "law_false_witness", liar=names)
    return bool(clauses or liars)


def _merged(clauses: list[str]) -> list[str]:
    """`a fine of 5 coins twice over`, for a clause that several counts brought."""
    how_often = {1: "", 2: " twice over"}
    return [clause + how_often.get(clauses.count(clause), " on each count") for clause in dict.fromkeys(clauses)]


def _run_sentence(world: World, magistrate: Entity, accused: Entity, case: Case) -> None:
    docket = world.resource(Docket)
    trial = case.trials[-1]
    crime = docket.crime_of(case)
    if crime is None or not trial.leniency:
        return
    roles = {"accused": accused.id, "victim": case.victim_id, "case": docket.entity_of(case).id}
    scope = rules.Scope.of(world, magistrate, f"the sentence for {crime.name}", **roles)
    for sentence in crime.sentences:
        if outcome := rules.check(sentence.conditions, scope):
            rules.perform(sentence.do, outcome.scope)
            break
    charges.return_exhibits(world, case)
    enter_conviction(world, accused, case)
    if minds.is_npc_with_mind(accused) and own_deed(world, accused, case) is None:
        _remember_who_swore(world, accused, trial)


def enter_conviction(world: World, person: Entity, case: Case) -> None:
    person.get_or_add(people.RecordComponent).convictions += 1
    if realm.is_player(person):
        note_answered(world, person, world.resource(Docket).versions(case))


def _remember_who_swore(world: World, innocent: Entity, trial: Trial) -> None:
    """Somebody who knows that they did not do it holds it against the magistrate, and those who said that they did."""
    world.resource(minds.Relationships).move(innocent.id, trial.magistrate_id, friendliness=-RESENTMENT)
    knowledge = world.resource(minds.KnowledgeManager)
    for accuser_id, weight in trial.weights.items():
        if weight > 0 and accuser_id in world.entities and accuser_id != innocent.id:
            grudge = knowledge.drafts.deed(accuser_id, "swore_against", innocent.id, "", law_of(world).court)
            knowledge.witness(innocent.id, grudge, secret=True)
