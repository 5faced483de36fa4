"""Answers about the NPC's mood, the time and the weather."""

from maid_server import autonomy, realm
from maid_server.engine import Clock, Entity
from maid_server.minds import NUMBERS
from maid_server.story.reading import Act
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.words import WORDS


def mood(answering: Answering, act: Act) -> None:
    answering.add(WORDS["moods"][mood_of(answering.npc)])


def time(answering: Answering, act: Act) -> None:
    clock = answering.world.clock
    answering.add("time", time=hour_in_words(clock, clock.tick))


def weather(answering: Answering, act: Act) -> None:
    answering.add(f"weather_{realm.weather_of(answering.world).value}")


def mood_of(npc: Entity) -> str:
    needs = npc.try_peek(autonomy.NeedsComponent)
    if not needs:
        return "neutral"
    return autonomy.mood_word(needs.mood)


def hour_in_words(clock: Clock, tick: int) -> str:
    """The nearest half hour: `three in the afternoon`, `half past nine in the morning`."""
    hour, is_half_past = divmod(round(2 * clock.hour_at(tick)) % 48, 2)
    if is_half_past:
        return f"half past {_name_of_hour(hour)}"
    return _name_of_hour(hour)


def _name_of_hour(hour: int) -> str:
    if hour == 0:
        return "midnight"
    if hour == 12:
        return "noon"
    if hour < 12:
        return f"{NUMBERS[hour]} in the morning"
    return f"{NUMBERS[hour - 12]} in the {'afternoon' if hour < 18 else 'evening'}"
