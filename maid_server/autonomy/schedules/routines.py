"""Keeping each NPC's place in its schedule, with one timer for the end of each block."""

from collections.abc import Iterator

from maid_server import realm
from maid_server.autonomy.acting.navigation import NavigationIntent
from maid_server.autonomy.brain import Brains
from maid_server.autonomy.deciding.landmarks import Landmarks
from maid_server.autonomy.events import NPCActivityChangedEvent
from maid_server.autonomy.goals.goal import GoalsComponent
from maid_server.autonomy.needs.state import NeedsComponent
from maid_server.autonomy.schedules.schedule import Routine, ScheduleComponent, habit_of, shared_schedule
from maid_server.engine import Agenda, Entity, Phase, System, World, run_through

TOLD_OF_WEATHER_PER_TICK = 150


class ScheduleSystem(System):
    """Moves schedules on, and wakes their NPCs. One that has a schedule and no brain is simply sent walking."""

    name = "schedules"
    phase = Phase.NEEDS

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.routines: dict[str, Routine] = {}
        self._brains = world.resource(Brains)
        self._landmarks = world.resource(Landmarks)
        self._changed = world.changes.watch(ScheduleComponent)
        self._ending: Agenda[Entity] = Agenda(world.clock)
        self._untold: list[str] = []
        self._foul = False

    def start(self) -> None:
        self._foul = self._landmarks.foul
        run_through(self._adopt_changes())

    def update(self) -> Iterator[None]:
        if self._foul != self._landmarks.foul:
            self._foul = self._landmarks.foul
            self._untold = list(self.routines)
        ending = self._ending.due()
        if self._changed:
            yield from self._adopt_changes()
        now = self.world.clock.tick
        for count, npc in enumerate(ending, 1):
            routine = self.routines.get(npc.id)
            if routine and routine.ends <= now:
                self._advance(npc, routine)
            if count % 64 == 0:
                yield
        for _ in range(min(len(self._untold), TOLD_OF_WEATHER_PER_TICK)):
            self._heed_weather(self._untold.pop())

    def _adopt_changes(self) -> Iterator[None]:
        changed = list(self._changed.values())
        self._changed.clear()
        for npc in changed:
            schedule = npc.try_peek(ScheduleComponent)
            if schedule is None or npc.world is None:
                self.routines.pop(npc.id, None)
                continue
            routine = self.routines[npc.id] = Routine(schedule.day, schedule.schedule_adherence, habit_of(npc.id))
            self._advance(npc, routine)
            yield

    def _advance(self, npc: Entity, routine: Routine) -> None:
        schedule = npc.components.get(ScheduleComponent)
        if schedule is None:
            return
        clock = self.world.clock
        block, left = routine.day.at(clock.tick + clock.epoch - routine.habit)
        routine.block = block
        routine.ends = clock.tick + left
        routine.place = None
        activity = None
        if block:
            routine.place = self._landmarks.resolve(npc, block.location)
            activity = block.activity
        self._ending.add(routine.ends, npc)
        before = schedule.current_activity
        if ScheduleComponent not in npc.shared:
            schedule.current_activity = activity
        elif activity is not before:
            npc.components[ScheduleComponent] = shared_schedule(routine.day, routine.adherence, activity)
        if activity is not before and self.events.wanted(NPCActivityChangedEvent):
            self.events.emit(NPCActivityChangedEvent(npc.id, before, activity, routine.place))
        self._send(npc, routine, "its schedule moved on")

    def _heed_weather(self, npc_id: str) -> None:
        routine = self.routines.get(npc_id)
        npc = self.world.entities.get(npc_id)
        if routine and npc and routine.block:
            place = routine.place or realm.room_id_of(npc)
            if place and self._landmarks.has_tag(place, realm.OUTDOORS):
                self._send(npc, routine, "the weather turned")

    def _send(self, npc: Entity, routine: Routine, reason: str) -> None:
        if NeedsComponent in npc.components and GoalsComponent in npc.components:
            self._brains.wake_npc(npc.id, reason)
        elif place := routine.place:
            if self._foul:
                place = self._landmarks.shelter(place)
            if place != realm.room_id_of(npc):
                npc.add(NavigationIntent(place))
