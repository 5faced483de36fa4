"""An NPC's wage, raids and missions. Its needs, goals and schedule have folders of their own."""

import msgspec

from maid_server.engine import Component, Entity, World

USUAL_WAGE = 1
MAX_MISSIONS = 4
PRESSING = 1.0
"""A mission that pulls this hard gets an NPC out of bed."""


class BrainPart(Component, gc=False):
    """A component whose coming or going is told to the systems that watch its kind, as a change to it is."""

    def attached(self, world: World, entity: Entity) -> None:
        world.changes.touch(entity, type(self))

    def detached(self, world: World, entity: Entity) -> None:
        world.changes.touch(entity, type(self))


class WageComponent(Component, gc=False):
    """Coins for an hour's work, for an NPC that does not earn the usual."""

    coins: int = USUAL_WAGE


class RaiderComponent(BrainPart):
    """Goes to one of `places` now and then, to kill `prey` or, with none named, to rob someone."""

    places: tuple[str, ...]
    prey: tuple[str, ...] = ()
    """NPC ids, archetypes or tags."""
    kills: int = 1
    every_hours: float = 36
    start_hour: float = 0
    end_hour: float = 24
    next_at: int = 0
    """The tick before which it does not raid again."""


class Mission(msgspec.Struct, gc=False):
    """Something that an NPC must go and do, whether from fright, curiosity or another's will."""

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
