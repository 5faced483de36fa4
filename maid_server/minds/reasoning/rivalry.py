"""Which claims cannot both be true. This goes by what two claims say, and never by whether either is true."""

from typing import Final

from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, template_id_of
from maid_server.minds.store.claims import Basis, Claim
from maid_server.realm import SOMEONE

SAME_MOMENT: Final = TICKS_PER_HOUR // 6
"""How far apart two stated times may be and still be one."""
LATELY: Final = TICKS_PER_HOUR
"""How far back a claim with no time may reach."""


def times_meant(claim: Claim) -> tuple[int, int]:
    """The first and last tick that a claim may mean."""
    if claim.leeway:
        return claim.first, claim.last
    if claim.dated:
        return claim.tick - SAME_MOMENT, claim.tick + SAME_MOMENT
    return claim.tick - LATELY, claim.tick


def two_doers(a: Claim, b: Claim) -> bool:
    """Whether two claims of one deed name different doers. `someone` may be anybody, and a figure any person."""
    if a.subject == b.subject or SOMEONE in (a.subject, b.subject) or a.masked != b.masked:
        return False
    return same_occasion(a, b)


def two_wearers(a: Claim, b: Claim) -> bool:
    """Whether two claims give one figure different names on one day."""
    return a.predicate == b.predicate and a.object != b.object and abs(a.tick - b.tick) <= TICKS_PER_DAY


def two_places(alibi: Claim, other: Claim) -> bool:
    """Whether an alibi and another claim put one person in two places at once.

    An alibi with leeway is for the whole of its span. A deed with leeway was done at some time in its own.
    """
    if alibi.minor or other.minor or not alibi.place or other.place in ("", alibi.place):
        return False
    gap = abs(alibi.tick - other.tick)
    if not (alibi.dated and other.dated):
        return gap <= LATELY + alibi.leeway + other.leeway
    if alibi.predicate == other.predicate and alibi.leeway and other.leeway:
        return gap < alibi.leeway + other.leeway
    if alibi.predicate == other.predicate:
        return gap <= (max(alibi.leeway, other.leeway) or SAME_MOMENT)
    if not alibi.leeway:
        return gap <= max(SAME_MOMENT, other.leeway)
    if other.leeway:
        return gap + other.leeway <= alibi.leeway + SAME_MOMENT
    return gap <= alibi.leeway


def same_occasion(a: Claim, b: Claim) -> bool:
    """Whether two claims may be of one time. The dead come back and goods change hands, so a deed can be repeated."""
    later = a if a.tick >= b.tick else b
    gap = abs(a.tick - b.tick)
    if not later.dated:
        return True
    if not (a.dated and b.dated) or Basis.SAID in (a.basis, b.basis):
        return gap <= LATELY + max(a.leeway, b.leeway)
    return gap <= a.leeway + b.leeway


def same_matter(a: Claim, b: Claim) -> bool:
    """Whether two claims may tell of one deed, whoever they say did it."""
    if a.predicate != b.predicate or not same_thing(a.object, b.object):
        return False
    if a.other and b.other and a.other != b.other:
        return False
    if a.place and b.place and a.place != b.place:
        return False
    return same_occasion(a, b)


def same_thing(a: str, b: str) -> bool:
    """Content speaks of `thimble`, and means whichever one a player calls `thimble#12`."""
    return a in (b, template_id_of(b)) or b == template_id_of(a)
