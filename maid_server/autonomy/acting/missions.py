"""Missions: something that an NPC must go and do, whether from fright, curiosity or another's will."""

import msgspec

from maid_server.engine import Component

MAX_MISSIONS = 4
PRESSING = 1.0
"""A mission that pulls this hard gets an NPC out of bed."""


class Mission(msgspec.Struct, gc=False):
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


class MissionsComponent(Component):
    """At most one mission for each action, the most pressing first. It is absent when there are none."""

    missions: list[Mission] = msgspec.field(default_factory=list, name="errands")  # as format 1 names it
