"""A journal as it is saved: in pages, each an entity of its own, so that a change rewrites only a few entries."""

from enum import StrEnum
from typing import Any

import msgspec

from maid_server.engine import Component
from maid_server.minds import FORMAT_1_CLAIM_FIELDS, Belief, Origin, Stance, claim_from_fields, claim_to_fields

PAGE_SIZE = 32
FORMAT_1_PAST = 9
"""Where `past` stood in a record of save format 1."""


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
    count: int = 1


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
    cited: dict[str, str] = {}
    """Whom each who told it said that they had it from. One who gave their own word cites themselves."""


class JournalPageComponent(Component):
    records: list[Record] = []


def page_id(player_id: str, page: int) -> str:
    return f"@journal/{player_id}/{page}"


_decode = msgspec.msgpack.Decoder(tuple[dict[str, Any], float, list[Origin]]).decode


def packed(belief: Belief) -> bytes:
    return msgspec.msgpack.encode((claim_to_fields(belief.claim), belief.confidence, belief.origins))


def unpacked(past: bytes) -> Belief:
    fields, confidence, origins = _decode(past)
    return Belief.of(claim_from_fields(fields), origins, confidence)


def name_past_fields(page: dict[str, Any]) -> dict[str, Any]:
    """Upgrade a page of save format 1, where the claim in a record's `past` was a row of values."""
    for record in page.get("records", ()):
        if past := record[FORMAT_1_PAST]:
            row, confidence, origins = msgspec.msgpack.decode(past)
            fields = dict(zip(FORMAT_1_CLAIM_FIELDS, row, strict=True))
            record[FORMAT_1_PAST] = msgspec.msgpack.encode((fields, confidence, origins))
    return page
