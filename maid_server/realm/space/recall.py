"""A way back to the start room for a player who is trapped or lost.

It takes a minute of staying put and out of trouble, so it is no escape from a fight. To forbid it for other reasons,
add a function to `world.resource(Recall).bars`.
"""

from collections.abc import Callable

from maid_server.engine import Component, Entity, Refusal, World, to_ticks
from maid_server.realm.bodies.players import start_room_id
from maid_server.realm.bodies.state import require_peace, wake
from maid_server.realm.events import CombatStartEvent, RoomLeaveEvent, SubduedEvent
from maid_server.realm.space.movement import stop_following, teleport
from maid_server.rules import ShownEvent

RECALL_SECONDS = 60


class RecallingComponent(Component, gc=False):
    due: int
    """The tick at which the body is taken to the start room."""

    def attached(self, world: World, entity: Entity) -> None:
        world.timers.at(self.due, world.resource(Recall).finish, entity, self)


class Recall:
    def __init__(self, world: World) -> None:
        self.bars: list[Callable[[Entity], None]] = []
        """Each raises Refusal for a player who may not recall. They are asked at the start, and again at the end."""
        self._world = world
        world.events.subscribe_object(self)

    def begin(self, player: Entity) -> None:
        self._require_free(player)
        if player.has(RecallingComponent):
            raise Refusal("You are already finding your way back. Stay where you are.")
        stop_following(player)
        player.add(RecallingComponent(self._world.clock.tick + to_ticks(RECALL_SECONDS)))

    def finish(self, player: Entity, recalling: RecallingComponent) -> None:
        if player.world is None or player.try_peek(RecallingComponent) is not recalling:
            return
        wake(self._world, player)
        try:
            self._require_free(player)
        except Refusal as refusal:
            self.interrupt(player.id, str(refusal))
            return
        player.remove(RecallingComponent)
        self._world.events.emit(ShownEvent(player.id, "You open your eyes somewhere else."))
        teleport(self._world, player, start_room_id(self._world))

    def interrupt(self, entity_id: str, reason: str) -> None:
        """Stop a recall, if one is under way."""
        player = self._world.having(RecallingComponent).get(entity_id)
        if player is not None:
            player.remove(RecallingComponent)
            self._world.events.emit(ShownEvent(entity_id, f"Your recall comes to nothing. {reason}"))

    def _require_free(self, player: Entity) -> None:
        room_id = require_peace(player).room_id
        for bar in self.bars:
            bar(player)
        if room_id == start_room_id(self._world):
            raise Refusal("You are already where 'recall' would take you.")

    def on_leave(self, event: RoomLeaveEvent) -> None:
        self.interrupt(event.entity_id, "You have moved.")

    def on_fight(self, event: CombatStartEvent) -> None:
        self.interrupt(event.attacker_id, "You are in a fight.")
        self.interrupt(event.target_id, "You are in a fight.")

    def on_capture(self, event: SubduedEvent) -> None:
        self.interrupt(event.captive_id, "You are held fast.")
