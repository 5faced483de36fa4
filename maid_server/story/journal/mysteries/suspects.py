"""Working out, from a player's journal and notes alone, who might have done a thing."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import World
from maid_server.minds import times_meant
from maid_server.story.journal.book import Journal
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.mysteries.notes import NotesComponent, Witnessed, contradicts, notes_of


@dataclass(slots=True)
class Suspect:
    person_id: str
    unchecked: list[str]
    """The clues that the player has not yet been able to hold against them."""
    stops: list[minds.Stop]
    """Where they say that they were."""
    alibi: Entry | None
    sightings: list[Witnessed]
    """Who says that they saw them at the time, and where."""

    @property
    def denied_by(self) -> list[str]:
        """Who gives the lie to their alibi. The notes show it even if the alibi has no entry in the journal."""
        views = self.alibi.views if self.alibi else {}
        deniers = [holder for holder, view in views.items() if view is minds.Stance.REJECTED]
        deniers += [each.witness_id for each in self.sightings if contradicts(each.sighting, self.stops)]
        return [each for each in dict.fromkeys(deniers) if each != self.person_id]

    @property
    def backers(self) -> list[str]:
        """Who saw them where they say, for however short a time."""
        rooms = {stop.room_id for stop in self.stops}
        return list(dict.fromkeys(each.witness_id for each in self.sightings if each.sighting.room_id in rooms))

    @property
    def ticks_unseen(self) -> int:
        """How much of their account no witness covers. Several may each speak for a part of it."""
        seen = [each.sighting for each in self.sightings]
        gaps = [gap for stop in self.stops for gap in minds.gaps_between(seen, stop.since, stop.until)]
        return sum(gap for gap in gaps if gap >= realm.PASSING_TICKS)

    @property
    def is_vouched_for(self) -> bool:
        return bool(self.backers) and not self.ticks_unseen and not self.denied_by


@dataclass(slots=True)
class Mystery:
    number: int
    """Its entry in the journal."""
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
    questioned: set[str] = field(default_factory=set)
    """Who has given an account of that time."""
    witnessed: list[Witnessed] = field(default_factory=list)

    def suspect(self, person_id: str) -> Suspect | None:
        return next((each for each in self.suspects if each.person_id == person_id), None)


def is_mystery(claim: minds.Claim) -> bool:
    unknown = claim.subject == minds.SOMEONE or claim.masked
    return unknown and claim.predicate not in (minds.HAS_TRAITS, minds.IS_REALLY, minds.WAS_AT)


def time_of(world: World, claim: minds.Claim) -> tuple[int, int]:
    """The first and last tick of the time that a claim speaks of. A moment does not reach past now."""
    first, last = times_meant(claim)
    if claim.dated and not claim.leeway:
        last = min(world.clock.tick, last)
    return first, last


def mysteries_in(journal: Journal) -> list[Entry]:
    """The wrongs with a place, a time and no name that are still news, the latest entry first."""
    wrongs = journal.mind.held(lambda claim: is_mystery(claim) and claim.valence < 0 and not claim.expired)
    entries = (journal.find(each.claim) for each in wrongs if each.claim.dated and each.claim.place)
    return sorted(filter(None, entries), key=lambda entry: -entry.number)


def proven_doer(world: World, mind: minds.Mind, deed: minds.Claim) -> str:
    """Whom the goods or a confession bring a deed home to, if anybody."""
    for belief in minds.versions_held(mind, deed):
        has_evidence = any(origin.is_evidence and origin.weight > 0 for origin in belief.origins)
        is_named = not is_mystery(belief.claim) and belief.claim.subject in world.entities
        if has_evidence and is_named and belief.confidence >= minds.ACCEPTED and belief.claim.subject != mind.id:
            return belief.claim.subject
    return ""


def set_out(world: World, journal: Journal, entry: Entry) -> Mystery:
    claim = entry.known
    mind = journal.mind
    notes = notes_of(world.entities[journal.player_id])
    first, last = time_of(world, claim)
    accounts = [said for said in notes.accounts if claim.dated and said.first < last and said.last > first]
    mystery = Mystery(entry.number, claim, minds.clues_to(world, mind, entry.claim))
    mystery.questioned = {said.speaker_id for said in accounts}
    if claim.dated:
        mystery.witnessed = [each for each in notes.sightings if _is_within(each.sighting, first, last)]
    mystery.seen_there = _seen_at(mystery, accounts, first, last)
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
            seen_at = [each for each in mystery.witnessed if each.sighting.who == person_id]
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


def _is_within(sighting: minds.Sighting, first: int, last: int) -> bool:
    return sighting.since <= last and sighting.until >= first


def _seen_at(mystery: Mystery, accounts: list[minds.Account], first: int, last: int) -> dict[str, list[str]]:
    seen: dict[str, list[str]] = {}
    for person_id in dict.fromkeys(said.speaker_id for said in accounts):
        if any(stop.room_id == mystery.claim.place for stop in _stops_of(person_id, accounts, first, last)):
            seen[person_id] = [person_id]
    for each in mystery.witnessed:
        if each.sighting.room_id == mystery.claim.place and each.witness_id not in seen.get(each.sighting.who, ()):
            seen.setdefault(each.sighting.who, []).append(each.witness_id)
    return seen


def _stops_of(person_id: str, accounts: list[minds.Account], first: int, last: int) -> list[minds.Stop]:
    """Their account of the time, cut to fit it. Of several, it is the latest of those that cover most."""
    theirs = [said for said in reversed(accounts) if said.speaker_id == person_id]
    fullest = max(theirs, key=lambda said: min(said.last, last) - max(said.first, first), default=None)
    if fullest is None:
        return []
    stops = [stop for stop in fullest.stops if stop.since < last and stop.until > first]
    return [replace(stop, since=max(stop.since, first), until=min(stop.until, last)) for stop in stops]


def _alibi(journal: Journal, person_id: str, first: int, last: int) -> Entry | None:
    """The entry that says where they were then; one that is disputed comes before one that is not."""
    claims = [each.claim for each in journal.mind.about(person_id) if each.claim.predicate == minds.WAS_AT]
    entries = [journal.find(claim) for claim in claims if claim.first <= last and claim.last >= first]
    return max(filter(None, entries), key=lambda each: (each.disputed, each.number), default=None)
