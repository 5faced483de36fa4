"""How beliefs leave minds: by expiry, by being replaced, or by being pushed out."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Final

from maid_server.engine import World
from maid_server.minds.beliefs import ACCEPTED, Belief
from maid_server.minds.book import ClaimBook
from maid_server.minds.claims import MEMORABLE, Claim
from maid_server.minds.mind import Change, Mind
from maid_server.minds.notoriety import Notoriety
from maid_server.minds.saving import Minds

MAX_MEMORIES: Final = 32


def memorable(claim: Claim, holder_id: str) -> bool:
    """Whether accepting a claim leaves a memory."""
    return claim.importance > MEMORABLE or (
        not claim.routine and holder_id in (claim.subject, claim.object, claim.other)
    )


class Forgetting:
    """A claim expires at once; its holders, who may be very many, let go of it a few at a time."""

    def __init__(self, world: World, claims: ClaimBook, minds: Minds, notoriety: Notoriety) -> None:
        self._world = world
        self._claims = claims
        self._minds = minds
        self._notoriety = notoriety
        self._lapsing: deque[tuple[Claim, list[str]]] = deque()
        self.on_forget: Callable[[Mind, Belief], None] = lambda mind, belief: None

    @property
    def busy(self) -> bool:
        """Whether any holder has yet to let go of an expired claim."""
        return bool(self._lapsing)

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
        self._notoriety.expire(claim)
        for holder_id in claim.holders:
            mind = self._minds[holder_id]
            mind.erase(claim)
            self._minds.changed(mind)
        claim.holders.clear()
        self._claims.release(claim)

    def retire_overdue(self) -> None:
        for claim in self._claims.overdue():
            self._notoriety.expire(claim)
            self._claims.retire(claim)
            self.lapse(claim)

    def lapse(self, claim: Claim) -> None:
        """Have the holders of an expired claim let go of it."""
        self._lapsing.append((claim, list(claim.holders)))

    def lapses(self) -> Iterator[tuple[Mind, list[Change]]]:
        """Take expired beliefs out of NPCs' minds, one at each step. It is safe to stop early."""
        while self._lapsing:
            claim, holder_ids = self._lapsing[0]
            if not holder_ids:
                self._lapsing.popleft()
                self._claims.release(claim)
                continue
            mind = self._minds.get(holder_ids.pop())
            if mind is not None and not mind.is_player and (belief := mind.beliefs.get(claim.id)) is not None:
                self.on_forget(mind, belief)
                remembered = belief.confidence >= ACCEPTED and memorable(claim, mind.id)
                yield mind, self._remember(mind, belief) if remembered else self.drop(mind, belief)

    def _remember(self, mind: Mind, belief: Belief) -> list[Change]:
        changes = mind.erase(belief.claim)
        mind.memories[belief.claim.id] = belief
        if len(mind.memories) > MAX_MEMORIES:
            self.drop(mind, next(iter(mind.memories.values())))
        return changes
