"""Who believed each story at each moment of a run, and who first told them.

Stances are always read from the minds themselves. Events only say whom to read again, and since a mind can forget
without an event, a story whose number of holders is not as expected is read again in full.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from heapq import nlargest
from typing import NamedTuple

from maid_server import minds
from maid_server.engine import World
from maid_server.minds import Belief, Claim, GossipSpreadEvent, KnowledgeManager, Mind, Stance
from maid_server.story.browser.living.interest import interest_of

MOST_RUMOURS = 1000
"""Past this many, the lighter half are let go."""
MOST_HEARINGS = 200
MOST_TELLINGS = 400


class Hearing(NamedTuple):
    """How somebody first came to hold a story."""

    tick: int
    teller_id: str
    """Empty if nobody told them."""
    how: str


class Telling(NamedTuple):
    moment: int
    room_id: str
    affirmed: bool


@dataclass
class Rumour:
    claim: Claim
    words: str
    interest: float
    stances: dict[str, Stance] = field(default_factory=dict)
    """Of all who hold it now."""
    counts: dict[int, Counter[Stance]] = field(default_factory=dict)
    """By moment, for each at which they changed."""
    hearings: dict[str, Hearing] = field(default_factory=dict)
    """The earliest, and those of every NPC that is followed."""
    changes: dict[str, list[tuple[int, Stance | None]]] = field(default_factory=dict)
    """For each who has a hearing, the moments at which their stance changed. None is forgetting."""
    tellings: list[Telling] = field(default_factory=list)
    widest: int = 0
    """The most who have held it at once."""


class Rumours:
    def __init__(self, world: World, followed: Collection[str]) -> None:
        self.by_claim: dict[int, Rumour] = {}
        self.some_let_go = False
        self._world = world
        self._followed = followed
        self._knowledge = world.resource(KnowledgeManager)
        self._moment = 0
        """The number of the next look."""
        self._to_read: dict[int, dict[str, None]] = {}
        for claim in self._knowledge.claims.all():
            if not claim.minor:
                self._rumour(claim)
        self._knowledge.watchers.append(self._changed)
        world.events.subscribe(GossipSpreadEvent, self._told)

    def look(self, moment: int, thoroughly: bool) -> None:
        claims = self._knowledge.claims
        for claim_id, rumour in self.by_claim.items():
            self._read(rumour, self._to_read.get(claim_id, {}), moment)
            if thoroughly or claims.holder_count(rumour.claim) != len(rumour.stances):
                self._read(rumour, [*claims.holders(rumour.claim), *rumour.stances], moment)
        self._to_read.clear()
        self._moment = moment + 1
        if len(self.by_claim) > MOST_RUMOURS:
            self.by_claim = {rumour.claim.id: rumour for rumour in self.weightiest(MOST_RUMOURS // 2)}
            self.some_let_go = True

    def weightiest(self, count: int) -> list[Rumour]:
        held = (rumour for rumour in self.by_claim.values() if rumour.widest)
        return nlargest(count, held, key=lambda rumour: rumour.interest * rumour.widest)

    def _rumour(self, claim: Claim) -> Rumour:
        if claim.id not in self.by_claim:
            self.by_claim[claim.id] = Rumour(claim, minds.word(self._world, claim), interest_of(self._world, claim))
        return self.by_claim[claim.id]

    def _changed(self, mind: Mind, belief: Belief, before: float) -> None:
        self._note_hearing(self._rumour(belief.claim), mind.id)
        self._to_read.setdefault(belief.claim.id, {})[mind.id] = None

    def _told(self, event: GossipSpreadEvent) -> None:
        rumour = self.by_claim.get(event.claim_id)
        if rumour is not None and len(rumour.tellings) < MOST_TELLINGS:
            rumour.tellings.append(Telling(self._moment, event.room_id, event.confidence > 0))

    def _read(self, rumour: Rumour, holder_ids: Collection[str], moment: int) -> None:
        changed = False
        for holder_id in holder_ids:
            stance = minds.stance_of(self._knowledge, holder_id, rumour.claim)
            if stance is rumour.stances.get(holder_id):
                continue
            changed = True
            if stance is None:
                del rumour.stances[holder_id]
            else:
                rumour.stances[holder_id] = stance
                self._note_hearing(rumour, holder_id)
            if holder_id in rumour.hearings:
                rumour.changes.setdefault(holder_id, []).append((moment, stance))
        if changed:
            rumour.counts[moment] = Counter(rumour.stances.values())
            rumour.widest = max(rumour.widest, len(rumour.stances))

    def _note_hearing(self, rumour: Rumour, holder_id: str) -> None:
        has_space = len(rumour.hearings) < MOST_HEARINGS or holder_id in self._followed
        if holder_id in rumour.hearings or not has_space:
            return
        if belief := self._knowledge.mind(holder_id).recall(rumour.claim.id):
            rumour.hearings[holder_id] = self._hearing(holder_id, belief)

    def _hearing(self, holder_id: str, belief: Belief) -> Hearing:
        now = self._world.clock.tick
        told = next((origin for origin in belief.origins if origin.teller != holder_id), None)
        if told is None:
            return Hearing(now, "", _how_first_hand(holder_id, belief))
        if minds.stance_of(self._knowledge, told.teller, belief.claim) is None:
            teller = minds.name_for(self._world, told.teller)
            if belief.claim.grounds:
                return Hearing(now, "", f"pieced it together, partly from {teller}")
            if told.teller == belief.claim.changed_by:
                return Hearing(now, "", f"had it from {teller}, who changed the story in the telling")
            return Hearing(now, "", f"had it from {teller}")
        if (belief.first_hand(holder_id) or 0) < 0:
            return Hearing(now, told.teller, "knew better")
        if told.weight < 0:
            return Hearing(now, told.teller, "heard it denied")
        return Hearing(now, told.teller, "")


def _how_first_hand(holder_id: str, belief: Belief) -> str:
    claim = belief.claim
    if belief.confidence < 0:
        return "knew it to be false"
    if claim.grounds:
        return "pieced it together"
    if belief.evidence:
        return "found signs of it"
    if holder_id == claim.changed_by:
        return "changed the story in the telling"
    if not claim.happened:
        return "began it"
    if holder_id in claim.characters:
        return "had a part in it"
    return "knew it at first hand"
