"""Taking the time out of a claim: `an hour ago`, `last night`, `yesterday at 3pm`."""

import re
from typing import NamedTuple

from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Clock, Refusal

ABOUT = TICKS_PER_HOUR // 3
"""How far off a stated time may be."""

_COUNTS = {"half an": 0.5, "a": 1, "an": 1, "a couple of": 2, "a few": 3} | {
    word: count for count, word in enumerate("one two three four five six seven eight nine ten".split(), 1)
}
_UNITS = {"minute": TICKS_PER_HOUR // 60, "hour": TICKS_PER_HOUR, "day": TICKS_PER_DAY}
_HOURS = {"midnight": 0, "dawn": 6, "noon": 12, "midday": 12, "dusk": 19}
_PARTS = {"morning": (5, 12), "afternoon": (12, 17), "evening": (17, 22), "night": (21, 29), "": (0, 24)}

_ROUGHLY = "(?:about |around )?"
_LATELY = re.compile(r"\b(?:just now|a moment ago|moments ago|right now|not long ago)\b")
_AGO = re.compile(rf"\b{_ROUGHLY}(?P<count>[0-9]{{1,4}}|{'|'.join(_COUNTS)}) (?P<unit>{'|'.join(_UNITS)})s? ago\b")
_CLOCK = re.compile(
    rf"\b(?:at|around) {_ROUGHLY}(?:(?P<named>{'|'.join(_HOURS)})|"
    r"(?P<hour>[0-9]{1,2})(?:[:.](?P<minute>[0-9]{2}))?(?: ?(?P<half>[ap])\.?m| o'clock)?)\b"
)
_DAY = re.compile(
    r"\b(?:(?P<which>this|last|yesterday) (?P<part>morning|afternoon|evening|night)|(?P<yesterday>yesterday)|"
    r"(?P<tonight>tonight)|(?:earlier )?today|on day (?P<day>[0-9]{1,6}))\b"
)


class Span(NamedTuple):
    """The ticks within which something is said to have happened, and the likeliest of them."""

    first: int
    tick: int
    last: int


def take_time(text: str, clock: Clock) -> tuple[str, Span | None]:
    """The text without its time, and that time. A second time is left in, where it will not be understood."""
    now = clock.tick
    if found := _LATELY.search(text):
        return _without(text, found), Span(now - ABOUT, now, now)
    if found := _AGO.search(text):
        unit = _UNITS[found["unit"]]
        tick = now - round((_COUNTS.get(found["count"]) or int(found["count"])) * unit)
        slack = max(ABOUT, unit // 2)
        return _without(text, found), Span(tick - slack, tick, tick + slack)
    if day := _DAY.search(text):
        text = _without(text, day)
    first, last = _stretch(day, clock) if day else (now - TICKS_PER_DAY + 1, now)
    last = min(last, now)
    if hour := _CLOCK.search(text):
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
    part = "night" if found["tonight"] else found["part"] or ""
    day = int(found["day"]) if found["day"] else clock.day
    if found["yesterday"] or found["which"] in ("last", "yesterday") or (part == "night" and clock.hour < 5):
        day -= 1
    midnight = (day - 1) * TICKS_PER_DAY - clock.epoch
    start, end = _PARTS[part]
    return midnight + start * TICKS_PER_HOUR, midnight + end * TICKS_PER_HOUR - 1


def _times_of_day(found: re.Match[str]) -> list[int]:
    """In ticks from midnight. `at 3` may be either of two."""
    if found["named"]:
        return [_HOURS[found["named"]] * TICKS_PER_HOUR]
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > (12 if found["half"] else 23) or minute > 59:
        raise Refusal(f"'{found[0]}' is not a time of day.")
    if found["half"]:
        hours = [hour % 12 + 12 * (found["half"] == "p")]
    else:
        hours = [hour] if hour > 12 or found["hour"].startswith("0") else [hour % 12, hour % 12 + 12]
    return [each * TICKS_PER_HOUR + minute * _UNITS["minute"] for each in hours]
