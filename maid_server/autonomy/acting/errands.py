"""Errands: something that an NPC must go and do, whether from fright, curiosity or another's will."""

import msgspec

from maid_server.engine import Component

MAX_ERRANDS = 4
PRESSING = 1.0
"""An errand that pulls this hard gets an NPC out of bed."""


class Errand(msgspec.Struct, gc=False):
    action: str
    room_id: str | None
    """Where. None: wherever the target is, or wherever the NPC would choose."""
    target_id: str | None
    reason: str
    pull: float
    """What it adds to the action's score."""
    until: int
    """The tick at which it lapses."""
    claim_id: int | None = None
    """The claim that it is to look into."""
    ticks: int = 0
    """How long it keeps at it, if not one usual stint."""
    times: int = 1
    """How many more times it is to be done."""


class ErrandsComponent(Component):
    """At most one errand for each action, the most pressing first. It is absent when there are none."""

    errands: list[Errand] = msgspec.field(default_factory=list)
