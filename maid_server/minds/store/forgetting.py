"""How beliefs leave minds: by expiry, by being replaced, or by being pushed out.

Very many claims may fall due together, each with very many holders, so expiry goes in small steps. A claim is first
*retired*, which ends its life as news. It then *lapses* from one holder at a time, leaving a memory in some.
"""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Final

from maid_server.engine import World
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

    def __init__(self, world: World, claims: ClaimBook, minds: Minds, notoriety: Notoriety) -> None:
        self._world = world
        self._claims = claims
        self._minds = minds
        self._notoriety = notoriety
        self._lapsing: deque[tuple[Claim, list[str]]] = deque()
        """Each retired claim, with the holders who have yet to let go of it."""
        self._overdue: Iterator[Claim] | None = None
        self.period_ticks = 100
        """How often claims are checked for expiry."""
        self.on_forget: Callable[[Mind, Belief], None] = lambda mind, belief: None

    @property
    def busy(self) -> bool:
        return bool(self._lapsing) or self._overdue is not None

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
        if claim.believers:
            self._notoriety.expire(claim)
        for holder_id in claim.held_by:
            mind = self._minds[holder_id]
            mind.erase(claim)
            if not mind.unsaved:
                self._minds.changed(mind)
        claim.held_by.clear()
        self._claims.release(claim)

    def note_trivia(self, mind: Mind, claim: Claim) -> None:
        """A player's mind has no other bound, so it keeps only the newest of its routine claims."""
        if mind.trivia is None:
            return
        mind.trivia.append(claim.id)
        if len(mind.trivia) > MAX_TRIVIA:
            oldest = self._claims.get(mind.trivia.popleft())
            if oldest is not None:
                self.drop(mind, oldest)

    def begin(self) -> None:
        """Start on the claims whose TTL has run out."""
        self._overdue = self._claims.overdue()

    def lapse(self, claim: Claim) -> None:
        """Have the holders of an expired claim let go of it."""
        self._lapsing.append((claim, list(claim.held_by)))

    def steps(self) -> Iterator[tuple[Mind, list[Change]] | None]:
        """Retire one claim, or take it out of one NPC's mind, at each step. It is safe to stop early."""
        while self.busy:
            if self._lapsing:
                yield self._let_go()
            else:
                self._retire_next()

    def _retire_next(self) -> None:
        claim = next(self._overdue or iter(()), None)
        if claim is None:
            self._overdue = None
            return
        self.end(claim)

    def end(self, claim: Claim) -> None:
        """Have a live claim expire now, whether or not its time is up."""
        self._notoriety.expire(claim)
        self._claims.retire(claim)
        self.lapse(claim)

    def _let_go(self) -> tuple[Mind, list[Change]] | None:
        claim, holder_ids = self._lapsing[0]
        if not holder_ids:
            self._lapsing.popleft()
            self._claims.release(claim)
            return None
        mind = self._minds.get(holder_ids.pop())
        if mind is None or mind.is_player:
            return None
        belief = mind.belief(claim.id)
        if belief is None:
            return None
        self.on_forget(mind, belief)
        if belief.confidence >= ACCEPTED and memorable(claim, mind.id):
            return mind, self._remember(mind, belief)
        return mind, self.drop(mind, claim)

    def _remember(self, mind: Mind, belief: Belief) -> list[Change]:
        changes = mind.erase(belief.claim)
        mind.add_memory(belief)
        if (oldest := memory_to_go(mind)) is not None:
            self.drop(mind, oldest)
        return changes
