"""What onlookers see of someone finding things out."""

from maid_server.engine import World
from maid_server.minds import InvestigatedEvent
from maid_server.view.narrator import Narrator


class Searches(Narrator):
    def on_search(self, event: InvestigatedEvent) -> None:
        if cast := self.cast(event.room_id, event.entity_id):
            self.audience.narrate(event.room_id, "{actor} {actor:search} the place carefully.", actor=cast[0])


def install(world: World) -> None:
    world.events.subscribe(InvestigatedEvent, Searches(world).on_search)
