"""A witness's answers: where it was, whom it saw, and who looks like what. `minds.account` has the guilty lie."""

from dataclasses import replace
from functools import partial

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import reading
from maid_server.story.reading import OBJECT, PERSON, PLACE, SUBJECT, THING, Act, Deed, Intent, Mention, Sort, Span
from maid_server.story.talk.answers import deeds, places
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.recalling import held, pointed_at, stories_of
from maid_server.story.talk.answers.small_talk import hour_in_words

MOST_STOPS = 3
WORKING_HOURS = range(7, 19)
LATELY = 2 * TICKS_PER_HOUR
"""How far back a question with no time reaches."""


def deed(answering: Answering, act: Act) -> None:
    """A question about a deed. One about where somebody was is also answered from what the NPC saw for itself."""
    assert act.deed is not None
    rule = answering.world.resource(minds.KnowledgeManager).predicates[act.deed.predicate]
    subject = act.deed.parts.get(SUBJECT)
    if not rule.whereabouts or subject is None:
        deeds.deed(answering, act)
    elif subject.first() == answering.npc.id:
        whereabouts(answering, replace(act, about=subject))
    elif subject.is_open:
        company(answering, replace(act, mentions=[each for each in act.deed.parts.values() if each.first(PLACE)]))
    else:
        seen(answering, replace(act, about=subject))


def whereabouts(answering: Answering, act: Act) -> None:
    """`Where were you at noon?`"""
    if act.about is not None and act.about.first() != answering.npc.id:
        seen(answering, act)
        return
    _say_account(answering, _account(answering, _with_time_of_crime(answering, act)))


def _say_account(answering: Answering, account: minds.Account, witness_of: tuple[str, ...] = ()) -> None:
    longest = sorted(account.stops, key=lambda stop: stop.since - stop.until)[:MOST_STOPS]
    stops = [stop for stop in account.stops if stop in longest]
    if not stops:
        _say_usual_place(answering, account)
        return
    answering.answer.cast.append(longest[0].room_id)
    route = ", then ".join(dict.fromkeys(_place(answering, stop) for stop in stops))
    answering.add("account", when=_when(answering, account), place=route)
    _testify(answering, account, False, witness_of)


def _testify(answering: Answering, account: minds.Account, with_company: bool, witness_of: tuple[str, ...]) -> None:
    """Have the asker learn where it was; and whom it saw there, or only whether it saw some people."""
    talkers = (answering.world, answering.npc, answering.player)
    lesson = partial(minds.give_account, *talkers, account.first, account.last, with_company, witness_of)
    answering.answer.lessons.append(lesson)
    answering.answer.is_testimony = True


def company(answering: Answering, act: Act) -> None:
    """`Who else was there?` It speaks from its own eyes if it was there, and otherwise from what it has heard."""
    act = _with_time_of_crime(answering, act)
    place = next((mention for mention in act.mentions if mention.first(PLACE)), None)
    last = answering.context.question
    follows_alibi = last is not None and last.intent is Intent.WHEREABOUTS
    is_of_story = answering.context.claims and act.span is None and not follows_alibi
    account = _account(answering, act)
    stops = [stop for stop in account.stops if place is None or stop.room_id in place.meant(PLACE)]
    if not stops and place is not None:
        was_at = Deed(minds.WAS_AT, {SUBJECT: Mention("who", Sort.ASKED), OBJECT: place})
        if answering.tellable(stories_of(answering, [place], (minds.WAS_AT,))):
            deeds.deed(answering, replace(act, deed=was_at, asks="who"))
        elif answering.tellable(stories_of(answering, [place])) and not act.span:
            deeds.detail(answering, replace(act, mentions=[place], predicates=(), asks=""))
        else:
            answering.give_up("unknown_there")
        return
    if not stops:
        answering.give_up("unknown_then")
        return
    if is_of_story and place is None and not any(stop.saw for stop in stops):
        deeds.detail(answering, replace(act, asks=""))
        return
    for stop in sorted(stops, key=lambda stop: stop.since - stop.until)[:MOST_STOPS]:
        _say_company(answering, stop)
    _testify(answering, account, True, ())


def seen(answering: Answering, act: Act) -> None:
    """`Have you seen the smith?`, `where was he at noon?`"""
    about = act.about
    if about is None or about.is_dangling:
        answering.give_up("which_person")
        return
    act = _with_time_of_crime(answering, act)
    if sightings := _sightings(answering, act, about):
        _say_sightings(answering, act, sightings)
        return
    deed = act.deed or Deed(minds.WAS_AT, {SUBJECT: about})
    stories = stories_of(answering, [about], (minds.WAS_AT,))
    person = answering.person(about)
    if answering.tellable(stories):
        deeds.deed(answering, replace(act, deed=deed, asks="where"))
    elif person is not None and person is not answering.player and act.span is None and "was" not in act.text.split():
        places.locate(answering, person)
    else:
        reader = answering.world.resource(reading.Reader)
        named_deeds = tuple(each for word in act.words for each in reader.predicates_for(word))
        stories = stories_of(answering, [about, *act.mentions], named_deeds)
        placed = [each for each in stories if each.claim.place and answering.professed(each) > 0]
        if act.span is not None or not answering.tell(placed, most=1):
            if person is not None:
                _speak_as_witness(answering, act, person.id)
            answering.give_up("unknown_seen")


