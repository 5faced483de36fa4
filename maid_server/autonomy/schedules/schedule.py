"""Daily routines: blocks of hours, and the day that they add up to."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import ClassVar
from zlib import crc32

import msgspec

from maid_server.autonomy.components import BrainPart
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR

HOME = "home"
WORKPLACE = "workplace"
MOST_HABIT = TICKS_PER_HOUR // 2


class ActivityType(StrEnum):
    WORK = "work"
    SLEEP = "sleep"
    EAT = "eat"
    SOCIALIZE = "socialize"
    PATROL = "patrol"
    GUARD = "guard"
    TRADE = "trade"
    CRAFT = "craft"
    WORSHIP = "worship"
    TRAIN = "train"
    WANDER = "wander"
    CUSTOM = "custom"


class ScheduleBlock(msgspec.Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """Some hours of each day, which may wrap midnight. Equal hours mean all day."""

    start_hour: float
    end_hour: float
    activity: ActivityType
    location: str | None = None
    """A room's id or name, `home` or `workplace`. With none, the NPC does it wherever it is."""
    priority: float = 0.5
    route: tuple[str, ...] = ()
    """Rooms to go round in turn, for a patrol or a wander."""
    doing: tuple[str, ...] = ()
    """What onlookers see, each to follow the NPC's name: `hammers a glowing bar`."""

    def __post_init__(self) -> None:
        if self.location is not None and type(self.location) is not str:
            msgspec.structs.force_setattr(self, "location", str(self.location))
        if type(self.route) is not tuple or type(self.doing) is not tuple:
            msgspec.structs.force_setattr(self, "route", tuple(map(str, self.route)))
            msgspec.structs.force_setattr(self, "doing", tuple(self.doing))

    @property
    def start(self) -> int:
        """The tick of the day at which it starts."""
        return round(self.start_hour * TICKS_PER_HOUR) % TICKS_PER_DAY

    @property
    def length(self) -> int:
        return (round(self.end_hour * TICKS_PER_HOUR) - self.start) % TICKS_PER_DAY or TICKS_PER_DAY


class Day:
    """Blocks laid end to end: priority settles overlaps, and a gap is free time. NPCs with equal blocks share one."""

    __slots__ = ("activities", "blocks", "spans", "starts")

    def __init__(self, blocks: tuple[ScheduleBlock, ...]) -> None:
        self.blocks = blocks
        self.activities = frozenset(block.activity for block in blocks)
        edges = sorted({edge % TICKS_PER_DAY for block in blocks for edge in (block.start, block.start + block.length)})
        winners = [self._winner(edge) for edge in edges]
        kept = [index for index, winner in enumerate(winners) if winner is not winners[index - 1]]
        self.starts = [edges[index] for index in kept] or [0]
        self.spans = [winners[index] for index in kept] or [self._winner(0)]

    def _winner(self, tick: int) -> ScheduleBlock | None:
        covering = (block for block in self.blocks if (tick - block.start) % TICKS_PER_DAY < block.length)
        return max(covering, key=lambda block: block.priority, default=None)

    def at(self, tick: int) -> tuple[ScheduleBlock | None, int]:
        """The block in force at this tick, counted from a midnight, and the ticks for which it has yet to run."""
        tick %= TICKS_PER_DAY
        index = bisect_right(self.starts, tick)
        if index < len(self.starts):
            end = self.starts[index]
        else:
            end = self.starts[0] + TICKS_PER_DAY
        return self.spans[index - 1], end - tick


day_of = lru_cache(maxsize=1 << 16)(Day)


def habit_of(npc_id: str) -> int:
    """The ticks by which this NPC runs late, or early when negative: up to half an hour, and always the same."""
    return crc32(npc_id.encode()) % (2 * MOST_HABIT + 1) - MOST_HABIT


class ScheduleComponent(BrainPart):
    """An NPC's routine, and how strictly it keeps to it. `current_activity` is None in free time."""

    shareable: ClassVar[bool] = True
    blocks: list[ScheduleBlock] = msgspec.field(default_factory=list)
    schedule_adherence: float = 0.8
    current_activity: ActivityType | None = None

    def __post_init__(self) -> None:
        self.blocks = list(self.day.blocks)

    @property
    def day(self) -> Day:
        return day_of(tuple(self.blocks))


@lru_cache(maxsize=1 << 16)
def shared_schedule(day: Day, adherence: float, activity: ActivityType | None) -> ScheduleComponent:
    """The one component for all who are at this point of this day."""
    return ScheduleComponent(list(day.blocks), adherence, activity)


@dataclass(slots=True)
class Routine:
    """Where one NPC is in its day."""

    day: Day
    adherence: float
    habit: int
    block: ScheduleBlock | None = None
    place: str | None = None
    """The room that the block's location means."""
    ends: int = 0
    """The tick at which the block, or the free time, ends."""


NO_ROUTINE = Routine(day_of(()), 0.0, 0)
