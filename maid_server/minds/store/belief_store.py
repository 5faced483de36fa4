"""What one character holds: beliefs, the memories left of expired ones, and verdicts on those who told them.

This keeps and finds, and does no thinking: `Mind` adds that. A `Belief` that is read from here is a frozen snapshot.
Read it again after the mind has changed, and change it only through `update` or `set_flag`.

A city holds millions of beliefs, and an object for each would take most of its memory. So a store keeps parallel
columns, and builds a `Belief` only when one is read. No other module knows this.

- Each belief has one *position* in the columns. Beliefs come first, in the order learned, and then memories.
- The numbers that every belief has are packed into one row of bytes. Weights keep all 64 bits, so packing never
  moves a confidence.
- The three objects that it refers to, its claim, origin and teller, lie side by side in one list.
- Nearly every belief has one origin, taken at its word. The few that have more to them also have a `Detail`.
- A dict would cost more than the rows do. Instead each belief has a one-byte *fingerprint* of its claim's id, which
  `find` searches at the speed of C. A match is then checked against the claim itself. The same is done for the people
  whom a claim involves.
"""

from collections.abc import Callable
from struct import Struct
from sys import intern
from typing import Any, Final, Self

import msgspec

from maid_server.minds.store.beliefs import Belief, Origin, Verdicts
from maid_server.minds.store.claims import Claim, is_player_id

ROW: Final = Struct("<ddIH")
"""Confidence, earned, tick and flags. It is saved as it is, so a change needs an upgrade."""
ROW_SIZE: Final = ROW.size
CONFIDENCE_AND_FLAGS: Final = Struct("<d12xH")
"""Reads a part of a row, and skips the rest."""
BYTE: Final = 0xFF
PARTS: Final = 3
"""A claim involves a subject, an object and a third party."""
REFERENCES: Final = 3
CLAIM: Final = slice(0, None, REFERENCES)
ORIGIN: Final = slice(1, None, REFERENCES)
TELLER: Final = slice(2, None, REFERENCES)
"""Each picks one column out of the list of references."""
ABSENT: Final = -1

ClaimTest = Callable[[Claim], object]

Detail = tuple[float, int, float, float, tuple[Origin, ...]]
"""The fields of a `Belief` that seldom differ from their usual values: weight, statement, peak, carry and more."""

Change = tuple[Belief, float]
"""A belief as it is now, and its confidence before."""

_NO_VERDICTS: Final[Verdicts] = {}
"""Shared by all who have none. Nothing is ever added to it."""


class SavedBeliefs(msgspec.Struct, gc=False, array_like=True):
    """A store's columns as they go to disk."""

    belief_count: int
    claim_ids: list[int]
    origins: list[str]
    tellers: list[str]
    rows: bytearray
    details: dict[int, Detail] | None
    verdicts: Verdicts
    from_format_1: bool = False
    """It has been upgraded as far as can be done without its claims."""


