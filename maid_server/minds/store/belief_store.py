"""What one character holds: beliefs, the memories left of expired ones, and verdicts on those who told them.

This keeps and finds, and does no thinking: `Mind` adds that. A `Belief` that is read from here is a frozen snapshot.
Read it again after the mind has changed, and change it only through `update` or `set_flag`.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import Final, Self

import msgspec

from maid_server.minds.store.beliefs import Belief, Verdicts
from maid_server.minds.store.claims import Claim, is_player_id
from maid_server.minds.store.table import ABSENT, BeliefTable, SavedTable

ClaimTest = Callable[[Claim], object]

Change = tuple[Belief, float]
"""A belief as it is now, and its confidence before."""

_NO_MEMORIES: Final = BeliefTable()
_NO_VERDICTS: Final[Verdicts] = {}
"""Each is shared by all who have none. Nothing is ever added to them."""


class SavedBeliefs(msgspec.Struct, gc=False, array_like=True):
    beliefs: SavedTable
    memories: SavedTable | None
    verdicts: Verdicts
    from_format_1: bool = False
    """It has been upgraded as far as can be done without its claims."""


class FirstToGo(msgspec.Struct, gc=False):
    """What a mind would drop to make room, as far as `capacity` has had to work it out."""

    weakest: Belief | None = None
    talk: dict[str, int] | None = None
    """How many beliefs that are mere talk it has from each origin."""
    weakest_talk: Belief | None = None
    """Of those from the origin with the most."""


class BeliefStore:
    """Lists come in the order learned. A `fits` test sees only the claim, and saves building the beliefs that fail."""

    __slots__ = (
        "_beliefs",
        "_memories",
        "belief_count",
        "first_to_go",
        "id",
        "is_copy",
        "is_player",
        "topics",
        "trivia",
        "unsaved",
        "verdicts",
    )

    def __init__(self, id: str) -> None:
        self.id = id
        self.is_player = is_player_id(id)
        self.verdicts = _NO_VERDICTS
        """To read. Add to them through `verdicts_to_change`."""
        self.unsaved = False
        self.is_copy = False
        """A copy is never among a claim's holders."""
        self.belief_count = 0
        self._beliefs = BeliefTable()
        self._memories = _NO_MEMORIES
        self.topics: tuple[int, tuple[Claim, ...]] | None = None
        """Cached by `Topics`: until which tick, and what it has to tell. Cleared when a confidence may have moved."""
        self.first_to_go: FirstToGo | None = None
        """Cached by `capacity`. A change of confidence or flags clears it."""
        self.trivia: deque[int] | None = None
        """The routine claims that a player has lately taken in."""
        if self.is_player:
            self.trivia = deque()

    # One belief

    def belief(self, claim_id: int) -> Belief | None:
        return self._beliefs.get(claim_id)

    def recall(self, claim_id: int) -> Belief | None:
        """The belief, or the memory that is left of it."""
        belief = self._beliefs.get(claim_id)
        if belief is None and self._memories is not _NO_MEMORIES:
            return self._memories.get(claim_id)
        return belief

    def holds(self, claim_id: int) -> bool:
        """Whether it has a belief in a claim, for or against."""
        return self._beliefs.position(claim_id) != ABSENT

    def recalls(self, claim_id: int) -> bool:
        """Whether it has a belief in a claim, or a memory of it."""
        if self._beliefs.position(claim_id) != ABSENT:
            return True
        return self._memories is not _NO_MEMORIES and self._memories.position(claim_id) != ABSENT

    # Many beliefs

    @property
    def memory_count(self) -> int:
        return len(self._memories)

    def held(self, fits: ClaimTest | None = None) -> list[Belief]:
        """Its beliefs."""
        return self._beliefs.where(fits)

    def remembered(self, fits: ClaimTest | None = None) -> list[Belief]:
        """Its memories."""
        return self._memories.where(fits)

    def recalled(self, fits: ClaimTest | None = None) -> list[Belief]:
        """Its beliefs, then its memories."""
        return self._beliefs.where(fits) + self._memories.where(fits)

    def involving(self, part: str) -> list[Belief]:
        """Its beliefs, then its memories, with this subject, object or third party. This is indexed."""
        found = self._beliefs.involving(part)
        if self._memories is not _NO_MEMORIES:
            found += self._memories.involving(part)
        return found

    def about(self, subject: str) -> list[Belief]:
        """Its beliefs, then its memories, with this subject. This is indexed."""
        return [belief for belief in self.involving(subject) if belief.claim.subject == subject]

    def claims(self) -> Sequence[Claim]:
        """The claims of its beliefs."""
        return self._beliefs.claims

    def confidences(self, without: int = 0) -> list[tuple[Claim, float]]:
        """Each belief's claim and confidence, except where it has one of the flags in `without`."""
        return self._beliefs.confidences(without)

    def uncorroborated(self) -> list[Belief]:
        """Its beliefs for which nothing speaks but players' word."""
        return self._beliefs.uncorroborated()

    def earnings(self) -> list[tuple[Claim, float]]:
        """Each claim that one of its beliefs earns notoriety for, and how much."""
        return self._beliefs.earnings()

    # Changing. Outside `minds`, use `KnowledgeManager`: it also updates saves, notoriety and feelings.

    def add(self, belief: Belief) -> None:
        """Take in a belief whose claim it does not recall."""
        self._beliefs.add(belief)
        self.belief_count += 1
        if not self.is_copy:
            belief.claim.held_by.add(self.id)
        self.topics = None
        self.first_to_go = None

    def update(self, belief: Belief) -> None:
        """Overwrite the belief or memory of the same claim."""
        if not self._beliefs.update(belief):
            self._memories.update(belief)
        belief.claim.held_by.revision += 1
        self.topics = None
        self.first_to_go = None

    def set_flag(self, claim_id: int, flag: int, on: bool = True) -> None:
        """Turn flags on or off, if it recalls the claim."""
        for table in (self._beliefs, self._memories):
            if on:
                table.amend(claim_id, raised=flag)
            else:
                table.amend(claim_id, lowered=flag)
        self.first_to_go = None

    def set_earned(self, claim_id: int, earned: float) -> bool:
        """Note what a belief earns its claim. Returns False if it holds none."""
        return self._beliefs.amend(claim_id, earned)

    def remove(self, claim: Claim) -> None:
        """Lose a belief or a memory. `Forgetting` decides whether it is still among the claim's holders."""
        if self._beliefs.remove(claim.id):
            self.belief_count -= 1
        else:
            self._memories.remove(claim.id)
        claim.held_by.revision += 1
        self.topics = None
        self.first_to_go = None

    def add_memory(self, belief: Belief) -> None:
        """Keep as a memory a belief that has just been removed."""
        if self._memories is _NO_MEMORIES:
            self._memories = BeliefTable()
        self._memories.add(belief)

    def verdicts_to_change(self) -> Verdicts:
        if self.verdicts is _NO_VERDICTS:
            self.verdicts = {}
        return self.verdicts

    # Copying and saving

    def copy(self) -> Self:
        """A mind that thinks alike, and that nothing else knows of."""
        twin = type(self)(self.id)
        twin.is_copy = True
        twin.belief_count = self.belief_count
        twin._beliefs = self._beliefs.copy()
        twin._memories = self._memories.copy()
        twin.verdicts = {origin_id: dict(record) for origin_id, record in self.verdicts.items()}
        return twin

    def to_saved(self) -> SavedBeliefs:
        memories = None
        if self._memories:
            memories = self._memories.to_saved()
        return SavedBeliefs(self._beliefs.to_saved(), memories, self.verdicts)

    def load(self, saved: SavedBeliefs, find_claim: Callable[[int], Claim | None]) -> None:
        """Replace all that it holds, and enter it among the holders of its claims."""
        self._beliefs.load(saved.beliefs, find_claim)
        self.belief_count = len(self._beliefs)
        if saved.memories is not None:
            self._memories = BeliefTable()
            self._memories.load(saved.memories, find_claim)
        self.verdicts = saved.verdicts or _NO_VERDICTS
        self.topics = None
        self.first_to_go = None
        for claim in self._beliefs.claims + self._memories.claims:
            claim.held_by.add(self.id)
