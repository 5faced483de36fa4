"""One player's journal: a number for each thing that they have learned, kept for good.

While a claim is news, its belief is in the player's mind like anyone's, and the journal adds only a `Record`. Once it
has expired, the belief moves into that record. So a mind, which is saved whole, stays small however long the journal
grows. Routine comings and goings get no record at all.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from maid_server import minds
from maid_server.engine import Entity, Refusal, World
from maid_server.minds import Belief, Claim, Stance
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.events import EntryEvent
from maid_server.story.journal.pages import (
    PAGE_SIZE,
    Details,
    How,
    JournalPageComponent,
    Record,
    packed,
    page_id,
    unpacked,
)
from maid_server.story.journal.searching import JournalSearch

T = TypeVar("T")

MOST_VIEWS = 100
CONVICTION = 0.9
"""How sure a player is of what they choose to believe, or to dispute."""
SIDES = {Stance.ACCEPTED: 1.0, Stance.CONTESTED: 0.0, Stance.REJECTED: -1.0}


class Journal:
    def __init__(self, world: World, player_id: str) -> None:
        self.world = world
        self.player_id = player_id
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._search = world.resource(JournalSearch)
        self.mind = self._knowledge.mind(player_id)
        self.pages: list[Entity] = []
        while page := world.entities.get(page_id(player_id, len(self.pages))):
            self.pages.append(page)
        self.records = [record for page in self.pages for record in page.peek(JournalPageComponent).records]
        self._numbers = {record.claim_id: number for number, record in enumerate(self.records, 1)}
        self._quiet = False
        self._only: Claim | None = None

    def __len__(self) -> int:
        return len(self.records)

    # Reading

    def entry(self, number: int) -> Entry:
        if not self.records:
            raise Refusal("Your journal has no entries yet. Try 'ask NAME about news'.")
        if not 1 <= number <= len(self):
            raise Refusal(f"Your journal has no entry {number}. The last is {len(self)}.")
        if (entry := self.get(number)) is None:
            raise Refusal(f"Entry {number} has been blotted out.")
        return entry

    def get(self, number: int) -> Entry | None:
        """None if there is no such entry, or a pack has erased the belief from the player's mind."""
        if not 1 <= number <= len(self):
            return None
        record = self.records[number - 1]
        belief = self.mind.belief(record.claim_id)
        if belief is None and record.past:
            belief = unpacked(record.past)
        if not belief:
            return None
        return Entry(number, belief, record, self.mind)

    def find(self, claim: Claim) -> Entry | None:
        return self.get(self._numbers.get(claim.id, 0))

    def rivals(self, claim: Claim) -> list[Entry]:
        """The entries that cannot be true if this claim is."""
        return self._among(claim.rivals)

    def parts(self, entry: Entry) -> list[Entry]:
        """The entries that this one sums up, as a raid does its killings."""
        if entry.claim.changed_by or entry.claim.predicate == minds.HAS_TRAITS or entry.record.details:
            return []
        return self._among(entry.claim.links)

    def wholes(self, entry: Entry) -> list[Entry]:
        """The entries, still news, that sum this one up with others."""
        wholes = self._among(tuple(claim.id for claim in self.mind.claims() if entry.claim.id in claim.links))
        return [whole for whole in wholes if self.parts(whole)]

    def trivia(self) -> list[Belief]:
        """Comings, goings and the like, the newest first."""
        self.world.resource(minds.KnowledgeObservationSystem).catch_up(self.player_id)
        return sorted(self.mind.held(lambda claim: claim.routine), key=lambda belief: belief.claim.tick)[::-1]

    def _among(self, claim_ids: tuple[int, ...]) -> list[Entry]:
        numbers = filter(None, map(self._numbers.get, claim_ids))
        return list(filter(None, map(self.get, numbers)))

    # Writing

    @contextmanager
    def quietly(self, only: Claim | None = None) -> Iterator[None]:
        """Announce no new entries meanwhile. With `only`, the player learns no detail that it lacks."""
        before = self._quiet, self._only
        self._quiet = True
        self._only = only
        try:
            yield
        finally:
            self._quiet, self._only = before

    def learn(self, claim_id: int) -> None:
        """Bring the journal up to date with one of the player's beliefs."""
        belief = self.mind.belief(claim_id)
        if belief is None or belief.claim.routine:
            return
        is_new = claim_id not in self._numbers and not self._joins_an_entry(belief.claim)
        if is_new:
            self._add(belief)
        if claim_id not in self._numbers:
            return
        entry = Entry(self._numbers[claim_id], belief, self.records[self._numbers[claim_id] - 1], self.mind)
        if self._is_limited(belief.claim) and (is_new or entry.record.details):
            self._limit(entry, self._only)
        elif entry.record.details and self._has_found_evidence(belief):
            self._limit(entry, None)
        if is_new:
            entry.record.words = self._search.words_for(entry.known)
            for rival in self.rivals(entry.claim):
                self._changed(rival)
        self._changed(entry)
        if is_new:
            self.world.events.emit(EntryEvent(self.player_id, entry.number, self._quiet))

    def _has_found_evidence(self, belief: Belief) -> bool:
        return any(each.is_evidence and each.teller == self.player_id and each.weight > 0 for each in belief.origins)

    def _joins_an_entry(self, claim: Claim) -> bool:
        """Whether a story has an entry already, told with its place or without. The entry keeps the fuller version."""
        if claim.expired and claim.changed_by and not claim.place:
            return True  # it joined one while it was news, or it would have a number
        if not claim.changed_by and not claim.place:
            return False  # it is neither a retelling nor a fuller version
        alike = self._knowledge.claims.alike(claim.subject, claim.predicate, claim.object)
        for entry in self._among(tuple(each.id for each in alike)):
            if _only_drops_the_place(claim, entry.claim):
                return True
            may_grow = entry.stand is None and not entry.record.details and not self._is_limited(claim)
            if may_grow and _only_drops_the_place(entry.claim, claim):
                self._numbers[claim.id] = self._numbers.pop(entry.claim.id)
                entry.record.claim_id = claim.id
                entry.record.words = self._search.words_for(claim)
                return True
        return False

    def hear(self, claim: Claim, teller_id: str, confidence: float, source_id: str | None = None) -> None:
        """Note that someone has spoken of a claim, in full if they are for it, and on whose word if they said."""
        entry = self.find(claim)
        if entry is None:
            return
        if confidence > 0 and not self._is_limited(claim):
            self._limit(entry, None)
        self.note_view(claim, teller_id, confidence)
        if source_id and _put(entry.record.cited, teller_id, source_id):
            self._mark(entry)

    def note_view(self, claim: Claim, holder_id: str, confidence: float) -> None:
        """Note what someone makes of a claim, if it is in the journal."""
        entry = self.find(claim)
        if entry and holder_id != self.player_id and _put(entry.record.views, holder_id, Stance.at(confidence)):
            self._changed(entry)

    def set_stand(self, entry: Entry, stance: Stance) -> None:
        entry.record.stand = stance
        self._changed(entry)

    def vouch_for_stand(self, entry: Entry) -> None:
        """Put as much of the player's own word behind their stand as it needs, on top of what others have said."""
        claim = entry.claim
        belief = entry.belief
        if entry.stand is None or claim.expired:
            return
        side = SIDES[entry.stand]
        own = belief.first_hand(self.player_id) or 0.0
        if entry.record.how is How.SEEN and side > 0:
            weight = 1.0
        elif side and belief.confidence * side >= CONVICTION - 0.01:
            return
        else:
            weight = side and side * self._needed(belief, side)
        if weight != own:
            with self.quietly(entry.known):
                self._knowledge.witness(self.player_id, claim, weight)

    def tidy(self) -> Iterator[None]:
        """Move what has expired out of the player's mind, one belief at each step. Play may go on in between."""
        for claim in list(self.mind.claims()):
            if claim.id not in self._numbers:
                self.learn(claim.id)
            if claim.expired and (belief := self.mind.belief(claim.id)) is not None:
                if (entry := self.find(belief.claim)) is not None:
                    entry.record.past = packed(belief)
                    self._mark(entry)
                self._knowledge.erase(self.player_id, belief.claim)
                yield

    def _needed(self, belief: Belief, side: float) -> float:
        """The weight that, with all else that the player holds of a claim and its rivals, makes for conviction."""
        others = 0.0
        for held, sign in ((belief, side), *((rival, -side) for rival in self.mind.rivals(belief.claim))):
            for origin in held.origins:
                if held is belief:
                    counts = origin.id != self.player_id
                else:
                    counts = origin.weight > 0
                if counts:
                    weight = origin.weight * self.mind.credibility(origin.id, belief.claim)
                    others = minds.combine(others, sign * weight * 0.99)
        return max(0.0, minds.combine(CONVICTION, -others))

    def _add(self, belief: Belief) -> None:
        first = belief.origins[0]
        if first.teller != self.player_id:
            how = How.HEARD
        elif first.is_evidence:
            how = How.FOUND
        else:
            how = How.SAID if first.statement else How.SEEN
        record = Record(belief.claim.id, self.world.clock.tick, how, first.teller)
        if len(self) % PAGE_SIZE == 0:
            page = Entity(page_id(self.player_id, len(self.pages)), JournalPageComponent())
            self.pages.append(self.world.add_entity(page))
        self.pages[-1].peek(JournalPageComponent).records.append(record)
        self.records.append(record)
        self._numbers[record.claim_id] = len(self)

    def _is_limited(self, claim: Claim) -> bool:
        return self._only is not None and self._only is not claim and str(self._only) == str(claim)

    def _limit(self, entry: Entry, known: Claim | None) -> None:
        """Let the player know the details of `known` along with any that they had; with None, all of them."""
        record = entry.record
        had = entry.record.details
        if known is None and had is None:
            return
        if known is None:
            record.details = None
        else:
            had = had or Details("", "", "", known.tick, False)
            who = known if known.other else had
            when = known if known.dated else had
            count = max(known.count, had.count)
            record.details = Details(who.other, who.other_name, known.place or had.place, when.tick, when.dated, count)
        record.words = self._search.words_for(entry.known)
        self._mark(entry)

    def _changed(self, entry: Entry) -> None:
        belief = entry.belief
        views = entry.record.views.values()
        weights = [origin.weight for origin in belief.origins]
        is_affirmed = max(weights) > 0 or Stance.ACCEPTED in views
        is_denied = min(weights) < 0 or Stance.REJECTED in views
        entry.record.disputed = (is_affirmed and is_denied) or not self._numbers.keys().isdisjoint(belief.claim.rivals)
        self._mark(entry)

    def _mark(self, entry: Entry) -> None:
        self.pages[(entry.number - 1) // PAGE_SIZE].mark(JournalPageComponent)


def _put(by_person: dict[str, T], person_id: str, value: T) -> bool:
    """Keep only the latest `MOST_VIEWS`. Says whether anything changed."""
    if by_person.get(person_id) == value:
        return False
    by_person[person_id] = value
    if len(by_person) > MOST_VIEWS:
        del by_person[next(iter(by_person))]
    return True


def _only_drops_the_place(retelling: Claim, fuller: Claim) -> bool:
    if not retelling.changed_by or retelling.place or not fuller.place:
        return False
    same_time = retelling.first <= fuller.last and fuller.first <= retelling.last
    return same_time and retelling.other == fuller.other and retelling.count == fuller.count
