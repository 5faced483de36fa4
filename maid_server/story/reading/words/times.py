"""Taking the time out of a claim: `an hour ago`, `last night`, `yesterday at 3pm`."""

import re
from typing import NamedTuple

from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Clock, Refusal
from maid_server.story.reading.words import TABLES

ABOUT = TICKS_PER_HOUR // 3
"""How far off a stated time may be."""
TICKS_PER_MINUTE = TICKS_PER_HOUR // 60
_WORDS = TABLES["times"]
_PATTERNS = {
    name: re.compile(re.sub(r"(?<!P)<(\w+)>", lambda table: "|".join(_WORDS[table[1]]), pattern))
    for name, pattern in TABLES["time_patterns"].items()
}


class Span(NamedTuple):
    """The ticks within which something is said to have happened, and the likeliest of them."""

    first: int
    tick: int
    last: int


def take_time(text: str, clock: Clock) -> tuple[str, Span | None]:
    """The text without its time, and that time. A second time is left in, where it will not be understood."""
    now = clock.tick
    if found := _PATTERNS["lately"].search(text):
        return _without(text, found), Span(now - ABOUT, now, now)
    if found := _PATTERNS["ago"].search(text):
        unit = _WORDS["minutes_in"][found["unit"]] * TICKS_PER_MINUTE
        tick = now - round((_WORDS["counts"].get(found["count"]) or int(found["count"])) * unit)
        slack = max(ABOUT, unit // 2)
        return _without(text, found), Span(tick - slack, tick, tick + slack)
    day = _PATTERNS["day"].search(text)
    if day and day["which"] == "in the" and _PATTERNS["clock"].search(text):
        day = None  # `at 3 in the morning`
    if day:
        text = _without(text, day)
        first, last = _stretch(day, clock)
    else:
        first = now - TICKS_PER_DAY + 1
        last = now
    last = min(last, now)
    if hour := _PATTERNS["clock"].search(text):
        ticks = [last - (last + clock.epoch - each) % TICKS_PER_DAY for each in _times_of_day(hour)]
        if max(ticks) < first:
            raise Refusal(f"That time is not in the past. It is {clock.stamp(now)}.")
        return _without(text, hour), Span(max(ticks) - ABOUT, max(ticks), max(ticks) + ABOUT)
    if first > now:
        raise Refusal(f"That time has not come yet. It is {clock.stamp(now)}.")
    return text, Span(first, min(last, (first + last + 1) // 2), last) if day else None


def _without(text: str, found: re.Match[str]) -> str:
    return text[: found.start()] + text[found.end() :]


def _stretch(found: re.Match[str], clock: Clock) -> tuple[int, int]:
    """The first and last ticks of a day or a part of one."""
    part = "night" if found["tonight"] else found["part"]
    day = int(found["day"]) if found["day"] else clock.day
    if found["yesterday"] or found["which"] in ("last", "yesterday") or (part == "night" and clock.hour < 5):
        day -= 1
    midnight = (day - 1) * TICKS_PER_DAY - clock.epoch
    start, end = _WORDS["parts_of_day"].get(part, (0, 24))
    if found["which"] in ("in the", "during the") and midnight + start * TICKS_PER_HOUR > clock.tick:
        midnight -= TICKS_PER_DAY
    return midnight + start * TICKS_PER_HOUR, midnight + end * TICKS_PER_HOUR - 1


def _times_of_day(found: re.Match[str]) -> list[int]:
    """In ticks from midnight. `at 3` may be either of two."""
    if found["named"]:
        return [_WORDS["named_hours"][found["named"]] * TICKS_PER_HOUR]
    hour = _WORDS["on_the_clock"].get(found["hour"]) or int(found["hour"])
    minute = int(found["minute"] or 0)
    if hour > (12 if found["half"] else 23) or minute > 59:
        raise Refusal(f"'{found[0]}' is not a time of day.")
    if found["half"] == "a" or found["part"] == "morning":
        hours = [hour % 12]
    elif found["half"] or found["part"]:
        hours = [hour % 12 + 12]
    elif hour > 12 or found["hour"].startswith("0"):
        hours = [hour]
    else:
        hours = [hour % 12, hour % 12 + 12]
    minute += _WORDS["past_the_hour"].get(found["past"], 0)
    return [each * TICKS_PER_HOUR + minute * TICKS_PER_MINUTE for each in hours]
