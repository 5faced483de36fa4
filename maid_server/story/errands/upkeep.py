"""Each game hour: keeping alive the stories that errands rest on, and testing what givers took on trust."""

from collections.abc import Iterator
from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, Phase, System, World
from maid_server.story import law, plots
from maid_server.story.errands.offers import ErrandTakenEvent, errands_of
from maid_server.story.errands.records import ErrandRecordComponent
from maid_server.story.errands.rewards.credit import settle_promises
from maid_server.story.errands.rewards.friendship import tell_sequels
from maid_server.story.plots import story_of
from maid_server.story.quests import plans, progress

WAITS_TICKS: Final = 30 * 24 * TICKS_PER_DAY
"""How long a story is kept for a player who does not come back: 30 real days."""


class ErrandUpkeepSystem(System):
    name = "errands"
    phase = Phase.STORY

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._runners = world.having(ErrandRecordComponent)
        self._due: list[Entity] = []
        self.events.subscribe(ErrandTakenEvent, lambda event: self._keep_stories(world.entities[event.player_id]))

    def update(self) -> Iterator[None]:
        if self.world.clock.tick % TICKS_PER_HOUR == 0 and not self._due:
            self._due = list(self._runners.values())
        for _ in range(min(len(self._due), 1 + len(self._runners) // (TICKS_PER_HOUR // 2))):
            player = self._due.pop()
            if player.world is None:
                continue
            self._keep_stories(player)
            tell_sequels(self.world, player)
            if realm.room_id_of(player) is not None:
                settle_promises(self.world, player)
                self._call_off_the_hopeless(player)
            yield

    def _call_off_the_hopeless(self, player: Entity) -> None:
        for undertaking in errands_of(self.world, player):
            giver = self.world.entities.get(undertaking.giver_id)
            if giver is not None and plots.is_gone(giver):
                progress.fail(self.world, player, undertaking)

    def _keep_stories(self, player: Entity) -> None:
        clock = self.world.clock
        tomorrow_night = (clock.tick // TICKS_PER_DAY + 2) * TICKS_PER_DAY  # so that it is saved once a day
        for undertaking in errands_of(self.world, player):
            story = story_of(plans.scope_of(self.world, player, undertaking))
            if story is not None and clock.tick - undertaking.scope.began < WAITS_TICKS:
                minds.keep_fresh(self.world, story, tomorrow_night)
                law.hold_for(self.world, player, story, tomorrow_night)
