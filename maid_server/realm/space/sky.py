"""The hours and the weather."""

from enum import StrEnum

from maid_server.engine import TICKS_PER_HOUR, Component, Phase, System, World
from maid_server.realm.events import HourChangedEvent, WeatherChangedEvent

OUTDOORS = "outdoors"
"""The tag of a room that is open to the sky."""
HOURS_BETWEEN_CHANGES = 3


class Weather(StrEnum):
    CLEAR = "clear"
    CLOUDY = "cloudy"
    FOG = "fog"
    RAIN = "rain"
    STORM = "storm"

    @property
    def foul(self) -> bool:
        """Whether it drives people indoors."""
        return self in (Weather.RAIN, Weather.STORM)


_NEXT = {
    Weather.CLEAR: {Weather.CLEAR: 14, Weather.CLOUDY: 5, Weather.FOG: 1},
    Weather.CLOUDY: {Weather.CLEAR: 8, Weather.CLOUDY: 7, Weather.RAIN: 4, Weather.FOG: 1},
    Weather.FOG: {Weather.CLEAR: 1, Weather.CLOUDY: 1},
    Weather.RAIN: {Weather.CLOUDY: 6, Weather.RAIN: 2, Weather.STORM: 2},
    Weather.STORM: {Weather.CLOUDY: 2, Weather.RAIN: 1},
}


class WeatherComponent(Component):
    weather: Weather = Weather.CLEAR


def weather_of(world: World) -> Weather:
    return world.peek_state(WeatherComponent).weather


def set_weather(world: World, weather: Weather) -> None:
    previous = weather_of(world)
    if weather is not previous:
        world.state(WeatherComponent).weather = weather
        world.events.emit(WeatherChangedEvent(weather.value, previous.value, weather.foul))


class SkySystem(System):
    name = "sky"
    phase = Phase.SURROUNDINGS

    def update(self) -> None:
        clock = self.world.clock
        if (clock.tick + clock.epoch) % TICKS_PER_HOUR:
            return
        hour = int(clock.hour)
        self.events.emit(HourChangedEvent(hour, clock.day))
        if hour % HOURS_BETWEEN_CHANGES == 0:
            odds = _NEXT[weather_of(self.world)]
            set_weather(self.world, self.world.chance("weather").choices(list(odds), list(odds.values()))[0])
