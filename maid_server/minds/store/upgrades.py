"""Minds and claims of save format 1, brought to their present shape."""

from typing import Any, Final

import msgspec
from msgspec.structs import replace

from maid_server.minds.store.belief_store import BeliefStore
from maid_server.minds.store.beliefs import AUTHORED, Belief, Origin, Verdicts
from maid_server.minds.store.claims import Claim

FORMAT_1_CLAIM_FIELDS: Final = (
    "id", "subject", "predicate", "object", "other", "place", "tick", "expires", "subject_name", "object_name",
    "other_name", "importance", "valence", "victim", "happened", "dated", "routine", "minor", "on_monster", "expired",
    "count", "worth", "rivals", "grounds", "links", "changed_by", "changes",
)  # fmt: skip

_Rows = list[list[Any]]
_decode_mind: Final = msgspec.msgpack.Decoder(tuple[_Rows, _Rows, Verdicts]).decode


def name_claim_fields(component: dict[str, Any]) -> dict[str, Any]:
    """Format 1 saved a page of claims as rows alone."""
    rows = msgspec.Raw(component["page"])
    return {"page": msgspec.msgpack.encode((FORMAT_1_CLAIM_FIELDS, rows))}


def pack_mind(component: dict[str, Any]) -> dict[str, Any]:
    """Format 1 saved a row for each belief."""
    beliefs, memories, verdicts = _decode_mind(component["saved"])
    store = BeliefStore("")
    for row in beliefs:
        store.add(_belief(row))
    for row in memories:
        store.add_memory(_belief(row))
    saved = replace(store.to_saved(), verdicts=verdicts, from_format_1=True)
    return {"saved": msgspec.msgpack.encode(saved)}


def finish_upgrade(mind: BeliefStore) -> None:
    """Work out what format 1 did not save, now that the mind has its claims."""
    if mind.is_player:
        return
    for belief in mind.recalled():
        claim = belief.claim
        if claim.worth and claim.subject != mind.id:
            mind.set_earned(claim.id, belief.share)
        # Only content gives a mind first-hand knowledge that has no time and was never stated.
        if belief.origin == mind.id and not belief.statement and not claim.dated:
            mind.set_flag(claim.id, AUTHORED)


def _belief(row: list[Any]) -> Belief:
    """The usual belief had a short row. Only the id of its claim is known here."""
    claim_id, origin, weight, teller, tick, flags, *rest = row
    claim = Claim(claim_id, "", "", "", "", "", 0, 0, "", "", "", 0.0, 0.0)
    if not rest:
        return Belief(claim, weight, origin, weight, teller, tick, flags)
    confidence, statement, peak, carry, more = rest
    others = tuple(Origin(*fields) for fields in more)
    return Belief(claim, confidence, origin, weight, teller, tick, flags, 0.0, statement, peak, carry, others)
