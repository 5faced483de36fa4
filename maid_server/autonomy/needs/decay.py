"""The hourly pulse of each NPC's needs: mood, stress, and the moment at which a need runs low."""

from collections.abc import Callable, Iterator
from math import floor

from maid_server.autonomy.events import NPCMoodChangedEvent
from maid_server.autonomy.needs.state import LOW, URGENT, NeedsComponent, NeedValues, clamp, mood_word
from maid_server.engine import TICKS_PER_HOUR, Agenda, Entity, Phase, System, World

STRESS_PER_HOUR = 0.1
"""Gained while any need is urgent, and otherwise shed."""
MOOD_PER_HOUR = 0.4
"""How much of the way a mood moves toward what the needs and stress warrant."""


def warranted_mood(values: NeedValues, weights: NeedValues, stress: float) -> float:
    """Midway between the weighted mean of the needs and the worst of them, less half of the stress."""
    a, b, c, d = values
    wa, wb, wc, wd = weights
    mean = (a * wa + b * wb + c * wc + d * wd) / (wa + wb + wc + wd or 1)
    return clamp((mean + min(values) - stress) / 2)


class NeedDecaySystem(System):
    """Looks at each NPC once a game hour, and when a need falls under 0.3 or 0.25.

    `on_pulse` is then given the NPC, its needs, and whether one of them has just run low.
    """

    name = "needs"
    phase = Phase.NEEDS

    def __init__(self, world: World, on_pulse: Callable[[Entity, NeedValues, bool], None]) -> None:
        super().__init__(world)
        self._on_pulse = on_pulse
        self._changed = world.changes.watch(NeedsComponent)
        self._hourly: Agenda[Entity] = Agenda(world.clock)
        self._crossing: Agenda[Entity] = Agenda(world.clock)
        self._pulsing: dict[str, Entity] = {}

    def update(self) -> Iterator[None]:
        if self._changed:
            self.start()
        now = self.world.clock.tick
        crossing = self._crossing.due()
        for count, npc in enumerate(self._hourly.due(), 1):
            needs = npc.components.get(NeedsComponent)
            if needs is None or npc.world is None:
                if self._pulsing.get(npc.id) is npc:
                    del self._pulsing[npc.id]
                continue
            self._hourly.add(now + TICKS_PER_HOUR, npc)
            values = needs.needs.at(now)
            self._feel(npc, needs, values)
            self._foresee(npc, values, needs.needs.rates)
            self._on_pulse(npc, values, False)
            if count % 32 == 0:
                yield
        for npc in crossing:
            needs = npc.components.get(NeedsComponent)
            if needs and npc.world and min(values := needs.needs.at(now)) < LOW:
                self._on_pulse(npc, values, True)

    def start(self) -> None:
        now = self.world.clock.tick
        for npc in self._changed.values():
            if needs := npc.components.get(NeedsComponent):
                if self._pulsing.get(npc.id) is not npc:
                    self._pulsing[npc.id] = npc
                    self._hourly.add(now + TICKS_PER_HOUR - len(self._pulsing) % TICKS_PER_HOUR, npc)
                self._foresee(npc, needs.needs.at(now), needs.needs.rates)
        self._changed.clear()

    def _feel(self, npc: Entity, needs: NeedsComponent, values: NeedValues) -> None:
        if min(values) < URGENT:
            needs.stress = clamp(needs.stress + STRESS_PER_HOUR)
        elif needs.stress:
            needs.stress = clamp(needs.stress - STRESS_PER_HOUR)
        warranted = warranted_mood(values, needs.personality_weights.numbers, needs.stress)
        _set_mood(self.world, npc, needs, needs.mood + (warranted - needs.mood) * MOOD_PER_HOUR)

    def _foresee(self, npc: Entity, values: NeedValues, rates: NeedValues) -> None:
        """Set a timer for each threshold that will be crossed within the hour."""
        if min(values) - max(rates) < LOW:
            for value, rate in zip(values, rates, strict=True):
                for threshold in (LOW, URGENT):
                    if value - rate < threshold <= value:
                        ticks = floor((value - threshold) / rate * TICKS_PER_HOUR + 1e-6) + 1
                        self._crossing.add(self.world.clock.tick + ticks, npc)


def unsettle(world: World, npc: Entity, stress: float) -> None:
    """Add to an NPC's stress, or with a negative amount relieve it. Its mood follows at once."""
    if needs := npc.try_peek(NeedsComponent):
        before = needs.stress
        needs.stress = clamp(needs.stress + stress)
        _set_mood(world, npc, needs, clamp(needs.mood - (needs.stress - before) / 2))


def _set_mood(world: World, npc: Entity, needs: NeedsComponent, mood: float) -> None:
    before = needs.mood
    needs.mood = mood
    npc.mark(NeedsComponent)
    if mood_word(before) is not mood_word(mood):
        world.events.emit(NPCMoodChangedEvent(npc.id, round(before, 3), round(mood, 3)))