def _speak_as_witness(answering: Answering, act: Act, person_id: str) -> None:
    """Asked about somebody at a given time, it says where it was itself. That is what lets it test their alibi."""
    if act.span is not None and (account := _account(answering, act)).stops:
        _say_account(answering, account, witness_of=(person_id,))


def _with_time_of_crime(answering: Answering, act: Act) -> Act:
    """`...when the lantern was stolen` means the time that the asker has for that, or else the time the NPC has."""
    things = [each for each in act.mentions if each.sort is not Sort.PRONOUN and each.first(THING)]
    points_at_a_time = " when " in act.text or " time of " in act.text
    if not things or not (points_at_a_time or act.span is None):
        return act
    has_things = pointed_at(answering, things, ())

    def is_that_crime(claim: minds.Claim) -> bool:
        return claim.valence < 0 and claim.dated and bool(claim.place) and has_things(claim)

    askers_mind = answering.world.resource(minds.KnowledgeManager).mind(answering.player.id)
    beliefs = list(askers_mind.recalled(is_that_crime)) or answering.tellable(held(answering, is_that_crime))
    if not beliefs:
        return act
    latest = max((belief.claim for belief in beliefs), key=lambda claim: claim.tick)
    return replace(act, span=_span_of(latest))


def _span_of(claim: minds.Claim) -> Span:
    return Span(claim.first - minds.SAME_MOMENT, claim.tick, claim.last + minds.SAME_MOMENT)


def _account(answering: Answering, act: Act) -> minds.Account:
    """Its account of the time that was asked about, or of the last story's, or else of the last hour or two."""
    world = answering.world
    now = world.clock.tick
    span = act.span or _time_of_story(answering) or Span(now - LATELY, now, now)
    answering.context.span = span
    return minds.account(world, answering.npc, span.first, min(span.last, now))


def _say_usual_place(answering: Answering, account: minds.Account) -> None:
    """For a time that it does not remember. This is no alibi, and nobody's journal gains one."""
    local = answering.npc.peek(realm.NPCComponent)
    hour = answering.world.clock.hour_at((account.first + account.last) // 2)
    room_id = local.workplace if int(hour) in WORKING_HOURS else local.home
    if answering.is_on_map(room_id):
        answering.add("account_usual", place=answering.name(room_id))
    else:
        answering.give_up("unknown_then")


def _time_of_story(answering: Answering) -> Span | None:
    for claim_id in answering.context.claims[:1]:
        belief = answering.mind.recall(claim_id)
        if belief is not None and belief.claim.dated and belief.claim.place:
            return _span_of(belief.claim)
    return None


def _sightings(answering: Answering, act: Act, about: Mention) -> list[minds.Sighting]:
    """Its last sight of somebody; or, if a time was asked about, its last in each place at that time."""
    now = answering.world.clock.tick
    span = act.span or Span(now - 3 * LATELY, now, now)
    wanted = about.meant(PERSON)
    everybody = minds.sightings(answering.world, answering.npc, span.first, min(span.last, now))
    theirs = sorted((each for each in everybody if each.who in wanted), key=lambda each: each.until)
    if act.span is not None:
        return list({each.room_id: each for each in theirs}.values())[-MOST_STOPS:]
    if "was" not in act.text.split() and any(each.until >= now for each in theirs):
        return []
    return theirs[-1:]


def _say_sightings(answering: Answering, act: Act, sightings: list[minds.Sighting]) -> None:
    person_id = sightings[-1].who
    _speak_as_witness(answering, act, person_id)
    for each in sightings:
        when = hour_in_words(answering.world.clock, each.until)
        answering.add("sighting", who=answering.name(each.who), place=answering.name(each.room_id), when=when)
    if act.span is not None:
        for stop in _account(answering, act).stops:
            if stop.room_id == sightings[-1].room_id:
                _say_who_was_missed(answering, stop, [person_id])


def _say_company(answering: Answering, stop: minds.Stop) -> None:
    place = _place(answering, stop)
    stayed = [each.who for each in stop.saw if not each.in_passing]
    passed = [each.who for each in stop.saw if each.who not in stayed and each.who != answering.asker_id]
    if not stop.awake:
        answering.add("company_asleep", place=place)
    elif stayed:
        answering.add("company", who=answering.names(stayed), place=place)
        _say_who_was_missed(answering, stop, stayed)
    else:
        answering.add("company_none", place=place)
    if passed:
        answering.add("company_passing", who=answering.names(passed))


def _say_who_was_missed(answering: Answering, stop: minds.Stop, ids: list[str]) -> None:
    """Having been seen is no alibi for somebody who was away for part of the time."""
    missed = []
    for person_id in ids:
        ticks_seen = sum(each.until - each.since for each in stop.saw if each.who == person_id)
        if person_id != answering.asker_id and stop.until - stop.since - ticks_seen >= realm.PASSING_TICKS:
            missed.append(person_id)
    if missed:
        answering.add("company_partly", who=answering.names(missed))


def _place(answering: Answering, stop: minds.Stop) -> str:
    name = answering.name(stop.room_id)
    if stop.room_id == realm.room_id_of(answering.npc):
        return f"here at {name}"
    return f"at {name}"


def _when(answering: Answering, account: minds.Account) -> str:
    clock = answering.world.clock
    if account.last - account.first <= TICKS_PER_HOUR:
        return f"around {hour_in_words(clock, (account.first + account.last) // 2)}"
    return f"between {hour_in_words(clock, account.first)} and {hour_in_words(clock, account.last)}"
