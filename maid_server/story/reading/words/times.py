"""Taking the time out of a claim: `an hour ago`, `last night`, `yesterday at 3pm`."""

import re
from typing import NamedTuple

from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Clock, Refusal

ABOUT = TICKS_PER_HOUR // 3
"""How far off a stated time may be."""

_SMALL_NUMBERS = "two three four five six seven eight nine ten eleven twelve".split()
NUMBERS = {word: count for count, word in enumerate(_SMALL_NUMBERS, 2)} | {
    "dozen": 12,
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
    "hundred": 100,
    "thousand": 1000,
}
"""`One` is left out, since it is more often `the one who`."""
_COUNTS = {"half an": 0.5, "a couple of": 2, "a couple": 2, "a few": 3, "a": 1, "an": 1, "one": 1} | NUMBERS
_UNITS = {"minute": TICKS_PER_HOUR // 60, "hour": TICKS_PER_HOUR, "day": TICKS_PER_DAY}
_HOURS = {"midnight": 0, "dawn": 6, "noon": 12, "midday": 12, "dusk": 19}
_HOURS |= {"sunrise": 6, "daybreak": 6, "breakfast": 7, "lunchtime": 12, "lunch": 12, "sunset": 19, "sundown": 19}
_HOURS |= {"supper": 19, "suppertime": 19, "nightfall": 20}
_ON_THE_CLOCK = {"one": 1} | {word: NUMBERS[word] for word in _SMALL_NUMBERS}
_PAST_THE_HOUR = {"half past": 30, "quarter past": 15, "quarter to": -15, "half": 30}
_PARTS = {"morning": (5, 12), "afternoon": (12, 17), "evening": (17, 22), "night": (21, 29), "": (0, 24)}

_ROUGHLY = "(?:about |around )?"
_LATELY = re.compile(r"\b(?:just now|a moment ago|moments ago|right now|not long ago)\b")
_AGO = re.compile(rf"\b{_ROUGHLY}(?P<count>[0-9]{{1,4}}|{'|'.join(_COUNTS)}) (?P<unit>{'|'.join(_UNITS)})s? ago\b")
_CLOCK = re.compile(
    rf"\b(?:at|around|round) {_ROUGHLY}(?:(?:a )?(?P<past>{'|'.join(_PAST_THE_HOUR)}) )?"
    rf"(?:(?P<named>{'|'.join(_HOURS)})|"
    rf"(?P<hour>[0-9]{{1,2}}|{'|'.join(_ON_THE_CLOCK)})(?:[:.](?P<minute>[0-9]{{2}}))?"
    r"(?: ?(?P<half>[ap])m| o'?clock| of clock)?(?: in the (?P<part>morning|afternoon|evening))?)\b(?! of\b)"
)
_DAY = re.compile(
    r"\b(?:(?P<which>this|last|yesterday|in the|during the) (?P<part>morning|afternoon|evening|night)|"
    r"(?P<yesterday>yesterday)|(?P<tonight>tonight)|(?:earlier )?today|on day (?P<day>[0-9]{1,6}))\b"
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
    day = _DAY.search(text)
    if day and day["which"] == "in the" and _CLOCK.search(text):
        day = None  # `at 3 in the morning`
    if day:
        text = _without(text, day)
        first, last = _stretch(day, clock)
    else:
        first = now - TICKS_PER_DAY + 1
        last = now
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
    if found["which"] in ("in the", "during the") and midnight + start * TICKS_PER_HOUR > clock.tick:
        midnight -= TICKS_PER_DAY
    return midnight + start * TICKS_PER_HOUR, midnight + end * TICKS_PER_HOUR - 1


def _times_of_day(found: re.Match[str]) -> list[int]:
    """In ticks from midnight. `at 3` may be either of two."""
    if found["named"]:
        return [_HOURS[found["named"]] * TICKS_PER_HOUR]
    hour = _ON_THE_CLOCK.get(found["hour"]) or int(found["hour"])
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
    minute += _PAST_THE_HOUR.get(found["past"], 0)
    return [each * TICKS_PER_HOUR + minute * _UNITS["minute"] for each in hours]
