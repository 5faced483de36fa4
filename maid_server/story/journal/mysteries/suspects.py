"""Working out, from a player's journal and notes alone, who might have done a thing."""

from dataclasses import dataclass, field

from maid_server import minds, realm
from maid_server.engine import World
from maid_server.minds import times_meant
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.mysteries.notes import NotesComponent, notes_of


@dataclass(slots=True)
class Suspect:
    person_id: str
    unchecked: list[str]
    """The clues that the player has not yet been able to hold against them."""
    stops: list[minds.Stop]
    """Where they say that they were."""
    alibi: Entry | None
    seen_at: dict[str, list[str]]
    """By room, who says that they saw them there at the time."""


@dataclass(slots=True)
class Mystery:
    claim: minds.Claim
    traits: list[str]
    wearer: Entry | None = None
    """For a figure's deed, the entry that says who the figure is."""
    suspects: list[Suspect] = field(default_factory=list)
    ruled_out: int = 0
    """How many people the player has looked at who do not fit."""
    seen_there: dict[str, list[str]] = field(default_factory=dict)
    """Who was at the place at the time, and who says so."""
    named: list[Entry] = field(default_factory=list)
    """The versions that put a name to it."""


def is_mystery(claim: minds.Claim) -> bool:
    unknown = claim.subject == minds.SOMEONE or claim.masked
    return unknown and claim.predicate not in (minds.HAS_TRAITS, minds.IS_REALLY, minds.WAS_AT)


def time_of(world: World, claim: minds.Claim) -> tuple[int, int]:
    """The first and last tick of the time that a claim speaks of. A moment does not reach past now."""
    first, last = times_meant(claim)
    if claim.dated and not claim.leeway:
        last = min(world.clock.tick, last)
    return first, last


def set_out(world: World, journal: Journal, entry: Entry) -> Mystery:
    claim = entry.known
    mind = journal.mind
    notes = notes_of(world.entities[journal.player_id])
    first, last = time_of(world, claim)
    accounts = [said for said in notes.accounts if claim.dated and said.first < last and said.last > first]
    mystery = Mystery(claim, minds.clues_to(world, mind, entry.claim))
    mystery.seen_there = _seen_at(claim, accounts, first, last)
    for belief in minds.versions_held(mind, entry.claim):
        if not is_mystery(belief.claim) and (version := journal.find(belief.claim)):
            mystery.named.append(version)
    if claim.masked and (wearer := minds.wearer_of(mind, claim.subject, claim.tick)):
        links = (each.claim for each in mind.about(claim.subject) if each.claim.predicate == minds.IS_REALLY)
        mystery.wearer = next((journal.find(link) for link in links if link.object == wearer.person_id), None)
    for person_id in _people(notes, mystery):
        unchecked = _unchecked(notes, person_id, mystery.traits)
        if unchecked is None:
            mystery.ruled_out += 1
        elif len(unchecked) < len(mystery.traits) or person_id in mystery.seen_there:
            stops = _stops_of(person_id, accounts, first, last)
            alibi = _alibi(journal, person_id, first, last)
            seen_at = _sightings_of(person_id, accounts, first, last)
            mystery.suspects.append(Suspect(person_id, unchecked, stops, alibi, seen_at))
    mystery.suspects.sort(key=lambda suspect: (len(suspect.unchecked), suspect.person_id not in mystery.seen_there))
    return mystery


def _people(notes: NotesComponent, mystery: Mystery) -> list[str]:
    """Everybody in the notes, less the victim. With no clue to go by, only those who were seen there."""
    described = []
    if mystery.traits:
        described = [*notes.seen, *notes.told]
    known = dict.fromkeys([*described, *mystery.seen_there])
    return [person_id for person_id in known if person_id not in mystery.claim.characters]


def _unchecked(notes: NotesComponent, person_id: str, traits: list[str]) -> list[str] | None:
    """The traits that a person is not known to have; None if they are known to lack one."""
    if person_id in notes.seen:
        if realm.has_traits(notes.seen[person_id], traits):
            return []
        return None
    return [trait for trait in traits if not realm.has_traits(notes.told.get(person_id, ()), [trait])]


def _seen_at(claim: minds.Claim, accounts: list[minds.Account], first: int, last: int) -> dict[str, list[str]]:
    seen: dict[str, list[str]] = {}
    for said in accounts:
        for stop in said.stops:
            if stop.room_id != claim.place or stop.since >= last or stop.until <= first:
                continue
            others = [each.who for each in stop.saw if each.since <= last and each.until >= first]
            for who in (said.speaker_id, *others):
                if said.speaker_id not in seen.setdefault(who, []):
                    seen[who].append(said.speaker_id)
    return seen


def _sightings_of(person_id: str, accounts: list[minds.Account], first: int, last: int) -> dict[str, list[str]]:
    witnesses: dict[str, list[str]] = {}
    for said in accounts:
        for stop in said.stops:
            saw_them = any(each.who == person_id and each.since <= last and each.until >= first for each in stop.saw)
            if saw_them and said.speaker_id not in witnesses.get(stop.room_id, ()):
                witnesses.setdefault(stop.room_id, []).append(said.speaker_id)
    return witnesses


def _stops_of(person_id: str, accounts: list[minds.Account], first: int, last: int) -> list[minds.Stop]:
    theirs = [said for said in accounts if said.speaker_id == person_id]
    if not theirs:
        return []
    return [stop for stop in theirs[-1].stops if stop.since < last and stop.until > first]


def _alibi(journal: Journal, person_id: str, first: int, last: int) -> Entry | None:
    """The entry that says where they were then; one that is disputed comes before one that is not."""
    claims = [each.claim for each in journal.mind.about(person_id) if each.claim.predicate == minds.WAS_AT]
    entries = [journal.find(claim) for claim in claims if claim.first <= last and claim.last >= first]
    return max(filter(None, entries), key=lambda each: (each.disputed, each.number), default=None)
