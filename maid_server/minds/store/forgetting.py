"""How beliefs leave minds: by expiry, by being replaced, or by being pushed out.

Very many claims may fall due together, each with very many holders, so expiry goes in small steps. A claim is first
*retired*, which ends its life as news. It then *lapses* from one holder at a time, leaving a memory in some.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from typing import Final

from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.social.notoriety import Notoriety
from maid_server.minds.store.belief_store import Change
from maid_server.minds.store.beliefs import ACCEPTED, Belief
from maid_server.minds.store.book import ClaimBook
from maid_server.minds.store.capacity import memory_to_go
from maid_server.minds.store.claims import MEMORABLE, Claim
from maid_server.minds.store.saving import Minds

MAX_TRIVIA: Final = 100


def memorable(claim: Claim, holder_id: str) -> bool:
    """Whether accepting a claim leaves a memory."""
    if claim.importance > MEMORABLE:
        return True
    return not claim.routine and holder_id in (claim.subject, claim.object, claim.other)


class Forgetting:
    """Takes beliefs out of minds, and keeps notoriety and the claims' holders in step."""

    def __init__(
        self, claims: ClaimBook, minds: Minds, notoriety: Notoriety, follow: Callable[[Mind, list[Change]], None]
    ) -> None:
        self._claims = claims
        self._minds = minds
        self._notoriety = notoriety
        self._follow = follow
        self._overdue: Iterator[Claim] = iter(())
        self._lapsing: deque[tuple[Claim, list[str]]] = deque()
        """Each retired claim, with the holders who have yet to let go of it."""
        self._trivia: defaultdict[str, deque[int]] = defaultdict(deque)
        """For each player, the routine claims that they have lately taken in."""
        self.on_forget: Callable[[Mind, Belief], None] = lambda mind, belief: None

    def drop(self, mind: Mind, claim: Claim) -> list[Change]:
        """Remove a belief or memory, leaving no memory of it. Returns what that does to its rivals."""
        belief = mind.recall(claim.id)
        if belief is None:
            return []
        changes = mind.erase(claim)
        self._notoriety.lose(belief)
        if not claim.expired:
            self.on_forget(mind, belief)
        claim.held_by.remove(mind.id)
        self._claims.release(claim)
        return changes

    def replace(self, claim: Claim) -> None:
        """Take a routine claim out of every mind, now that its subject has done the like again."""
        self._notoriety.expire(claim)
        for holder_id in claim.held_by:
            mind = self._minds[holder_id]
            mind.erase(claim)
            self._minds.changed(mind)
        claim.held_by.clear()
        self._claims.release(claim)

    def note_trivia(self, mind: Mind, claim: Claim) -> None:
        """A player's mind has no other bound, so it keeps only the newest of its routine claims."""
        trivia = self._trivia[mind.id]
        trivia.append(claim.id)
        if len(trivia) > MAX_TRIVIA and (oldest := self._claims.get(trivia.popleft())):
            self.drop(mind, oldest)

    def begin(self) -> None:
        """Start on the claims whose TTL has run out."""
        self._overdue = self._claims.overdue()

    def lapse(self, claim: Claim) -> None:
        """Have the holders of an expired claim let go of it."""
        self._lapsing.append((claim, list(claim.held_by)))

    def steps(self) -> Iterator[bool]:
        """Carry on with expiry, a holder at a time. Each step says whether it took a belief. Stop at any."""
        while True:
            if not self._lapsing:
                overdue = next(self._overdue, None)
                if overdue is None:
                    return
                self.end(overdue)
            claim, holder_ids = self._lapsing[0]
            if holder_ids:
                yield self._let_go(holder_ids.pop(), claim)
            else:
                self._lapsing.popleft()
                self._claims.release(claim)
                yield False

    def end(self, claim: Claim) -> None:
        """Have a live claim expire now, whether or not its time is up."""
        self._notoriety.expire(claim)
        self._claims.retire(claim)
        self.lapse(claim)

    def _let_go(self, holder_id: str, claim: Claim) -> bool:
        mind = self._minds.get(holder_id)
        if mind is None or mind.is_player or (belief := mind.belief(claim.id)) is None:
            return False
        self.on_forget(mind, belief)
        if belief.confidence >= ACCEPTED and memorable(claim, mind.id):
            changes = mind.erase(claim)
            mind.add_memory(belief)
            if (oldest := memory_to_go(mind)) is not None:
                self.drop(mind, oldest)
        else:
            changes = self.drop(mind, claim)
        self._follow(mind, changes)
        return True
