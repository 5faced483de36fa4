"""Cases in words, for players: what the watch has made public, and what they know themselves."""

from collections.abc import Iterator

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.story import journal
from maid_server.story.journal.view import line_for
from maid_server.story.law.cases import Case, Docket, Stage, Trial
from maid_server.story.law.court.oaths import is_relevant
from maid_server.story.law.court.sitting import sitting_of
from maid_server.story.law.custody import SERVING, custody_of
from maid_server.story.law.following import can_be_taken
from maid_server.story.law.specs import has_law, law_of
from maid_server.story.law.watch.arrests import crimes_in_words, warrants_for
from maid_server.story.law.watch.inquiry import time_in_words

MOST_ENTRIES = 8


def state_of(world: World, case: Case, viewer: Entity | None = None) -> str:
    """`Wat is wanted`, as anybody could learn it from the watch."""
    if case.stage is Stage.OPEN:
        return "unsolved"
    if case.stage is Stage.DROPPED:
        return f"dropped: {case.ending}"
    who = minds.seen_name(world, case.accused_id)
    who_is = f"{who} is"
    who_was = f"{who} was"
    if viewer is not None and viewer.id == case.accused_id:
        who = "you"
        who_is = "you are"
        who_was = "you were"
    if case.stage is Stage.WANTED:
        return f"{who_is} wanted"
    if case.stage is Stage.ARRESTED:
        return f"{who_is} to be heard {_when_heard(world, case)}"
    if case.stage is Stage.ACQUITTED:
        return f"{who_was} found not guilty"
    if case.ending:
        return f"{who} {case.ending}"
    return f"{who_was} found guilty"


def _when_heard(world: World, case: Case) -> str:
    court = minds.seen_name(world, law_of(world).court)
    accused = world.entities.get(case.accused_id)
    custody = custody_of(accused) if accused else None
    sitting = sitting_of(world)
    if sitting is not None and case.number in sitting.case_numbers:
        return f"now, at {court}"
    if custody is None or custody.heard_at <= world.clock.tick:
        return f"shortly, at {court}"
    minutes = counted(max(1, round((custody.heard_at - world.clock.tick) / 240)), "minute")
    return f"at {court} at {world.clock.time_of_day(custody.heard_at)}, in {minutes} of play"


def row_for(world: World, case: Case, viewer: Entity | None = None) -> str:
    note = state_of(world, case, viewer)
    if viewer is not None and viewer.id in case.followers and case.is_live:
        note += "; yours"
    return f"{case.number:>4}  {capital(case.summary)}. {paint(f'({note})', Tone.FAINT)}"


def for_a_player(world: World, player: Entity, case: Case) -> Iterator[str]:
    docket = world.resource(Docket)
    matter = docket.matter(case)
    yield paint(f"Case {case.number}: {docket.crime_name(case)}", Tone.TITLE)
    when = f", {time_in_words(world, matter)}" if matter and matter.dated else ""
    yield f"It is said that {case.summary}{when}."
    yield f"{capital(state_of(world, case, player))}."
    if case.is_live and case.exhibits:
        goods = [world.entities[each.item_id] for each in case.exhibits if each.item_id in world.entities]
        yield f"Found at the arrest: {listing(map(realm.own_name, goods)) or 'something since lost'}."
    for trial in case.trials:
        yield from trial_lines(world, trial)
    mind = world.resource(minds.KnowledgeManager).mind(player.id)
    book = journal.journal_of(world, player.id)
    known = mind.recalled(lambda claim: docket.is_about(case, claim) or is_relevant(world, case, claim))
    entries = list(filter(None, (book.find(belief.claim) for belief in known)))[-MOST_ENTRIES:]
    if entries:
        yield "In your journal:"
        yield from (line_for(world, book, entry) for entry in entries)
    if advice := _advice(world, player, case):
        yield paint(advice, Tone.FAINT)


def trial_lines(world: World, trial: Trial) -> Iterator[str]:
    if not trial.weights:
        return
    who = minds.seen_name(world, trial.accused_id)
    yield f"{capital(minds.seen_name(world, trial.magistrate_id))} heard {who} on {world.clock.stamp(trial.tick)}:"
    yield from (f"  {line}" for line in trial.transcript)
    outcome = capital(trial.finding)
    if trial.sentence:
        outcome += f": {listing(trial.sentence)}"
    if trial.overturned:
        outcome += ", since overturned"
    yield f"  {outcome}."


def _advice(world: World, player: Entity, case: Case) -> str:
    number = case.number
    if case.accused_id == player.id and case.is_live:
        if minds.is_player_id(case.victim_id):
            return "You can 'surrender' to a guard, or 'pay' if it is petty."
        return "You can 'surrender' to a guard, 'pay' if it is petty, or 'apologise' to the victim."
    ways = []
    if can_be_taken(world, case) and player.id not in case.followers:
        ways.append(f"'take case {number}'")
    if case.is_live and case.stage is not Stage.ARRESTED:
        ways.append(f"'accuse NAME of case {number}' to a guard")
    if world.resource(Docket).names_a_person(case) and (case.is_live or case.stage is Stage.CONVICTED):
        ways.append(f"'summon NAME for {number}' as a witness")
    return f"You can {listing(ways, 'or')}." if ways else ""


def standing_with_the_law(world: World, player: Entity, is_new: bool = False) -> Iterator[str]:
    """For `score` and for logging in."""
    if not has_law(world):
        return
    custody = custody_of(player)
    if custody is not None and custody.hold in SERVING:
        yield f"You have {counted(custody.ticks_left // 4, 'second')} of a sentence still to serve."
    elif custody is not None:
        yield "You are under arrest, and will be heard at once."
    elif cases := [case for case in warrants_for(world, player) if case.accused_id == player.id]:
        crimes = crimes_in_words(world, cases)
        yield paint(f"The watch wants you for {crimes}. See 'case {cases[0].number}'.", Tone.MAGIC)
