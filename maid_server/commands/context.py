"""Who is typing."""

from dataclasses import dataclass

from maid_server.commands.host import Host
from maid_server.engine import Entity, Role, World
from maid_server.realm import PositionComponent
from maid_server.view import Screen


@dataclass(slots=True)
class Context:
    """One player's session, as commands see it."""

    world: World
    actor: Entity
    screen: Screen
    role: Role
    host: Host
    reply_to: str = ""
    """The id of whoever last whispered to them."""

    @property
    def room(self) -> Entity:
        return self.world.entities[self.actor.peek(PositionComponent).room_id]

    def send(self, text: str) -> None:
        self.screen.send(text)
