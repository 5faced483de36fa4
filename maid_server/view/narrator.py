"""The base of what turns events into text."""

from maid_server.engine import Entity, World
from maid_server.realm import Ambience, Places
from maid_server.view.audience import Audience


class Narrator:
    """Give one to `events.subscribe_object`, and each of its methods that takes an `event` hears of that kind."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.entities = world.entities
        self.audience = world.resource(Audience)
        self.places = world.resource(Places)
        self.ambience = world.resource(Ambience)

    def cast(self, room_id: str, *entity_ids: str | None) -> list[Entity] | None:
        """The entities, if a player is in the room to see them and they all still exist."""
        if room_id not in self.places.players:
            return None
        found = [self.entities[each] for each in entity_ids if each in self.entities]
        if len(found) != len(entity_ids):
            return None
        return found

    def chore(self, room_id: str, template: str, /, **parts: Entity | str) -> None:
        """Narrate everyday business: always if a player takes part, and otherwise as an idle line when one is due."""
        if any(not isinstance(part, str) and part.id in self.audience.screens for part in parts.values()):
            self.audience.narrate(room_id, template, lasting=True, ambient=False, tone=None, **parts)
        elif self.ambience.take_turn(room_id):
            self.audience.narrate(room_id, template, lasting=False, ambient=True, tone=None, **parts)
