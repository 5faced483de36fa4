"""Speaking and gesturing, and the pace of a room's idle life."""

import msgspec

from maid_server.engine import Component, Entity, Refusal, World
from maid_server.engine.text import clean
from maid_server.realm.bodies.state import is_player, require_awake
from maid_server.realm.components import PlayerComponent
from maid_server.realm.events import EmoteEvent, SpeechEvent
from maid_server.realm.space.places import Places

AMBIENT_GAP = (28, 52)
"""The least and most ticks between idle lines in one room: about ten seconds."""


class Ignored(msgspec.Struct, frozen=True):
    player_id: str
    seen_as: str
    """What the one who ignores them knew them as, which may be a disguise."""


class IgnoringComponent(Component, gc=False):
    ignored: list[Ignored] = []


def is_muted(actor: Entity) -> bool:
    player = actor.try_peek(PlayerComponent)
    return player is not None and player.muted


def check_voice(actor: Entity) -> None:
    """Refuse a muted player, so that they know that nobody hears them."""
    if is_muted(actor):
        raise Refusal("An admin has muted you.")


def reaches(speaker: Entity, hearer: Entity) -> bool:
    """Whether one's words may be put before the other: the speaker is neither muted nor ignored."""
    if is_muted(speaker):
        return False
    ignoring = hearer.try_peek(IgnoringComponent)
    return ignoring is None or all(each.player_id != speaker.id for each in ignoring.ignored)


def require_welcome(actor: Entity, other: Entity) -> None:
    """Refuse what would let a muted or ignored player pester another without words, such as following them."""
    if is_player(other) and not reaches(actor, other):
        check_voice(actor)
        raise Refusal("They want nothing from you.")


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
        self._hushed_until: dict[str, int] = {}

    def is_open(self, room_id: str) -> bool:
        """Whether a player is there and an idle line is due."""
        return room_id in self._places.players and self._quiet_until.get(room_id, 0) <= self._world.clock.tick

    def hush(self, room_id: str, ticks: int) -> None:
        """Allow no idle lines or greetings for a while, so that a scene can be followed."""
        self._quiet_until[room_id] = self._world.clock.tick + ticks
        self._hushed_until[room_id] = self._world.clock.tick + ticks

    def is_hushed(self, room_id: str) -> bool:
        return self._hushed_until.get(room_id, 0) > self._world.clock.tick

    def take_turn(self, room_id: str) -> bool:
        """Claim the room's next idle line, if one is due."""
        if not self.is_open(room_id):
            return False
        self._quiet_until[room_id] = self._world.clock.tick + self._world.chance("ambience").randint(*AMBIENT_GAP)
        return True
