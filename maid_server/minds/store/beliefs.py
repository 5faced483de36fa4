"""Beliefs: one mind's record of a claim, with a signed weight for each origin."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

import msgspec
from msgspec.structs import replace

from maid_server.minds.store.claims import Claim, is_player_id

ACCEPTED: Final = 0.5
TELLABLE: Final = 0.1
"""A mind tells only what it holds this firmly, for or against."""
EVIDENCE: Final = "@"
"""Begins an origin that is not a person, as in `@fresh tracks`."""
CONTESTED_SHARE: Final = 0.5
PLAYERS_WORD_SHARE: Final = 0.25
MENDING_DAYS: Final = 7
"""How long a verdict, or the sting of a remembered deed, takes to fade."""

# A belief's flags. There is room for sixteen.
SECRET: Final = 1
IDEA: Final = 2  # planted, and rejected
SUSTAINED: Final = 4  # held against denial
FOLDED: Final = 8  # told only as part of a concept
WONDERED: Final = 16  # has already prompted a look
FELT: Final = 32  # has moved a relationship
REHEARSED: Final = 64  # its teller has settled on how to tell it
EMBELLISHED: Final = 128  # its teller tells a version of its own
AUTHORED: Final = 256  # content gave it
OWNED_UP: Final = 512  # its doer has confessed


class Stance(StrEnum):
    ACCEPTED = "accepted"
    CONTESTED = "contested"
    REJECTED = "rejected"

    @classmethod
    def at(cls, confidence: float) -> Stance:
        if confidence >= ACCEPTED:
            return cls.ACCEPTED
        if confidence <= -ACCEPTED:
            return cls.REJECTED
        return cls.CONTESTED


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


class Verdict(msgspec.Struct, gc=False, frozen=True, array_like=True):
    """How one origin's word on one claim turned out."""

    right: bool
    affirmed: bool
    """The side that the origin took."""
    tick: int
    days: int = MENDING_DAYS
    """It counts for less as these run out."""


Verdicts = dict[str, dict[int, Verdict]]
"""By origin, then by claim."""


class Belief(msgspec.Struct, gc=False, frozen=True):
    """A snapshot of one belief. It does not follow later changes to the mind.

    Nearly every belief has one origin, so the first is held in the belief's own fields: `origin`, `weight`, `teller`,
    `tick`, `statement` and `peak`.
    """

    claim: Claim
    confidence: float
    origin: str
    weight: float
    teller: str
    tick: int
    flags: int = 0
    earned: float = 0.0
    """What this now adds to its claim's `heard`."""
    statement: int = 0
    peak: float = 0.0
    carry: float = 1.0
    """What the holder's own word is multiplied by when told."""
    more: tuple[Origin, ...] = ()
    """The origins after the first."""

    @classmethod
    def of(cls, claim: Claim, origins: list[Origin], confidence: float = 0.0, flags: int = 0) -> Belief:
        return cls(claim, confidence, "", 0.0, "", 0, flags).with_origins(origins)

    def with_origins(self, origins: list[Origin]) -> Belief:
        """The same belief on other origins. Its confidence is not worked out again."""
        first = origins[0]
        return replace(
            self,
            origin=first.id,
            weight=first.weight,
            teller=first.teller,
            tick=first.tick,
            statement=first.statement,
            peak=first.peak,
            more=tuple(origins[1:]),
        )

    @property
    def origins(self) -> list[Origin]:
        return [Origin(self.origin, self.weight, self.teller, self.tick, self.statement, self.peak), *self.more]

    @property
    def stance(self) -> Stance:
        return Stance.at(self.confidence)

    @property
    def strongest(self) -> Origin:
        """The weightiest origin on the side that the holder takes."""
        if self.confidence >= 0:
            return max(self.origins, key=lambda origin: origin.weight)
        return min(self.origins, key=lambda origin: origin.weight)

    @property
    def source(self) -> str:
        """Who told the holder; the holder itself if it saw or found out."""
        if self.more:
            return self.strongest.teller
        return self.teller

    @property
    def evidence(self) -> list[str]:
        return [origin.id.removeprefix(EVIDENCE) for origin in self.origins if origin.is_evidence]

    @property
    def corroborated(self) -> bool:
        """Whether anything but players' word speaks for it."""
        if self.weight > 0 and not is_player_id(self.origin):
            return True
        return any(origin.weight > 0 and not is_player_id(origin.id) for origin in self.more)

    @property
    def share(self) -> float:
        """The part of its claim's importance that it would earn as notoriety."""
        if self.confidence < TELLABLE:
            return 0.0
        share = self.confidence
        if self.confidence < ACCEPTED:
            share *= CONTESTED_SHARE
        if not self.corroborated:
            share *= PLAYERS_WORD_SHARE
        return share

    @property
    def owned_to(self) -> bool:
        return bool(self.flags & OWNED_UP)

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
        for origin in self.more:
            if origin.id == holder_id:
                return origin.weight
        return None

    def witnessed_by(self, holder_id: str) -> bool:
        """Whether the holder's own eyes or word are for it."""
        return (self.first_hand(holder_id) or 0) > 0
