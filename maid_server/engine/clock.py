"""The world's one clock: ticks, world seconds and the calendar."""

TICKS_PER_SECOND = 4
TICKS_PER_HOUR = 600
TICKS_PER_DAY = 24 * TICKS_PER_HOUR
NEVER = 1 << 62
"""A tick that no world reaches."""


def to_ticks(world_seconds: float) -> int:
    """The ticks in a span of world seconds, as TTLs and cooldowns count them."""
    return round(world_seconds * TICKS_PER_SECOND)


class Clock:
    """Counts ticks. `epoch` is how far into the first day, in ticks, the world began."""

    __slots__ = ("epoch", "tick")

    def __init__(self) -> None:
        self.tick = 0
        self.epoch = 8 * TICKS_PER_HOUR

    @property
    def hour(self) -> float:
        """The hour of the day, from 0 up to 24."""
        return self.hour_at(self.tick)

    @property
    def day(self) -> int:
        """The calendar day, from 1."""
        return self.day_at(self.tick)

    @property
    def is_night(self) -> bool:
        return not 5 <= self.hour < 21

    def is_between(self, start: float, end: float) -> bool:
        """Whether the time of day is in a span, which may pass midnight. One that ends as it starts is all day."""
        return (self.hour - start) % 24 < ((end - start) % 24 or 24)

    def hour_at(self, tick: int) -> float:
        return (tick + self.epoch) % TICKS_PER_DAY / TICKS_PER_HOUR

    def day_at(self, tick: int) -> int:
        return (tick + self.epoch) // TICKS_PER_DAY + 1

    def next_at(self, hour: float) -> int:
        """The first tick after this one at which the calendar shows `hour`."""
        wait = (round(hour * TICKS_PER_HOUR) - self.tick - self.epoch) % TICKS_PER_DAY
        return self.tick + (wait or TICKS_PER_DAY)

    def stamp(self, tick: int) -> str:
        """A tick as people read it: `day 2, 14:05`."""
        return f"day {self.day_at(tick)}, {self.time_of_day(tick)}"

    def time_of_day(self, tick: int) -> str:
        """`14:05`."""
        hours, minutes = divmod((tick + self.epoch) % TICKS_PER_DAY * 60 // TICKS_PER_HOUR, 60)
        return f"{hours:02}:{minutes:02}"
