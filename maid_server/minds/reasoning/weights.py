"""The arithmetic of belief: joining weights, passing them on, and keeping what is heard."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from maid_server.minds.store.beliefs import Origin
from maid_server.minds.store.claims import is_player_id

CAP: Final = 0.99
"""No weight is certain once it is contradicted."""
NEWS: Final = 0.01
"""The least change in a weight that is worth a telling."""
MAX_ORIGINS: Final = 8

Voice = tuple[str, float]
"""An origin's id, and its weight to one mind."""


def combine(a: float, b: float) -> float:
    """Join two independent weights; agreement approaches 1, disagreement cancels."""
    return (a + b) / (1 + a * b)


def join(weights: list[float]) -> float:
    if len(weights) > 1 and min(weights) < 0 < max(weights):
        weights = [max(-CAP, min(CAP, weight)) for weight in weights]
    total = 0.0
    for weight in weights:
        total = combine(total, weight)
    return max(-1.0, min(1.0, total))


def counting(voices: Iterable[Voice]) -> list[Voice]:
    """The origins that count, strongest first. Of players, only the strongest for and the strongest against do."""
    counted = []
    sides_taken: list[bool] = []
    for voice in sorted(voices, key=lambda voice: -abs(voice[1])):
        if is_player_id(voice[0]):
            if (voice[1] > 0) in sides_taken:
                continue
            sides_taken.append(voice[1] > 0)
        counted.append(voice)
    return counted


def pass_on(voices: Iterable[Voice], confidence: float, fidelity: float) -> list[Voice]:
    """The origins that a teller passes on: those that agree with it, until they add up to `confidence * fidelity`."""
    side = 1.0 if confidence > 0 else -1.0
    target = abs(confidence) * fidelity
    passed = []
    total = 0.0
    for origin_id, weight in counting(voice for voice in voices if voice[1] * side > 0):
        if target - total < 1e-9:
            break
        share = min(abs(weight) * fidelity, combine(target, -total))
        passed.append((origin_id, share * side))
        total = combine(total, share)
    return passed


def merge(held: list[Origin], told: Iterable[Origin], holder_id: str) -> list[Origin] | None:
    """The origins that a mind holds after hearing `told`, or None if that is no news.

    An echo adds nothing, since one statement keeps only its largest weight. An origin whose teller is the holder
    is first-hand: no hearsay replaces it or pushes it out.
    """
    kept = {origin.id: origin for origin in held}
    news = False
    for origin in told:
        first_hand = origin.teller == holder_id
        old = kept.get(origin.id)
        if origin.id == holder_id and not first_hand:
            continue
        if old is None:
            if (first_hand or abs(origin.weight) >= NEWS) and _make_room(kept, origin, holder_id):
                kept[origin.id] = origin
                news = True
        elif first_hand or (old.teller != holder_id and _supersedes(origin, old)):
            kept[origin.id] = replace(origin, peak=old.largest) if old.largest > abs(origin.weight) else origin
            news = news or first_hand or abs(origin.weight - old.weight) >= NEWS
    if not news:
        return None
    return list(kept.values())


def _supersedes(new: Origin, old: Origin) -> bool:
    return (new.statement, abs(new.weight)) > (old.statement, abs(old.weight))


def _make_room(kept: dict[str, Origin], newcomer: Origin, holder_id: str) -> bool:
    if len(kept) < MAX_ORIGINS:
        return True
    hearsay = [origin for origin in kept.values() if origin.teller != holder_id]
    weakest = min(hearsay, key=lambda origin: origin.largest, default=None)
    if weakest is None or (newcomer.teller != holder_id and weakest.largest >= abs(newcomer.weight)):
        return False
    del kept[weakest.id]
    return True
