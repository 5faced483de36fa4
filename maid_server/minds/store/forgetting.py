"""How beliefs leave minds: by expiry, by being replaced, or by being pushed out."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Final

from maid_server.engine import World
from maid_server.minds.reasoning.mind import Change, Mind
from maid_server.minds.social.notoriety import Notoriety
from maid_server.minds.store.beliefs import ACCEPTED, Belief
from maid_server.minds.store.book import ClaimBook
from maid_server.minds.store.claims import MEMORABLE, Claim
from maid_server.minds.store.saving import Minds

MAX_MEMORIES: Final = 32
MAX_TRIVIA: Final = 100


def memorable(claim: Claim, holder_id: str) -> bool:
    """Whether accepting a claim leaves a memory."""
    return claim.importance > MEMORABLE or (
        not claim.routine and holder_id in (claim.subject, claim.object, claim.other)
    )


class Forgetting:
    """Very many claims may fall due together, each with very many holders, so expiry goes in small steps."""

    def __init__(self, world: World, claims: ClaimBook, minds: Minds, notoriety: Notoriety) -> None:
        self._world = world
        self._claims = claims
        self._minds = minds
        self._notoriety = notoriety
        self._lapsing: deque[tuple[Claim, list[str]]] = deque()
        self._overdue: Iterator[Claim] | None = None
        self.on_forget: Callable[[Mind, Belief], None] = lambda mind, belief: None

    @property
    def busy(self) -> bool:
        return bool(self._lapsing) or self._overdue is not None

    def drop(self, mind: Mind, belief: Belief) -> list[Change]:
        """Remove a belief or memory, leaving no memory of it. Returns what that does to its rivals."""
        claim = belief.claim
        changes = mind.erase(claim)
        self._notoriety.lose(belief)
        if not claim.expired:
            self.on_forget(mind, belief)
        del claim.holders[mind.id]
        self._claims.release(claim)
        return changes

    def replace(self, claim: Claim) -> None:
        """Take a routine claim out of every mind, now that its subject has done the like again."""
        if claim.believers:
            self._notoriety.expire(claim)
        for holder_id in claim.holders:
            mind = self._minds[holder_id]
            mind.erase(claim)
            if not mind.unsaved:
                self._minds.changed(mind)
        claim.holders.clear()
        self._claims.release(claim)

    def note_trivia(self, mind: Mind, claim: Claim) -> None:
        """A player's mind has no other bound, so it keeps only the newest of its routine claims."""
        if mind.trivia is not None:
            mind.trivia.append(claim.id)
            if len(mind.trivia) > MAX_TRIVIA and (oldest := mind.beliefs.get(mind.trivia.popleft())) is not None:
                self.drop(mind, oldest)

    def begin(self) -> None:
        """Start on the claims whose TTL has run out."""
        self._overdue = self._claims.overdue()

    def lapse(self, claim: Claim) -> None:
        """Have the holders of an expired claim let go of it."""
        self._lapsing.append((claim, list(claim.holders)))

    def steps(self) -> Iterator[tuple[Mind, list[Change]] | None]:
        """Retire one claim, or take it out of one NPC's mind, at each step. It is safe to stop early."""
        while self.busy:
            if self._lapsing:
                yield self._let_go()
            elif self._overdue is not None and (claim := next(self._overdue, None)) is not None:
                self._notoriety.expire(claim)
                self._claims.retire(claim)
                self.lapse(claim)
            else:
                self._overdue = None

    def _let_go(self) -> tuple[Mind, list[Change]] | None:
        claim, holder_ids = self._lapsing[0]
        if not holder_ids:
            self._lapsing.popleft()
            self._claims.release(claim)
            return None
        mind = self._minds.get(holder_ids.pop())
        if mind is None or mind.is_player or (belief := mind.beliefs.get(claim.id)) is None:
            return None
        self.on_forget(mind, belief)
        remembered = belief.confidence >= ACCEPTED and memorable(claim, mind.id)
        return mind, self._remember(mind, belief) if remembered else self.drop(mind, belief)

    def _remember(self, mind: Mind, belief: Belief) -> list[Change]:
        changes = mind.erase(belief.claim)
        mind.memories[belief.claim.id] = belief
        if len(mind.memories) > MAX_MEMORIES:
            self.drop(mind, next(iter(mind.memories.values())))
        return changes
