"""A journal as it is saved: in pages, each an entity of its own, so that a change rewrites only a few entries."""

from enum import StrEnum
from typing import Any

import msgspec
from msgspec.structs import astuple

from maid_server.engine import Component
from maid_server.minds import SAVED_FIELDS, Belief, Claim, Origin, Stance

PAGE_SIZE = 32


class How(StrEnum):
    """How an entry first came to be written."""

    SEEN = "seen"
    FOUND = "found"
    HEARD = "heard"
    SAID = "said"


class Details(msgspec.Struct, gc=False, array_like=True, frozen=True):
    """Those of a claim's details that the player gave in telling it. The claim itself may have more."""

    other: str
    other_name: str
    place: str
    tick: int
    dated: bool


class Record(msgspec.Struct, gc=False, array_like=True):
    """What the journal adds to a belief. It is saved by the order of its fields, so a new one goes last."""

    claim_id: int
    tick: int
    how: How
    source: str
    words: str = ""
    """What a search matches."""
    stand: Stance | None = None
    views: dict[str, Stance] = {}
    disputed: bool = False
    details: Details | None = None
    """None once the player has learned the claim from someone or something else."""
    past: bytes = b""
    """The claim and the belief, once they have expired and left the player's mind."""


class JournalPageComponent(Component):
    records: list[Record] = []


def page_id(player_id: str, page: int) -> str:
    return f"@journal/{player_id}/{page}"


_decode = msgspec.msgpack.Decoder(tuple[list[Any], float, list[Origin]]).decode


def packed(belief: Belief) -> bytes:
    return msgspec.msgpack.encode((astuple(belief.claim)[:SAVED_FIELDS], belief.confidence, belief.origins))


def unpacked(past: bytes) -> Belief:
    row, confidence, origins = _decode(past)
    fields: list[Any] = [tuple(field) if isinstance(field, list) else field for field in row]
    belief = Belief(Claim(*fields), confidence, "", 0.0, "", 0)
    belief.origins = origins
    return belief
