"""Beliefs, packed. This is the only module that knows how they lie in memory.

A city holds millions of beliefs, and an object for each would take most of its memory. So a table keeps parallel
columns, with one position for each belief, in the order learned, and builds a `Belief` only when one is read.

- The numbers that every belief has are packed into one row of bytes. Weights keep all 64 bits, so packing never
  moves a confidence.
- The three objects that it refers to, its claim, origin and teller, lie side by side in one list.
- Nearly every belief has one origin, taken at its word. The few that have more to them also have a `Detail`.
- A dict would cost more than the rows do. Instead each belief has a one-byte *fingerprint* of its claim's id, which
  `bytes.find` searches at the speed of C. A match is then checked against the claim itself. The same is done for
  the people whom a claim involves.
"""

from __future__ import annotations

from collections.abc import Callable
from struct import Struct
from sys import intern
from typing import Any, Final

import msgspec

from maid_server.minds.store.beliefs import Belief, Origin
from maid_server.minds.store.claims import Claim, is_player_id

ROW: Final = Struct("<ddIH")
"""Confidence, earned, tick and flags. It is saved as it is, so a change needs an upgrade."""
ROW_SIZE: Final = ROW.size
CONFIDENCE_AND_FLAGS: Final = Struct("<d12xH")
EARNED: Final = Struct("<8xd6x")
"""These read a part of a row, and skip the rest."""
BYTE: Final = 0xFF
PARTS: Final = 3
"""A claim involves a subject, an object and a third party."""
REFERENCES: Final = 3
CLAIM: Final = slice(0, None, REFERENCES)
ORIGIN: Final = slice(1, None, REFERENCES)
TELLER: Final = slice(2, None, REFERENCES)
"""Each picks one column out of the list of references."""
ABSENT: Final = -1


