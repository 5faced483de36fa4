"""Moves each absence on: a body is found and carried off, the dead are buried, and posts are covered and filled.

All that it needs is in saved components, so it sets no timers, and its cost follows the number who are away.
"""

from collections.abc import Iterator
from functools import partial
from typing import Final

from maid_server import realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, Phase, System, World
from maid_server.story.fates import falling, funerals, newcomers, stand_ins
from maid_server.story.fates.absences import AbsenceComponent

ROUND_TICKS: Final = 4
"""Half the time that a passer-by spends in a room."""
COVER_TICKS: Final = TICKS_PER_HOUR // 3
CARRIED_AFTER: Final = TICKS_PER_HOUR // 2
SPARED_TICKS: Final = 3 * TICKS_PER_DAY
"""Nobody falls ill while a world is this new."""


class FatesSystem(System):
    name = "fates"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._absent = world.having(AbsenceComponent)
        world.resource(realm.Fates).judge = partial(falling.judge, world)
        self.events.subscribe(realm.EntityDeathEvent, partial(falling.note_fall, world))
        self.events.subscribe(realm.RevivedEvent, partial(falling.get_up, world))

    def update(self) -> Iterator[None]:
        now = self.world.clock.tick
        if now > SPARED_TICKS and now % TICKS_PER_DAY == 0:
            falling.chance_an_illness(self.world)
        if now % COVER_TICKS == 0:
            for keeper in stand_ins.uncovered(self.world):
                if keeper.world is not None:
                    stand_ins.cover(self.world, keeper)
                yield
        if now % ROUND_TICKS == 0:
            for npc in list(self._absent.values()):
                if npc.id in self._absent:
                    self._move_on(npc, now)
                yield

    def _move_on(self, npc: Entity, now: int) -> None:
        absence = npc.peek(AbsenceComponent)
        if realm.room_id_of(npc) is not None:
            falling.end_absence(self.world, npc)  # a builder has fetched it
        elif 0 < absence.replace_at <= now:
            newcomers.replace(self.world, npc)
        elif not absence.finder_id:
            falling.look_for_finder(self.world, npc)
        elif not absence.carried and now >= absence.found_at + CARRIED_AFTER:
            falling.carry_away(self.world, npc)
        elif absence.funeral_at:
            funerals.carry_on(self.world, npc)
