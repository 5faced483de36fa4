"""What a room's or an NPC's reaction shows to the player who set it off."""

from maid_server.engine import World
from maid_server.story.reactions.system import ReactionShownEvent
from maid_server.view.audience import Audience


def install(world: World) -> None:
    audience = world.resource(Audience)
    world.events.subscribe(ReactionShownEvent, lambda event: audience.tell(event.player_id, event.text))
