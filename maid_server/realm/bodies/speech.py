"""Speaking and gesturing, and the pace of a room's idle life."""

from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import clean
from maid_server.realm.bodies.state import require_awake
from maid_server.realm.components import PlayerComponent
from maid_server.realm.events import EmoteEvent, SpeechEvent
from maid_server.realm.space.places import Places

AMBIENT_GAP = (28, 52)
"""The least and most ticks between idle lines in one room: about ten seconds."""


def check_voice(actor: Entity) -> None:
    """Refuse a muted player. Anything that puts a player's words before others calls this first."""
    player = actor.try_peek(PlayerComponent)
    if player and player.muted:
        raise Refusal("An admin has muted you.")


def say(
    world: World, actor: Entity, text: str, to: Entity | None = None, *, verb: str = "say", ambient: bool = False
) -> None:
    check_voice(actor)
    room_id = require_awake(actor).room_id
    world.events.emit(SpeechEvent(actor.id, room_id, clean(text), to.id if to else None, verb, ambient))


def emote(world: World, actor: Entity, text: str, *, ambient: bool = False) -> None:
    check_voice(actor)
    world.events.emit(EmoteEvent(actor.id, require_awake(actor).room_id, clean(text), ambient))


class Ambience:
    """Shares out the turns at an idle line, so that a busy room is lively and still readable."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._places = world.resource(Places)
        self._quiet_until: dict[str, int] = {}

    def is_open(self, room_id: str) -> bool:
        """Whether a player is there and an idle line is due."""
        return room_id in self._places.players and self._quiet_until.get(room_id, 0) <= self._world.clock.tick

    def take_turn(self, room_id: str) -> bool:
        """Claim the room's next idle line, if one is due."""
        if not self.is_open(room_id):
            return False
        self._quiet_until[room_id] = self._world.clock.tick + self._world.chance("ambience").randint(*AMBIENT_GAP)
        return True
