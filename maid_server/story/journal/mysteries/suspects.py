"""A mystery as a player's journal and notes alone have it: who fits, and what each person has stated."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries.notes import NotesComponent, Span, Statement, notes_of

MOST_SUSPECTS: Final = 8
MOST_MYSTERIES: Final = 8


@dataclass(slots=True)
class Mystery:
    entry: Entry
    traits: list[str]
    suspect_ids: list[str]
    """Who has been named, fits every clue, or is said to have been at the scene."""
    statements: dict[str, Statement]
    """By speaker, cut to fit the time of the deed."""
    grounds: dict[str, list[str]]
    """By person who has been caught lying: the source of each thing that they were pressed with."""
    figure_ids: set[str]

    @property
    def claim(self) -> minds.Claim:
        return self.entry.known

    def conflict(self, speaker_id: str, witness_id: str) -> str:
        """The room over which two statements cannot both be true. Empty if they can."""
        said = self.statements.get(speaker_id)
        witness = self.statements.get(witness_id)
        if said is None or witness is None or said is witness:
            return ""
        return _seen_elsewhere(said, witness) or self.met_in_disguise(speaker_id, witness_id) or _missed(said, witness)

    def met_in_disguise(self, speaker_id: str, witness_id: str) -> str:
        """Where the speaker tells of meeting the witness, who saw a disguised figure there and not the speaker."""
        for meeting in (each for each in self.statements[speaker_id].saw if each.who == witness_id):
            then = _cut(self.statements[witness_id].saw, meeting.since, meeting.until)
            seen_ids = {each.who for each in then if each.room_id == meeting.room_id}
            if seen_ids & self.figure_ids and speaker_id not in seen_ids:
                return meeting.room_id
        return ""


def is_mystery(claim: minds.Claim) -> bool:
    unknown = claim.subject == minds.SOMEONE or claim.masked
    return unknown and claim.predicate not in (minds.HAS_TRAITS, minds.IS_REALLY, minds.WAS_AT)


def time_of(world: World, claim: minds.Claim) -> tuple[int, int]:
    """The first and last tick of the time that a claim speaks of. A moment does not reach past now."""
    first, last = minds.times_meant(claim)
    if claim.dated and not claim.leeway:
        last = min(world.clock.tick, last)
    return first, last


def mysteries_in(journal: Journal) -> list[Entry]:
    """The wrongs with a place, a time and no name that are still news, the latest entry first."""
    wrongs = journal.mind.held(lambda claim: is_mystery(claim) and claim.valence < 0 and not claim.expired)
    entries = (journal.find(each.claim) for each in wrongs if each.claim.dated and each.claim.place)
    return sorted(filter(None, entries), key=lambda entry: -entry.number)


def inquiries_of(world: World, player: Entity) -> list[Mystery]:
    """The mysteries on which a player has taken statements, the one last worked on first."""
    journal = journal_of(world, player.id)
    inquiries: dict[int, Entry] = {}
    unsolved = mysteries_in(journal)
    for statement in reversed(notes_of(player).statements):
        for entry in unsolved:
            if _overlaps(statement, *time_of(world, entry.known)):
                inquiries.setdefault(entry.number, entry)
    return [set_out(world, journal, entry) for entry in list(inquiries.values())[:MOST_MYSTERIES]]


def set_out(world: World, journal: Journal, entry: Entry) -> Mystery:
    """A figure's deed that has also been found from its traces is set out as that, for its longer span of time."""
    if entry.claim.masked:
        alike = [each for each in mysteries_in(journal) if minds.same_matter(each.claim, entry.claim)]
        entry = max([entry, *alike], key=lambda each: each.claim.leeway)
    claim = entry.known
    notes = notes_of(world.entities[journal.player_id])
    traits = minds.clues_to(world, journal.mind, entry.claim)
    statements = _statements_on(notes, *time_of(world, claim)) if claim.dated else {}

    versions = [each.claim for each in minds.versions_held(journal.mind, entry.claim)]
    suspect_ids = [each.subject for each in versions if not is_mystery(each)] + _who_fits(notes, traits)
    for each in statements.values():
        suspect_ids += [each.speaker_id for stop in each.stops if stop.room_id == claim.place]
        suspect_ids += [sighting.who for sighting in each.saw if sighting.room_id == claim.place]
    not_suspects = (journal.player_id, *claim.characters)
    figures = world.having(realm.ItemComponent)
    suspect_ids = [each for each in dict.fromkeys(suspect_ids) if each not in not_suspects and each not in figures]
    figure_ids = {seen.who for each in statements.values() for seen in each.saw if seen.who in figures}

    version_ids = [each.id for each in versions]
    grounds: dict[str, list[str]] = {}
    for ground in notes.grounds:
        if ground.mystery_id in version_ids:
            grounds.setdefault(ground.liar_id, []).append(ground.source_id)
    return Mystery(entry, traits, suspect_ids[:MOST_SUSPECTS], statements, grounds, figure_ids)


def _who_fits(notes: NotesComponent, traits: list[str]) -> list[str]:
    if not traits:
        return []
    faces = notes.told | notes.seen
    return [person_id for person_id, theirs in faces.items() if realm.has_traits(theirs, traits)]


def _statements_on(notes: NotesComponent, first: int, last: int) -> dict[str, Statement]:
    """One for each speaker: the latest of their fullest accounts of that time, with all whom they say that they saw."""
    by_speaker: dict[str, list[Statement]] = {}
    for each in notes.statements:
        if _overlaps(each, first, last):
            by_speaker.setdefault(each.speaker_id, []).append(each)
    statements = {}
    for speaker_id, theirs in by_speaker.items():
        fullest = max(reversed(theirs), key=lambda each: min(each.last, last) - max(each.first, first))
        stops = _cut(fullest.stops, first, last)
        saw = _cut((sighting for each in theirs for sighting in each.saw), first, last)
        statements[speaker_id] = Statement(speaker_id, first, last, stops, saw)
    return statements


def _overlaps(statement: Statement, first: int, last: int) -> bool:
    return statement.first < last and statement.last > first


def _cut(spans: Iterable[Span], first: int, last: int) -> tuple[Span, ...]:
    within = (each for each in spans if each.since < last and each.until > first)
    fitted = (replace(each, since=max(each.since, first), until=min(each.until, last)) for each in within)
    return tuple(dict.fromkeys(fitted))


def _seen_elsewhere(said: Statement, witness: Statement) -> str:
    """Where the witness saw the speaker, at a time when the speaker claims to have been in another room."""
    for sighting in witness.saw:
        elsewhere = [stop for stop in said.stops if stop.room_id != sighting.room_id]
        if sighting.who == said.speaker_id and _cut(elsewhere, sighting.since, sighting.until):
            return sighting.room_id
    return ""


def _missed(said: Statement, witness: Statement) -> str:
    """A room in which both claim to have been, though for some of that time the witness did not see the speaker."""
    seen = [each for each in witness.saw if each.who == said.speaker_id]
    for watch in witness.stops:
        for stop in _cut(said.stops, watch.since, watch.until):
            gaps = minds.gaps_between(seen, stop.since, stop.until)
            if watch.awake and stop.room_id == watch.room_id and max(gaps, default=0) >= realm.PASSING_TICKS:
                return stop.room_id
    return ""
