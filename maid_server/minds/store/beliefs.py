"""Beliefs: one mind's record of a claim, with a signed weight for each origin."""

from enum import StrEnum
from typing import Final

import msgspec

from maid_server.minds.store.claims import Claim

ACCEPTED: Final = 0.5
TELLABLE: Final = 0.1
"""A mind tells only what it holds this firmly, for or against."""
EVIDENCE: Final = "@"
"""Begins an origin that is not a person, as in `@fresh tracks`."""

# A belief's flags.
SECRET: Final = 1
IDEA: Final = 2  # planted, and rejected
SUSTAINED: Final = 4  # held against denial
FOLDED: Final = 8  # told only as part of a concept
WONDERED: Final = 16  # has already prompted a look
FELT: Final = 32  # has moved a relationship
REHEARSED: Final = 64  # its teller has settled on how to tell it
EMBELLISHED: Final = 128


class Stance(StrEnum):
    ACCEPTED = "accepted"
    CONTESTED = "contested"
    REJECTED = "rejected"

    @classmethod
    def at(cls, confidence: float) -> "Stance":
        return cls.ACCEPTED if confidence >= ACCEPTED else cls.REJECTED if confidence <= -ACCEPTED else cls.CONTESTED


class Origin(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """The witness, liar or piece of evidence that began a chain of tellings, and what reached this mind."""

    id: str
    weight: float
    teller: str
    """Who passed it on; the holder itself for its own eyes or search."""
    tick: int
    statement: int = 0
    """Rises each time that the origin changes its story."""
    peak: float = 0.0
    """The largest magnitude of its earlier statements."""

    @property
    def largest(self) -> float:
        return max(self.peak, abs(self.weight))

    @property
    def is_evidence(self) -> bool:
        return self.id.startswith(EVIDENCE)


class Belief(msgspec.Struct, gc=False, eq=False):
    """Nearly every belief has one origin, so the first is held in the belief's own fields, from `origin` to `peak`."""

    claim: Claim
    confidence: float
    origin: str
    weight: float
    teller: str
    tick: int
    statement: int = 0
    peak: float = 0.0
    flags: int = 0
    carry: float = 1.0
    """What the holder's own word is multiplied by when told."""
    more: tuple[Origin, ...] = ()
    earned: float = 0.0
    """What this now adds to its claim's `heard`."""

    @property
    def origins(self) -> list[Origin]:
        return [Origin(self.origin, self.weight, self.teller, self.tick, self.statement, self.peak), *self.more]

    @origins.setter
    def origins(self, origins: list[Origin]) -> None:
        self.origin, self.weight, self.teller, self.tick, self.statement, self.peak = msgspec.structs.astuple(
            origins[0]
        )
        self.more = tuple(origins[1:])

    @property
    def stance(self) -> Stance:
        return Stance.at(self.confidence)

    @property
    def strongest(self) -> Origin:
        """The weightiest origin on the side that the holder takes."""
        side = 1 if self.confidence >= 0 else -1
        return max(self.origins, key=lambda origin: origin.weight * side)

    @property
    def source(self) -> str:
        """Who told the holder; the holder itself if it saw or found out."""
        return self.strongest.teller if self.more else self.teller

    @property
    def evidence(self) -> list[str]:
        return [origin.id.removeprefix(EVIDENCE) for origin in self.origins if origin.is_evidence]

    @property
    def secret(self) -> bool:
        return bool(self.flags & SECRET)

    @property
    def idea(self) -> bool:
        return bool(self.flags & IDEA)

    @property
    def sustained(self) -> bool:
        return bool(self.flags & SUSTAINED)

    def first_hand(self, holder_id: str) -> float | None:
        """The weight of the holder's own eyes or word, if there is one."""
        if self.origin == holder_id:
            return self.weight
        return next((origin.weight for origin in self.more if origin.id == holder_id), None)

    def flag(self, flag: int, on: bool) -> None:
        self.flags = self.flags | flag if on else self.flags & ~flag
