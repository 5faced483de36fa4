"""What an action is. A pack subclasses `Action` and hands an instance to `add_action`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

import msgspec

from maid_server.autonomy.components import Mission
from maid_server.autonomy.needs.state import NeedCategory, NeedValues, need_values
from maid_server.autonomy.schedules.schedule import ActivityType
from maid_server.engine import TICKS_PER_HOUR

if TYPE_CHECKING:
    from maid_server.autonomy.brain import Brain, Nature

SURVIVAL, ECONOMIC, PURPOSE, COMFORT = NeedCategory


def minutes(count: float) -> int:
    """The ticks in so many game minutes."""
    return max(1, round(count * TICKS_PER_HOUR / 60))


class Plan(msgspec.Struct, gc=False):
    """Where an action is to be done, and to whom or what."""

    room_id: str
    target_id: str | None = None
    ticks: int = 0
    """How long it takes this time, if not as long as usual."""


class Action:
    """Something that an NPC can choose to do: it walks to the planned room, begins, and finishes a stint later.

    `plan` only reads, and only what the NPC could know: `brain.sees` and `brain.whereabouts` are its view of others.
    `begin` and `finish` change it, and may raise Refusal.
    """

    name: ClassVar[str]
    minutes: ClassVar[float] = 60
    """The game minutes in one stint."""
    gains: ClassVar[Mapping[NeedCategory, float]] = {}
    """What a whole stint gives to each need."""
    activities: ClassVar[tuple[ActivityType, ...]] = ()
    """The scheduled activities that it counts as."""
    traits: ClassVar[Mapping[str, float]] = {}
    """What each personality tag adds to its score."""
    pose: ClassVar[str] = ""
    """What the NPC is seen doing in the room: `hard at work`."""
    bark: ClassVar[str] = ""
    """The occasion for a cry as the NPC sets about it."""
    pause_hours: ClassVar[float] = 0
    """How long the NPC then leaves it alone, unless it is sent."""
    steady: ClassVar[bool] = False
    """Whether, on schedule, one stint follows another with no need to decide again."""
    sudden: ClassVar[bool] = False
    """Whether the deed is done once it has begun."""
    seeks: ClassVar[bool] = False
    """Whether it looks further for a target who is not where it was planned for, while it has anywhere to look."""
    mid_fight: ClassVar[bool] = False
    """Whether it can be chosen in a fight."""
    any_hour: ClassVar[bool] = False
    """Whether every NPC that would ever do it weighs it at any hour: see `suits`."""
    hobby_of: ClassVar[tuple[str, ...]] = ()
    """If set, people with one of these tags weigh it at any hour, and nobody else does it unprompted."""

    def possible(self, nature: Nature) -> bool:
        """Whether such an NPC would ever do it unless a goal or a mission calls for it."""
        return not self.hobby_of or (nature.is_person and not nature.tags.isdisjoint(self.hobby_of))

    def suits(self, nature: Nature) -> bool:
        """Whether such an NPC weighs it at any hour. If not, it does so only when its schedule says."""
        return self.any_hour or bool(self.hobby_of)

    def appeal(self, brain: Brain) -> float:
        """A term of the action's own in its score, asked for at each decision."""
        return 0.0

    def plan(self, brain: Brain) -> Plan | str:
        """Where to do it, or the reason that it cannot be done now."""
        if brain.scheduled(self):
            return Plan(brain.post())
        return Plan(brain.settle_on(brain.room_id))

    def plan_mission(self, brain: Brain, mission: Mission) -> Plan | str:
        """As `plan`, when the NPC has been sent."""
        if mission.room_id is None and mission.target_id is None:
            return self.plan(brain)
        room_id = mission.room_id or brain.whereabouts(mission.target_id)
        if not room_id:
            return "its target is nowhere to be found"
        return Plan(room_id, mission.target_id, mission.ticks)

    def check(self, brain: Brain, plan: Plan) -> None:
        """On arriving, and before anyone sees it begin, raise Refusal if the chance has gone."""

    def begin(self, brain: Brain, plan: Plan) -> None:
        """Act on arriving."""

    def finish(self, brain: Brain, plan: Plan) -> None:
        """Act at the end of each whole stint."""

    @cached_property
    def ticks(self) -> int:
        return minutes(self.minutes)

    @cached_property
    def given(self) -> NeedValues:
        return need_values(self.gains)