class BeliefStore:
    """Lists come in the order learned. A `fits` test sees only the claim, and saves building the beliefs that fail."""

    __slots__ = (
        "_details",
        "_id_prints",
        "_part_prints",
        "_references",
        "_rows",
        "belief_count",
        "first_to_go",
        "id",
        "is_copy",
        "is_player",
        "topics",
        "verdicts",
    )

    def __init__(self, id: str) -> None:
        self.id = id
        self.is_player = is_player_id(id)
        self.is_copy = False
        """A copy is never among a claim's holders."""
        self.belief_count = 0
        self.verdicts = _NO_VERDICTS
        """To read. Add to them through `verdicts_to_change`."""
        self.topics: tuple[int, tuple[Claim, ...]] | None = None
        """Cached by `Topics`: until which tick, and what it has to tell. Cleared when a confidence may have moved."""
        self.first_to_go: Any = None
        """Cached by `capacity`. A change of confidence or flags clears it."""
        self._references: list[Any] = []
        self._rows = bytearray()
        self._details: dict[int, Detail] | None = None
        self._id_prints = bytearray()
        self._part_prints: bytearray | None = None
        """Made when first needed, since most minds are never asked about anybody."""

    # One belief

    def belief(self, claim_id: int) -> Belief | None:
        position = self._id_prints.find(claim_id & BYTE)  # the first match is nearly always right, and saves a call
        if position != ABSENT and self._references[position * REFERENCES].id != claim_id:
            position = self._position(claim_id)
        if ABSENT < position < self.belief_count:
            return self._at(position)
        return None

    def recall(self, claim_id: int) -> Belief | None:
        """The belief, or the memory that is left of it."""
        position = self._position(claim_id)
        if position == ABSENT:
            return None
        return self._at(position)

    def holds(self, claim_id: int) -> bool:
        """Whether it has a belief in a claim, for or against."""
        return ABSENT < self._position(claim_id) < self.belief_count

    def recalls(self, claim_id: int) -> bool:
        """Whether it has a belief in a claim, or a memory of it."""
        return claim_id & BYTE in self._id_prints and self._position(claim_id) != ABSENT

    # Many beliefs

    def held(self, fits: ClaimTest | None = None) -> list[Belief]:
        """Its beliefs."""
        return self._where(fits, 0, self.belief_count)

    def remembered(self, fits: ClaimTest | None = None) -> list[Belief]:
        """Its memories."""
        return self._where(fits, self.belief_count, len(self._id_prints))

    def recalled(self, fits: ClaimTest | None = None) -> list[Belief]:
        """Its beliefs, then its memories."""
        return self._where(fits, 0, len(self._id_prints))

    def involving(self, part: str) -> list[Belief]:
        """Its beliefs, then its memories, with this subject, object or third party. This is indexed."""
        if self._part_prints is None:
            self._part_prints = bytearray().join(map(_part_prints, self._references[CLAIM]))
        fingerprint = hash(part) & BYTE
        found = []
        match = self._part_prints.find(fingerprint)
        while match != ABSENT:
            position = match // PARTS
            claim = self._references[position * REFERENCES]
            if part in (claim.subject, claim.object, claim.other):
                found.append(self._at(position))
            match = self._part_prints.find(fingerprint, (position + 1) * PARTS)
        return found

    def about(self, subject: str) -> list[Belief]:
        """Its beliefs, then its memories, with this subject. This is indexed."""
        return [belief for belief in self.involving(subject) if belief.claim.subject == subject]

    def claims(self) -> list[Claim]:
        """The claims of its beliefs."""
        return self._references[: self.belief_count * REFERENCES : REFERENCES]

    def confidences(self, without: int = 0) -> list[tuple[Claim, float]]:
        """Each belief's claim and confidence, except where it has one of the flags in `without`."""
        rows = zip(self.claims(), CONFIDENCE_AND_FLAGS.iter_unpack(self._rows), strict=False)
        return [(claim, confidence) for claim, (confidence, flags) in rows if not flags & without]

    def earnings(self) -> list[tuple[Claim, float]]:
        """Each claim that one of its beliefs earns notoriety for, and how much."""
        rows = zip(self.claims(), ROW.iter_unpack(self._rows), strict=False)
        return [(claim, earned) for claim, (_, earned, _, _) in rows if earned]

    # Changing. Outside `minds`, use `KnowledgeManager`: it also updates saves, notoriety and feelings.

    def add(self, belief: Belief) -> None:
        """Take in a belief whose claim it does not recall."""
        self._insert(self.belief_count, belief)
        self.belief_count += 1
        if not self.is_copy:
            belief.claim.held_by.add(self.id)

    def add_memory(self, belief: Belief) -> None:
        """Keep as a memory a belief that has just been removed."""
        self._insert(len(self._id_prints), belief)

    def update(self, belief: Belief) -> None:
        """Overwrite the belief or memory of the same claim, if it recalls it."""
        position = self._position(belief.claim.id)
        if position != ABSENT:
            ROW.pack_into(self._rows, position * ROW_SIZE, belief.confidence, belief.earned, belief.tick, belief.flags)
            self._references[position * REFERENCES + 1] = belief.origin
            self._references[position * REFERENCES + 2] = belief.teller
            self._finish_writing(belief)
            belief.claim.held_by.revision += 1

    def set_flag(self, claim_id: int, flag: int, on: bool = True) -> None:
        """Turn flags on or off, if it recalls the claim."""
        position = self._position(claim_id)
        if position != ABSENT:
            confidence, earned, tick, flags = ROW.unpack_from(self._rows, position * ROW_SIZE)
            flags &= ~flag
            if on:
                flags |= flag
            ROW.pack_into(self._rows, position * ROW_SIZE, confidence, earned, tick, flags)
            self.first_to_go = None

    def set_earned(self, claim_id: int, earned: float) -> bool:
        """Note what a belief earns its claim. Returns False if it holds none."""
        position = self._position(claim_id)
        if not ABSENT < position < self.belief_count:
            return False
        confidence, _, tick, flags = ROW.unpack_from(self._rows, position * ROW_SIZE)
        ROW.pack_into(self._rows, position * ROW_SIZE, confidence, earned, tick, flags)
        return True

    def remove(self, claim: Claim) -> None:
        """Lose a belief or a memory, if it recalls the claim."""
        position = self._position(claim.id)
        if position != ABSENT:
            self._delete(position, claim.id)
            claim.held_by.revision += 1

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
        twin._references = self._references.copy()
        twin._rows = self._rows.copy()
        twin._id_prints = self._id_prints.copy()
        twin._details = dict(self._details or {})
        twin.verdicts = {origin_id: dict(record) for origin_id, record in self.verdicts.items()}
        return twin

    def to_saved(self) -> SavedBeliefs:
        """Some of its columns are not copies: encode it at once."""
        claim_ids = [claim.id for claim in self._references[CLAIM]]
        origins = self._references[ORIGIN]
        tellers = self._references[TELLER]
        return SavedBeliefs(self.belief_count, claim_ids, origins, tellers, self._rows, self._details, self.verdicts)

    def load(self, saved: SavedBeliefs, find_claim: Callable[[int], Claim | None]) -> None:
        """Fill a new store, and enter it among the holders of its claims."""
        claims = list(map(find_claim, saved.claim_ids))
        self._references = [None] * (len(claims) * REFERENCES)
        self._references[CLAIM] = claims
        self._references[ORIGIN] = map(intern, saved.origins)
        self._references[TELLER] = map(intern, saved.tellers)
        self._rows = saved.rows
        self._details = saved.details or None
        self._id_prints = bytearray([claim_id & BYTE for claim_id in saved.claim_ids])
        self.belief_count = saved.belief_count
        self.verdicts = saved.verdicts or _NO_VERDICTS
        for position in reversed(range(len(claims))):
            if claim := claims[position]:
                claim.held_by.add(self.id)
            else:  # a mind is saved less often than the claims, so some may have gone
                self._delete(position, saved.claim_ids[position])

    # The columns

    def _position(self, claim_id: int) -> int:
        position = self._id_prints.find(claim_id & BYTE)
        while position != ABSENT and self._references[position * REFERENCES].id != claim_id:
            position = self._id_prints.find(claim_id & BYTE, position + 1)
        return position

    def _at(self, position: int) -> Belief:
        first = position * REFERENCES
        claim = self._references[first]
        origin = self._references[first + 1]
        teller = self._references[first + 2]
        confidence, earned, tick, flags = ROW.unpack_from(self._rows, position * ROW_SIZE)
        if not self._details or claim.id not in self._details:
            return Belief(claim, confidence, origin, confidence, teller, tick, flags, earned)
        weight, statement, peak, carry, more = self._details[claim.id]
        return Belief(claim, confidence, origin, weight, teller, tick, flags, earned, statement, peak, carry, more)

    def _where(self, fits: ClaimTest | None, start: int, stop: int) -> list[Belief]:
        claims = self._references[start * REFERENCES : stop * REFERENCES : REFERENCES]
        return [self._at(position) for position, claim in enumerate(claims, start) if fits is None or fits(claim)]

    def _insert(self, position: int, belief: Belief) -> None:
        claim = belief.claim
        row = ROW.pack(belief.confidence, belief.earned, belief.tick, belief.flags)
        self._rows[position * ROW_SIZE : position * ROW_SIZE] = row
        self._references[position * REFERENCES : position * REFERENCES] = (claim, belief.origin, belief.teller)
        self._id_prints.insert(position, claim.id & BYTE)
        if self._part_prints is not None:
            self._part_prints[position * PARTS : position * PARTS] = _part_prints(claim)
        self._finish_writing(belief)

    def _delete(self, position: int, claim_id: int) -> None:
        del self._rows[position * ROW_SIZE : (position + 1) * ROW_SIZE]
        del self._references[position * REFERENCES : (position + 1) * REFERENCES]
        del self._id_prints[position]
        if self._part_prints is not None:
            del self._part_prints[position * PARTS : (position + 1) * PARTS]
        if self._details:
            self._details.pop(claim_id, None)
        if position < self.belief_count:
            self.belief_count -= 1
        self.topics = None
        self.first_to_go = None

    def _finish_writing(self, belief: Belief) -> None:
        """Keep its `Detail` if it needs one, and clear what was cached."""
        if belief.more or belief.weight != belief.confidence or belief.statement or belief.peak or belief.carry != 1:
            if self._details is None:
                self._details = {}
            self._details[belief.claim.id] = (belief.weight, belief.statement, belief.peak, belief.carry, belief.more)
        elif self._details:
            self._details.pop(belief.claim.id, None)
        self.topics = None
        self.first_to_go = None


def _part_prints(claim: Claim) -> bytes:
    return bytes((hash(claim.subject) & BYTE, hash(claim.object) & BYTE, hash(claim.other) & BYTE))
