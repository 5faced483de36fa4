"""Who is typing."""

from collections import deque
from dataclasses import dataclass, field

from maid_server.commands.host import Host
from maid_server.engine import Entity, Role, World
from maid_server.realm import PositionComponent
from maid_server.view import Audience, Screen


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
    last_line: str = field(default="", repr=False)
    """What `!` repeats."""
    pending: deque[str] = field(default_factory=deque, repr=False)
    """The commands of the current line that have yet to run."""
    bound_for: str = ""
    """The room to which the current line walks, if it named one."""

    @property
    def room(self) -> Entity:
        return self.world.entities[self.actor.peek(PositionComponent).room_id]

    def send(self, text: str) -> None:
        self.world.resource(Audience).show(self.actor.id, self.screen, text)