class Detail(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """The fields of a `Belief` that seldom differ from their usual values."""

    weight: float
    statement: int
    peak: float
    carry: float
    more: tuple[Origin, ...]


class SavedTable(msgspec.Struct, gc=False, array_like=True):
    """A table's columns as they go to disk."""

    claim_ids: list[int]
    origins: list[str]
    tellers: list[str]
    rows: bytearray
    id_prints: bytes
    details: dict[int, Detail] | None


class BeliefTable:
    """Beliefs by claim id, in the order that they were first put in."""

    __slots__ = ("_details", "_id_prints", "_part_prints", "_references", "_rows")

    def __init__(self) -> None:
        self._references: list[Any] = []
        self._rows = bytearray()
        self._details: dict[int, Detail] | None = None
        self._id_prints = b""
        self._part_prints: bytes | None = None
        """Made when first needed, since most minds are never asked about anybody."""

    # Reading

    def __len__(self) -> int:
        return len(self._id_prints)

    @property
    def claims(self) -> list[Claim]:
        return self._references[CLAIM]

    def position(self, claim_id: int) -> int:
        """Where a belief is, or `ABSENT`."""
        fingerprint = claim_id & BYTE
        position = self._id_prints.find(fingerprint)
        while position != ABSENT and self._references[position * REFERENCES].id != claim_id:
            position = self._id_prints.find(fingerprint, position + 1)
        return position

    def get(self, claim_id: int) -> Belief | None:
        position = self._id_prints.find(claim_id & BYTE)
        if position != ABSENT and self._references[position * REFERENCES].id != claim_id:  # the first nearly always is
            position = self.position(claim_id)
        if position == ABSENT:
            return None
        return self.at(position)

    def at(self, position: int) -> Belief:
        first = position * REFERENCES
        claim = self._references[first]
        origin = self._references[first + 1]
        teller = self._references[first + 2]
        confidence, earned, tick, flags = ROW.unpack_from(self._rows, position * ROW_SIZE)
        if not self._details or claim.id not in self._details:
            return Belief(claim, confidence, origin, confidence, teller, tick, flags, earned)
        detail = self._details[claim.id]
        return Belief(
            claim, confidence, origin, detail.weight, teller, tick, flags, earned,
            detail.statement, detail.peak, detail.carry, detail.more,
        )  # fmt: skip

    def where(self, fits: Callable[[Claim], object] | None = None) -> list[Belief]:
        """The beliefs whose claims fit. Only those are built."""
        if fits is None:
            return [self.at(position) for position in range(len(self))]
        return [self.at(position) for position, claim in enumerate(self.claims) if fits(claim)]

    def involving(self, part: str) -> list[Belief]:
        """The beliefs whose claims have this subject, object or third party."""
        if self._part_prints is None:
            self._part_prints = b"".join(map(_part_prints, self.claims))
        fingerprint = hash(part) & BYTE
        found = []
        match = self._part_prints.find(fingerprint)
        while match != ABSENT:
            position = match // PARTS
            claim = self._references[position * REFERENCES]
            if part in (claim.subject, claim.object, claim.other):
                found.append(self.at(position))
            match = self._part_prints.find(fingerprint, (position + 1) * PARTS)
        return found

    def confidences(self, without: int = 0) -> list[tuple[Claim, float]]:
        """Each claim with its confidence, except where the belief has one of the flags in `without`."""
        rows = zip(self.claims, CONFIDENCE_AND_FLAGS.iter_unpack(self._rows), strict=True)
        return [(claim, confidence) for claim, (confidence, flags) in rows if not flags & without]

    def uncorroborated(self) -> list[Belief]:
        """The beliefs for which nothing speaks but players' word. Most of the others are passed over unbuilt."""
        details = self._details or {}
        rows = zip(self.claims, self._references[ORIGIN], CONFIDENCE_AND_FLAGS.iter_unpack(self._rows), strict=True)
        possible = [
            self.at(position)
            for position, (claim, origin, (confidence, _)) in enumerate(rows)
            if confidence <= 0 or claim.id in details or is_player_id(origin)
        ]
        return [belief for belief in possible if not belief.corroborated]

    def earnings(self) -> list[tuple[Claim, float]]:
        """Each claim whose belief earns it something, and how much."""
        rows = zip(self.claims, EARNED.iter_unpack(self._rows), strict=True)
        return [(claim, earned) for claim, (earned,) in rows if earned]

    # Changing

    def add(self, belief: Belief) -> None:
        """Put in a belief whose claim is not here yet."""
        claim = belief.claim
        self._rows += ROW.pack(belief.confidence, belief.earned, belief.tick, belief.flags)
        self._references += (claim, belief.origin, belief.teller)
        self._id_prints += (claim.id & BYTE).to_bytes()
        if self._part_prints is not None:
            self._part_prints += _part_prints(claim)
        self._keep_detail(belief)

    def update(self, belief: Belief) -> bool:
        """Overwrite the belief in the same claim. Returns False if there is none."""
        position = self.position(belief.claim.id)
        if position == ABSENT:
            return False
        ROW.pack_into(self._rows, position * ROW_SIZE, belief.confidence, belief.earned, belief.tick, belief.flags)
        self._references[position * REFERENCES + 1] = belief.origin
        self._references[position * REFERENCES + 2] = belief.teller
        self._keep_detail(belief)
        return True

    def amend(self, claim_id: int, earned: float | None = None, raised: int = 0, lowered: int = 0) -> bool:
        """Set what a belief earns, or raise and lower flags, without building it. Returns False if there is none."""
        position = self.position(claim_id)
        if position == ABSENT:
            return False
        offset = position * ROW_SIZE
        confidence, earned_before, tick, flags = ROW.unpack_from(self._rows, offset)
        if earned is None:
            earned = earned_before
        ROW.pack_into(self._rows, offset, confidence, earned, tick, (flags | raised) & ~lowered)
        return True

    def remove(self, claim_id: int) -> bool:
        """Returns False if there was no such belief."""
        position = self.position(claim_id)
        if position == ABSENT:
            return False
        self._delete_row(position, claim_id)
        return True

    def _keep_detail(self, belief: Belief) -> None:
        if belief.more or belief.weight != belief.confidence or belief.statement or belief.peak or belief.carry != 1:
            if self._details is None:
                self._details = {}
            detail = Detail(belief.weight, belief.statement, belief.peak, belief.carry, belief.more)
            self._details[belief.claim.id] = detail
        elif self._details:
            self._details.pop(belief.claim.id, None)

    # Copying and saving

    def copy(self) -> BeliefTable:
        twin = BeliefTable()
        twin._references = self._references.copy()
        twin._rows = self._rows.copy()
        twin._id_prints = self._id_prints
        if self._details:
            twin._details = self._details.copy()
        return twin

    def to_saved(self) -> SavedTable:
        """Some of its columns are not copies: encode it at once."""
        references = self._references
        claim_ids = [claim.id for claim in references[CLAIM]]
        return SavedTable(claim_ids, references[ORIGIN], references[TELLER], self._rows, self._id_prints, self._details)

    def load(self, saved: SavedTable, find_claim: Callable[[int], Claim | None]) -> None:
        """Replace all. A mind is saved less often than the claims, so some may have gone: leave those out."""
        claims = list(map(find_claim, saved.claim_ids))
        references: list[Any] = [None] * (len(claims) * REFERENCES)
        references[CLAIM] = claims
        references[ORIGIN] = map(intern, saved.origins)
        references[TELLER] = map(intern, saved.tellers)
        self._references = references
        self._rows = saved.rows
        self._id_prints = saved.id_prints
        self._part_prints = None
        self._details = saved.details or None
        if all(claims):
            return
        for position in reversed(range(len(claims))):
            if claims[position] is None:
                self._delete_row(position, saved.claim_ids[position])

    def _delete_row(self, position: int, claim_id: int) -> None:
        self._id_prints = self._id_prints[:position] + self._id_prints[position + 1 :]
        if self._part_prints is not None:
            self._part_prints = self._part_prints[: position * PARTS] + self._part_prints[(position + 1) * PARTS :]
        del self._references[position * REFERENCES : (position + 1) * REFERENCES]
        del self._rows[position * ROW_SIZE : (position + 1) * ROW_SIZE]
        if self._details:
            self._details.pop(claim_id, None)


def _part_prints(claim: Claim) -> bytes:
    return bytes((hash(claim.subject) & BYTE, hash(claim.object) & BYTE, hash(claim.other) & BYTE))
