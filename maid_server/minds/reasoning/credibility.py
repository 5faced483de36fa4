"""Credibility: how far one listener trusts each origin, by how its earlier stories turned out."""

from typing import Final

from msgspec.structs import replace

from maid_server.minds.reasoning.weights import Voice, join
from maid_server.minds.store.beliefs import ACCEPTED, EVIDENCE, MENDING_DAYS, Verdict, Verdicts
from maid_server.minds.store.claims import Claim, is_player_id

MAX_RIGHT: Final = 3
MAX_JUDGED: Final = 64
"""Once a listener has judged this many origins, it notes only who else was wrong."""


def credibility(record: dict[int, Verdict], reading: Claim | None) -> float:
    """`(1 + right) / (1 + right + wrong)`, leaving out verdicts on the claim being read and its rivals."""
    right = wrong = 0.0
    for claim_id, verdict in record.items():
        if reading is None or (claim_id != reading.id and claim_id not in reading.rivals):
            if verdict.right:
                right += verdict.days / MENDING_DAYS
            else:
                wrong += verdict.days / MENDING_DAYS
    right = min(right, MAX_RIGHT)
    return (1 + right) / (1 + right + wrong)


def judge(claim: Claim, own: list[float], hearsay: list[Voice]) -> dict[str, bool]:
    """Whether each origin was right, by the listener's `own` eyes and search or else by the other tellers."""
    if own:
        result = join(own)
    else:
        jury = [voice for voice in hearsay if voice[0] != claim.accused and not is_player_id(voice[0])]
        result = join([weight for _, weight in jury])
    if abs(result) < ACCEPTED:
        return {}
    side = 1 if result > 0 else -1
    scores = {}
    for origin_id, weight in hearsay:
        if origin_id.startswith(EVIDENCE):
            continue
        if weight * side < 0:
            scores[origin_id] = False
        elif own or join([other for juror, other in jury if juror != origin_id]) * side >= ACCEPTED:
            scores.setdefault(origin_id, True)
    return scores


def record_verdict(
    verdicts: Verdicts, origin_id: str, claim: Claim, right: bool | None, affirmed: bool, tick: int
) -> bool:
    """Redo one verdict, where None is no verdict. Returns whether the origin's credibility may have moved."""
    record = verdicts.get(origin_id, {})
    old = record.get(claim.id)
    if old is None and right is None:
        return False
    if old is not None and (old.right == right or (not old.right and old.affirmed != affirmed)):
        return False  # nothing new, or the origin has changed side, which clears no wrong
    if right is None:
        del record[claim.id]
    elif right and not record and len(verdicts) >= MAX_JUDGED:
        return False
    else:
        record[claim.id] = Verdict(right, affirmed, tick)
        rights = [claim_id for claim_id, verdict in record.items() if verdict.right]
        if len(rights) > MAX_RIGHT + 1:  # one spare, for the claim being read
            del record[rights[0]]
    if record:
        verdicts[origin_id] = record
    else:
        del verdicts[origin_id]
    return old is not None or any(not verdict.right for verdict in record.values())


def faded(record: dict[int, Verdict], before: int) -> dict[int, Verdict]:
    """An origin's record a day later, for verdicts reached by the tick `before`."""
    return {
        claim_id: verdict if verdict.tick > before else replace(verdict, days=verdict.days - 1)
        for claim_id, verdict in record.items()
        if verdict.tick > before or verdict.days > 1
    }
