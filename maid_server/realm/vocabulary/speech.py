"""Effects that put words before players. One that has nobody to speak or to hear does nothing, and stops nothing."""

from dataclasses import dataclass

from pydantic import Field

from maid_server.engine import Entity, Event
from maid_server.realm.bodies.speech import emote, say
from maid_server.realm.bodies.state import is_awake, is_player, room_id_of
from maid_server.rules import HERE, PLAYER, SELF, Effect, Scope, ShownEvent, Where, Who, fill


@dataclass(slots=True)
class EchoEvent(Event):
    """A line for everyone who is awake in a room."""

    room_id: str
    text: str
    skip_id: str = ""


def tell(scope: Scope, player: Entity, text: str) -> None:
    """Confirm to a player what an effect has done to them."""
    if is_player(player):
        scope.world.events.emit(ShownEvent(player.id, text, lasting=True))


def _speaker(scope: Scope, name: str) -> Entity | None:
    """A rule never puts words in a player's mouth."""
    speaker = scope.find(name)
    if speaker is None or is_player(speaker) or not is_awake(speaker):
        return None
    return speaker


class Say(Effect):
    wording = True
    say: str = Field(min_length=1, description="What an NPC says.")
    by: Who = Field(default=SELF, description="Who says it.")
    to: Who = Field(default=PLAYER, description="To whom, if they are there.")

    def apply(self, scope: Scope) -> None:
        speaker = _speaker(scope, self.by)
        if speaker is None:
            return
        hearer = scope.find(self.to)
        if hearer is not None and (hearer is speaker or room_id_of(hearer) != room_id_of(speaker)):
            hearer = None
        say(scope.world, speaker, fill(scope, self.say, speaker), hearer)


class Emote(Effect):
    wording = True
    emote: str = Field(min_length=1, description="What an NPC is seen to do, after its name.")
    by: Who = Field(default=SELF, description="Who does it.")

    def apply(self, scope: Scope) -> None:
        actor = _speaker(scope, self.by)
        if actor is not None:
            emote(scope.world, actor, fill(scope, self.emote, actor))


class Show(Effect):
    wording = True
    show: str = Field(min_length=1, description="A line for one player alone.")
    who: Who = Field(default=PLAYER, description="For whom.")

    def apply(self, scope: Scope) -> None:
        player = scope.find(self.who)
        if player is not None and is_player(player):
            scope.world.events.emit(ShownEvent(player.id, fill(scope, self.show, player)))


class Echo(Effect):
    wording = True
    echo: str = Field(min_length=1, description="A line for everyone who is awake in a room.")
    room: Where = Field(default=HERE, description="Which room.")
    besides: Who | None = Field(default=None, description="One who is not shown it.")

    def apply(self, scope: Scope) -> None:
        room_id = scope.room_id(self.room)
        if room_id is not None:
            text = fill(scope, self.echo, scope.world.entities[room_id])
            skip_id = scope.id_of(self.besides) if self.besides else ""
            scope.world.events.emit(EchoEvent(room_id, text, skip_id))
